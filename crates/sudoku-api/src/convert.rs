//! A puzzle in another format, or as a picture.

use sudoku_formats::{FileFormat, Written};

use crate::{Error, Record};

/// A puzzle as one record of a file, with what the format leaves out of it.
///
/// ```
/// use sudoku_api::{Record, convert};
/// use sudoku_formats::FileFormat;
///
/// let puzzle = Record::from("......213..4....".parse::<sudoku_core::Position>()?);
/// assert_eq!(convert(&puzzle, FileFormat::Sdm)?.text, "0000002130040000\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the format cannot hold the puzzle.
pub fn convert(puzzle: &Record, format: FileFormat) -> Result<Written, Error> {
    sudoku_formats::write(puzzle, format).map_err(Error::Write)
}

/// A puzzle as an SVG picture, with whatever entries and marks it carries.
pub fn draw(puzzle: &Record) -> String {
    sudoku_render::puzzle_svg(&puzzle.position, puzzle.symbols)
}
