//! A puzzle or its solution, drawn in a square.

use sudoku_core::{Cell, Digit, Puzzle, Shape};

use super::Entry;
use super::canvas::{Anchor, Canvas, TextStyle};
use super::error::Result;
use super::fonts::{CAP_HEIGHT, FontChoice};
use super::layout::Area;
use crate::pattern::candidate_slots;

/// The givens, and the candidates of a pencil-mark puzzle.
pub fn puzzle(canvas: &mut Canvas<'_, '_>, entry: &Entry, square: Area) -> Result<()> {
    let mut board = Board::draw(canvas, entry, square);
    let (columns, rows) = candidate_slots(entry.shape());
    for cell in entry.shape().cells() {
        if let Some(given) = entry.puzzle.givens().get(cell) {
            board.digit(given, TextStyle::black(FontChoice::Regular, 0.66), cell, (0.5, 0.5))?;
        } else if let Some(candidates) = entry.puzzle.starting_candidates() {
            let share =
                |place: usize, count: usize| 0.05 + 0.9 * (place as f32 + 0.5) / count as f32;
            for digit in candidates.get(cell) {
                let slot =
                    (share(digit.index() % columns, columns), share(digit.index() / columns, rows));
                board.digit(
                    digit,
                    TextStyle::black(FontChoice::Regular, 0.8 / columns as f32),
                    cell,
                    slot,
                )?;
            }
        }
    }
    Ok(())
}

/// Every digit, with the givens in bold.
pub fn solution(canvas: &mut Canvas<'_, '_>, entry: &Entry, square: Area) -> Result<()> {
    let mut board = Board::draw(canvas, entry, square);
    for filled in entry.solution.clues() {
        let style = match entry.puzzle.givens().get(filled.cell) {
            Some(_) => TextStyle::black(FontChoice::Bold, 0.68),
            None => TextStyle::black(FontChoice::Regular, 0.62),
        };
        board.digit(filled.digit, style, filled.cell, (0.5, 0.5))?;
    }
    Ok(())
}

struct Board<'c, 'f, 'a> {
    canvas: &'c mut Canvas<'f, 'a>,
    entry: &'c Entry,
    square: Area,
    cell: f32,
}

impl<'c, 'f, 'a> Board<'c, 'f, 'a> {
    /// Draws the lines.
    fn draw(canvas: &'c mut Canvas<'f, 'a>, entry: &'c Entry, square: Area) -> Self {
        let shape: Shape = entry.shape();
        let cell = square.width / shape.side() as f32;
        // Presses lose lines thinner than about a third of a point.
        let thin = (cell / 55.0).clamp(0.35, 0.75);
        let thickness =
            |line: usize, each: usize| if line.is_multiple_of(each) { 4.0 * thin } else { thin };
        for line in 0..=shape.side() {
            let (x, y) = (square.left + line as f32 * cell, square.top + line as f32 * cell);
            canvas.rule((square.left, y), (square.right(), y), thickness(line, shape.box_rows()));
            canvas.rule(
                (x, square.top),
                (x, square.bottom()),
                thickness(line, shape.box_columns()),
            );
        }
        Self { canvas, entry, square, cell }
    }

    /// Centres a digit on a place in a cell. The place and the size are shares of the cell's side.
    fn digit(
        &mut self,
        digit: Digit,
        style: TextStyle,
        cell: Cell,
        (x, y): (f32, f32),
    ) -> Result<()> {
        let symbols = self.entry.symbols;
        let narrowing = if symbols.width(self.entry.shape()) > 1 { 0.85 } else { 1.0 };
        let size = (style.size * self.cell * narrowing * 10.0).round() / 10.0;
        let x = self.square.left + (cell.column() as f32 + x) * self.cell;
        let y = self.square.top + (cell.row() as f32 + y) * self.cell + size * CAP_HEIGHT / 2.0;
        let symbol = symbols.symbol(digit).to_string();
        self.canvas.text(&symbol, TextStyle { size, ..style }, Anchor::Middle, (x, y))
    }
}
