//! What must be said with a verdict when a rule may not have been read.

use sudoku_formats::Note;

use crate::{Record, Status};

/// The words that qualify a negative verdict, if a drawing or prose may state a further rule.
#[inline]
pub(crate) fn of(puzzle: &Record, status: Status) -> Option<&'static str> {
    let has_unread_rule = puzzle.notes.iter().any(Note::doubts_rules);
    match status {
        _ if !has_unread_rule => None,
        Status::Multiple => Some(
            "this holds under the machine-readable rules only: a drawing or prose may state a further rule",
        ),
        Status::NoSolution | Status::Invalid => Some(
            "this holds under the machine-readable rules only: a drawing or prose may give a clue another meaning",
        ),
        _ => None,
    }
}
