//! `sudoku convert`

use std::io::Write;
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use clap::builder::PossibleValue;
use sudoku_api::{convert, draw};
use sudoku_formats::FileFormat;

use crate::args::Global;
use crate::batch::Batch;
use crate::exit::Exit;
use crate::format::{Format, FormatChoice};
use crate::input::{InputArgs, Record};
use crate::player_work::MarksArg;

/// Rewrite puzzles in another format
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  sudoku convert pasted.txt --format line\n  \
                        sudoku convert puzzles.txt --format opensudoku --output set.opensudoku")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    marks: MarksArg,

    /// The format to write [default: grid for one puzzle, line for several]
    #[arg(short, long)]
    format: Option<Target>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    File(FileFormat),
    Svg,
}

impl clap::ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| {
            FileFormat::ALL.iter().copied().map(Target::File).chain([Target::Svg]).collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::File(format) => PossibleValue::new(format.name()).help(format.description()),
            Self::Svg => PossibleValue::new("svg").help("A picture of one puzzle"),
        })
    }
}

impl FormatChoice for Target {
    const FOR_ONE: Self = Self::File(FileFormat::Grid);
    const FOR_SEVERAL: Self = Self::File(FileFormat::Line);

    fn layout(self) -> Option<Format> {
        match self {
            Self::File(FileFormat::Opensudoku) | Self::Svg => None,
            Self::File(FileFormat::Json) => Some(Format::Json),
            Self::File(format) if format.is_multiline() => Some(Format::Grid),
            Self::File(_) => Some(Format::Line),
        }
    }
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let mut batch = Batch::open(&args.input, args.format, global)?;
    let Target::File(format) = batch.format else {
        ensure!(!batch.has_several(), crate::format::ONE_PICTURE);
        return batch.answer(|record, reply| {
            write!(reply, "{}", draw(&args.marks.applied_to(&record.puzzle)));
            Ok(())
        });
    };
    batch.output.write_all(format.header().as_bytes())?;
    let mut losses_told = Vec::new();
    // A variant's grid can be shown but not read back, so it is never written to a file.
    let shows_variants = format == FileFormat::Grid && batch.output.replaces().is_none();
    let work = |record: &Record| convert(&args.marks.applied_to(&record.puzzle), format);
    batch.with_footer(format.footer()).consume(work, |record, written, reply| {
        let written = match written {
            Ok(written) => written,
            Err(_) if shows_variants => {
                let sudoku_api::Record { position, symbols, .. } = &record.puzzle;
                return write!(reply, "{}", sudoku_render::terminal::draw(position, *symbols));
            }
            Err(error) => return reply.refuse(&record, error),
        };
        reply.bytes.extend(written.text.as_bytes());
        for loss in written.losses {
            if !losses_told.contains(&loss) {
                losses_told.push(loss);
                reply.message(format_args!(
                    "note: {}: this format leaves out {loss}; json keeps all",
                    record.origin
                ));
            }
        }
    })
}
