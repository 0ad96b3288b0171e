//! Variants as plain text: regions and cages are drawn, and the other clues are listed in words.
//!
//! ```
//! use sudoku_core::rules::Clue;
//! use sudoku_core::text::Symbols;
//! use sudoku_core::{Cell, Grid, Position};
//!
//! let cage = Clue::Cage { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], sum: Some(3) };
//! let puzzle = Position::new("0000002130040000".parse::<Grid>()?).with_clues([cage])?;
//! let text = sudoku_render::terminal::draw(&puzzle, Symbols::STANDARD);
//! assert!(text.contains("┏3━━━━━━┳━━━━━━━┓\n┃ .   . ┃ .   . ┃\n┠───────┨       ┃\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;
use std::fmt::Write;
use std::iter::repeat_n;

use sudoku_core::rules::Clue;
use sudoku_core::text::{self, Symbols};
use sudoku_core::{Cell, Position, Puzzle, Rules};

use crate::borders::{Edge, Place, Regions, cell_at, parts};
use crate::words::{in_full, joined};

/// By the weights of the arms up, right, down and left, as a number in base 3.
const JUNCTIONS: &str =
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
/// The narrowest cell has room for three figures.
const LARGEST_SUM: u16 = 999;

/// A position's digits on its board, between the [`heading`] and the [`clues`], and then any cells
/// that allow only some digits. Every line ends in a newline.
pub fn draw(position: &Position, symbols: Symbols) -> String {
    let (filled, width) = (position.filled(), symbols.width(position.shape()));
    let write_cell = |cell, text: &mut String| {
        let _ = write!(text, "{:>width$} ", symbols.symbol(filled.get(cell)));
    };
    let rules = position.rules();
    let board = draw_with(rules, |_| width + 1, write_cell);
    heading(rules) + &board + &clues(rules, symbols) + &restricted_cells(position, symbols)
}

/// The line above a variant's board; empty for classic rules. By it the readers know to refuse the
/// drawing, which they would otherwise take for a classic puzzle.
pub fn heading(rules: &Rules) -> String {
    if rules.is_classic() {
        String::new()
    } else {
        format!("A variant with these rules: {rules}\n")
    }
}

fn restricted_cells(position: &Position, symbols: Symbols) -> String {
    let (shape, mut list) = (position.shape(), String::new());
    let Some(allowed) = position.starting_candidates() else { return list };
    for cell in shape.cells().filter(|&cell| position.givens().get(cell).is_none()) {
        if allowed.get(cell) != shape.digits() {
            let digits = allowed.get(cell).iter().map(|digit| symbols.symbol(digit));
            let _ = writeln!(list, "  {cell}: {}", joined(digits, " "));
        }
    }
    if list.is_empty() { list } else { format!("These cells allow only some digits.\n{list}") }
}

/// Draws the borders of regions and cages round cells of the caller's own, which may carry colours.
///
/// It is called as [`sudoku_core::text::draw_with`] is, and gives the same for a board with
/// ordinary boxes and no cages. It shows the whole puzzle only together with [`clues`].
pub fn draw_with(
    rules: &Rules,
    column_width: impl Fn(usize) -> usize,
    mut write_cell: impl FnMut(Cell, &mut String),
) -> String {
    let (shape, board) = (rules.shape(), Board::of(rules));
    if board.cages.is_empty() && shape.has_boxes() && !rules.has_own_regions() {
        return text::draw_with(shape, column_width, write_cell);
    }
    let side = shape.side() as i32;
    let padding = |column: usize| 2_usize.saturating_sub(column_width(column));
    let mut text = String::new();
    for row in 0..=side {
        for column in 0..side {
            let place = (row, column);
            let sum = cell_at(shape, place).and_then(|cell| board.sum_above(cell));
            let sum = sum.map(|sum| sum.to_string()).unwrap_or_default();
            let length = 1 + column_width(column as usize) + padding(column as usize);
            text.push(board.junction(place));
            text.push_str(&sum);
            let line = [' ', '─', '━', '╍'][board.line(Edge::above(shape, place)) as usize];
            text.extend(repeat_n(line, length - sum.len()));
        }
        text.extend([board.junction((row, side)), '\n']);
        for column in (0..=side).filter(|_| row < side) {
            let place = (row, column);
            text.push([' ', '│', '┃', '╏'][board.line(Edge::left_of(shape, place)) as usize]);
            match cell_at(shape, place) {
                Some(cell) => {
                    text.extend(repeat_n(' ', 1 + padding(cell.column())));
                    write_cell(cell, &mut text);
                }
                None => text.push('\n'),
            }
        }
    }
    text
}

