//! What a row of the table of formats is made of.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use sudoku_core::text::ReadOptions;

use super::link::Link;
use crate::error::ReadError;
use crate::record::Record;

/// A puzzle, or why there is none, in words that follow "cannot read this FORMAT: ". The caller
/// sets the record's line, and its title if it has none.
pub type Outcome = Result<Record, String>;

/// The members of a JSON object, each still as its text.
pub type JsonObject<'a> = BTreeMap<String, &'a RawValue>;

/// The names and unescaped values of an XML tag's attributes.
pub type Attributes = [(String, String)];

#[derive(Debug)]
pub struct Format {
    /// What messages call it.
    name: &'static str,
    pub signature: Signature,
}

/// How a format is recognised, and its reader. A reader that answers `None` or nothing leaves the
/// text to the next row, and at last to the tolerant readers.
#[derive(Debug)]
pub enum Signature {
    /// A link to one of these hosts, on a line or in a field.
    Link(&'static [&'static str], fn(&Link, ReadOptions) -> Option<Outcome>),
    /// A word on a line or in a field, between spaces, quotes or brackets. The reader sees every
    /// word with `:` or `#`, or of 16 bytes or more, so it must turn others down quickly.
    Word(fn(&str, ReadOptions) -> Option<Outcome>),
    /// A JSON object, at any depth, that passes the test.
    Object(fn(&JsonObject) -> bool, fn(&JsonObject, ReadOptions) -> Vec<Outcome>),
    /// An XML tag of this name.
    Tag(&'static str, fn(&Attributes, ReadOptions) -> Option<Outcome>),
    /// The lines from one that passes the test, each ended by LF.
    Section(fn(&str) -> bool, End, fn(&str, ReadOptions) -> Vec<Outcome>),
}

/// Where a section ends.
#[derive(Debug)]
pub enum End {
    /// Before the first later line that passes the test.
    Before(fn(&str) -> bool),
    /// With the first line that passes the test.
    With(fn(&str) -> bool),
    /// With the line that closes the outermost element of this name.
    Tag(&'static str),
}

impl Format {
    pub const fn new(name: &'static str, signature: Signature) -> Self {
        Self { name, signature }
    }

    /// What a line, or a field that starts on it, yields for one of its words.
    pub fn read_word(&self, word: &str, options: ReadOptions) -> Option<Outcome> {
        match self.signature {
            Signature::Link(hosts, read) => read(&Link::to(hosts, word)?, options),
            Signature::Word(read) => read(word, options),
            _ => None,
        }
    }

    /// Places an outcome of this format on a line.
    pub fn finish(
        &self,
        outcome: Outcome,
        line: u64,
        options: ReadOptions,
    ) -> Result<Record, ReadError> {
        let refuse =
            |cause| ReadError::at(line, format!("cannot read this {}: {cause}", self.name));
        let record = outcome.map_err(refuse)?;
        let side = record.position.shape().side();
        match options.shape.filter(|shape| shape.side() != side) {
            Some(shape) => {
                Err(refuse(format!("it is {side}x{side}, which {shape} boxes do not fit")))
            }
            None => Ok(Record { line, ..record }),
        }
    }
}
