//! What the commands that show steps have in common.

mod candidates;
mod selection;

use std::fmt::Write;

use anstyle::Style;
use sudoku_api::Status;
use sudoku_core::{PathStatus, Step};
use sudoku_render::pattern::{ending, heading};

pub use self::candidates::candidate_board;
pub use self::selection::Selection;
use crate::terminal::Palette;

const BOLD: Style = Style::new().bold();
const WIDTH: usize = 79;

/// A step's title and reason after `label`, and below them its notation and its clauses.
pub fn reason(label: &str, step: &Step, palette: Palette) -> String {
    let prose = format!("{}: {}", palette.paint(BOLD, heading(step)), step.text);
    let mut text = paragraph(label, &prose, palette);
    if let Some(notation) = &step.notation {
        let _ = write!(text, "{}", paragraph(&" ".repeat(label.len()), notation, palette));
    }
    let figures = step.clauses.len().to_string().len();
    for (number, clause) in (1..).zip(&step.clauses) {
        let inset = "  ".repeat(clause.depth.saturating_sub(1));
        let label = format!("{}({number:>figures$}) {inset}", " ".repeat(label.len()));
        text += &paragraph(&label, &clause.text, palette);
    }
    text
}

/// Prose after a label, ending in a newline.
pub fn paragraph(label: &str, text: &str, palette: Palette) -> String {
    if !palette.wraps {
        return format!("{label}{text}\n");
    }
    let indent = " ".repeat(label.len());
    let options = textwrap::Options::new(WIDTH).initial_indent(label).subsequent_indent(&indent);
    textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
}

/// One sentence on how a path ends, with the command that tells more.
pub fn outcome(status: PathStatus) -> String {
    let help = match status {
        PathStatus::Mistake | PathStatus::Invalid => "says where",
        PathStatus::Multiple | PathStatus::NoSolution => "suggests repairs",
        _ => return ending(status).to_owned(),
    };
    format!("{}; `sudoku check` {help}.", ending(status).trim_end_matches('.'))
}

/// A verdict that is no solution, with its cause and the command that tells more.
pub fn verdict(status: Status, cause: Option<String>) -> String {
    let help = if status == Status::Unknown { "" } else { "; `sudoku check` looks for the slip" };
    format!("{status}: {}{help}", cause.unwrap_or_default())
}
