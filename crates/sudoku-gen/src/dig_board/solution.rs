use sudoku_core::{Cell, Grid, HouseKind};

use super::word::Word;
use super::{DigBoard, Stacks};

/// The full grid that a dig starts from, with tables for looking things up in it. Digits count
/// from 0.
#[derive(Debug)]
pub(crate) struct Solution<'a, W, const N: usize> {
    pub grid: &'a Grid,
    /// The board on which every cell is given.
    pub board: DigBoard<W, N>,
    /// By kind of house, house and digit, the cell that holds it.
    places: [[[Cell; N]; N]; 3],
}

impl<'a, W: Word, const N: usize> Solution<'a, W, N> {
    pub fn new(grid: &'a Grid) -> Self {
        let (shape, stacks) = (grid.shape(), Stacks::new(grid.shape()));
        let mut board = DigBoard { spots: [[W::NONE; N]; N], filled: [W::NONE; N], shape, stacks };
        let mut places = [[[Cell::new(0, 0); N]; N]; 3];
        for (cell, &value) in shape.cells().zip(grid.values()) {
            let digit = usize::from(value) - 1;
            board.filled[cell.row()] = stacks.all;
            board.spots[cell.row()][digit] = W::FIRST << cell.column();
            for (of_kind, house) in places.iter_mut().zip(board.shape().houses_of(cell)) {
                of_kind[house.index()][digit] = cell;
            }
        }
        Self { grid, board, places }
    }

    /// Whether a blank lies among blanks in which two digits, or parts of two lines, could simply
    /// be exchanged. This shows most second solutions far sooner than a search does.
    pub fn has_swap_at(&self, cell: Cell, puzzle: &DigBoard<W, N>) -> bool {
        self.has_digit_swap_at(cell, puzzle) || self.has_line_swap_at(cell, puzzle)
    }

    fn has_line_swap_at(&self, cell: Cell, puzzle: &DigBoard<W, N>) -> bool {
        let shape = self.board.shape();
        let neighbours = |line: usize, count: usize| {
            let first = line - line % count;
            (first..first + count).filter(move |&other| other != line).map(|other| other as u8)
        };
        neighbours(cell.row(), shape.box_rows()).any(|row| {
            let across = |own: Cell| Cell::new(row, own.column() as u8);
            self.is_blank_cycle(cell, (HouseKind::Row, cell.row()), across, puzzle)
        }) || neighbours(cell.column(), shape.box_columns()).any(|column| {
            let across = |own: Cell| Cell::new(own.row() as u8, column);
            self.is_blank_cycle(cell, (HouseKind::Column, cell.column()), across, puzzle)
        })
    }

    /// Goes from a cell of a line across to the other line, and back to where the first line holds
    /// that digit, until it is at the start again. Says whether every cell on the way is blank.
    #[inline(always)]
    fn is_blank_cycle(
        &self,
        start: Cell,
        (kind, line): (HouseKind, usize),
        across: impl Fn(Cell) -> Cell,
        puzzle: &DigBoard<W, N>,
    ) -> bool {
        let mut own = start;
        while !(puzzle.is_filled(own) || puzzle.is_filled(across(own))) {
            own = self.place_of(self.digit_at(across(own)), kind as usize, line);
            if own == start {
                return true;
            }
        }
        false
    }

    fn has_digit_swap_at(&self, cell: Cell, puzzle: &DigBoard<W, N>) -> bool {
        let (shape, digit) = (self.board.shape(), self.digit_at(cell));
        let is_swappable = |other: usize| {
            // The rows in which the two change places, and those among them yet to be followed.
            let (mut rows, mut pending) = (1u32 << cell.row(), 1u32 << cell.row());
            while pending != 0 {
                let row = pending.trailing_zeros() as usize;
                let own = self.place_of(digit, HouseKind::Row as usize, row);
                let others = self.place_of(other, HouseKind::Row as usize, row);
                if puzzle.is_filled(own) || puzzle.is_filled(others) {
                    return false;
                }
                let in_box =
                    self.place_of(other, HouseKind::Box as usize, shape.houses_of(own)[2].index());
                let linked = 1 << self.row_of(other, own.column()) | 1 << in_box.row();
                pending = pending & (pending - 1) | linked & !rows;
                rows |= linked;
            }
            true
        };
        (0..shape.side()).filter(|&other| other != digit).any(is_swappable)
    }

    #[inline]
    pub(super) fn digit_at(&self, cell: Cell) -> usize {
        usize::from(self.grid.values()[cell.row() * self.board.shape().side() + cell.column()]) - 1
    }

    /// Where a digit stands in a house. The kinds count rows, columns, boxes.
    #[inline]
    pub(super) fn place_of(&self, digit: usize, kind: usize, house: usize) -> Cell {
        self.places[kind][house][digit]
    }

    #[inline]
    pub(super) fn column_of(&self, digit: usize, row: usize) -> usize {
        self.place_of(digit, HouseKind::Row as usize, row).column()
    }

    #[inline]
    pub(super) fn row_of(&self, digit: usize, column: usize) -> usize {
        self.place_of(digit, HouseKind::Column as usize, column).row()
    }
}
