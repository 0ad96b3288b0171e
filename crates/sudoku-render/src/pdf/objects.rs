//! The numbered objects of a PDF file.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Pdf, Ref, Stream};

/// A PDF file under construction.
pub struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    /// The number of an object that is yet to be written.
    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Writes a compressed stream, with whatever `describe` adds to its dictionary.
    pub fn stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream<'_>)) -> Ref {
        let id = self.reserve();
        let compressed = compress_to_vec_zlib(bytes, 6);
        describe(self.pdf.stream(id, &compressed).filter(Filter::FlateDecode));
        id
    }
}
