//! What a chain search reports.

use super::statement::Statement;
use crate::rating::Rating;
use crate::rating::layout::{CONSTRAINTS, CandidateId, Constraint};
use crate::rating::marks::Marks;
use crate::rating::rules::Deduction;
use crate::search::node_set;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// The one that takes the step.
    Best,
    /// Every one, for use inside another chain.
    All,
}

pub(super) struct ChainFinding {
    pub name: &'static str,
    pub tenths: u16,
    pub complexity: u32,
    pub placement: Option<CandidateId>,
    /// In reading order. For a placement, the other candidates of its cell.
    pub removals: Vec<CandidateId>,
    pub trace: Trace,
}

impl ChainFinding {
    /// The finding that proves a statement.
    pub fn proving(
        conclusion: Statement,
        marks: &Marks,
        (name, base): (&'static str, u16),
        complexity: u32,
        trace: Trace,
    ) -> Self {
        let candidate = conclusion.candidate();
        let placement = conclusion.is_on().then_some(candidate);
        let removals = placement.map_or_else(|| vec![candidate], |it| marks.rivals(it).collect());
        Self { name, tenths: base + increment(complexity), complexity, placement, removals, trace }
    }

    pub fn into_deduction(self) -> Deduction {
        Deduction {
            name: self.name,
            rating: Rating::from_tenths(self.tenths),
            complexity: Some(self.complexity),
            placement: self.placement,
            removals: if self.placement.is_some() { Vec::new() } else { self.removals },
        }
    }
}

/// The tenths that length adds: one for each of 4, 6, 8, 12, 16, 24, … below `complexity - 2`.
pub(super) fn increment(complexity: u32) -> u16 {
    let highest_passed = complexity.saturating_sub(3);
    if highest_passed < 4 {
        return 0;
    }
    let power = highest_passed.ilog2();
    (2 * power - 3 + (highest_passed >> (power - 1) & 1)) as u16
}

/// What an outer chain needs to know of a chain nested in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Trace {
    /// The constraints that the chain takes to have no other candidates.
    premises: [u64; CONSTRAINTS.div_ceil(64)],
    /// A hash of its statements in order, so that a chain used twice is counted once.
    pub identity: u64,
}

impl Trace {
    #[inline]
    pub fn visit(&mut self, statement: Statement) {
        self.mix(statement.index() as u64 + 1);
    }

    pub fn end_branch(&mut self) {
        self.mix(u64::MAX);
    }

    #[inline]
    fn mix(&mut self, word: u64) {
        self.identity = (self.identity.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    pub fn rely_on(&mut self, constraint: Constraint) {
        self.premises[constraint / 64] |= 1 << (constraint % 64);
    }

    pub fn premises(&self) -> impl Iterator<Item = Constraint> {
        node_set::iter(&self.premises)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_increment_steps_up_after_each_threshold() {
        let limits = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514];
        for (tenths, limit) in (0..).zip(limits) {
            assert_eq!((increment(limit), increment(limit + 1)), (tenths, tenths + 1));
        }
    }
}
