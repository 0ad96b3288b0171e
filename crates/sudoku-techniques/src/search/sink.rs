use std::collections::HashSet;
use std::ops::ControlFlow;

use sudoku_core::Digit;
use sudoku_core::geometry::{CellSet, Geometry};

use super::{CandidateSet, Effect, Explanation};

/// Why a finder stops early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Enough,
    BudgetSpent,
}

pub(crate) type Flow = ControlFlow<Halt>;
pub(crate) const CONTINUE: Flow = ControlFlow::Continue(());

/// What the caller of a finder wants. A costly finder searches differently for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// One finding, the simpler the better.
    First,
    /// A finding for each different effect.
    Every,
    /// Findings that between them make every conclusion that the technique can make now. The sum
    /// must not depend on the order of cells or digits, because levels rest on it.
    Sum,
}

/// Receives the findings of one technique.
pub(crate) struct Sink<G: Geometry> {
    pub wanted: Wanted,
    /// All effects so far, if that is what is wanted.
    pub sum: Effect<G>,
    /// `None` when grading, which builds no explanation.
    findings: Option<Vec<(Effect<G>, Explanation)>>,
    seen: Option<HashSet<Effect<G>>>,
    aim: Option<CandidateSet<G>>,
}

impl<G: Geometry> Sink<G> {
    pub fn explaining(wanted: Wanted) -> Self {
        let seen = (wanted != Wanted::First).then(HashSet::new);
        Self { wanted, sum: Effect::none(), findings: Some(Vec::new()), seen, aim: None }
    }

    /// Takes the first finding, and if that misses the aim, also the first that reaches it.
    pub fn aiming_at(aim: CandidateSet<G>) -> Self {
        Self { aim: Some(aim), ..Self::explaining(Wanted::First) }
    }

    pub fn grading() -> Self {
        Self { wanted: Wanted::Sum, sum: Effect::none(), findings: None, seen: None, aim: None }
    }

    pub fn has_findings(&self) -> bool {
        self.findings.as_ref().map_or_else(|| !self.sum.is_empty(), |found| !found.is_empty())
    }

    pub fn take_findings(&mut self) -> Vec<(Effect<G>, Explanation)> {
        self.seen.iter_mut().for_each(HashSet::clear);
        self.findings.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// Reports a pattern. One that changes nothing is ignored.
    #[inline]
    pub fn report(&mut self, effect: Effect<G>, explain: impl FnOnce() -> Explanation) -> Flow {
        if !self.is_new(&effect) {
            return CONTINUE;
        }
        let misses = self.aim.as_ref().is_some_and(|aim| !effect.reaches(aim));
        if let Some(findings) = self.findings.as_mut().filter(|found| !misses || found.is_empty()) {
            findings.push((effect, explain()));
        }
        if self.wanted == Wanted::First && !misses { Flow::Break(Halt::Enough) } else { CONTINUE }
    }

    /// Reports a pattern that only eliminates.
    #[inline]
    pub fn eliminate_all(
        &mut self,
        victims: CandidateSet<G>,
        explain: impl FnOnce() -> Explanation,
    ) -> Flow {
        if victims.is_empty() {
            CONTINUE
        } else {
            self.report(Effect::eliminating(victims), explain)
        }
    }

    /// Reports a pattern that eliminates one digit.
    #[inline]
    pub fn eliminate(
        &mut self,
        digit: Digit,
        cells: G::Cells,
        explain: impl FnOnce() -> Explanation,
    ) -> Flow {
        if cells.is_empty() {
            return CONTINUE;
        }
        let mut effect = Effect::none();
        effect.eliminations.add(digit, cells);
        self.report(effect, explain)
    }

    fn is_new(&mut self, effect: &Effect<G>) -> bool {
        if effect.is_empty() {
            return false;
        }
        if self.wanted == Wanted::Sum {
            self.sum.placements.add_all(&effect.placements);
            self.sum.eliminations.add_all(&effect.eliminations);
        }
        self.seen.as_mut().is_none_or(|seen| !seen.contains(effect) && seen.insert(effect.clone()))
    }
}
