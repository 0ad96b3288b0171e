//! The names under which data sets keep a puzzle, in CSV, JSON and XML alike.

/// The likeliest first.
const PUZZLE: [&str; 22] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "questions",
    "givens",
    "problem",
    "mission",
    "unsolved",
    "initial",
    "grid",
    "grids",
    "board",
    "boards",
    "sudoku",
    "sudokus",
    "cells",
    "clues",
    "input",
    "value",
    "data",
];

/// How likely a name is to hold the puzzle: the lower, the likelier.
pub fn puzzle_rank(name: &str) -> Option<usize> {
    let name = name.trim().to_ascii_lowercase();
    let exact = PUZZLE.iter().position(|&known| known == name);
    let is_part =
        || name.split(|c: char| !c.is_alphabetic()).any(|word| PUZZLE[..16].contains(&word));
    exact.or_else(|| (is_part() && !is_solution(&name)).then_some(PUZZLE.len()))
}

/// Whether a name holds the solution, which is no second puzzle.
pub fn is_solution(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["solution", "answer", "solved"].iter().any(|word| name.contains(word))
        && !name.contains("unsolved")
}

/// Whether a name holds the title.
pub fn is_title(name: &str) -> bool {
    ["title", "name"].iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
}
