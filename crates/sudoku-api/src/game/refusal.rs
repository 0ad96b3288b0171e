//! Why an action changes nothing.

use std::fmt;

use sudoku_core::{Candidate, Cell, Digit};

/// Why an action changes nothing. Its text is for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The board has no such cell.
    NoSuchCell(Cell),
    /// The board has no such digit.
    NoSuchDigit(Digit),
    /// The cell is a given.
    Given(Cell),
    /// A cell that holds a digit takes no mark.
    Filled(Cell),
    /// The cell sees this digit, so a mark of it would not show.
    Sees(Cell, Candidate),
    /// A pencil-mark puzzle lacks this candidate.
    NotAllowed(Candidate),
    /// No move stands.
    NothingToUndo,
    /// No move has been undone.
    NothingToRedo,
    /// The last move is not a step of the solver.
    NoStepToUndo,
    /// No technique finds a step within its budget.
    NoStep,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoSuchCell(cell) => write!(f, "{cell} is not on this board."),
            Self::NoSuchDigit(digit) => write!(f, "{digit} is not a digit of this board."),
            Self::Given(cell) => write!(f, "{cell} is a given."),
            Self::Filled(cell) => {
                write!(f, "{cell} holds a digit. Erase it before you mark the cell.")
            }
            Self::Sees(cell, seen) => write!(f, "{cell} sees the {} in {}.", seen.digit, seen.cell),
            Self::NotAllowed(Candidate { cell, digit }) => {
                write!(f, "This puzzle does not allow {digit} in {cell}.")
            }
            Self::NothingToUndo => f.write_str("There is nothing to undo."),
            Self::NothingToRedo => f.write_str("There is nothing to redo."),
            Self::NoStepToUndo => f.write_str("There is no step of the solver to go back to."),
            Self::NoStep => f.write_str("No technique finds a step here within its work budget."),
        }
    }
}

impl std::error::Error for Refusal {}
