//! A constraint with one candidate left.

pub(crate) mod full_house;
pub(crate) mod hidden_single;
pub(crate) mod naked_single;

use std::fmt::{self, Write};

use sudoku_core::Board;
use sudoku_core::proof::Inference;

use super::prelude::*;

/// Singles are most of every path, so their text gets its room, and that of its conclusion, at once.
fn worded(reason: fmt::Arguments) -> Explanation {
    let mut text = String::with_capacity(160);
    let _ = text.write_fmt(reason);
    Explanation::new(text)
}

fn proof(cell: Cell, digit: Digit, by: Constraint) -> Vec<Inference> {
    vec![Inference::Single { candidate: Candidate::new(cell, digit), by }]
}

/// The cells with exactly `COUNT` candidates.
#[inline]
pub(crate) fn with_candidates<G: Geometry, const COUNT: usize>(board: &Board<G>) -> G::Cells {
    let (mut at_least, mut more) = ([G::Cells::EMPTY; COUNT], G::Cells::EMPTY);
    for digit in board.digits() {
        let spots = board.spots(digit);
        more |= at_least[COUNT - 1] & spots;
        for count in (1..COUNT).rev() {
            at_least[count] |= at_least[count - 1] & spots;
        }
        at_least[0] |= spots;
    }
    at_least[COUNT - 1] - more
}

/// The cells with exactly one candidate.
#[inline]
pub(crate) fn naked<G: Geometry>(board: &Board<G>) -> G::Cells {
    with_candidates::<G, 1>(board)
}

/// The cells that are a digit's only spot in some house.
#[inline]
pub(crate) fn hidden<G: Geometry>(board: &Board<G>, digit: Digit) -> G::Cells {
    let (geometry, spots) = (board.geometry(), board.spots(digit));
    G::Cells::from_cells(
        geometry.houses().iter().filter_map(|&house| (spots & geometry.cells_of(house)).single()),
    )
}

/// The cells that are naked or hidden singles.
pub(crate) fn all<G: Geometry>(board: &Board<G>) -> G::Cells {
    board.digits().iter().fold(naked(board), |cells, digit| cells | hidden(board, digit))
}
