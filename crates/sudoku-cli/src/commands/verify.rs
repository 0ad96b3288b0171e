//! `sudoku verify`

use std::ffi::OsString;
use std::ops::ControlFlow;

use anyhow::Result;
use serde::Serialize;
use sudoku_core::{PathError, SolvePath, Verified};

use crate::args::Global;
use crate::batch::Reply;
use crate::exit::Exit;
use crate::format::Format;
use crate::input::documents;
use crate::json::PuzzleKeys;
use crate::output::Output;
use crate::parallel;
use crate::terminal::sanitize;

/// Replay the JSON of `explain` through the proof checker
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  sudoku explain puzzle.txt --format json | sudoku verify")]
pub struct Args {
    /// Files of solve paths; `-` or nothing reads standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// How to write the verdicts; `grid` and `line` are the same here
    #[arg(short, long, default_value = "line")]
    format: Format,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    puzzle: PuzzleKeys,
    #[serde(flatten)]
    verdict: JsonVerdict,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
enum JsonVerdict {
    Ok { path_status: &'static str, relies_on_uniqueness: bool },
    Bad { step: Option<usize>, text: String },
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let (mut output, mut exit) = (Output::open(global)?, Exit::Success);
    output.note_inputs(&args.inputs);
    let ended = parallel::map_in_order(
        global.threads(),
        documents(&args.inputs),
        |document| {
            let mut reply = Reply::laid_out_as(args.format);
            match document.and_then(|document| document.parse("the JSON of `sudoku explain`")) {
                Ok(path) => answer(&path, args.format, &mut reply),
                Err(fault) => reply.fault(&fault),
            }
            reply
        },
        |mut reply| {
            exit = exit.max(reply.highest_exit());
            reply.send(&mut output).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        },
    );
    ended.break_value().map_or(Ok(()), Err)?;
    output.finish(exit)
}

fn answer(path: &SolvePath, format: Format, reply: &mut Reply) {
    let verified = path.verify();
    reply.exit(if verified.is_ok() { Exit::Success } else { Exit::Negative });
    match (format, verified) {
        (Format::Json, verified) => reply.json(&json(path, verified)),
        (_, Ok(_)) => writeln!(reply, "ok"),
        (_, Err(PathError { step: Some(index), flaw, .. })) => {
            let technique = sanitize(&path.steps[index].technique);
            writeln!(reply, "bad step {} ({technique}): {flaw}", index + 1);
        }
        (_, Err(error)) => writeln!(reply, "bad path: {error}"),
    }
}

fn json(path: &SolvePath, verified: Result<Verified, PathError>) -> Json {
    let verdict = match verified {
        Ok(Verified { relies_on_uniqueness, .. }) => {
            JsonVerdict::Ok { path_status: path.status.name(), relies_on_uniqueness }
        }
        Err(error) => JsonVerdict::Bad {
            step: error.step.map(|index| index + 1),
            text: error.flaw.to_string(),
        },
    };
    Json { puzzle: PuzzleKeys::of(&path.start), verdict }
}
