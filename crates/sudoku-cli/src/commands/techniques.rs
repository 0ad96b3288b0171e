//! `sudoku techniques`

use std::io::Write;

use anyhow::Result;
use serde::Serialize;
use sudoku_core::text::Symbols;
use sudoku_core::{Puzzle, Step};
use sudoku_techniques::{Example, Technique};

use crate::args::Global;
use crate::exit::Exit;
use crate::format::Format;
use crate::output::Output;
use crate::teach;
use crate::terminal::Palette;

/// List the techniques, or teach one on a worked example
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  sudoku techniques x-wing")]
pub struct Args {
    /// The technique to teach
    name: Option<Technique>,

    /// How to write the answer
    #[arg(short, long, default_value = "grid")]
    format: Format,
}

#[derive(Serialize)]
struct Json {
    name: &'static str,
    difficulty: &'static str,
    title: &'static str,
    idea: &'static str,
    assumes_uniqueness: bool,
    max_side: Option<usize>,
    special_cases: Vec<&'static str>,
    /// Only for a technique that was named.
    #[serde(skip_serializing_if = "Option::is_none")]
    example: Option<JsonExample>,
}

#[derive(Serialize)]
struct JsonExample {
    puzzle: String,
    filled: String,
    candidates: String,
    step: Step,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let mut output = Output::open(global)?;
    for technique in
        Technique::all().filter(|&technique| args.name.is_none_or(|name| name == technique))
    {
        let example = args.name.map(Technique::example);
        let text = match (args.format, example) {
            (Format::Line, _) => format!("{technique}\n"),
            (Format::Json, example) => serde_json::to_string(&json(technique, example))? + "\n",
            (Format::Grid, Some(example)) => lesson(technique, &example, output.palette()),
            (Format::Grid, None) => {
                format!("{technique:<20} {:<8} {}\n", technique.level(), technique.title())
            }
        };
        output.write_all(text.as_bytes())?;
    }
    output.finish(Exit::Success)
}

fn json(technique: Technique, example: Option<Example>) -> Json {
    Json {
        name: technique.name(),
        difficulty: technique.level().name(),
        title: technique.title(),
        idea: technique.idea(),
        assumes_uniqueness: technique.assumes_uniqueness(),
        max_side: technique.max_side(),
        special_cases: technique.special_cases().iter().map(Technique::name).collect(),
        example: example.map(|Example { position, step, .. }| JsonExample {
            puzzle: position.givens().to_string(),
            filled: position.filled().to_string(),
            candidates: position.candidates().to_string(),
            step,
        }),
    }
}

fn lesson(technique: Technique, example: &Example, palette: Palette) -> String {
    let mut idea = technique.idea().to_owned();
    if technique.assumes_uniqueness() {
        idea += " This holds only in a puzzle that is known to have one solution.";
    }
    format!(
        "{} ({technique}, {})\n\n{}\nAn example:\n\n{}\n{}",
        technique.title(),
        technique.level(),
        teach::paragraph("", &idea, palette),
        teach::candidate_board(&example.position, Some(&example.step), Symbols::STANDARD, palette),
        teach::reason("", &example.step, palette),
    )
}
