//! `sudoku hint`

use std::ffi::OsString;

use anyhow::{Result, ensure};
use serde::Serialize;
use sudoku_core::diagnosis::{Mistake, MistakeKind};
use sudoku_core::text::Symbols;
use sudoku_core::{Cell, PathStatus, Position, Step};
use sudoku_render::pattern::heading;
use sudoku_techniques::{Hint, Improper, where_to_look};

use crate::args::Global;
use crate::batch::{Batch, Reply};
use crate::exit::Exit;
use crate::format::HintFormat;
use crate::input::InputArgs;
use crate::json::PuzzleKeys;
use crate::player_work::PlayerWork;
use crate::teach::{self, Selection};
use crate::terminal::Palette;

/// Give the easiest next step from a player's position
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  sudoku hint puzzle.txt --progress so-far.txt --level 1")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// How much to tell: 1 where to look, 2 which technique, 3 the full reason
    #[arg(short, long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,

    /// List every step that is available now
    #[arg(long)]
    all: bool,

    /// The player's entries and pencil marks, as a file or a grid
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    progress: Option<OsString>,

    #[command(flatten)]
    selection: Selection,

    /// How to write the hints [default: grid for one puzzle, line for several]
    #[arg(short, long)]
    format: Option<HintFormat>,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    puzzle: PuzzleKeys,
    status: &'static str,
    steps: Vec<JsonStep<'a>>,
    mistakes: Vec<JsonMistake>,
}

/// Below level 3 a step gives nothing away that the text would not.
#[derive(Serialize)]
#[serde(untagged)]
enum JsonStep<'a> {
    Whole(&'a Step),
    Veiled {
        #[serde(skip_serializing_if = "Option::is_none")]
        technique: Option<&'a str>,
        text: String,
    },
}

#[derive(Serialize)]
struct JsonMistake {
    cell: Cell,
    text: String,
}

/// One puzzle's hint, and how to tell it.
struct Advice<'a> {
    args: &'a Args,
    position: &'a Position,
    symbols: Symbols,
    /// `None` if there are steps.
    status: Option<PathStatus>,
    steps: Vec<Step>,
    mistakes: Vec<Mistake>,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let mut batch = Batch::open(&args.input, args.format, global)?;
    let work = PlayerWork::read(args.progress.as_deref(), &args.input, &mut batch.output)?;
    let (format, palette) = (batch.format, batch.palette());
    if format == HintFormat::Svg {
        ensure!(
            args.level == 3 && !args.all,
            "a picture shows one whole step; leave out --level and --all"
        );
        ensure!(!batch.has_several(), crate::format::ONE_PICTURE);
    }
    batch.answer(|record, reply| {
        let position =
            match work.as_ref().map(|work| work.laid_over(&record.puzzle.position)).transpose() {
                Ok(position) => position,
                Err(error) => return reply.refuse(record, error),
            };
        let advice = Advice::new(
            args,
            position.as_ref().unwrap_or(&record.puzzle.position),
            record.puzzle.symbols,
        );
        reply.exit(advice.status.map_or(Exit::Success, Exit::from));
        match format {
            HintFormat::Json => reply.json(&advice.json()),
            HintFormat::Line => writeln!(reply, "{}", advice.line()),
            HintFormat::Grid => advice.write_text(palette, reply),
            HintFormat::Svg => advice.write_picture(reply),
        }
    })
}

impl<'a> Advice<'a> {
    fn new(args: &'a Args, position: &'a Position, symbols: Symbols) -> Self {
        let explainer = args.selection.explainer(symbols);
        let hint = if args.all { explainer.all_hints(position) } else { explainer.hint(position) };
        let (status, steps, mistakes) = match hint.map_err(Improper::status) {
            Ok(Hint::Steps(steps)) => (None, steps, Vec::new()),
            Ok(Hint::Mistakes(mistakes)) => (Some(PathStatus::Mistake), Vec::new(), mistakes),
            Ok(Hint::Solved) => (Some(PathStatus::Solved), Vec::new(), Vec::new()),
            Ok(_) => (Some(PathStatus::Stuck), Vec::new(), Vec::new()),
            Err(status) => (Some(status), Vec::new(), Vec::new()),
        };
        Self { args, position, symbols, status, steps, mistakes }
    }

