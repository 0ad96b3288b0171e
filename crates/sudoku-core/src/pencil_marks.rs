use alloc::boxed::Box;
use alloc::vec;
use core::fmt;

use crate::shape::MAX_SIDE;
use crate::{Cell, Digit, DigitSet, Grid, GridError, Shape};

/// A set of digits for every cell of a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PencilMarks {
    shape: Shape,
    sets: Box<[DigitSet]>,
}

impl PencilMarks {
    /// No mark in any cell.
    pub fn empty(shape: Shape) -> Self {
        Self { shape, sets: vec![DigitSet::EMPTY; shape.cell_count()].into() }
    }

    /// The marks that `digits_at` gives for each cell, less any digit that the board lacks.
    pub fn from_fn(shape: Shape, mut digits_at: impl FnMut(Cell) -> DigitSet) -> Self {
        Self { shape, sets: shape.cells().map(|cell| digits_at(cell) & shape.digits()).collect() }
    }

    /// In a filled cell its digit, and in a blank every digit that its row, column and box lack.
    /// [`Position::candidates`](crate::Position::candidates) goes by a puzzle's own rules.
    pub fn allowed_by(grid: &Grid) -> Self {
        let shape = grid.shape();
        let mut used = [[DigitSet::EMPTY; MAX_SIDE]; 3];
        for clue in grid.clues() {
            for (of_kind, house) in used.iter_mut().zip(shape.houses_of(clue.cell)) {
                of_kind[house.index()] |= clue.digit.into();
            }
        }
        Self::from_fn(shape, |cell| match grid.get(cell) {
            Some(digit) => digit.into(),
            None => (used.iter().zip(shape.houses_of(cell)))
                .fold(shape.digits(), |left, (of_kind, house)| left - of_kind[house.index()]),
        })
    }

    /// The size of the board.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The marks of all cells, in reading order.
    #[inline]
    pub fn sets(&self) -> &[DigitSet] {
        &self.sets
    }

    /// The marks of a cell; none for a cell off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> DigitSet {
        self.shape.index_of(cell).map_or(DigitSet::EMPTY, |index| self.sets[index])
    }

    /// Replaces the marks of a cell.
    ///
    /// # Errors
    /// If the board has no such cell or digit.
    pub fn set(&mut self, cell: Cell, digits: DigitSet) -> Result<(), GridError> {
        let index = self.shape.index_of(cell).ok_or(GridError::CellOffBoard(cell))?;
        if let Some(stray) = (digits - self.shape.digits()).first() {
            return Err(GridError::DigitOffBoard(stray.get()));
        }
        self.sets[index] = digits;
        Ok(())
    }

    /// The grid of those cells that have exactly one mark.
    pub fn singles(&self) -> Grid {
        Grid::from_fn(self.shape, |cell| self.get(cell).single())
    }
}

/// Writes the Sukaku line: for each cell, every digit of the board or `.` in its place.
impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol =
            |set: DigitSet, digit: Digit| if set.contains(digit) { digit.symbol() } else { '.' };
        self.sets.iter().try_for_each(|&set| {
            self.shape.digits().iter().try_for_each(|d| fmt::Write::write_char(f, symbol(set, d)))
        })
    }
}

/// What a player's pencil marks mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum MarkKind {
    /// The marks of a cell are all of its candidates.
    #[default]
    Candidates,
    /// They are some digits that the player wants to remember, and never taken as complete.
    Notes,
}
