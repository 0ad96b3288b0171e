//! What the tests share.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;
use sudoku_core::{Grid, Puzzle, Shape};
use sudoku_formats::{ReadError, ReadOptions, Record, read};

pub const PUZZLE: &str =
    "..639.........7...379.6.....2...467.4.8...5.1.612...8.....5.468...1.........831..";
pub const SOLUTION: &str =
    "256391847814527396379468215925814673438679521761235984193752468582146739647983152";

pub fn found(input: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    read(input.as_ref(), &ReadOptions::default()).collect()
}

/// The record of an input that must hold one and nothing else.
#[track_caller]
pub fn only(input: impl AsRef<[u8]>) -> Record {
    match &found(&input)[..] {
        [Ok(record)] => record.clone(),
        other => panic!("{}\n{other:?}", String::from_utf8_lossy(input.as_ref())),
    }
}

/// `P` for each record of the puzzle, the givens of any other, and `error` for an error.
pub fn brief(input: impl AsRef<[u8]>) -> String {
    let word = |found: Result<Record, _>| {
        found.map_or("error".into(), |it| it.position.givens().to_string().replace(PUZZLE, "P"))
    };
    found(input).into_iter().map(word).collect::<Vec<String>>().join(" ")
}

/// The rows of a 9×9 puzzle that is given as a line.
pub fn rows(line: &str) -> String {
    (0..9).map(|row| format!("{}\n", &line[9 * row..][..9])).collect()
}

pub fn below(random: &mut ChaCha8Rng, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// A full grid, and about this share of its cells in percent. A large board keeps one whole
/// row, so that its symbols can be told.
pub fn solved_and_dug(shape: Shape, percent: usize, random: &mut ChaCha8Rng) -> (Grid, Grid) {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let mut digits: Vec<u8> = (1..=side as u8).collect();
    (1..side).for_each(|index| digits.swap(index, below(random, index + 1)));
    let shift = |row: usize| row % height * width + row / height;
    let full: Vec<u8> =
        shape.cells().map(|cell| digits[(shift(cell.row()) + cell.column()) % side]).collect();
    let whole_row = if side > 9 { below(random, side) } else { side };
    let keep = |(index, &value)| {
        if index / side == whole_row || below(random, 100) < percent { value } else { 0 }
    };
    let dug: Vec<u8> = full.iter().enumerate().map(keep).collect();
    (Grid::from_values(shape, &full).unwrap(), Grid::from_values(shape, &dug).unwrap())
}
