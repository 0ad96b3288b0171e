//! `sudoku check`

mod json;
mod text;

use std::ffi::OsString;

use anyhow::Result;
use sudoku_core::diagnosis::{DEFAULT_BUDGET, Diagnosis, Finding, diagnose_within};

use self::text::Report;
use crate::args::Global;
use crate::batch::Batch;
use crate::exit::Exit;
use crate::format::Format;
use crate::input::InputArgs;
use crate::player_work::PlayerWork;

/// Say what is wrong with a puzzle, or with your work on it, and how to mend it
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  sudoku check copied-from-the-paper.txt\n  \
                        sudoku check puzzle.txt --progress my-digits.txt")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The player's entries or pencil marks, as a file or a grid
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    progress: Option<OsString>,

    /// Name the right digit for each of the player's mistakes
    #[arg(long)]
    reveal: bool,

    /// The work allowed for each puzzle
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET)]
    budget: u64,

    /// How to write the answers [default: grid for one puzzle, line for several]
    #[arg(short, long)]
    format: Option<Format>,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let mut batch = Batch::open(&args.input, args.format, global)?;
    let work = PlayerWork::read(args.progress.as_deref(), &args.input, &mut batch.output)?;
    let (format, palette) = (batch.format, batch.palette());
    batch.answer(|record, reply| {
        let position =
            match work.as_ref().map(|work| work.laid_over(&record.puzzle.position)).transpose() {
                Ok(position) => position,
                Err(cause) => return reply.refuse(record, cause),
            };
        let diagnosis =
            diagnose_within(position.as_ref().unwrap_or(&record.puzzle.position), args.budget);
        tracing::debug!(puzzle = record.index, status = status(&diagnosis), diagnosis.complete);
        reply.exit(exit(&diagnosis));
        let report =
            Report { diagnosis: &diagnosis, symbols: record.puzzle.symbols, reveal: args.reveal };
        match format {
            Format::Grid => write!(reply, "{}", report.in_full(palette)),
            Format::Line => writeln!(reply, "{}", report.in_one_line()),
            Format::Json => reply.json(&json::Json::of(&diagnosis, args.reveal)),
        }
    })
}

/// The same words as `solve` has.
fn status(diagnosis: &Diagnosis) -> &'static str {
    match diagnosis.finding {
        Finding::Proper { .. } => "unique",
        Finding::Clashes(_) => "invalid",
        Finding::NoSolution { .. } => "none",
        Finding::Multiple { .. } => "multiple",
        _ => "unknown",
    }
}

fn exit(diagnosis: &Diagnosis) -> Exit {
    match diagnosis.finding {
        _ if !diagnosis.complete => Exit::BudgetSpent,
        Finding::Proper { .. } if diagnosis.mistakes.is_empty() => Exit::Success,
        _ => Exit::Negative,
    }
}
