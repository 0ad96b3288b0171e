//! Sudoku Exchange's links: `?s=` and the givens, as 81 digits or shortened.

use sudoku_core::text::ReadOptions;
use sudoku_core::{Grid, Position, Shape};

use super::board::{cause, from_text};
use super::link::Link;
use super::signature::Outcome;

/// A character's place is a digit, or 0 for a blank, plus ten times the blanks after it.
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn link(link: &Link, options: ReadOptions) -> Option<Outcome> {
    let value = link.parameter("s")?;
    let places: Vec<usize> = value.chars().map_while(|c| ALPHABET.find(c)).collect();
    let mut values = Vec::new();
    for &place in &places {
        values.push((place % 10) as u8);
        values.resize(values.len() + place / 10, 0);
    }
    let is_shortened = places.iter().any(|&place| place >= 10) && places.len() < 81;
    Some(match values.len() {
        81 => Grid::from_values(Shape::CLASSIC, &values)
            .map(|grid| Position::new(grid).into())
            .map_err(cause),
        cells if is_shortened => Err(format!("it has {cells} cells, where 81 are needed")),
        _ => from_text(value, options),
    })
}
