//! `sudoku verify`

use std::ffi::OsString;
use std::ops::ControlFlow;

use anyhow::Result;
use sudoku_api::{PathVerdict, verify};
use sudoku_core::SolvePath;

use crate::args::Global;
use crate::batch::Reply;
use crate::exit::Exit;
use crate::format::Format;
use crate::input::documents;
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
    let answer = verify(path);
    reply.exit(answer.outcome().into());
    match (format, &answer.verdict) {
        (Format::Json, _) => reply.json(&answer),
        (_, PathVerdict::Ok { .. }) => writeln!(reply, "ok"),
        (_, PathVerdict::Bad { step: Some(number), text, .. }) => {
            let technique = sanitize(&path.steps[number - 1].technique);
            writeln!(reply, "bad step {number} ({technique}): {text}");
        }
        (_, PathVerdict::Bad { text, .. }) => writeln!(reply, "bad path: {text}"),
        _ => writeln!(reply, "bad path"),
    }
}
