//! `sudoku book`

mod collection;
mod generate;
mod read;

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use sudoku_render::book::{Book, BookError, Fonts, Paper, Tiling};

use self::collection::Collection;
use self::generate::Order;
use crate::args::Global;
use crate::exit::Exit;
use crate::input::InputArgs;
use crate::output::Output;
use crate::terminal;

/// The most characters in a title, a subtitle or an author's name.
const LONGEST_TEXT: usize = 300;

/// Make a PDF book of puzzles, with their solutions at the back
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudoku book --difficulty easy,medium,hard --count 120 --seed 1 --output book.pdf
  sudoku book puzzles.txt --title 'Sunday Sudoku' --paper 6x9 --per-page 2 --output book.pdf")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The title
    #[arg(long, default_value = "Sudoku", value_name = "TEXT", value_parser = one_line)]
    title: String,

    /// The line beneath the title [default: the number of puzzles and their levels]
    #[arg(long, value_name = "TEXT", value_parser = one_line)]
    subtitle: Option<String>,

    /// The name at the foot of the title page
    #[arg(long, value_name = "TEXT", value_parser = one_line)]
    author: Option<String>,

    /// A TrueType or OpenType font for those three, as for a script that the built-in font lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: PaperName,

    /// Puzzles on a page: 1, 2, 4 or 6 [default: as many as leave room to write]
    #[arg(long, value_name = "N", value_parser = tiling)]
    per_page: Option<Tiling>,

    /// Print the puzzles in the order of the input, and not from the easiest level up
    #[arg(long)]
    keep_order: bool,

    #[command(flatten)]
    order: Order,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum PaperName {
    /// 210 by 297 mm
    A4,
    /// 8.5 by 11 inches
    Letter,
    /// 6 by 9 inches, the usual paperback
    #[value(name = "6x9", alias = "6×9")]
    Trade,
}

impl From<PaperName> for Paper {
    fn from(name: PaperName) -> Self {
        match name {
            PaperName::A4 => Self::A4,
            PaperName::Letter => Self::Letter,
            PaperName::Trade => Self::Trade,
        }
    }
}

/// Line breaks and tabs become spaces, as the book breaks its own lines.
fn one_line(text: &str) -> Result<String> {
    ensure!(text.chars().count() <= LONGEST_TEXT, "it has more than {LONGEST_TEXT} characters");
    Ok(text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}

fn tiling(count: &str) -> Result<Tiling> {
    count.parse().ok().and_then(Tiling::of).context("a page holds 1, 2, 4 or 6 puzzles")
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    let is_to_stdout = global.output.as_deref().is_none_or(|path| path == "-");
    if is_to_stdout && std::io::stdout().is_terminal() {
        bail!("a book is a PDF file; name it with --output FILE");
    }
    if args.order.is_placed() && !args.input.inputs.is_empty() {
        bail!(
            "a book takes its puzzles from INPUT or makes new ones; leave out the one or the other"
        );
    }
    // A bad font or title is found before any time goes into puzzles.
    let mut font_data = Vec::new();
    let mut fonts = match args.font.as_deref() {
        Some(path) => open_font(path, &mut font_data)
            .with_context(|| format!("cannot use the font {}", path.display()))?,
        None => Fonts::new(None)?,
    };
    for text in
        [Some(&args.title), args.subtitle.as_ref(), args.author.as_ref()].into_iter().flatten()
    {
        fonts.check(text).map_err(with_flag)?;
    }

    let mut output = Output::open(global)?;
    ensure!(
        args.order.is_placed() || !output.note_inputs(&args.input.inputs),
        "--output names an input, and a book cannot be read back; the file is left as it was"
    );
    let Collection { mut entries, exit, .. } = match args.order.is_placed() {
        true => args.order.fill(args.input.shape, global, output.progress())?,
        false => read::collect(&args.input, global, &output)?,
    };
    output.progress().clear();
    if entries.is_empty() {
        terminal::report_error("there is no puzzle to print, and no book was made");
        return Ok(if exit == Exit::Success { Exit::BadInput } else { exit });
    }
    if !args.keep_order {
        entries.sort_by_key(|entry| entry.level);
    }
    let mut book = Book::new(&args.title, entries);
    book.subtitle = args.subtitle.clone();
    book.author = args.author.clone();
    book.paper = args.paper.into();
    book.tiling = args.per_page;
    let (pdf, pages) = book.pdf(fonts)?;
    output.send(&pdf)?;
    output.finish(exit)?;
    let puzzles = book.entries.len();
    terminal::report(format_args!(
        "{puzzles} puzzle{} on {pages} pages",
        if puzzles == 1 { "" } else { "s" }
    ));
    Ok(exit)
}

fn open_font<'a>(path: &Path, data: &'a mut Vec<u8>) -> Result<Fonts<'a>> {
    ensure!(std::fs::metadata(path)?.is_file(), "it is not a file");
    *data = std::fs::read(path)?;
    Ok(Fonts::new(Some(data))?)
}

fn with_flag(error: BookError) -> anyhow::Error {
    match error {
        BookError::MissingGlyph { .. } => anyhow!("{error}; name one that does with --font FILE"),
        _ => error.into(),
    }
}
