//! `sudoku canon`

use anyhow::Result;
use sudoku_api::{SeenForms, canon};
use sudoku_core::Puzzle;
use sudoku_core::text::draw;

use crate::args::Global;
use crate::batch::Batch;
use crate::exit::Exit;
use crate::format::Format;
use crate::input::InputArgs;

/// Print the minlex form of 9x9 grids, which all disguises of a grid share
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  sudoku canon puzzle.txt\n  \
                        sudoku canon --unique old.txt new.txt --output all.txt")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Pass on the first puzzle of each form as it came, and drop the others
    #[arg(long)]
    unique: bool,

    /// How to write the answers [default: grid for one puzzle, line for several]
    #[arg(short, long)]
    format: Option<Format>,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let batch = Batch::open(&args.input, args.format, global)?;
    let (format, mut seen) = (batch.format, SeenForms::default());
    batch.consume(
        |record| canon(&record.puzzle),
        |record, answer, reply| {
            let answer = match answer {
                Ok(answer) if args.unique && !seen.insert(&answer.canonical) => return,
                Ok(answer) => answer,
                Err(error) => return reply.refuse(&record, error),
            };
            let shown = if args.unique { answer.puzzle.givens() } else { &answer.canonical };
            match format {
                Format::Grid => write!(reply, "{}", draw(shown, record.puzzle.symbols)),
                Format::Line => writeln!(reply, "{}", record.puzzle.symbols.line(shown)),
                Format::Json => reply.json(&answer),
            }
        },
    )
}
