//! A player's work that is given apart from the puzzle.

use sudoku_core::{Position, Puzzle};

use crate::Error;

/// The puzzle with the digits and marks of `progress`, if any, in place of the work that it carried.
pub(crate) fn laid_over(puzzle: &Position, progress: Option<&Position>) -> Result<Position, Error> {
    let Some(progress) = progress else { return Ok(puzzle.clone()) };
    let entered = puzzle.clone().with_entries(&progress.filled());
    let marked = match progress.marks().or(progress.starting_candidates()) {
        Some(marks) => entered.and_then(|position| position.with_marks(marks.clone())),
        None => entered,
    };
    marked.map_err(Error::Progress)
}
