//! `--progress`: a player's work, given apart from the puzzle.

use std::ffi::OsStr;

use anyhow::{Context, Result, anyhow};
use sudoku_core::{GridError, Position, Puzzle};

use crate::input::InputArgs;
use crate::output::Output;

/// The entries and pencil marks that `--progress` names.
#[derive(Debug)]
pub struct PlayerWork(Position);

impl PlayerWork {
    /// Reads the value of the flag in any form that a puzzle can have.
    pub fn read(
        value: Option<&OsStr>,
        input: &InputArgs,
        output: &mut Output,
    ) -> Result<Option<Self>> {
        let Some(value) = value else { return Ok(None) };
        let record = input.with_input(value).first_record(output.note_inputs(&[value]));
        Ok(Some(Self(record.context("in --progress")?.puzzle.position)))
    }

    /// The puzzle with this work in place of any that it carried.
    pub fn laid_over(&self, puzzle: &Position) -> Result<Position> {
        let entered = puzzle.clone().with_entries(&self.0.filled());
        let position = match self.0.marks().or(self.0.starting_candidates()) {
            Some(marks) => entered.and_then(|position| position.with_marks(marks.clone())),
            None => entered,
        };
        position.map_err(|error| match error {
            GridError::GivenCell(cell) => {
                anyhow!("--progress has another digit on the given {cell}")
            }
            other => anyhow!("--progress does not fit the puzzle: {other}"),
        })
    }
}
