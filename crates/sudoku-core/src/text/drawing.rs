//! Boards drawn with ASCII box borders.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Write;
use core::iter::repeat_n;

use super::cells::NO_CANDIDATE;
use super::symbols::Symbols;
use crate::{Cell, Grid, PencilMarks, Shape};

/// Draws a grid, with `.` for a blank. Every line ends in a newline.
///
/// ```
/// use sudoku_core::text::{Symbols, draw};
///
/// let drawing = draw(&"0000002130040000".parse()?, Symbols::STANDARD);
/// assert_eq!(drawing.lines().nth(2), Some("| . . | 2 1 |"));
/// # Ok::<(), sudoku_core::text::ParseError>(())
/// ```
pub fn draw(grid: &Grid, symbols: Symbols) -> String {
    let width = symbols.width(grid.shape());
    draw_with(
        grid.shape(),
        |_| width + 1,
        |cell, text| {
            let _ = write!(text, "{:>width$} ", symbols.symbol(grid.get(cell)));
        },
    )
}

/// Draws a pencil-mark grid, with `~` for a cell that has no candidate.
pub fn draw_candidates(candidates: &PencilMarks, symbols: Symbols) -> String {
    let shape = candidates.shape();
    let mut widths = vec![1; shape.side()];
    for cell in shape.cells() {
        widths[cell.column()] = widths[cell.column()].max(candidates.get(cell).len());
    }
    draw_with(
        shape,
        |column| widths[column] + 2,
        |cell, text| {
            let group = symbols.group(candidates.get(cell));
            let group = if group.is_empty() { char::from(NO_CANDIDATE).into() } else { group };
            let _ = write!(text, "{group:<width$}  ", width = widths[cell.column()]);
        },
    )
}

/// Draws the borders round cells of the caller's own, which may carry colours or marks.
///
/// `write_cell` appends a cell and the gap after it, which together must show as many characters
/// as `column_width` gives for the cell's column.
pub fn draw_with(
    shape: Shape,
    column_width: impl Fn(usize) -> usize,
    mut write_cell: impl FnMut(Cell, &mut String),
) -> String {
    let widths: Vec<usize> = (0..shape.side()).map(column_width).collect();
    let mut rule = String::from("+");
    for stack in widths.chunks(shape.box_columns()) {
        rule.extend(repeat_n('-', 1 + stack.iter().sum::<usize>()).chain(['+']));
    }
    rule.push('\n');

    let mut text = String::new();
    for cell in shape.cells() {
        if cell.column() == 0 && cell.row().is_multiple_of(shape.box_rows()) {
            text.push_str(&rule);
        }
        if cell.column().is_multiple_of(shape.box_columns()) {
            text.push_str("| ");
        }
        write_cell(cell, &mut text);
        if cell.column() + 1 == shape.side() {
            text.push_str("|\n");
        }
    }
    text + &rule
}
