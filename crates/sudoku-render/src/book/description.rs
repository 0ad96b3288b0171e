//! What the caller says of a book.

use sudoku_core::text::Symbols;
use sudoku_core::{Grid, Position, Shape};
use sudoku_techniques::Level;

use super::paper::{Paper, Tiling};

/// A proper puzzle, with what the book says of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle. A player's work on it is not printed.
    pub puzzle: Position,
    /// Its one solution.
    pub solution: Grid,
    /// Its level.
    pub level: Level,
    /// How its digits are written.
    pub symbols: Symbols,
}

impl Entry {
    /// An entry from what the caller has found out: this crate neither solves nor grades.
    pub fn new(puzzle: Position, solution: Grid, level: Level, symbols: Symbols) -> Self {
        Self { puzzle, solution, level, symbols }
    }

    pub(super) fn shape(&self) -> Shape {
        self.puzzle.shape()
    }
}

/// All that is in a book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Book {
    /// On the title page and at the head of every page.
    pub title: String,
    /// `None` for a count of the puzzles and their levels.
    pub subtitle: Option<String>,
    /// At the foot of the title page.
    pub author: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// `None` for as many puzzles on a page as leave room to write.
    pub tiling: Option<Tiling>,
    /// The puzzles, in order.
    pub entries: Vec<Entry>,
}

impl Book {
    /// A book on A4 paper. The other fields may be set afterwards.
    pub fn new(title: impl Into<String>, entries: Vec<Entry>) -> Self {
        let title = title.into();
        Self { title, subtitle: None, author: None, paper: Paper::A4, tiling: None, entries }
    }
}
