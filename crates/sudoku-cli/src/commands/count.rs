//! `sudoku count`

use anyhow::Result;
use serde::Serialize;
use sudoku_core::BudgetSpent;

use crate::args::Global;
use crate::batch::{Batch, Reply};
use crate::exit::Exit;
use crate::format::Format;
use crate::input::{InputArgs, Record, positions};
use crate::json::PuzzleKeys;
use crate::search::SearchArgs;

/// Count the solutions of puzzles
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  sudoku count --limit 1000 ................")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Stop counting here, and print `N+`
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,

    /// How to write the answers; `grid` is the same as `line` [default: line]
    #[arg(short, long)]
    format: Option<Format>,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    puzzle: PuzzleKeys,
    /// `null` where the budget ran out.
    count: Option<u64>,
    capped: bool,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let format = args.format.filter(|&format| format == Format::Json).unwrap_or(Format::Line);
    let solver = args.search.solver();
    Batch::open(&args.input, Some(format), global)?.answer_groups(|records, reply| {
        for (record, count) in
            records.iter().zip(solver.count_batch(&positions(records), args.limit))
        {
            write_count(record, count, args.limit, format, reply);
        }
    })
}

fn write_count(
    record: &Record,
    count: Result<u64, BudgetSpent>,
    limit: u64,
    format: Format,
    reply: &mut Reply,
) {
    if let Err(spent) = count {
        reply.exit(Exit::BudgetSpent);
        reply.message(format_args!("{}: {spent}", record.origin));
    }
    let capped = count == Ok(limit);
    match (format, count.ok()) {
        (Format::Json, count) => {
            reply.json(&Json { puzzle: PuzzleKeys::of(&record.puzzle.position), count, capped });
        }
        (_, Some(count)) => writeln!(reply, "{count}{}", if capped { "+" } else { "" }),
        (_, None) => writeln!(reply, "unknown"),
    }
}
