use std::io::Read;

use super::bytes::Buffer;
use super::options::ReadOptions;
use super::queue::Queue;
use super::raw_record::RawRecord;
use super::source::Source;
use crate::error::ReadError;
use crate::record::Record;

/// Finds every puzzle in the bytes of a file, a paste or a link, in order.
///
/// An error takes the place of a record that cannot be read, and reading goes on. There is always
/// at least one item: an input without a puzzle gives an error that says so.
///
/// ```
/// use sudoku_formats::{ReadOptions, read};
///
/// let text = "{\"puzzle\": \"......213..4....\", \"title\": \"Tiny\"}\n{\"puzzle\": 1}\n";
/// let found: Vec<_> = read(text.as_bytes(), &ReadOptions::default()).collect();
/// assert_eq!(found[0].as_ref().unwrap().title.as_deref(), Some("Tiny"));
/// assert_eq!(found[1].as_ref().unwrap_err().line(), Some(2));
/// ```
pub fn read<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Record, ReadError>> + use<'a> {
    Reader::new(bytes, options)
}

/// Finds the puzzles of a stream as they come, in constant memory. It does its own buffering.
///
/// ```
/// use sudoku_formats::{ReadOptions, Reader};
///
/// let stream = std::io::Cursor::new("......213..4....\n".repeat(3));
/// assert_eq!(Reader::new(stream, &ReadOptions::default()).flatten().count(), 3);
/// ```
///
/// Iterating blocks until a record is whole. A program that must not block on a pipe calls
/// [`step`](Self::step) whenever [`has_line`](Self::has_line) holds or the pipe is readable, and
/// then [`drain`](Self::drain).
#[derive(Debug)]
pub struct Reader<R> {
    source: Source,
    queue: Queue,
    has_ended: bool,
    bytes: Buffer<R>,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of a stream.
    pub fn new(stream: R, options: &ReadOptions) -> Self {
        let source = Source::new(options);
        let mut queue = Queue::default();
        queue.variants.clone_from(&options.variants);
        Self { source, queue, has_ended: false, bytes: Buffer::new(stream) }
    }

    /// Sets what errors of the whole input call it, in place of "the input".
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        name.clone_into(&mut self.queue.name);
        self
    }

    /// Reads a line or a record, or up to `wanted` bare lines. Returns false at the end.
    pub fn step(&mut self, wanted: usize) -> bool {
        self.has_ended =
            self.has_ended || !self.source.step(&mut self.bytes, &mut self.queue, wanted);
        !self.has_ended
    }

    /// Takes what has been read.
    pub fn drain(&mut self) -> impl Iterator<Item = Result<RawRecord, ReadError>> {
        self.queue.items.drain(..)
    }

    /// Whether a whole line is buffered or the stream has ended, so that a step starts at once.
    pub fn has_line(&mut self) -> bool {
        self.bytes.has_line()
    }

    /// Says that nothing has come for a while, so that a complete grid stops waiting for lines
    /// that might belong to it.
    pub fn pause(&mut self) {
        self.source.pause(&mut self.queue);
    }

    /// About how many bytes of the stream have been dealt with.
    pub fn bytes_read(&self) -> u64 {
        self.bytes.read.saturating_sub(self.bytes.pending().len() as u64)
    }

    /// The stream.
    pub fn get_ref(&self) -> &R {
        &self.bytes.stream
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.queue.items.is_empty() && self.step(64) {}
        Some(self.queue.items.pop_front()?.map(RawRecord::finish))
    }
}
