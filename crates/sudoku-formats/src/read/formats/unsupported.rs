//! Formats that are recognised only so that they are refused by name.

use sudoku_core::text::ReadOptions;

use super::link::Link;
use super::signature::Outcome;

pub fn link(link: &Link, _: ReadOptions) -> Option<Outcome> {
    let is_home_page = !link.rest.contains(char::is_alphanumeric);
    (!is_home_page).then(|| Err("its coding is not supported".to_owned()))
}

pub fn sudoku_coach(word: &str, _: ReadOptions) -> Option<Outcome> {
    let is_packed = word.starts_with("SCv") && word.contains("_32_");
    is_packed.then(|| Err("its coding is not supported; copy the grid as digits".to_owned()))
}
