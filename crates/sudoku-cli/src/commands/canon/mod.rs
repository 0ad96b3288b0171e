//! `sudoku canon`

mod seen;

use anyhow::Result;
use serde::Serialize;
use sudoku_core::geometry::Classic;
use sudoku_core::text::draw;
use sudoku_core::{Board, Grid, Position, Puzzle, canonical};

use self::seen::Seen;
use crate::args::Global;
use crate::batch::{Batch, Reply};
use crate::exit::Exit;
use crate::format::Format;
use crate::input::{InputArgs, Record};
use crate::json::PuzzleKeys;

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

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    puzzle: PuzzleKeys,
    canonical: String,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let batch = Batch::open(&args.input, args.format, global)?;
    let format = batch.format;
    if !args.unique {
        return batch.answer(|record, reply| match form_of(&record.puzzle.position) {
            Ok(form) => write(record, &form, &form, format, reply),
            Err(cause) => reply.refuse(record, cause),
        });
    }
    let mut seen = Seen::default();
    batch.consume(
        |record| form_of(&record.puzzle.position),
        |record, form, reply| match form {
            Ok(form) if seen.insert(&form) => {
                write(&record, record.puzzle.position.givens(), &form, format, reply);
            }
            Ok(_) => {}
            Err(cause) => reply.refuse(&record, cause),
        },
    )
}

/// The minlex form of a puzzle's givens, or why that would not stand for the puzzle.
pub fn form_of(position: &Position) -> Result<Grid, String> {
    let givens = position.givens();
    let form = canonical(givens).map_err(|_| {
        let side = givens.shape().side();
        format!("only 9x9 grids have a minlex form, and this one is {side}x{side}")
    })?;
    let narrows = || Board::new(Classic, position) != Board::new(Classic, givens);
    if position.starting_candidates().is_some() && narrows() {
        return Err("a puzzle that is defined by its pencil marks has no minlex form".to_owned());
    }
    Ok(form)
}

fn write(record: &Record, shown: &Grid, form: &Grid, format: Format, reply: &mut Reply) {
    match format {
        Format::Grid => write!(reply, "{}", draw(shown, record.puzzle.symbols)),
        Format::Line => writeln!(reply, "{}", record.puzzle.symbols.line(shown)),
        Format::Json => {
            let puzzle = PuzzleKeys::of(&record.puzzle.position);
            reply.json(&Json { puzzle, canonical: form.to_string() });
        }
    }
}
