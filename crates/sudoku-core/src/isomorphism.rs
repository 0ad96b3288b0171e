use alloc::vec::Vec;

use crate::{Candidate, Cell, Digit, Grid, GridError, PencilMarks, Shape};

/// A transformation that keeps the logic of a classic puzzle: digits renamed, bands and stacks and the
/// lines within them reordered, and rows exchanged with columns where the boxes are square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Isomorphism {
    shape: Shape,
    /// The new place of each old row, and likewise below.
    rows: Vec<u8>,
    columns: Vec<u8>,
    digits: Vec<u8>,
    transposed: bool,
}

impl Isomorphism {
    /// Draws an isomorphism from a source of random words.
    pub fn random(shape: Shape, mut next_word: impl FnMut() -> u64) -> Self {
        let mut shuffled = |length: usize| {
            let mut order: Vec<u8> = (0..length as u8).collect();
            for last in (1..length).rev() {
                order.swap(last, (next_word() % (last as u64 + 1)) as usize);
            }
            order
        };
        let mut lines = |per_box: usize| {
            let mut order = Vec::new();
            for chute in shuffled(shape.side() / per_box) {
                order.extend(shuffled(per_box).iter().map(|line| chute * per_box as u8 + line));
            }
            order
        };
        let (rows, columns) = (lines(shape.box_rows()), lines(shape.box_columns()));
        let transposed = shuffled(2)[0] == 1 && shape.box_rows() == shape.box_columns();
        Self { shape, rows, columns, digits: shuffled(shape.side()), transposed }
    }

    /// The image of a grid.
    ///
    /// # Errors
    /// If the grid has another shape.
    pub fn apply(&self, grid: &Grid) -> Result<Grid, GridError> {
        let mut image = Grid::empty(self.same_shape(grid.shape())?);
        for Candidate { cell, digit } in grid.clues() {
            image.set(self.cell(cell), Some(self.digit(digit)))?;
        }
        Ok(image)
    }

    /// The image of pencil marks.
    ///
    /// # Errors
    /// If the marks have another shape.
    pub fn apply_to_marks(&self, marks: &PencilMarks) -> Result<PencilMarks, GridError> {
        let mut image = PencilMarks::empty(self.same_shape(marks.shape())?);
        for cell in self.shape.cells() {
            image.set(self.cell(cell), marks.get(cell).iter().map(|d| self.digit(d)).collect())?;
        }
        Ok(image)
    }

    fn same_shape(&self, other: Shape) -> Result<Shape, GridError> {
        if other == self.shape {
            Ok(other)
        } else {
            Err(GridError::ShapesDiffer(self.shape, other))
        }
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        if self.transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }
}
