//! No call that knows only the classic rules may answer a variant.

use sudoku_core::rules::GlobalRule;
use sudoku_core::{PathStatus, Position};
use sudoku_techniques::trace::{Ending, narrate};
use sudoku_techniques::{Grader, Improper, Level, RateError, Stepper, explain, grade, hint, rate};

#[test]
fn every_call_refuses_a_variant() {
    let line = "..639.........7...379.6.....2...467.4.8...5.1.612...8.....5.468...1.........831..";
    let classic: Position = line.parse().unwrap();
    let variant = classic.clone().with_clues(GlobalRule::Diagonal.clues()).unwrap();
    assert_eq!(grade(&variant), Err(Improper::Variant));
    assert_eq!(hint(&variant), Err(Improper::Variant));
    assert_eq!(rate(&variant), Err(RateError::Improper(Improper::Variant)));
    assert_eq!(Stepper::new(&variant).err(), Some(Improper::Variant));
    assert_eq!(explain(&variant).status, PathStatus::Variant);
    assert_eq!(narrate(&variant, 100), Ending::Variant);
    let grader = Grader::new(Level::Master);
    assert!(grader.solves(&classic) && !grader.solves(&variant));
}
