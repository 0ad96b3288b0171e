//! The minlex form: one representative for all the isomorphs of a 9×9 grid.

mod arrangement;
mod search;

use crate::{Grid, GridError, Shape};

/// The minlex form of a 9×9 grid: of all its isomorphs, the one that reads lowest, blanks first.
///
/// Two grids have the same form exactly if one turns into the other by renaming digits, reordering
/// bands, stacks and the lines within them, and transposing. Any grid will do: empty, full,
/// unsolvable or with clashing givens. A grid has the classic rules: the givens of a variant have
/// no form that means anything.
///
/// ```
/// use sudoku_core::{Cell, Digit, Grid, Shape, canonical};
///
/// let mut grid = Grid::empty(Shape::CLASSIC);
/// grid.set(Cell::new(3, 4), Digit::new(7))?;
/// assert_eq!(canonical(&grid)?.get(Cell::new(8, 8)), Digit::new(1));
/// # Ok::<(), sudoku_core::GridError>(())
/// ```
///
/// # Errors
/// If the grid is not 9×9.
pub fn canonical(grid: &Grid) -> Result<Grid, GridError> {
    if grid.shape() != Shape::CLASSIC {
        return Err(GridError::ShapesDiffer(Shape::CLASSIC, grid.shape()));
    }
    let is_solution = grid.is_full() && grid.clashes().next().is_none();
    Grid::from_values(Shape::CLASSIC, search::minlex(grid.values(), is_solution).as_flattened())
}

#[cfg(test)]
mod tests;
