//! Counts the records of an input, and holds them until they are taken.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use sudoku_core::rules::GlobalRule;

use super::raw_record::RawRecord;
use super::remarks;
use crate::error::ReadError;
use crate::record::{Note, Record};

#[derive(Debug)]
pub struct Queue {
    pub items: VecDeque<Result<RawRecord, ReadError>>,
    /// What messages call the input.
    pub name: String,
    /// The rules that every puzzle gains.
    pub variants: Vec<GlobalRule>,
    /// The records so far, readable or not.
    pub records: u64,
    pub puzzles: u64,
    pub errors: u64,
    /// The kinds of doubt that have been noted.
    doubts: Vec<Discriminant<Note>>,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            items: VecDeque::new(),
            name: "the input".to_owned(),
            variants: Vec::new(),
            records: 0,
            puzzles: 0,
            errors: 0,
            doubts: Vec::new(),
        }
    }
}

impl Queue {
    /// Adds what was found in a text that starts on `line`, after `indent` characters.
    pub fn found(&mut self, found: Result<Record, ReadError>, line: u64, indent: usize) {
        let mut record = match found {
            Ok(record) => record,
            Err(error) => return self.error(error.shifted(line, indent)),
        };
        record.line += line - 1;
        record.notes.extend(remarks::other_boxes(&record));
        if !self.variants.is_empty() {
            let clues = self.variants.iter().flat_map(|rule| rule.clues());
            record.position = match record.position.with_clues(clues) {
                Ok(position) => position,
                Err(error) => return self.refuse(record.line, error.to_string()),
            };
            record
                .notes
                .retain(|note| !self.variants.iter().any(|&it| remarks::is_about(note, it)));
        }
        // The first doubt of a kind is enough to send the user to the setting.
        record.notes.retain(|note| {
            let is_new = !self.doubts.contains(&discriminant(note));
            if is_new && note.setting().is_some() {
                self.doubts.push(discriminant(note));
            }
            is_new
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
