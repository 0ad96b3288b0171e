//! Counts the records of an input, and holds them until they are taken.

use std::collections::VecDeque;

use sudoku_core::text::{self, ParseError};

use super::raw_record::RawRecord;
use crate::error::ReadError;
use crate::record::{Note, Record};

#[derive(Debug)]
pub struct Queue {
    pub items: VecDeque<Result<RawRecord, ReadError>>,
    /// What messages call the input.
    pub name: String,
    /// The records so far, readable or not.
    pub records: u64,
    pub puzzles: u64,
    pub errors: u64,
    has_doubted_symbols: bool,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            items: VecDeque::new(),
            name: "the input".to_owned(),
            records: 0,
            puzzles: 0,
            errors: 0,
            has_doubted_symbols: false,
        }
    }
}

impl Queue {
    /// Adds what was found in a text that starts on `line`, after `indent` characters.
    pub fn found(&mut self, found: Result<text::Record, ParseError>, line: u64, indent: usize) {
        match found {
            Ok(found) => self.puzzle(Record { line: line + found.line - 1, ..found.into() }),
            Err(error) => self.error(ReadError::in_text(line, indent, &error)),
        }
    }

    pub fn puzzle(&mut self, mut record: Record) {
        // The first doubt is enough to send the user to the setting.
        record.notes.retain(|note| {
            !matches!(note, Note::Symbols(_))
                || !std::mem::replace(&mut self.has_doubted_symbols, true)
        });
        self.raw(record.into());
    }

    #[inline]
    pub fn raw(&mut self, record: RawRecord) {
        self.items.push_back(Ok(record));
        self.records += 1;
        self.puzzles += 1;
    }

    /// Adds an unreadable record that starts on this line.
    pub fn refuse(&mut self, line: u64, message: impl Into<String>) {
        self.error(ReadError::at(line, message));
    }

    /// Adds an error of the whole input.
    pub fn refuse_input(&mut self, message: String) {
        self.error(ReadError::of_input(message));
    }

    pub fn error(&mut self, error: ReadError) {
        self.records += u64::from(error.line().is_some());
        self.errors += 1;
        self.items.push_back(Err(error));
    }
}
