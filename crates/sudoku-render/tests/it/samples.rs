//! Puzzles to draw.

use sudoku_core::rules::{Clue, Direction};
use sudoku_core::{Cell, Digit, Grid, PencilMarks, Position, Rules, Shape};

pub const MEDIUM: &str =
    "..639.........7...379.6.....2...467.4.8...5.1.612...8.....5.468...1.........831..";
pub const JIGSAW: &str = "AAABB AACBB DCCCB DDCEE DDEEE";

pub fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

pub fn cage(names: &str, sum: u16) -> Clue {
    Clue::Cage { cells: cells(names), sum: Some(sum) }
}

/// An empty board with these clues.
pub fn variant(side: usize, clues: impl IntoIterator<Item = Clue>) -> Position {
    Position::new(Grid::empty(Shape::with_any_side(side).unwrap())).with_clues(clues).unwrap()
}

/// An empty board whose regions are letters, row by row. A dot is in none.
pub fn jigsaw(rows: &str, clues: impl IntoIterator<Item = Clue>) -> Position {
    let shape = Shape::with_any_side(rows.split(' ').count()).unwrap();
    let labels: Vec<_> =
        rows.replace(' ', "").bytes().map(|it| (it != b'.').then_some(it)).collect();
    let rules = Rules::with_regions(shape, &labels, clues).unwrap();
    Position::new(Grid::empty(shape)).with_rules(rules).unwrap()
}

/// An anti-knight puzzle whose r1c2 allows only 2 and 7.
pub fn with_one_restricted_cell() -> Position {
    let mut allowed = PencilMarks::from_fn(Shape::CLASSIC, |_| Shape::CLASSIC.digits());
    allowed.set(Cell::new(0, 1), [2, 7].into_iter().filter_map(Digit::new).collect()).unwrap();
    Position::from_candidates(allowed).with_clues([Clue::AntiKnight]).unwrap()
}

/// One clue of each kind, all on the same few cells of the top left 4 by 4.
pub fn every_kind() -> Vec<Clue> {
    let line = || cells("r1c1 r1c2 r2c3 r3c3");
    let (cell, pair) = (Cell::new(1, 1), [Cell::new(1, 1), Cell::new(1, 2)]);
    let (start, direction) = (Cell::new(0, 1), Direction::Down);
    let digits = [1, 2, 2].map(|value| Digit::new(value).unwrap()).into();
    let all = vec![
        Clue::RisingDiagonal,
        Clue::FallingDiagonal,
        Clue::Windoku,
        Clue::DisjointGroups,
        Clue::AntiKnight,
        Clue::AntiKing,
        Clue::NonConsecutive,
        Clue::NegativeRatio,
        Clue::NegativeXv,
        cage("r1c1 r1c2 r2c2", 7),
        Clue::ExtraRegion { cells: cells("r1c1 r1c2 r2c2") },
        Clue::Difference { cells: pair, value: 1 },
        Clue::Ratio { cells: pair, value: 2 },
        Clue::Xv { cells: pair, sum: 5 },
        Clue::Quadruple { cells: cells("r2c2 r2c3 r3c2 r3c3"), digits },
        Clue::Clones { cells: cells("r1c1 r1c2"), copies: cells("r3c3 r3c4") },
        Clue::Arrow { bulb: cells("r1c1"), lines: vec![line()] },
        Clue::ColumnIndexer { cells: line() },
        Clue::RowIndexer { cells: line() },
        Clue::BoxIndexer { cells: line() },
        Clue::Odd { cell },
        Clue::Even { cell },
        Clue::Maximum { cell },
        Clue::Minimum { cell },
        Clue::LittleKiller { start, direction: Direction::DownRight, sum: 7 },
        Clue::Sandwich { start, direction, sum: 3 },
        Clue::XSum { start, direction, sum: 3 },
        Clue::Skyscraper { start, direction, count: 3 },
        Clue::Thermometer { cells: line() },
        Clue::SlowThermometer { cells: line() },
        Clue::Palindrome { cells: line() },
        Clue::Renban { cells: line() },
        Clue::Nabner { cells: line() },
        Clue::Whispers { cells: line(), gap: 2 },
        Clue::RegionSum { cells: line() },
        Clue::Between { cells: line() },
        Clue::Lockout { cells: line() },
        Clue::DoubleArrow { cells: line() },
        Clue::Zipper { cells: line() },
        Clue::Entropic { cells: line() },
        Clue::Modular { cells: line() },
    ];
    assert_eq!(all.iter().map(Clue::name).collect::<Vec<_>>(), Clue::NAMES);
    all
}
