//! One puzzle as a file holds it.

use std::fmt;

use sudoku_core::Position;
use sudoku_core::text::{self, Setting, Symbols};

/// One puzzle of an input. To write a puzzle of your own, make one [`From`] its position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle, with whatever work its format carries.
    pub position: Position,
    /// The symbols in which it was written, and in which to answer.
    pub symbols: Symbols,
    /// The title that stood with it. It is users' text: escape it wherever it is shown.
    pub title: Option<String>,
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// What the user should be told of how it was read.
    pub notes: Vec<Note>,
}

impl From<Position> for Record {
    #[inline]
    fn from(position: Position) -> Self {
        Self { position, symbols: Symbols::STANDARD, title: None, line: 1, notes: Vec::new() }
    }
}

impl From<text::Record> for Record {
    fn from(record: text::Record) -> Self {
        let text::Record { position, symbols, title, line, doubt, .. } = record;
        let notes = doubt.map(Note::Symbols).into_iter().collect();
        Self { position, symbols, title, line, notes }
    }
}

/// A remark on a puzzle that was read. It may quote users' text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Other symbols would fit as well as those that were taken.
    Symbols(&'static str),
    /// The input has a drawing or prose that may state a further rule, which was not applied.
    UnreadRule(String),
}

impl Note {
    /// The option that would settle the doubt.
    pub fn setting(&self) -> Option<Setting> {
        matches!(self, Self::Symbols(_)).then_some(Setting::Symbols)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Symbols(text) => text,
            Self::UnreadRule(text) => text,
        })
    }
}
