//! Stepping forward and back.

use sudoku_techniques::{Explainer, Level, Stepper, Technique};

use crate::samples::*;

#[test]
fn undo_restores_each_position_exactly() {
    for puzzle in PUZZLES.iter().take(5) {
        let (mut stepper, mut seen) = (Stepper::new(puzzle).unwrap(), Vec::new());
        while !stepper.is_solved() {
            let before = stepper.position().clone();
            let placed = stepper.forward().unwrap().unwrap().placements.len();
            // An elimination never places a digit silently.
            assert_eq!(
                stepper.position().filled().clue_count(),
                before.filled().clue_count() + placed
            );
            seen.push(before);
        }
        assert_eq!(stepper.forward(), Ok(None));
        while let Some(before) = seen.pop() {
            assert!(stepper.back().is_some());
            assert_eq!(*stepper.position(), before);
        }
        assert_eq!(stepper.back(), None);
    }
}

#[test]
fn each_step_is_of_the_first_technique_that_applies() {
    let mut stepper = Stepper::new(&PUZZLES[0]).unwrap();
    while !stepper.is_solved() {
        let before = stepper.position().clone();
        let applies = |&it: &Technique| !steps(alone(it).hint(&before).unwrap()).is_empty();
        let first = Technique::all().find(applies).unwrap();
        assert_eq!(stepper.forward().unwrap().unwrap().technique, first.name());
    }
}

#[test]
fn too_few_techniques_are_stuck() {
    let position = positions_for(named("x-wing")).remove(0);
    let mut stepper = Explainer::new().with_techniques(Level::Medium).stepper(&position).unwrap();
    assert_eq!(stepper.forward(), Ok(None));
    assert!(!stepper.is_solved());
}
