//! `sudoku techniques`

use std::io::Write;

use anyhow::Result;
use sudoku_api::{TechniqueAnswer, WorkedExample};
use sudoku_core::text::Symbols;
use sudoku_techniques::Technique;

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

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let mut output = Output::open(global)?;
    let answers = match args.name {
        Some(technique) => vec![sudoku_api::lesson(technique)],
        None => sudoku_api::techniques().collect(),
    };
    for answer in &answers {
        let TechniqueAnswer { name, difficulty, title, .. } = answer;
        let text = match (args.format, &answer.example) {
            (Format::Line, _) => format!("{name}\n"),
            (Format::Json, _) => serde_json::to_string(answer)? + "\n",
            (Format::Grid, Some(example)) => lesson(answer, example, output.palette()),
            (Format::Grid, None) => format!("{name:<20} {difficulty:<8} {title}\n"),
        };
        output.write_all(text.as_bytes())?;
    }
    output.finish(Exit::Success)
}

fn lesson(answer: &TechniqueAnswer, example: &WorkedExample, palette: Palette) -> String {
    let TechniqueAnswer { name, difficulty, title, .. } = answer;
    let mut idea = answer.idea.to_owned();
    if answer.assumes_uniqueness {
        idea += " This holds only in a puzzle that is known to have one solution.";
    }
    format!(
        "{title} ({name}, {difficulty})\n\n{}\nAn example:\n\n{}\n{}",
        teach::paragraph("", &idea, palette),
        teach::candidate_board(&example.position, Some(&example.step), Symbols::STANDARD, palette),
        teach::reason("", &example.step, palette),
    )
}
