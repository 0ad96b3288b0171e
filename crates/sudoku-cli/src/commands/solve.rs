//! `sudoku solve`

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use sudoku_core::text::{Symbols, draw};
use sudoku_core::{BudgetSpent, Grid, Position, Puzzle, Solver, Verdict};

use crate::args::Global;
use crate::batch::{Batch, Reply};
use crate::exit::Exit;
use crate::format::Format;
use crate::input::{InputArgs, Record, positions};
use crate::json::{self, PuzzleKeys};
use crate::output::Output;
use crate::search::SearchArgs;
use crate::trace::TraceArgs;

/// Solve puzzles, and prove that each solution is the only one
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  sudoku solve 0000002130040000\n  \
                        sudoku solve puzzles.txt --format json --output solved.jsonl")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Print any one solution, without proving it the only one
    #[arg(long)]
    first: bool,

    /// Print every solution, as it is found
    #[arg(long, conflicts_with = "first")]
    all: bool,

    /// With --all, stop after this many solutions of a puzzle
    #[arg(long, value_name = "N", requires = "all")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    #[command(flatten)]
    trace: TraceArgs,

    /// How to write the answers [default: grid for one puzzle, line for several]
    #[arg(short, long)]
    format: Option<Format>,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    puzzle: PuzzleKeys,
    status: &'static str,
    solution: Option<String>,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    if args.trace.trace {
        let batch = Batch::open(&args.input, Some(Format::Grid), global)?;
        return batch.stream(|record, output| {
            args.trace.write_log(record, args.search.solver(), global, output)
        });
    }
    let batch = Batch::open(&args.input, args.format, global)?;
    let (format, solver) = (batch.format, args.search.solver());
    if args.all {
        let limit = args.limit.unwrap_or(u64::MAX);
        batch.stream(|record, output| write_all_solutions(solver, record, limit, format, output))
    } else if args.first {
        batch.answer_groups(|records, reply| write_first_solutions(solver, records, format, reply))
    } else {
        batch.answer_groups(|records, reply| {
            for (record, verdict) in records.iter().zip(solver.solve_batch(&positions(records))) {
                reply.begin(record.index);
                write_verdict(record, &verdict, format, reply);
            }
        })
    }
}

/// Proving a group of 9×9 puzzles unique is quicker than solving each alone. The others are then
/// solved alone, so that their solution does not depend on the group.
fn write_first_solutions(solver: Solver, records: &[Record], format: Format, reply: &mut Reply) {
    let proven = if records.len() > 1 { solver.solve_batch(&positions(records)) } else { vec![] };
    let mut proven = proven.into_iter().map(Verdict::into_unique);
    for record in records {
        reply.begin(record.index);
        let only = proven.next().flatten();
        match only.map_or_else(|| solver.first(&record.puzzle.position), |only| Ok(Some(only))) {
            Ok(Some(solution)) => write_solution(record, &solution, "solved", format, reply),
            Ok(None) => write_verdict(record, &unsolvable(&record.puzzle.position), format, reply),
            Err(BudgetSpent) => write_verdict(record, &Verdict::BudgetSpent, format, reply),
        }
    }
}

/// Any solution is a positive answer here, as under `--first`.
fn write_all_solutions(
    solver: Solver,
    record: &Record,
    limit: u64,
    format: Format,
    output: &mut Output,
) -> Result<Exit> {
    let mut reply = Reply::default();
    let mut verdict = Some(unsolvable(&record.puzzle.position));
    for (index, solution) in (0..limit).zip(solver.solutions(&record.puzzle.position)) {
        let Ok(solution) = solution else {
            verdict = Some(Verdict::BudgetSpent);
            break;
        };
        verdict = None;
        if format == Format::Grid && index > 0 {
            writeln!(reply);
        }
        write_solution(record, &solution, "solved", format, &mut reply);
        output.write_all(&reply.bytes)?;
        reply.bytes.clear();
    }
    let Some(verdict) = verdict else { return Ok(Exit::Success) };
    write_verdict(record, &verdict, format, &mut reply);
    output.write_all(&reply.bytes)?;
    Ok(Exit::from(&verdict))
}

fn unsolvable(position: &Position) -> Verdict {
    position.givens().clashes().next().map_or(Verdict::NoSolution, Verdict::Invalid)
}

/// Writes a verdict as `solve` does, and raises the exit code to suit it.
pub fn write_verdict(record: &Record, verdict: &Verdict, format: Format, reply: &mut Reply) {
    reply.exit(verdict.into());
    let status = json::status(verdict);
    match (verdict, format) {
        (Verdict::Unique(solution), _) => write_solution(record, solution, status, format, reply),
        (_, Format::Json) => {
            reply.json(&Json {
                puzzle: PuzzleKeys::of(&record.puzzle.position),
                status,
                solution: None,
            });
        }
        (_, Format::Line) => writeln!(reply, "{status}"),
        (_, Format::Grid) => {
            let cause = match verdict {
                Verdict::Invalid(clash) => clash.to_string(),
                Verdict::Multiple(..) => "the puzzle has more than one solution".to_owned(),
                Verdict::NoSolution => "the puzzle has no solution".to_owned(),
                _ => return writeln!(reply, "{status}: {BudgetSpent}"),
            };
            writeln!(reply, "{status}: {cause}; `sudoku check` looks for the slip");
        }
    }
}

fn write_solution(
    record: &Record,
    solution: &Grid,
    status: &'static str,
    format: Format,
    reply: &mut Reply,
) {
    match format {
        Format::Grid => write!(reply, "{}", draw(solution, record.puzzle.symbols)),
        // Formatting this line the general way would take as long as solving an easy puzzle.
        Format::Line
            if record.puzzle.symbols == Symbols::STANDARD && solution.shape().side() <= 9 =>
        {
            reply.bytes.extend(solution.values().iter().map(|value| b'0' + value));
            reply.bytes.push(b'\n');
        }
        Format::Line => writeln!(reply, "{}", record.puzzle.symbols.line(solution)),
        Format::Json => {
            let puzzle = PuzzleKeys::of(&record.puzzle.position);
            reply.json(&Json { puzzle, status, solution: Some(solution.to_string()) });
        }
    }
}
