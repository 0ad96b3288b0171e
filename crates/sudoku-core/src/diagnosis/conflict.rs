//! Narrows a puzzle with no solution to a few cells that are to blame.

use alloc::vec::Vec;

use super::draft::Draft;
use super::prober::Prober;
use crate::{BudgetSpent, Cell, Puzzle};

/// Cells whose givens or candidates cannot stand together, in reading order, and whether the
/// budget sufficed to show that none of them can be dropped.
pub(super) fn narrow(puzzle: &Draft, prober: &mut Prober) -> (Vec<Cell>, Result<(), BudgetSpent>) {
    let mut conflict = restricted_cells(puzzle);
    // Pencil marks are dropped first, since a conflict among givens is easier to read.
    conflict.sort_by_key(|&cell| puzzle.givens().get(cell).is_some());
    let finished = drop_needless(puzzle, &mut conflict, prober);
    conflict.sort_unstable();
    (conflict, finished)
}

/// Looks for a smaller conflict than `conflict` by dropping cells in other orders. The orders
/// keep what bears on one cell of the conflict longest: its digit, then its houses.
pub(super) fn shrink(puzzle: &Draft, mut conflict: Vec<Cell>, prober: &mut Prober) -> Vec<Cell> {
    let (rules, givens) = (puzzle.rules(), puzzle.givens());
    for centre in conflict.clone() {
        for digit_first in [true, false] {
            let mut order = restricted_cells(puzzle);
            order.sort_by_key(|&cell| {
                let same_digit = digit_first && givens.get(cell) == givens.get(centre);
                let distance =
                    cell.row().abs_diff(centre.row()) + cell.column().abs_diff(centre.column());
                (same_digit, rules.sees(cell, centre) || cell == centre, usize::MAX - distance)
            });
            if drop_needless(puzzle, &mut order, prober).is_err() {
                return conflict;
            }
            if order.len() < conflict.len() {
                order.sort_unstable();
                conflict = order;
            }
        }
    }
    conflict
}

fn restricted_cells(puzzle: &Draft) -> Vec<Cell> {
    let shape = puzzle.shape();
    shape.cells().filter(|&cell| puzzle.allowed(cell) != shape.digits()).collect()
}

/// Takes out of `cells`, from the front, each one without which there is still no solution.
fn drop_needless(
    puzzle: &Draft,
    cells: &mut Vec<Cell>,
    prober: &mut Prober,
) -> Result<(), BudgetSpent> {
    let mut draft = puzzle.clone();
    prober.in_rounds(cells.clone(), |prober, &mut cell| {
        let freed = draft.freeing(cell);
        if prober.ask(&freed, 1)?.is_empty() {
            cells.retain(|&kept| kept != cell);
            draft = freed;
        }
        Ok(())
    })
}
