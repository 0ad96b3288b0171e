//! What a proper puzzle could do without.

use alloc::vec::Vec;

use super::draft::Draft;
use super::prober::{Prober, Unanswered};
use crate::{BudgetSpent, Candidate, Puzzle};

/// Appends up to `most` givens that are spare: no solution has another digit in their cell.
pub(super) fn givens(
    puzzle: &Draft,
    most: usize,
    prober: &mut Prober,
    spare: &mut Vec<Candidate>,
) -> Result<(), BudgetSpent> {
    let finished = prober.in_rounds(puzzle.givens().clues().collect(), |prober, &mut given| {
        if spare.len() < most
            && prober.ask(&puzzle.freeing(given.cell).forbidding(given), 1)?.is_empty()
        {
            spare.push(given);
        }
        Ok(())
    });
    spare.sort_unstable();
    finished
}

/// Appends the index of each clue without which there is still only one solution.
pub(super) fn clues(
    puzzle: &Draft,
    prober: &mut Prober,
    spare: &mut Vec<usize>,
) -> Result<(), BudgetSpent> {
    let all = (0..puzzle.rules().clues().len()).collect();
    let finished = prober.in_rounds(all, |prober, &mut index| -> Result<(), Unanswered> {
        let without = puzzle.clone().under(puzzle.rules().keeping(|other| other != index));
        if prober.ask(&without, 2)?.len() == 1 {
            spare.push(index);
        }
        Ok(())
    });
    spare.sort_unstable();
    finished
}
