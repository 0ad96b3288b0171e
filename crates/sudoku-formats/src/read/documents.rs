//! Inputs that hold JSON values other than puzzles, cut into one text for each.

use std::io::Read;

use super::binary::describe_binary;
use super::bytes::Buffer;
use super::encoding::decode;
use super::json;
use super::limits::{MAX_LINE, MAX_RECORD};
use crate::error::ReadError;

/// The text of one JSON value, which may well be broken.
#[derive(Clone, Debug)]
pub struct Document {
    text: String,
    line: u64,
}

impl Document {
    /// Reads the value.
    ///
    /// # Errors
    /// If it is no `T`. The message says that it is not `what`, such as "a solve path".
    pub fn parse<T: serde::de::DeserializeOwned>(&self, what: &str) -> Result<T, ReadError> {
        serde_json::from_str(&self.text).map_err(|error| {
            let (line, cause) = json::line_and_cause(&error, self.line);
            ReadError::at(line, format!("this is not {what}: {cause}"))
        })
    }
}

/// The JSON values of a stream, one after another or in arrays. A broken one loses no other.
///
/// ```
/// use std::collections::BTreeMap;
///
/// let mut documents = sudoku_formats::Documents::new(&b"{\"a\": \n{\"b\": 2}}\n[{\"c\": 3}]"[..]);
/// let last: BTreeMap<String, u8> = documents.nth(1).unwrap()?.parse("a table of counts")?;
/// assert_eq!(last["c"], 3);
/// # Ok::<(), sudoku_formats::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Documents<R> {
    name: String,
    is_open: bool,
    in_array: bool,
    is_empty: bool,
    bytes: Buffer<R>,
}

impl<R: Read> Documents<R> {
    /// The values from the start of a stream.
    pub fn new(stream: R) -> Self {
        let (name, bytes) = ("the input".to_owned(), Buffer::new(stream));
        Self { name, is_open: false, in_array: false, is_empty: true, bytes }
    }

    /// Sets what errors of the whole input call it, in place of "the input".
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    fn open(&mut self) -> Option<ReadError> {
        self.is_open = true;
        self.bytes.open();
        let kind = describe_binary(self.bytes.pending())?;
        self.bytes.abandon();
        self.is_empty = false;
        Some(ReadError::of_input(format!("{} is {kind}", self.name)))
    }

    fn last_error(&mut self) -> Option<ReadError> {
        let (name, in_array) = (&self.name, std::mem::take(&mut self.in_array));
        let is_empty = std::mem::take(&mut self.is_empty);
        Some(ReadError::of_input(match self.bytes.failure.take() {
            Some(error) => format!("cannot read {name}: {error}"),
            None if in_array => format!("{name} ends too soon: a bracket is left open"),
            None if is_empty => format!("{name} holds no JSON object"),
            None => return None,
        }))
    }
}

impl<R: Read> Iterator for Documents<R> {
    type Item = Result<Document, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if !self.is_open
            && let Some(error) = self.open()
        {
            return Some(Err(error));
        }
        loop {
            self.bytes.skip(b" \t\r\n,");
            match (self.bytes.pending().first(), self.in_array) {
                (None, _) => return self.last_error().map(Err),
                (Some(b'['), false) | (Some(b']'), true) => self.in_array ^= true,
                _ => break,
            }
            self.bytes.consume(1);
        }
        self.is_empty = false;
        let line = self.bytes.line;
        let length = if self.in_array || self.bytes.pending()[0] == b'{' {
            json::value_length(&mut self.bytes, 0, MAX_RECORD)
        } else {
            // Text that is no JSON counts as one record a line, whatever brackets it has.
            self.bytes
                .line_length(MAX_LINE)
                .ok_or("this line is neither JSON nor of a usual length")
        };
        Some(match length {
            Ok(length) => {
                let text = decode(&self.bytes.pending()[..length]).into_owned();
                self.bytes.consume(length);
                Ok(Document { text, line })
            }
            Err(cause) => {
                self.bytes.abandon();
                self.in_array = false;
                Err(ReadError::at(line, format!("{cause}; the rest of {} is not read", self.name)))
            }
        })
    }
}