    /// What a step says at the chosen level.
    fn tell(&self, step: &Step) -> String {
        let place = || where_to_look(step, self.position.shape());
        match self.args.level {
            1 => place(),
            2 => format!("{} The technique: {}.", place(), heading(step)),
            _ => format!("{}: {}", heading(step), step.text),
        }
    }

    fn tell_mistake(&self, mistake: &Mistake) -> String {
        match mistake.kind {
            MistakeKind::WrongEntry(digit) => {
                format!("The {} in {} is a mistake.", self.symbols.symbol(digit), mistake.cell)
            }
            _ => format!("The right candidate of {} was erased by mistake.", mistake.cell),
        }
    }

    fn line(&self) -> String {
        let told = self.steps.iter().map(|step| self.tell(step));
        let mistakes = self.mistakes.iter().map(|mistake| mistake.cell.to_string());
        self.status
            .iter()
            .map(ToString::to_string)
            .chain(mistakes)
            .chain(told)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn json(&self) -> Json<'_> {
        let step = |step| match self.args.level {
            3 => JsonStep::Whole(step),
            level => JsonStep::Veiled {
                technique: (level == 2).then_some(&*step.technique),
                text: self.tell(step),
            },
        };
        let mistake = |mistake: &Mistake| JsonMistake {
            cell: mistake.cell,
            text: self.tell_mistake(mistake),
        };
        Json {
            puzzle: PuzzleKeys::of(self.position),
            status: self.status.map_or("hint", PathStatus::name),
            steps: self.steps.iter().map(step).collect(),
            mistakes: self.mistakes.iter().map(mistake).collect(),
        }
    }

    /// The first step; or else the board alone, and the reason as a message.
    fn write_picture(&self, reply: &mut Reply) {
        if let Some(step) = self.steps.first() {
            return write!(reply, "{}", sudoku_render::step_svg(self.position, step, self.symbols));
        }
        write!(reply, "{}", sudoku_render::puzzle_svg(self.position, self.symbols));
        self.mistakes.iter().for_each(|mistake| reply.message(self.tell_mistake(mistake)));
        self.status.into_iter().for_each(|status| reply.message(teach::outcome(status)));
    }

    fn write_text(&self, palette: Palette, reply: &mut Reply) {
        self.mistakes.iter().for_each(|mistake| writeln!(reply, "{}", self.tell_mistake(mistake)));
        if let Some(status) = self.status {
            return writeln!(
                reply,
                "{}",
                if self.mistakes.is_empty() {
                    teach::outcome(status)
                } else {
                    "Mend that first.".into()
                }
            );
        }
        let draws_each = self.args.level == 3 && !self.args.all;
        if self.args.level == 3 && self.args.all {
            writeln!(
                reply,
                "{}",
                teach::candidate_board(self.position, None, self.symbols, palette)
            );
        }
        let mut position = self.position.clone();
        for (number, step) in (1..).zip(&self.steps) {
            let label = if self.steps.len() > 1 { format!("{number}. ") } else { String::new() };
            if draws_each {
                let gap = if number > 1 { "\n" } else { "" };
                writeln!(
                    reply,
                    "{gap}{}",
                    teach::candidate_board(&position, Some(step), self.symbols, palette)
                );
                position = position.clone().after(step).unwrap_or(position);
            }
            match self.args.level {
                3 => write!(reply, "{}", teach::reason(&label, step, palette)),
                _ => write!(reply, "{}", teach::paragraph(&label, &self.tell(step), palette)),
            }
        }
    }
}
