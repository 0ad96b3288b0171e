//! The files of other Sudoku programs.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::drawing::draw_candidates;
use super::symbols::Symbols;
use crate::{Digit, Grid, Position, Puzzle};

/// Writes a SudoCue `.sdk` file, or a SadMan one with a `[State]` if there are entries.
///
/// ```
/// let position = "0000002130040000".parse()?;
/// assert_eq!(sudoku_core::text::sdk(&position, Some("Tiny")), "#DTiny\n....\n..21\n3..4\n....\n");
/// # Ok::<(), sudoku_core::text::ParseError>(())
/// ```
pub fn sdk(position: &Position, title: Option<&str>) -> String {
    let rows = |grid: &Grid| -> String {
        grid.values().chunks(grid.shape().side()).map(|row| symbols(row) + "\n").collect()
    };
    let header = title.map(|title| format!("#D{}\n", title.replace(char::is_control, " ")));
    let (header, givens) = (header.unwrap_or_default(), rows(position.givens()));
    match position.entries() {
        Some(_) => format!("{header}[Puzzle]\n{givens}[State]\n{}", rows(&position.filled())),
        None => header + &givens,
    }
}

/// Writes a Simple Sudoku `.ss` file. A position with entries or marks is written as that program
/// copies it: the givens, the progress and the pencil marks, each in a frame.
pub fn simple_sudoku(position: &Position) -> String {
    if position.entries().is_none() && position.marks().is_none() {
        return barred_rows(position.givens(), "");
    }
    let framed = |grid: &Grid| {
        let edge = format!("*{}*\n", "-".repeat(row_width(grid)));
        format!("{edge}{}{edge}", barred_rows(grid, "|"))
    };
    let mut parts = alloc::vec![framed(position.givens()), framed(&position.filled())];
    if position.marks().is_some() {
        parts.push(draw_candidates(&position.candidates(), Symbols::STANDARD));
    }
    parts.join("\n")
}

fn barred_rows(grid: &Grid, edge: &str) -> String {
    let shape = grid.shape();
    let mut text = String::new();
    for (index, row) in grid.values().chunks(shape.side()).enumerate() {
        if index > 0 && index.is_multiple_of(shape.box_rows()) {
            text += &format!("{edge}{}{edge}\n", "-".repeat(row_width(grid)));
        }
        let boxes: Vec<String> = row.chunks(shape.box_columns()).map(symbols).collect();
        text += &format!("{edge}{}{edge}\n", boxes.join("|"));
    }
    text
}

fn row_width(grid: &Grid) -> usize {
    grid.shape().side() + grid.shape().box_rows() - 1
}

fn symbols(values: &[u8]) -> String {
    values.iter().map(|&value| Digit::new(value).map_or('.', Digit::symbol)).collect()
}
