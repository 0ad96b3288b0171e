//! `sudoku convert`

use std::io::Write;

use anyhow::{Result, ensure};
use quick_xml::escape::escape;
use serde::Serialize;
use sudoku_core::text;
use sudoku_core::{PencilMarks, Position, Puzzle, Shape};

use crate::args::Global;
use crate::batch::{Batch, Reply};
use crate::exit::Exit;
use crate::format::{Format, FormatChoice};
use crate::input::{FORMULA_STARTS, InputArgs, Record};
use crate::json::PuzzleKeys;
use crate::terminal::sanitize;

/// Rewrite puzzles in another format
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  sudoku convert pasted.txt --format line\n  \
                        sudoku convert puzzles.txt --format opensudoku --output set.opensudoku")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The format to write [default: grid for one puzzle, line for several]
    #[arg(short, long)]
    format: Option<FileFormat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum FileFormat {
    /// Rows with box borders
    Grid,
    /// One puzzle a line, with dots
    Line,
    /// One JSON object a line; it keeps everything
    Json,
    /// One puzzle a line, with zeros
    Sdm,
    /// SudoCue and SadMan rows
    Sdk,
    /// Simple Sudoku rows
    Ss,
    /// A table with the columns `puzzle` and `title`
    Csv,
    /// OpenSudoku XML
    Opensudoku,
    /// A pencil-mark grid
    Candidates,
    /// One puzzle a line, with a place for each candidate
    Sukaku,
    /// A line of HoDoKu's library
    Hodoku,
    /// A picture of one puzzle
    Svg,
}

impl FormatChoice for FileFormat {
    const FOR_ONE: Self = Self::Grid;
    const FOR_SEVERAL: Self = Self::Line;

    fn layout(self) -> Option<Format> {
        match self {
            Self::Grid | Self::Sdk | Self::Ss | Self::Candidates => Some(Format::Grid),
            Self::Line | Self::Sdm | Self::Csv | Self::Sukaku | Self::Hodoku => Some(Format::Line),
            Self::Json => Some(Format::Json),
            Self::Opensudoku | Self::Svg => None,
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    puzzle: PuzzleKeys,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let mut batch = Batch::open(&args.input, args.format, global)?;
    let format = batch.format;
    ensure!(!(format == FileFormat::Svg && batch.has_several()), crate::format::ONE_PICTURE);
    let (header, footer) = match format {
        FileFormat::Csv => ("puzzle,title\n", ""),
        FileFormat::Opensudoku => {
            ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n", "</opensudoku>\n")
        }
        _ => ("", ""),
    };
    batch.output.write_all(header.as_bytes())?;
    let mut losses_told = Vec::new();
    let work = |record: &Record| (write(record, format), loss(&record.position, format));
    batch.with_footer(footer).consume(work, |record, (written, loss), reply| {
        reply.bytes.extend(written.bytes);
        if let Some(loss) = loss.filter(|loss| !losses_told.contains(loss)) {
            losses_told.push(loss);
            reply.message(format_args!(
                "note: {}: this format leaves out {loss}; json keeps all",
                record.origin
            ));
        }
    })
}

fn write(record: &Record, format: FileFormat) -> Reply {
    let Record { position, symbols, .. } = record;
    let givens = position.givens();
    let title = record.title.as_deref().map(sanitize);
    // On a large board a few zeros would be read as a digit.
    let blank = if givens.shape().side() > 9 { "." } else { "0" };
    let with_zeros = || givens.to_string().replace('.', blank);
    let mut reply = Reply::default();
    match format {
        FileFormat::Grid => write!(reply, "{}", text::draw(givens, *symbols)),
        FileFormat::Line => writeln!(reply, "{}", symbols.line(givens)),
        FileFormat::Json => reply.json(&Json {
            puzzle: PuzzleKeys::of(position),
            entries: position.entries().map(ToString::to_string),
            marks: position.marks().map(ToString::to_string),
            title: record.title.as_deref(),
        }),
        FileFormat::Sdm => writeln!(reply, "{}", with_zeros()),
        FileFormat::Sdk => write!(reply, "{}", text::sdk(position, title.as_deref())),
        FileFormat::Ss => write!(reply, "{}", text::simple_sudoku(position)),
        FileFormat::Csv => writeln!(reply, "{givens},{}", csv_field(&title.unwrap_or_default())),
        FileFormat::Opensudoku => {
            let data = with_zeros();
            let note = title.map(|title| {
                format!(" note=\"{}\"", escape(title.replace(['\u{fffe}', '\u{ffff}'], "")))
            });
            writeln!(reply, "  <game data=\"{data}\"{}/>", note.unwrap_or_default());
        }
        FileFormat::Candidates => {
            write!(reply, "{}", text::draw_candidates(&candidates(position), *symbols))
        }
        FileFormat::Sukaku => writeln!(reply, "{}", candidates(position)),
        FileFormat::Svg => write!(reply, "{}", sudoku_render::puzzle_svg(position, *symbols)),
        FileFormat::Hodoku => writeln!(reply, "{}", text::hodoku_line(position)),
    }
    reply
}

/// A pencil-mark puzzle keeps the candidates that it came with.
fn candidates(position: &Position) -> PencilMarks {
    let is_untouched = position.entries().is_none() && position.marks().is_none();
    position
        .starting_candidates()
        .filter(|_| is_untouched)
        .cloned()
        .unwrap_or_else(|| position.candidates())
}

/// A field that every spreadsheet takes as text.
fn csv_field(text: &str) -> String {
    let guard = if text.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    match text.contains([',', '"', ';']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

/// What of a position this format cannot hold.
fn loss(position: &Position, format: FileFormat) -> Option<&'static str> {
    use FileFormat::{Candidates, Grid, Hodoku, Json, Sdk, Ss, Sukaku};
    let shape = position.shape();
    let has_marks = position.marks().is_some() || position.starting_candidates().is_some();
    let keeps_marks = matches!(format, Json | Candidates | Sukaku | Hodoku)
        || (format == Ss && position.starting_candidates().is_none());
    if format == FileFormat::Svg {
        None
    } else if has_marks
        && !keeps_marks
        && position.candidates() != PencilMarks::allowed_by(&position.filled())
    {
        Some("the eliminated candidates")
    } else if position.entries().is_some()
        && !matches!(format, Json | Candidates | Sukaku | Hodoku | Sdk | Ss)
    {
        Some("the player's entries")
    } else if Shape::with_side(shape.side()) != Ok(shape)
        && !matches!(format, Json | Grid | Ss | Candidates)
    {
        Some("the shape of the boxes (--box)")
    } else {
        None
    }
}
