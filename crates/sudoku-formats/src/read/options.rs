use sudoku_core::Shape;
use sudoku_core::rules::GlobalRule;
use sudoku_core::text::{self, Symbols};

/// What an input does not say about itself. Start from the default, and set what you know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The shape of the boxes; otherwise the one that the input shows, or else the squarest.
    pub shape: Option<Shape>,
    /// The symbols of the digits; otherwise they are told from each puzzle.
    pub symbols: Option<Symbols>,
    /// The field that holds the puzzle, where a line has several: its number from 1, or its name
    /// in the header of a CSV file.
    pub column: Option<String>,
    /// Rules without clues, which are added to those of every puzzle.
    pub variants: Vec<GlobalRule>,
}

impl ReadOptions {
    /// The options for the reader of plain text.
    pub(crate) fn for_text(&self) -> text::ReadOptions {
        let mut options = text::ReadOptions::default();
        (options.shape, options.symbols) = (self.shape, self.symbols);
        options.field = self.column.as_ref().and_then(|column| column.parse().ok());
        options
    }

    /// The column, if it is given by name.
    pub(crate) fn column_name(&self) -> Option<String> {
        self.column.clone().filter(|_| self.for_text().field.is_none())
    }
}
