use core::fmt;

use super::{Clue, Rules};
use crate::{Cell, Shape};

/// Why rules cannot be built.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// A board of this side is past [`Rules::MAX_SIDE`].
    BoardTooLarge(usize),
    /// There are more than [`Rules::MAX_CLUES`] clues.
    TooManyClues,
    /// This many labels of regions do not fill the board.
    RegionsLength(usize, Shape),
    /// A region has not as many cells as a row.
    #[non_exhaustive]
    RegionSize {
        /// Its first cell.
        cell: Cell,
        /// How many it has.
        found: usize,
        /// How many it needs.
        side: usize,
    },
    /// This clue is malformed.
    Clue(Clue, ClueError),
}

/// What is wrong with one clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueError {
    /// It names a cell that the board lacks.
    CellOffBoard(Cell),
    /// It names a cell twice, where that has no meaning.
    CellTwice(Cell),
    /// It has too few cells or too many.
    #[non_exhaustive]
    CellCount {
        /// How many it has.
        found: usize,
        /// The fewest allowed.
        least: usize,
        /// The most allowed.
        most: usize,
    },
    /// It has a number that this kind of clue cannot have on this board.
    #[non_exhaustive]
    Value {
        /// That number.
        found: usize,
        /// The lowest allowed.
        least: usize,
        /// The highest allowed.
        most: usize,
    },
    /// It lacks what the text says. The wording may change.
    Needs(&'static str),
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BoardTooLarge(side) => {
                let most = Rules::MAX_SIDE;
                write!(f, "variant rules need a board of at most {most}x{most}, not {side}x{side}")
            }
            Self::TooManyClues => write!(f, "a puzzle may have at most {} clues", Rules::MAX_CLUES),
            Self::RegionsLength(found, shape) => {
                write!(
                    f,
                    "the regions list {found} cells where the board has {}",
                    shape.cell_count()
                )
            }
            Self::RegionSize { cell, found, side } => {
                write!(f, "the region at {cell} has {} and needs {side}", cells(*found))
            }
            Self::Clue(clue, error) => write!(f, "{clue} {error}"),
        }
    }
}

/// Writes the rest of a sentence that starts with the clue.
impl fmt::Display for ClueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CellOffBoard(cell) => write!(f, "has {cell}, which is not on the board"),
            Self::CellTwice(cell) => write!(f, "has {cell} twice"),
            Self::CellCount { found, least, .. } if found < least => {
                write!(f, "has {} and needs at least {least}", cells(found))
            }
            Self::CellCount { found, most, .. } => {
                write!(f, "has {} and may have at most {most}", cells(found))
            }
            Self::Value { found, least, most } => {
                write!(f, "has {found} where it needs a number from {least} to {most}")
            }
            Self::Needs(what) => write!(f, "needs {what}"),
        }
    }
}

fn cells(count: usize) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{count} cell{}", if count == 1 { "" } else { "s" }))
}

impl core::error::Error for RulesError {}
impl core::error::Error for ClueError {}