/// All that [`draw_with`] does not show: the rule of each kind of clue in a sentence, and beneath
/// it those clues, indented. It is empty for classic rules, and its lines are not wrapped.
pub fn clues(rules: &Rules, symbols: Symbols) -> String {
    let board = Board::of(rules);
    let mut text = String::new();
    for region in board.regions.scattered() {
        let _ = writeln!(text, "These cells are one region: {}.", joined(region, " "));
    }
    let left_out = board.regions.left_out();
    if !left_out.is_empty() {
        let _ = writeln!(text, "These cells are in no region: {}.", joined(left_out, " "));
    }
    if !board.cages.is_empty() {
        text += "The sum of a cage is in its top border. A broken line does not end a cage.\n";
    }
    let mut kinds: Vec<(String, String)> = Vec::new();
    for (index, clue) in rules.clues().iter().enumerate() {
        let rule = clue.rule(rules.shape());
        let place = kinds.iter().position(|(known, _)| *known == rule).unwrap_or_else(|| {
            kinds.push((rule, String::new()));
            kinds.len() - 1
        });
        let needs_cells = !clue.is_global() || *clue == Clue::Windoku;
        if needs_cells && !board.cages.values().any(|&drawn| drawn == index) {
            let _ = writeln!(kinds[place].1, "  {}", in_full(clue, rules, symbols));
        }
    }
    text.extend(kinds.into_iter().map(|(rule, list)| format!("{rule}\n{list}")));
    text
}

#[derive(Clone, Copy)]
enum Line {
    None,
    Cage,
    Region,
    /// The border of a region, inside a cage.
    Broken,
}

struct Board<'a> {
    rules: &'a Rules,
    regions: Regions<'a>,
    /// The index of the clue whose cage is drawn round each cell.
    cages: BTreeMap<Cell, usize>,
}

impl<'a> Board<'a> {
    /// Lines between cells can show only cages that are in one part and do not overlap. Without its
    /// sum, a cage would look like the cells that are in none.
    fn of(rules: &'a Rules) -> Self {
        let mut cages = BTreeMap::new();
        for (index, clue) in rules.clues().iter().enumerate() {
            if let Clue::Cage { cells, sum: Some(..=LARGEST_SUM) } = clue
                && !cells.iter().any(|cell| cages.contains_key(cell))
                && parts(cells).len() == 1
            {
                cages.extend(cells.iter().map(|&cell| (cell, index)));
            }
        }
        Self { rules, regions: Regions::of(rules), cages }
    }

    fn sum_above(&self, cell: Cell) -> Option<u16> {
        match &self.rules.clues()[*self.cages.get(&cell)?] {
            Clue::Cage { cells, sum } if cells.iter().min() == Some(&cell) => *sum,
            _ => None,
        }
    }

    fn line(&self, edge: Edge) -> Line {
        let is_caged = edge.0[0].is_some_and(|cell| self.cages.contains_key(&cell));
        match (self.regions.has_border(edge), edge.separates(|cell| self.cages.get(&cell))) {
            (true, false) if is_caged => Line::Broken,
            (true, _) => Line::Region,
            (false, true) => Line::Cage,
            (false, false) => Line::None,
        }
    }

    /// Where the lines meet at the top left of a cell.
    fn junction(&self, (row, column): Place) -> char {
        let shape = self.rules.shape();
        let arms = [
            Edge::left_of(shape, (row - 1, column)),
            Edge::above(shape, (row, column)),
            Edge::left_of(shape, (row, column)),
            Edge::above(shape, (row, column - 1)),
        ];
        let weights = arms.map(|edge| (self.line(edge) as usize).min(Line::Region as usize));
        let index = weights.into_iter().fold(0, |index, weight| 3 * index + weight);
        JUNCTIONS.chars().nth(index).unwrap_or('+')
    }
}
