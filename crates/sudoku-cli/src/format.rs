//! The values of `--format`.

/// The formats that every command has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people to read
    Grid,
    /// One line for each puzzle
    Line,
    /// One JSON object on a line for each puzzle
    Json,
}

/// The `--format` of one command: [`Format`], or an enum of its own that adds to it.
pub trait FormatChoice: Copy + Send + Sync {
    /// The default for one puzzle.
    const FOR_ONE: Self;
    /// The default for several puzzles.
    const FOR_SEVERAL: Self;

    /// The common format that lays out a batch as this one does: whether an empty line parts the
    /// answers, and what stands in place of an unreadable record. `None` adds nothing to either.
    fn layout(self) -> Option<Format>;
}

impl FormatChoice for Format {
    const FOR_ONE: Self = Self::Grid;
    const FOR_SEVERAL: Self = Self::Line;

    fn layout(self) -> Option<Format> {
        Some(self)
    }
}

/// The formats of `sudoku explain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum PathFormat {
    /// For people to read
    Grid,
    /// One line for each puzzle
    Line,
    /// One JSON object on a line for each puzzle
    Json,
    /// A page that walks through the steps
    Html,
}

impl FormatChoice for PathFormat {
    const FOR_ONE: Self = Self::Grid;
    const FOR_SEVERAL: Self = Self::Line;

    fn layout(self) -> Option<Format> {
        match self {
            Self::Grid => Some(Format::Grid),
            Self::Line => Some(Format::Line),
            Self::Json => Some(Format::Json),
            Self::Html => None,
        }
    }
}

/// The formats of `sudoku hint`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum HintFormat {
    /// For people to read
    Grid,
    /// One line for each puzzle
    Line,
    /// One JSON object on a line for each puzzle
    Json,
    /// A picture of the next step
    Svg,
}

impl FormatChoice for HintFormat {
    const FOR_ONE: Self = Self::Grid;
    const FOR_SEVERAL: Self = Self::Line;

    fn layout(self) -> Option<Format> {
        match self {
            Self::Grid => Some(Format::Grid),
            Self::Line => Some(Format::Line),
            Self::Json => Some(Format::Json),
            Self::Svg => None,
        }
    }
}

/// The formats of `sudoku gen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum GenerateFormat {
    /// For people to read
    Grid,
    /// One line for each puzzle
    Line,
    /// One JSON object on a line for each puzzle
    Json,
    /// One f-puzzles object a line
    Fpuzzles,
    /// A link to SudokuPad
    Sudokupad,
}

/// Why a command that draws a picture refuses several puzzles.
pub const ONE_PICTURE: &str = "an SVG file holds one picture, and the input has several puzzles";
