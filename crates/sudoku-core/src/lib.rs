//! Sudoku boards, text formats, an exact solver and a checker for solve paths.
//!
//! # Words
//!
//! - A *house* is a row, a column or a box. Two cells of one house are *peers*: they *see* each other.
//! - A *candidate* is a digit that may still go in a cell.
//! - A *given* is printed in the puzzle; an *entry* is written by the player.
//! - A *proper* puzzle has exactly one solution.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod bits;
mod board;
mod borrowed_puzzle;
mod candidate;
mod canonical;
mod cell;
pub mod diagnosis;
mod digit;
mod error;
pub mod geometry;
mod grid;
mod house;
mod isomorphism;
mod pencil_marks;
mod position;
pub mod proof;
pub mod rules;
mod shape;
mod solve_path;
mod solver;
mod step;
mod symmetry;
pub mod text;
#[cfg(feature = "serde")]
mod wire;

// For the other crates of this workspace.
#[doc(hidden)]
pub use bits::bits;
pub use board::Board;
pub use candidate::Candidate;
pub use canonical::canonical;
pub use cell::Cell;
pub use digit::{Digit, DigitSet, Digits};
pub use error::{GridError, NameError};
pub use grid::{Clash, Grid};
pub use house::{House, HouseKind};
pub use isomorphism::Isomorphism;
pub use pencil_marks::PencilMarks;
pub use position::{Position, Puzzle};
pub use rules::Rules;
pub use shape::Shape;
pub use solve_path::{PathError, PathStatus, SolvePath, Verified};
pub use solver::{Backend, BudgetSpent, Solutions, Solver, Verdict, solve};
pub use step::{HouseMark, Link, Mark, Role, Step, Strength};
pub use symmetry::Symmetry;

mod sealed {
    /// Keeps a public trait from being implemented elsewhere, so that it can grow.
    pub trait Sealed {}
}
