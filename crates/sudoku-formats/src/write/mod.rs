//! Writes a record in a format, and says what the format cannot hold.

mod format;
mod fpuzzles;
mod loss;
mod writers;

use std::fmt;

use sudoku_core::Puzzle;

pub use self::format::FileFormat;
pub use self::loss::Loss;
use crate::record::Record;

/// One record in a format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Whole lines, each with its line end.
    pub text: String,
    /// What of the record the text leaves out.
    pub losses: Vec<Loss>,
}

/// Why a format cannot hold a puzzle at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteError(String);

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WriteError {}

/// Writes one record. A file is [`FileFormat::header`], the records and [`FileFormat::footer`].
///
/// ```
/// use sudoku_core::Position;
/// use sudoku_formats::{FileFormat, Loss, write};
///
/// let begun: Position = "+2.....213..4....".parse()?;
/// let written = write(&begun.into(), FileFormat::Sdm)?;
/// assert_eq!(written.text, "0000002130040000\n");
/// assert_eq!(written.losses, [Loss::Entries]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the format has no place for a board of this size, or for the puzzle's rules.
pub fn write(record: &Record, format: FileFormat) -> Result<Written, WriteError> {
    // No line of cells has a place for rules, but a JSON object is one line too.
    let needs_json = format == FileFormat::Line && !record.position.rules().is_classic();
    let row = if needs_json { FileFormat::Json } else { format }.row();
    let refusal = |cause| WriteError(format!("the format {format} {cause}"));
    let losses = row.holds.losses(record).map_err(refusal)?;
    Ok(Written { text: (row.write)(record).map_err(refusal)?, losses })
}
