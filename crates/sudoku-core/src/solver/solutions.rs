//! The solutions of one puzzle, from whichever engine suits it.

use alloc::boxed::Box;
use core::fmt;
use core::iter::FusedIterator;

use super::{BudgetSpent, Solver, classic, general};
use crate::{Grid, PencilMarks, Puzzle};

/// The dead ends in a row after which the 9×9 engine hands a puzzle to the general one. That is
/// slower for each guess, but learns where a contradiction hides on a sparse board.
pub(super) const CLASSIC_PATIENCE: u64 = 20_000;

/// The iterator of [`Solver::solutions`]. If the budget runs out it yields that error, and ends.
pub struct Solutions<'a> {
    solver: Solver,
    givens: &'a Grid,
    candidates: Option<&'a PencilMarks>,
    engine: Engine,
    /// What the 9×9 engine has found, which the general one must not repeat.
    found: Found,
    patience: u64,
}

enum Engine {
    Classic {
        search: Box<classic::Search>,
        latest: Option<classic::Leaf>,
    },
    General(Box<general::Search>),
    /// No engine here knows the rules, so the search gives up at once.
    Variant,
    Finished,
}

enum Found {
    Nothing,
    One([u8; 81]),
    Several,
}

impl<'a> Solutions<'a> {
    pub(super) fn new(solver: Solver, puzzle: &'a impl Puzzle) -> Self {
        let (givens, candidates) = (puzzle.givens(), puzzle.starting_candidates());
        let engine = match classic::Start::new(givens, candidates) {
            _ if !puzzle.rules().is_classic() => Engine::Variant,
            Some(start) => {
                let mut search = Box::new(classic::Search::new(solver.backend));
                search.take(0, 0, &start);
                Engine::Classic { search, latest: None }
            }
            None => Engine::general(solver, givens, candidates),
        };
        Self {
            solver,
            givens,
            candidates,
            engine,
            found: Found::Nothing,
            patience: CLASSIC_PATIENCE,
        }
    }

    /// Moves to the next solution, and says whether there was one.
    pub(super) fn advance(&mut self) -> Result<bool, BudgetSpent> {
        let found = self.search(self.solver.budget);
        if found != Ok(true) {
            self.engine = Engine::Finished;
        }
        found
    }

    fn search(&mut self, budget: u64) -> Result<bool, BudgetSpent> {
        match &mut self.engine {
            Engine::Classic { search, latest } => {
                let mut dead_ends = 0;
                while let Some(leaf) = search.next_leaf(&mut core::iter::empty()) {
                    if dead_ends > budget {
                        return Err(BudgetSpent);
                    }
                    if leaf.solved {
                        *latest = Some(leaf);
                        self.found = match self.found {
                            Found::Nothing => Found::One(search.solution(leaf)),
                            _ => Found::Several,
                        };
                        return Ok(true);
                    }
                    if dead_ends == self.patience && !matches!(self.found, Found::Several) {
                        self.engine = Engine::general(self.solver, self.givens, self.candidates);
                        return self.search(budget - dead_ends);
                    }
                    dead_ends += 1;
                }
                Ok(false)
            }
            Engine::General(search) => loop {
                let found = search.advance(budget)?;
                if !(found
                    && matches!(&self.found, Found::One(known) if known == search.solution()))
                {
                    return Ok(found);
                }
            },
            Engine::Variant => Err(BudgetSpent),
            Engine::Finished => Ok(false),
        }
    }

    fn current(&self) -> Option<Grid> {
        let shape = self.givens.shape();
        match (&self.engine, &self.found) {
            (Engine::Classic { .. }, Found::One(digits)) => Grid::from_values(shape, digits).ok(),
            (Engine::Classic { search, latest }, _) => {
                Grid::from_values(shape, &search.solution((*latest)?)).ok()
            }
            (Engine::General(search), _) => Grid::from_values(shape, search.solution()).ok(),
            (Engine::Variant | Engine::Finished, _) => None,
        }
    }
}

impl Engine {
    fn general(solver: Solver, givens: &Grid, candidates: Option<&PencilMarks>) -> Self {
        general::Search::new(givens, candidates, solver.use_sat)
            .map_or(Self::Finished, |search| Self::General(Box::new(search)))
    }
}

impl Iterator for Solutions<'_> {
    type Item = Result<Grid, BudgetSpent>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().map(|_| self.current()).transpose()
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("givens", self.givens).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::tests::hard_and_open;

    #[test]
    fn a_change_of_engine_neither_loses_nor_repeats_a_solution() {
        let mut changes_after_a_solution = 0;
        for (puzzle, expected) in hard_and_open() {
            let mut solutions = Solver::new().solutions(&puzzle);
            let mut found: Vec<_> = solutions.next().map(Result::unwrap).into_iter().collect();
            solutions.patience = 0;
            found.extend(solutions.by_ref().map(Result::unwrap));
            found.sort();
            assert_eq!(found, expected, "{puzzle:?}");
            changes_after_a_solution += usize::from(matches!(solutions.found, Found::One(_)));
        }
        assert!(changes_after_a_solution > 1);
    }
}
