//! The things that a setter has put into a puzzle, each of which can be left out.

use alloc::vec::Vec;

use super::draft::Draft;
use crate::{Cell, Grid, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Item {
    /// The given or the starting candidates of a cell.
    Cell(Cell),
    /// The clue with this index in the whole puzzle's rules.
    Clue(usize),
}

impl Item {
    /// Every item of a puzzle, in order.
    pub fn all_of(puzzle: &Draft) -> Vec<Self> {
        let shape = puzzle.shape();
        let cells = shape.cells().filter(|&cell| puzzle.allowed(cell) != shape.digits());
        cells.map(Self::Cell).chain((0..puzzle.rules().clues().len()).map(Self::Clue)).collect()
    }

    pub fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    pub fn clue(self) -> Option<usize> {
        if let Self::Clue(index) = self { Some(index) } else { None }
    }

    /// The cells that it speaks of; none for a rule of the whole board.
    pub fn cells(self, puzzle: &Draft) -> Vec<Cell> {
        match self {
            Self::Cell(cell) => [cell].into(),
            Self::Clue(index) => puzzle.rules().clues()[index].cells(puzzle.rules()),
        }
    }

    /// The items of a puzzle that a full grid does not obey, in order.
    pub fn broken_by(puzzle: &Draft, grid: &Grid) -> Vec<Self> {
        let wrong = grid.clues().filter(|it| !puzzle.allowed(it.cell).contains(it.digit));
        let broken = puzzle.rules().breaches(grid).map(|breach| Self::Clue(breach.index));
        wrong.map(|it| Self::Cell(it.cell)).chain(broken).collect()
    }
}

impl Draft {
    /// The same puzzle with only these of its items.
    pub fn keeping(&self, items: &[Item]) -> Self {
        let mut is_kept = alloc::vec![false; self.shape().cell_count()];
        for index in items.iter().filter_map(|item| self.shape().index_of(item.cell()?)) {
            is_kept[index] = true;
        }
        let dropped = self.shape().cells().zip(is_kept).filter(|&(_, is_kept)| !is_kept);
        let rules = self.rules().keeping(|index| items.contains(&Item::Clue(index)));
        self.freeing_all(dropped.map(|(cell, _)| cell)).under(rules)
    }
}
