//! `--progress` and `--marks`: a player's work, and what its pencil marks mean.

use std::borrow::Cow;
use std::ffi::OsString;

use anyhow::{Context, Result};
use sudoku_api::Record;
use sudoku_core::{MarkKind, Position};

use crate::input::InputArgs;
use crate::output::Output;

/// A player's work that is given apart from the puzzle.
#[derive(Clone, Debug, clap::Args)]
pub struct PlayerWork {
    /// The player's entries and pencil marks, as a file or a grid
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    progress: Option<OsString>,

    #[command(flatten)]
    pub marks: MarksArg,
}

/// What a player's pencil marks mean.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct MarksArg {
    /// Whether the player's pencil marks are all of a cell's candidates, or only notes
    #[arg(long, value_name = "KIND", default_value = "candidates", ignore_case = true)]
    marks: Kind,
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
enum Kind {
    #[default]
    Candidates,
    Notes,
}

impl PlayerWork {
    /// Reads `--progress` in any form that a puzzle can have.
    pub fn read(&self, input: &InputArgs, output: &mut Output) -> Result<Option<Position>> {
        let Some(value) = self.progress.as_deref() else { return Ok(None) };
        let record = input.with_input(value).first_record(output.note_inputs(&[value]));
        Ok(Some(record.context("in --progress")?.puzzle.position))
    }
}

impl MarksArg {
    pub fn kind(self) -> MarkKind {
        match self.marks {
            Kind::Candidates => MarkKind::Candidates,
            Kind::Notes => MarkKind::Notes,
        }
    }

    /// A puzzle with its marks as the flag says to take them.
    pub fn applied_to(self, puzzle: &Record) -> Cow<'_, Record> {
        let mut taken = Cow::Borrowed(puzzle);
        if self.kind() == MarkKind::Notes {
            taken.to_mut().position = puzzle.position.clone().with_marks_as_notes();
        }
        taken
    }
}
