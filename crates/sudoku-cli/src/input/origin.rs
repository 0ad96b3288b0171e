//! The place of a record.

use std::fmt;
use std::path::Path;

/// A line of an input. It is written `FILE:LINE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The file's name as it was given, `<stdin>` or `<argument N>`.
    pub source: &'static str,
    /// Counted from 1.
    pub line: u64,
}

impl Origin {
    /// The last part of the path, if the input is a file.
    pub fn file_name(self) -> Option<&'static str> {
        let is_file = self.source != "<stdin>" && !self.source.starts_with("<argument ");
        Path::new(self.source).file_name()?.to_str().filter(|_| is_file)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.source, self.line)
    }
}
