//! The keys that every JSON object about a puzzle starts with.

use serde::Serialize;
use sudoku_core::{Puzzle, Rules, Shape};

/// The keys that say which puzzle an object is about. Put it first, under `#[serde(flatten)]`.
///
/// ```
/// let grid: sudoku_core::Grid = "0000002130040000".parse()?;
/// let json = serde_json::to_string(&sudoku_formats::PuzzleKeys::of(&grid))?;
/// assert_eq!(json, r#"{"puzzle":"......213..4...."}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PuzzleKeys {
    /// The givens on one line, with `.` for a blank.
    pub puzzle: String,
    /// The key `box`, only where the boxes are not the default for the side.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    /// The Sukaku line of a pencil-mark puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub candidates: Option<String>,
    /// The regions and clues of a variant. A classic puzzle never has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
}

impl PuzzleKeys {
    /// The keys of this puzzle, without a player's work on it.
    pub fn of(puzzle: &impl Puzzle) -> Self {
        let shape = puzzle.givens().shape();
        Self {
            puzzle: puzzle.givens().to_string(),
            shape: (Shape::with_any_side(shape.side()) != Ok(shape)).then_some(shape),
            candidates: puzzle.starting_candidates().map(ToString::to_string),
            rules: (!puzzle.rules().is_classic()).then(|| puzzle.rules().clone()),
        }
    }
}
