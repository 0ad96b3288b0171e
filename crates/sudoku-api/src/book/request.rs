//! What a publisher asks for.

use sudoku_render::book::{Paper, Tiling};
use sudoku_techniques::Level;

use crate::{GenerateRequest, Record};

/// A book: its puzzles, its words and its pages.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookRequest {
    /// Where the puzzles come from.
    pub puzzles: BookPuzzles,
    /// On the title page and at the head of every page.
    pub title: String,
    /// `None` for a count of the puzzles and their levels.
    pub subtitle: Option<String>,
    /// At the foot of the title page.
    pub author: Option<String>,
    /// A TrueType or OpenType file for those three.
    pub font: Option<Vec<u8>>,
    /// The size of the pages.
    pub paper: Paper,
    /// `None` for as many puzzles on a page as leave room to write.
    pub per_page: Option<Tiling>,
    /// Prints the puzzles as they come, and not from the easiest level up.
    pub keep_order: bool,
}

impl BookRequest {
    /// A book of these puzzles on A4 paper, with the title `Sudoku`.
    pub fn new(puzzles: BookPuzzles) -> Self {
        Self {
            puzzles,
            title: "Sudoku".to_owned(),
            subtitle: None,
            author: None,
            font: None,
            paper: Paper::A4,
            per_page: None,
            keep_order: false,
        }
    }
}

/// Where a book's puzzles come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum BookPuzzles {
    /// These, less any that is improper or repeats another.
    Given(Vec<Record>),
    /// The generator.
    New(NewPuzzles),
}

/// Puzzles to make for a book.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NewPuzzles {
    /// The recipe, the seed and the first index, which all levels share.
    pub source: GenerateRequest,
    /// The levels; none for that of the recipe.
    pub difficulty: Vec<Level>,
    /// The puzzles in all, shared evenly among the levels; `None` for 12 of each.
    pub count: Option<usize>,
}
