//! The points at which no single is open, and the patterns that get past each.
//!
//! Singles reach the same position in any order, so these are found once for all simulated players.
//! Only the sums of techniques are used, which are frozen.

use sudoku_core::geometry::{CellSet, Geometry};
use sudoku_core::{Board, Grid};

use super::model::{KNOWN_PATTERNS, pattern_time};
use super::trial::easiest_cell;
use crate::catalogue::singles;
use crate::grader::fill_singles;
use crate::search::{CandidateSet, Effect, SearchContext, Sink};
use crate::{Technique, TechniqueSet};

/// A trial of this many steps takes twice as long as the shortest.
const TRIAL_STEPS: f64 = 40.0;

/// A position without a single.
pub(super) struct HardPoint<G: Geometry> {
    pub empty_cells: usize,
    /// What the player removes before a single opens.
    pub eliminations: CandidateSet<G>,
    /// The hardest technique among those used.
    pub technique: Technique,
    /// The time of the slowest pattern on a 9×9 board. Easier ones are found on the way to it.
    pub time: f64,
}

/// The hard points of a proper puzzle in order, or `None` once their times pass `most_time`.
pub(super) fn hard_points<G: Geometry>(
    start: &Board<G>,
    solution: &Grid,
    most_time: f64,
) -> Option<Vec<HardPoint<G>>> {
    let mut context = SearchContext::new(start.clone(), TechniqueSet::ALL);
    context.prove_unique(solution);
    let (mut board, mut points, mut total) = (start.clone(), Vec::new(), 0.0);
    loop {
        fill_singles(&mut board);
        if board.is_solved() {
            return Some(points);
        }
        let point = get_past(&context, &mut board, solution);
        total += point.time;
        (total <= most_time).then_some(())?;
        points.push(point);
    }
}

/// Applies patterns until a single opens.
fn get_past<G: Geometry>(
    context: &SearchContext<G>,
    board: &mut Board<G>,
    solution: &Grid,
) -> HardPoint<G> {
    let mut point = HardPoint {
        empty_cells: board.open_cells().len(),
        eliminations: CandidateSet::new(),
        technique: KNOWN_PATTERNS[0].0,
        time: 0.0,
    };
    loop {
        let (technique, effect, length) = next_pattern(context, board, solution);
        let eliminations = as_eliminations(effect, board);
        eliminations.planes().for_each(|(digit, cells)| board.eliminate(digit, cells));
        point.eliminations.add_all(&eliminations);
        let opened = singles::all(board).len();
        point.time = point.time.max(length * pattern_time(technique, opened));
        let hardness = |it: Technique| (it.level(), pattern_time(it, 1));
        if hardness(technique) > hardness(point.technique) {
            point.technique = technique;
        }
        if opened > 0 {
            return point;
        }
    }
}

/// All that the first known pattern to apply concludes, or else a digit found by trial; with a
/// factor for the length of the trial.
fn next_pattern<G: Geometry>(
    context: &SearchContext<G>,
    board: &Board<G>,
    solution: &Grid,
) -> (Technique, Effect<G>, f64) {
    let (cache, mut sink) = (context.cache(board), Sink::grading());
    for &(technique, _) in KNOWN_PATTERNS.iter() {
        // What was found before a budget ran out is still sound.
        context.run(technique, &cache, &mut sink).ok();
        if sink.has_findings() {
            return (technique, sink.sum, 1.0);
        }
    }
    let (found, steps) = easiest_cell(board, solution);
    let length = 1.0 + f64::from(steps) / TRIAL_STEPS;
    (Technique::released("forcing-net"), Effect::placing(found), length)
}

/// A placement becomes a naked single, which the player then enters like any other.
fn as_eliminations<G: Geometry>(effect: Effect<G>, board: &Board<G>) -> CandidateSet<G> {
    let mut eliminations = effect.eliminations;
    for found in effect.placements.iter() {
        eliminations.add_in_cell(found.cell, board.candidates_at(found.cell).without(found.digit));
    }
    eliminations
}
