//! The arguments that name the input.

use std::ffi::{OsStr, OsString};

use sudoku_core::Shape;
use sudoku_core::rules::GlobalRule;
use sudoku_formats::{ReadOptions, Symbols};

/// The arguments of every command that reads puzzles.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct InputArgs {
    /// Files, puzzles or links; `-` or nothing reads standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    /// Rows and columns of a box [default: as drawn, or the squarest]
    #[arg(long = "box", value_name = "RxC")]
    pub shape: Option<Shape>,

    /// The symbols of the input's digits, in order, such as 1-9A-G, 0-F or A-P; or `numbers`
    #[arg(long)]
    pub symbols: Option<Symbols>,

    /// The field that holds the puzzle, where a line has several: its number, or its name in CSV
    #[arg(long, value_name = "N|NAME")]
    pub column: Option<String>,

    /// Rules to add: diagonal, windoku, disjoint, anti-knight, anti-king, non-consecutive
    #[arg(long = "variant", value_name = "A,B", value_delimiter = ',', value_parser = global_rule)]
    pub variants: Vec<GlobalRule>,
}

impl InputArgs {
    /// The same board for another input, such as the value of `--progress`.
    pub fn with_input(&self, input: impl Into<OsString>) -> Self {
        Self { inputs: vec![input.into()], column: None, variants: Vec::new(), ..*self }
    }

    /// The boxes of a puzzle that is made and not read.
    pub fn shape_of_new_puzzle(&self) -> anyhow::Result<Option<Shape>> {
        anyhow::ensure!(self.variants.is_empty(), "--variant needs INPUT; a new puzzle is classic");
        Ok(self.shape)
    }

    /// What the flags say of the input.
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.shape, options.symbols) = (self.shape, self.symbols);
        options.column.clone_from(&self.column);
        options.variants.clone_from(&self.variants);
        options
    }
}

fn global_rule(name: &str) -> Result<GlobalRule, String> {
    name.trim().parse().map_err(|error| {
        format!(
            "{error}; a rule with clues or regions, such as killer or jigsaw, must come with the \
             puzzle, in an f-puzzles object or link, a Solo ID or our JSON"
        )
    })
}

/// Puts a space before a puzzle that starts with dashes, so that it is not taken for a flag.
pub fn shield_dashes(argument: OsString) -> OsString {
    let is_cell =
        |byte: &u8| matches!(byte, b'0'..=b'9' | b'A'..=b'P' | b'-' | b'|' | b'+' | b' ' | b'\n');
    let text = argument.as_encoded_bytes();
    if text.starts_with(b"-") && text.len() >= 16 && text.iter().all(is_cell) {
        return [OsStr::new(" "), &argument].into_iter().collect();
    }
    argument
}
