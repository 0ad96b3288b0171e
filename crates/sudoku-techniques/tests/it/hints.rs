//! Hints from a player's position.

use sudoku_core::proof::Checker;
use sudoku_core::{Candidate, PathStatus, Position};
use sudoku_techniques::{Explainer, Hint, Improper, explain, hint, where_to_look};

use crate::samples::*;

#[test]
fn without_marks_a_hint_ends_in_a_placement_and_has_no_step_to_spare() {
    let mut several = 0;
    for puzzle in PUZZLES.iter().take(25) {
        let mut position = Position::new(puzzle.clone());
        while !position.filled().is_full() {
            let steps = steps(hint(&position).unwrap());
            let holds_without = |skipped: usize| {
                let mut checker = Checker::new(&position).unwrap();
                steps
                    .iter()
                    .enumerate()
                    .all(|(index, step)| index == skipped || checker.apply(step).is_ok())
            };
            assert!(holds_without(usize::MAX));
            assert!(!(0..steps.len() - 1).any(holds_without));
            several += usize::from(steps.len() > 1);
            let Candidate { cell, digit } = steps[steps.len() - 1].placements[0];
            position.enter(cell, Some(digit)).unwrap();
        }
        assert_eq!(hint(&position), Ok(Hint::Solved));
    }
    assert!(several > 20);
}

#[test]
fn with_marks_a_hint_is_the_next_step_of_the_path() {
    let position = positions_for(named("xy-wing")).remove(0);
    let steps = steps(hint(&position).unwrap());
    assert_eq!(steps, explain(&position).steps[..1]);
    assert!(where_to_look(&steps[0], position.shape()).starts_with("Look at box "));
}

#[test]
fn a_mistake_comes_before_any_step() {
    let position = positions_for(named("x-wing")).remove(0);
    let (filled, marks) = (position.filled(), position.candidates());
    let truth = solution(&position).clues().find(|it| filled.get(it.cell).is_none()).unwrap();
    let others = marks.get(truth.cell).without(truth.digit);

    let mut wrong_entry = position.clone();
    wrong_entry.enter(truth.cell, others.first()).unwrap();
    let mut erased = marks;
    erased.set(truth.cell, others).unwrap();
    for wrong in [wrong_entry, position.with_marks(erased).unwrap()] {
        let Ok(Hint::Mistakes(mistakes)) = hint(&wrong) else { panic!("no mistake in {wrong:?}") };
        assert_eq!(mistakes.iter().map(|it| it.cell).collect::<Vec<_>>(), [truth.cell]);
        assert_eq!(explain(&wrong).status, PathStatus::Mistake);
    }
}

#[test]
fn a_spent_budget_is_not_being_stuck() {
    let (aic, position) = (named("aic"), positions_for(named("aic")).remove(0));
    assert_eq!(alone(aic).with_budget(1).hint(&position), Err(Improper::BudgetSpent));
    assert_eq!(alone(named("naked-single")).hint(&position), Ok(Hint::Stuck));
    let path = Explainer::new().with_budget(1).explain(&easter_monster());
    assert_eq!(path.status, PathStatus::BudgetSpent);
}

#[test]
fn the_hardest_kind_of_puzzle_gets_a_whole_path() {
    let path = explain(&easter_monster());
    assert_eq!(path.status, PathStatus::Solved);
    let sk_loop = path.steps.iter().find(|step| step.technique == "sk-loop").unwrap();
    assert_eq!(sk_loop.eliminations.len(), 13);
    path.verify().unwrap();
}
