//! Looks for a shorter refutation near one that has been found.

use sudoku_core::proof::Inference;

use super::propagation::{Logic, Propagator};
use super::size;
use crate::catalogue::prelude::*;
use crate::prover::{Progress, Trail, trim};

/// Refutes the candidate again without each of its deductions in turn, and keeps what is shorter.
/// Only the sub-cases that the proof has are tried, so each attempt is quick.
pub(super) fn shorten<G: Geometry>(
    cache: &PositionCache<G>,
    mut proof: Vec<Inference>,
    logic: Logic,
    effect: &Effect<G>,
) -> Vec<Inference> {
    let mut propagator = Propagator::new(cache);
    let mut tried = CandidateSet::<G>::new();
    while let [Inference::Refute { candidate: target, then }] = &proof[..]
        && let Some(avoided) = then.iter().rev().filter_map(subject).find(|&it| !tried.contains(it))
    {
        tried.insert(avoided);
        let sub_cases = then.iter().filter(|line| matches!(line, Inference::Refute { .. }));
        propagator.restrict(avoided, sub_cases.filter_map(subject).collect());
        let mut trail = Trail::new(cache.board.clone());
        let mut supposed = trail.suppose(*target);
        if propagator.run(&mut supposed, logic) == Ok(Progress::Contradiction) {
            trail.refuted(*target, supposed);
            let other = trim(cache.board, trail.lines, effect);
            if size(&other) < size(&proof) {
                proof = other;
            }
        }
    }
    proof
}

/// The candidate that a line places or refutes.
fn subject(line: &Inference) -> Option<Candidate> {
    match *line {
        Inference::Single { candidate, .. } | Inference::Refute { candidate, .. } => {
            Some(candidate)
        }
        _ => None,
    }
}
