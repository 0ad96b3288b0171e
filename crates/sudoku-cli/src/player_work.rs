//! `--progress`: a player's work, given apart from the puzzle.

use std::ffi::OsStr;

use anyhow::{Context, Result};
use sudoku_core::Position;

use crate::input::InputArgs;
use crate::output::Output;

/// Reads the value of the flag in any form that a puzzle can have.
pub fn read(
    value: Option<&OsStr>,
    input: &InputArgs,
    output: &mut Output,
) -> Result<Option<Position>> {
    let Some(value) = value else { return Ok(None) };
    let record = input.with_input(value).first_record(output.note_inputs(&[value]));
    Ok(Some(record.context("in --progress")?.puzzle.position))
}
