//! What the two ways of placing cells share.

use alloc::vec::Vec;
use core::ops::Range;

use crate::text::row::{Kind, Row};

/// Lines that make a grid with spaces for blanks.
#[derive(Debug)]
pub struct Aligned<'a> {
    /// The indices of the lines that are rows.
    pub rows: Vec<usize>,
    /// The cells in reading order, empty for a blank.
    pub cells: Vec<&'a [u8]>,
    /// The columns of a box, if bars show them.
    pub box_columns: Option<usize>,
}

pub const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!')
}

pub fn is_rule(row: &Row) -> bool {
    let view = &row.line.view;
    matches!(row.kind, Kind::Rule | Kind::BlankRow) && view.iter().any(|c| b"-=+_*~#".contains(c))
}

/// The places of the words of a text, or of its single characters if cells touch.
pub fn words(text: &[u8], cells_touch: bool) -> impl Iterator<Item = Range<usize>> {
    let runs = text.chunk_by(move |a, b| !cells_touch && *a != b' ' && *b != b' ');
    let spans = runs.scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    });
    spans.filter(|span| text[span.start] != b' ')
}
