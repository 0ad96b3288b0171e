//! One puzzle as a file holds it.

use std::fmt;

use sudoku_core::text::{self, Setting, Symbols};
use sudoku_core::{Position, Shape};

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
    /// The input has something that may be another puzzle or a player's work, and was not read so.
    Unread(String),
    /// The givens clash in the boxes that were taken, and not in these.
    Boxes(Shape),
}

impl Note {
    /// The option that would settle the doubt.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Symbols(_) => Some(Setting::Symbols),
            Self::Boxes(_) => Some(Setting::Shape),
            Self::UnreadRule(_) | Self::Unread(_) => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Symbols(text) => f.write_str(text),
            Self::UnreadRule(text) | Self::Unread(text) => f.write_str(text),
            Self::Boxes(shape) => {
                write!(f, "its givens clash in these boxes, but not in {shape} ones")
            }
        }
    }
}
