//! Our own terminal drawing of a variant, whose clues are prose and so cannot be read back.

use sudoku_core::text::ReadOptions;

use super::signature::Outcome;

pub fn opens(line: &str) -> bool {
    line.trim_start().starts_with("A variant with these rules: ")
}

pub fn is_past(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn read(_: &str, _: ReadOptions) -> Vec<Outcome> {
    vec![Err("it is for people; use the puzzle's JSON or its link".to_owned())]
}
