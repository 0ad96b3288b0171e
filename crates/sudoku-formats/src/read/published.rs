//! Compares the solution that was published with a variant puzzle with the rules as they were read.

use sudoku_core::{Digit, Grid, Position, Puzzle};

use crate::record::Note;

/// The note on a solution that does not fit. It is a list of numbers or a line of symbols, in JSON
/// or bare, and may leave cells open.
pub fn check(position: &Position, solution: &str) -> Option<Note> {
    let (shape, rules) = (position.shape(), position.rules());
    let solution = solution.trim().trim_matches(['[', ']', '"']);
    let values: Vec<u8> = if solution.contains(',') {
        let number = |word: &str| word.trim_matches(|c: char| !c.is_ascii_digit()).parse();
        solution.split(',').map(|word| number(word).unwrap_or(0)).collect()
    } else {
        solution.chars().map(|symbol| Digit::from_symbol(symbol).map_or(0, Digit::get)).collect()
    };
    let solution = Grid::from_values(shape, &values).ok()?;
    let is_excluded = |it: &sudoku_core::Candidate| {
        position.givens().get(it.cell).is_some_and(|given| given != it.digit)
            || position
                .starting_candidates()
                .is_some_and(|all| !all.get(it.cell).contains(it.digit))
    };
    let fault = (solution.clues().find(is_excluded))
        .map(|it| format!("it has {it}, which the givens exclude"))
        .or_else(|| rules.clashes(&solution).next().map(|clash| clash.to_string()))
        .or_else(|| rules.breaches(&solution).next().map(|breach| breach.to_string()))?;
    Some(Note::SolutionBreaksRules(fault))
}
