//! Boards for the terminal, with some cells picked out.

use std::fmt::Write;

use anstyle::Style;
use sudoku_core::text::Symbols;
use sudoku_core::{Cell, Grid, Rules};
use sudoku_render::terminal::{clues, draw_with, heading};

use crate::terminal::Palette;

/// Draws a grid with its regions and clues. A cell for which `highlight` gives a style is painted in it, or
/// followed by `*` where colour is off.
pub fn board(
    grid: &Grid,
    rules: &Rules,
    symbols: Symbols,
    palette: Palette,
    highlight: impl Fn(Cell) -> Option<Style>,
) -> String {
    let width = symbols.width(grid.shape());
    let write_cell = |cell, text: &mut String| {
        let symbol = format!("{:>width$}", symbols.symbol(grid.get(cell)));
        let _ = match highlight(cell) {
            Some(style) if palette.colored => write!(text, "{} ", palette.paint(style, symbol)),
            Some(_) => write!(text, "{symbol}*"),
            None => write!(text, "{symbol} "),
        };
    };
    heading(rules) + &draw_with(rules, |_| width + 1, write_cell) + &clues(rules, symbols)
}

/// The same with no cell picked out.
pub fn plain(grid: &Grid, rules: &Rules, symbols: Symbols) -> String {
    board(grid, rules, symbols, Palette { colored: false, wraps: false }, |_| None)
}
