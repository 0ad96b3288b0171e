//! The table of the formats that are written.

use std::fmt;
use std::str::FromStr;

use super::loss::{Holds, Sizes, Work};
use super::{fpuzzles, writers};
use crate::record::Record;

/// A format that puzzles can be written in. It is parsed from and displayed as its name.
///
/// ```
/// let format: sudoku_formats::FileFormat = "csv".parse()?;
/// assert_eq!(format.header(), "puzzle,title\n");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileFormat {
    /// Rows with box borders.
    Grid,
    /// One puzzle a line, with dots. A variant is written as [`FileFormat::Json`].
    Line,
    /// One JSON object a line. It keeps everything.
    Json,
    /// One puzzle a line, with zeros.
    Sdm,
    /// SudoCue and SadMan rows.
    Sdk,
    /// Simple Sudoku rows.
    Ss,
    /// A table with the columns `puzzle` and `title`.
    Csv,
    /// OpenSudoku XML.
    Opensudoku,
    /// A pencil-mark grid.
    Candidates,
    /// One puzzle a line, with a place for each candidate.
    Sukaku,
    /// A line of HoDoKu's library.
    Hodoku,
    /// A link to SudokuWiki's solver, with entries and marks.
    Sudokuwiki,
    /// A link to Sudoku Exchange.
    Sudokuexchange,
    /// One f-puzzles object a line, with the rules of a variant.
    Fpuzzles,
    /// A link to SudokuPad, with the rules of a variant.
    Sudokupad,
}

/// All that is known of one format.
pub(super) struct Row {
    name: &'static str,
    description: &'static str,
    pub holds: Holds,
    /// The text of a record that `holds` admits. An error continues "the format NAME …".
    pub write: fn(&Record) -> Result<String, String>,
    is_multiline: bool,
    header: &'static str,
    footer: &'static str,
}

impl Row {
    /// A format with one line for each puzzle, and nothing round them.
    const fn new(
        name: &'static str,
        description: &'static str,
        holds: Holds,
        write: fn(&Record) -> Result<String, String>,
    ) -> Self {
        Self { name, description, holds, write, is_multiline: false, header: "", footer: "" }
    }

    const fn multiline(self) -> Self {
        Self { is_multiline: true, ..self }
    }

    const fn between(self, header: &'static str, footer: &'static str) -> Self {
        Self { header, footer, ..self }
    }
}

impl FileFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Grid,
        Self::Line,
        Self::Json,
        Self::Sdm,
        Self::Sdk,
        Self::Ss,
        Self::Csv,
        Self::Opensudoku,
        Self::Candidates,
        Self::Sukaku,
        Self::Hodoku,
        Self::Sudokuwiki,
        Self::Sudokuexchange,
        Self::Fpuzzles,
        Self::Sudokupad,
    ];

    pub(super) const fn row(self) -> Row {
        const GIVENS: Holds = Holds::GIVENS;
        match self {
            Self::Grid => {
                let holds = Holds { shape: true, ..GIVENS };
                Row::new("grid", "Rows with box borders", holds, writers::grid).multiline()
            }
            Self::Line => Row::new("line", "One puzzle a line, with dots", GIVENS, writers::line),
            Self::Json => {
                let description = "One JSON object a line; it keeps everything";
                Row::new("json", description, Holds::ALL, writers::json)
            }
            Self::Sdm => Row::new("sdm", "One puzzle a line, with zeros", GIVENS, writers::sdm),
            Self::Sdk => {
                let holds = Holds { work: Work::Entries, title: true, ..GIVENS };
                Row::new("sdk", "SudoCue and SadMan rows", holds, writers::sdk).multiline()
            }
            Self::Ss => {
                let holds = Holds { work: Work::EntriesAndMarks, shape: true, ..GIVENS };
                Row::new("ss", "Simple Sudoku rows", holds, writers::simple_sudoku).multiline()
            }
            Self::Csv => {
                let description = "A table with the columns `puzzle` and `title`";
                Row::new("csv", description, Holds { title: true, ..GIVENS }, writers::csv)
                    .between("puzzle,title\n", "")
            }
            Self::Opensudoku => {
                let holds = Holds { title: true, sizes: Sizes::MeantForNine, ..GIVENS };
                // The app names a folder after `<name>`, and fails without one.
                let header = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  \
                              <name>Sudoku</name>\n";
                Row::new("opensudoku", "OpenSudoku XML", holds, writers::opensudoku)
                    .between(header, "</opensudoku>\n")
            }
            Self::Candidates => {
                let holds = Holds { work: Work::CandidatesOnly, shape: true, ..GIVENS };
                Row::new("candidates", "A pencil-mark grid", holds, writers::candidates).multiline()
            }
            Self::Sukaku => {
                let description = "One puzzle a line, with a place for each candidate";
                let holds = Holds { work: Work::CandidatesOnly, ..GIVENS };
                Row::new("sukaku", description, holds, writers::sukaku)
            }
            Self::Hodoku => {
                let holds = Holds { work: Work::EntriesAndMarks, ..GIVENS };
                Row::new("hodoku", "A line of HoDoKu's library", holds, writers::hodoku)
            }
            Self::Sudokuwiki => {
                let holds = Holds { work: Work::EntriesAndMarks, sizes: Sizes::OnlyNine, ..GIVENS };
                Row::new("sudokuwiki", "A link to SudokuWiki's solver", holds, writers::sudokuwiki)
            }
            Self::Sudokuexchange => {
                let holds = Holds { sizes: Sizes::OnlyNine, ..GIVENS };
                Row::new("sudokuexchange", "A link to Sudoku Exchange", holds, writers::exchange)
            }
            Self::Fpuzzles => {
                let holds = Holds { notes: false, ..Holds::ALL };
                Row::new("fpuzzles", "One f-puzzles object a line", holds, fpuzzles::object)
            }
            Self::Sudokupad => {
                let holds = Holds { notes: false, ..Holds::ALL };
                Row::new("sudokupad", "A link to SudokuPad", holds, fpuzzles::link)
            }
        }
    }

    /// The name, such as `opensudoku`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// A few words for a list of formats.
    pub const fn description(self) -> &'static str {
        self.row().description
    }

    /// Whether a puzzle takes several lines, so that an empty line must part it from the next.
    pub const fn is_multiline(self) -> bool {
        self.row().is_multiline
    }

    /// What a file has before its first puzzle.
    pub const fn header(self) -> &'static str {
        self.row().header
    }

    /// What a file has after its last puzzle.
    pub const fn footer(self) -> &'static str {
        self.row().footer
    }
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for FileFormat {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|format| format.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|format| format.name()).collect();
            format!("`{name}` is none of the formats {}", names.join(", "))
        })
    }
}
