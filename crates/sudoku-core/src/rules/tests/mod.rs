mod houses;
mod kinds;
mod malformed;

use super::{Clue, Rules};
use crate::{Cell, Digit, Grid, Shape};

const JIGSAW_5: &str = "AAABBAACBBDCCCBDDCEEDDEEE";

fn shape(side: usize) -> Shape {
    Shape::with_any_side(side).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}

fn pair(names: &str) -> [Cell; 2] {
    cells(names).try_into().unwrap()
}

fn digits(values: &[u8]) -> Vec<Digit> {
    values.iter().map(|&value| Digit::new(value).unwrap()).collect()
}

fn rules(side: usize, clues: impl IntoIterator<Item = Clue>) -> Rules {
    Rules::new(shape(side), clues).unwrap()
}

/// A letter for each cell's region, or `.` for none.
fn labels(letters: &str) -> Vec<Option<u8>> {
    letters.bytes().map(|letter| (letter != b'.').then_some(letter)).collect()
}

fn jigsaw(letters: &str, clues: impl IntoIterator<Item = Clue>) -> Rules {
    Rules::with_regions(shape(letters.len().isqrt()), &labels(letters), clues).unwrap()
}

/// The grid with just these digits, written as `r1c1=4 r2c3=1`.
fn grid(side: usize, filled: &str) -> Grid {
    let mut grid = Grid::empty(shape(side));
    for (name, value) in filled.split_whitespace().map(|it| it.split_once('=').unwrap()) {
        grid.set(cell(name), Digit::new(value.parse().unwrap())).unwrap();
    }
    grid
}
