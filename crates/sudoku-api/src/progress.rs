//! A player's work that is given apart from the puzzle, and what their marks mean.

use sudoku_core::{DigitSet, Grid, GridError, MarkKind, PencilMarks, Position, Puzzle};

use crate::Error;

/// The puzzle with the digits and marks of `progress`, if any, in place of the work that it carried.
pub(crate) fn laid_over(
    puzzle: &Position,
    progress: Option<&Position>,
    marks: MarkKind,
) -> Result<Position, Error> {
    let position = match progress {
        Some(progress) => with_work(puzzle.clone(), progress, marks).map_err(Error::Progress)?,
        None => puzzle.clone(),
    };
    // Beside a player's progress, a grid of pencil marks is the puzzle and not their work.
    let has_marks = progress.is_none() || position.marks().is_some();
    Ok(if marks == MarkKind::Notes && has_marks {
        position.with_marks_as_notes()
    } else {
        position
    })
}

fn with_work(puzzle: Position, progress: &Position, kind: MarkKind) -> Result<Position, GridError> {
    let shape = progress.shape();
    // In a bare grid of notes, a cell with one digit may hold a note as well as an entry.
    let is_bare = progress.starting_candidates().is_some() && progress.marks().is_none();
    let filled = match kind == MarkKind::Notes && is_bare {
        true => progress.entries().cloned().unwrap_or_else(|| Grid::empty(shape)),
        false => progress.filled(),
    };
    let mut position = puzzle.with_entries(&filled)?;
    if let Some(notes) = progress.notes() {
        position = position.with_notes(notes.clone())?;
    }
    let Some(marks) = progress.marks().or(progress.starting_candidates()) else {
        return Ok(position);
    };
    if kind == MarkKind::Candidates {
        return position.with_marks(marks.clone());
    }
    let in_blank = |cell| position.givens().get(cell).map_or(marks.get(cell), |_| DigitSet::EMPTY);
    let marks = PencilMarks::from_fn(shape, in_blank);
    position.with_marks(marks)
}
