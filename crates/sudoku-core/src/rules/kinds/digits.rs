//! Plain questions about the digits of a grid that may have blanks.

use alloc::vec;
use alloc::vec::Vec;

use super::{Kind, Rules};
use crate::{Cell, Digit, DigitSet, Grid};

pub(super) fn value(grid: &Grid, cell: Cell) -> Option<u8> {
    grid.get(cell).map(Digit::get)
}

pub(super) fn all_pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().enumerate().flat_map(|(place, &b)| cells[..place].iter().map(move |&a| [a, b]))
}

/// The first of these pairs that is filled with digits which `fit` rejects.
pub(super) fn bad_pair(
    grid: &Grid,
    pairs: impl IntoIterator<Item = [Cell; 2]>,
    fit: impl Fn(u8, u8) -> bool,
) -> Option<Vec<Cell>> {
    pairs
        .into_iter()
        .find_map(|[a, b]| (!fit(value(grid, a)?, value(grid, b)?)).then(|| vec![a, b]))
}

/// The cells of the first digit that occurs twice.
pub(crate) fn repeat(grid: &Grid, cells: impl Iterator<Item = Cell> + Clone) -> Option<Vec<Cell>> {
    let mut seen = DigitSet::EMPTY;
    let twice = cells.clone().filter_map(|cell| grid.get(cell)).find(|&digit| {
        let before = seen;
        seen = before.with(digit);
        before.contains(digit)
    })?;
    Some(cells.filter(|&cell| grid.get(cell) == Some(twice)).collect())
}

/// The first repeat in one of the groups of [`Kind::no_repeats`].
pub(super) fn repeat_in_groups(kind: &dyn Kind, rules: &Rules, grid: &Grid) -> Option<Vec<Cell>> {
    let mut found = None;
    kind.no_repeats(rules, &mut |cells| {
        found = found.take().or_else(|| repeat(grid, cells.iter().copied()));
    });
    found
}

/// The least and the most that some cells can total, if a blank may take any digit.
#[derive(Clone, Copy)]
pub(super) struct Total {
    pub least: u32,
    pub most: u32,
}

impl Total {
    pub fn of(grid: &Grid, cells: &[Cell]) -> Self {
        let side = grid.shape().side() as u32;
        let sum = |blank| cells.iter().map(|&it| value(grid, it).map_or(blank, u32::from)).sum();
        Self { least: sum(1), most: sum(side) }
    }

    pub fn can_be(self, sum: u16) -> bool {
        (self.least..=self.most).contains(&sum.into())
    }

    pub fn can_equal(self, other: Self) -> bool {
        self.least <= other.most && other.least <= self.most
    }

    /// The cells of two groups that cannot have the same total.
    pub fn unequal(grid: &Grid, groups: &[impl AsRef<[Cell]>]) -> Option<Vec<Cell>> {
        let totals = groups.iter().map(|cells| (Self::of(grid, cells.as_ref()), cells.as_ref()));
        let (low, low_cells) = totals.clone().min_by_key(|(total, _)| total.most)?;
        let (high, high_cells) = totals.max_by_key(|(total, _)| total.least)?;
        (!low.can_equal(high)).then(|| [low_cells, high_cells].concat())
    }
}
