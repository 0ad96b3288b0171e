//! A player's work, as text tells it from the puzzle: by a mark on a cell, a label or a move.

use alloc::vec::Vec;

use super::line::number;
use crate::{Digit, Grid, Position, Puzzle, Shape};

/// What the characters round a cell say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Emphasis {
    None,
    /// `**5**`: a given, if enough cells are so.
    Bold,
    /// `+5`, or SudoCue's `u5`.
    Entry,
}

impl Emphasis {
    /// The emphasis of the cell that follows this text.
    pub fn after(text: &[u8]) -> Self {
        match text {
            [.., b'*', b'*'] => Self::Bold,
            [.., b'+' | b'u'] => Self::Entry,
            _ => Self::None,
        }
    }
}

/// The cell inside `**5**` or `u5`.
pub(super) fn without_emphasis(cell: &[u8]) -> &[u8] {
    match cell {
        [b'*', b'*', inner @ .., b'*', b'*']
            if inner.first().is_some_and(u8::is_ascii_alphanumeric) =>
        {
            inner
        }
        [b'u' | b'+', b'1'..=b'9'] => &cell[1..],
        _ => cell,
    }
}

/// Makes entries of the digits that their emphasis, or their lack of it, marks as the player's.
pub(super) fn with_entries(position: Position, emphasis: &[Emphasis]) -> Position {
    let (shape, filled) = (position.shape(), position.givens());
    let cells = || filled.values().iter().zip(emphasis);
    let marked = |kind| cells().filter(|&(&value, &it)| value != 0 && it == kind).count();
    // A `+` that stands before a blank, or at the same places in all rows, is a separator.
    let rows = || emphasis.chunks(shape.side());
    let has_entries = marked(Emphasis::Entry) > 0
        && !cells().any(|(&value, &it)| value == 0 && it == Emphasis::Entry)
        && !rows().all(|row| Some(row) == rows().next());
    // A few bold digits only draw attention to themselves.
    let has_bold_givens = 5 * marked(Emphasis::Bold) >= shape.cell_count();
    let is_entry = |emphasis: Emphasis| match has_entries {
        true => emphasis == Emphasis::Entry,
        false => emphasis != Emphasis::Bold,
    };
    if !has_entries && !has_bold_givens {
        return position;
    }
    let values: Vec<u8> =
        cells().map(|(&value, &it)| if is_entry(it) { 0 } else { value }).collect();
    let begun = Grid::from_values(shape, &values).and_then(|givens| {
        let begun = Position::new(givens).with_entries(filled)?;
        match position.starting_candidates() {
            Some(marks) => begun.with_marks(marks.clone()),
            None => Ok(begun),
        }
    });
    begun.unwrap_or(position)
}

/// Whether `later` holds every digit of `earlier`, in its place.
pub(super) fn extends(later: &Grid, earlier: &Grid) -> bool {
    let mut pairs = earlier.values().iter().zip(later.values());
    later.shape() == earlier.shape()
        && pairs.all(|(&earlier, &later)| earlier == 0 || earlier == later)
}

/// Whether a label says that its grid is where a player began.
pub(super) fn names_start(label: &str) -> bool {
    has_any(label, &["start", "starting", "original", "initial", "givens"])
}

/// Whether a label says that its grid is how far a player has come.
pub(super) fn names_progress(label: &str) -> bool {
    has_any(
        label,
        &[
            "now",
            "progress",
            "current",
            "currently",
            "state",
            "stuck",
            "far",
            "candidates",
            "marks",
        ],
    )
}

fn has_any(label: &str, words: &[&str]) -> bool {
    let mut found = label.split(|c: char| !c.is_ascii_alphabetic());
    found.any(|word| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
}

/// A line after the grid in a file that Simple Sudoku saved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    is_entry: bool,
    cell: usize,
    digit: Digit,
}

impl Move {
    /// `I006` enters 6 in cell 0, and `E01004` removes the candidate 4 from cell 1.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let (&[b'I', tens, ones, digit] | &[b'E', tens, ones, b'0', b'0', digit]) = text else {
            return None;
        };
        let digit = Digit::new(number(&[digit])? as u8)?;
        Some(Self { is_entry: text[0] == b'I', cell: number(&[tens, ones])?, digit })
    }

    /// The position after the move; `None` if it is not made on a blank of a 9×9 board.
    pub fn made_on(self, position: &Position) -> Option<Position> {
        let cell =
            Shape::CLASSIC.cell_at(self.cell).filter(|_| position.shape() == Shape::CLASSIC)?;
        let mut position = position.clone();
        if self.is_entry {
            return position.enter(cell, Some(self.digit)).is_ok().then_some(position);
        }
        let mut marks = position.candidates();
        marks.set(cell, marks.get(cell).without(self.digit)).ok()?;
        position.with_marks(marks).ok()
    }
}
