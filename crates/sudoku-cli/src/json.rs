//! The parts of the JSON output that commands share.

use sudoku_core::Verdict;
pub use sudoku_formats::PuzzleKeys;

/// The word for a verdict, as the key `status` and the `line` format have it.
pub fn status(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Unique(_) => "unique",
        Verdict::Multiple(..) => "multiple",
        Verdict::NoSolution => "none",
        Verdict::Invalid(_) => "invalid",
        _ => "unknown",
    }
}
