//! The answers of the exact solver.

use core::fmt;

use crate::rules::Breach;
use crate::{Clash, Grid, Puzzle};

/// How many solutions a puzzle has: none, one or more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The puzzle is proper, and this is its solution.
    Unique(Grid),
    /// Two of several solutions. Which two may change between releases.
    Multiple(Grid, Grid),
    /// No givens clash, and yet nothing fits.
    NoSolution,
    /// The givens break the rules; this is the first clash.
    Invalid(Clash),
    /// The search gave up; see [`Solver::with_budget`](crate::Solver::with_budget).
    BudgetSpent,
    /// The givens break a clue of a variant; this is the first.
    Broken(Breach),
}

impl Verdict {
    /// Whether the puzzle is proven to have exactly one solution.
    pub const fn is_unique(&self) -> bool {
        matches!(self, Self::Unique(_))
    }

    /// The solution, if it is the only one.
    pub const fn unique(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    /// Like [`Verdict::unique`], but hands the solution over.
    #[inline]
    pub fn into_unique(self) -> Option<Grid> {
        match self {
            Self::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    /// A solution, whether or not there are others.
    pub const fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unique(solution) | Self::Multiple(solution, _) => Some(solution),
            _ => None,
        }
    }

    /// The verdict on a puzzle that has proved to have no solution.
    pub(super) fn unsolvable(puzzle: &impl Puzzle) -> Self {
        let (rules, givens) = (puzzle.rules(), puzzle.givens());
        let clash = rules.clashes(givens).next().map(Self::Invalid);
        clash
            .or_else(|| rules.breaches(givens).next().map(Self::Broken))
            .unwrap_or(Self::NoSolution)
    }
}

/// A search gave up before it had an answer. This says nothing about the puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BudgetSpent;

impl fmt::Display for BudgetSpent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search spent its work budget before it had an answer")
    }
}

impl core::error::Error for BudgetSpent {}
