//! Variants as plain text.

use sudoku_core::rules::Clue;
use sudoku_core::text::{self, Symbols};
use sudoku_core::{Grid, Position, Puzzle};
use sudoku_render::terminal::{clues, draw, draw_with};

use crate::samples::{
    JIGSAW, MEDIUM, cage, cells, every_kind, jigsaw, variant, with_one_restricted_cell,
};

#[test]
fn a_classic_puzzle_looks_as_the_core_draws_it() {
    let grid: Grid = MEDIUM.parse().unwrap();
    let expected = text::draw(&grid, Symbols::STANDARD);
    assert_eq!(draw(&Position::new(grid), Symbols::STANDARD), expected);
}

#[test]
fn regions_and_cages_are_drawn_and_the_rest_is_listed() {
    let clues = [
        cage("r1c1 r2c1 r2c2", 7),
        cage("r1c3 r1c4 r2c4", 12),
        cage("r4c1 r5c1", 9),
        cage("r1c1 r1c2", 3),
        cage("r3c3 r5c5", 4),
        Clue::Cage { cells: cells("r4c4 r4c5"), sum: None },
        Clue::Thermometer { cells: cells("r3c1 r3c2 r4c3") },
        Clue::AntiKing,
    ];
    insta::assert_snapshot!(draw(&jigsaw(JIGSAW, clues), Symbols::STANDARD));
}

#[test]
fn every_kind_is_stated() {
    for clue in every_kind() {
        let position = variant(9, [clue.clone()]);
        let text = clues(position.rules(), Symbols::STANDARD);
        assert!(text.contains(&clue.rule(position.shape())), "{clue}");
        let is_listed = text.contains(&format!("\n  {clue}"));
        assert!(is_listed || clue.is_global() || clue.name() == "cage", "{clue}");
    }
}

#[test]
fn lines_stay_equally_long_whatever_the_width_of_the_cells() {
    let position = variant(16, [cage("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8", 100)]);
    let width = |column: usize| 1 + column % 4;
    let text =
        draw_with(position.rules(), width, |cell, text| *text += &"x".repeat(width(cell.column())));
    assert!(text.starts_with("┏100━"));
    assert!(text.lines().all(|line| line.chars().count() == 77), "{text}");
}

#[test]
fn restricted_cells_are_listed() {
    let text = draw(&with_one_restricted_cell(), Symbols::STANDARD);
    assert!(text.ends_with("These cells allow only some digits.\n  r1c2: 2 7\n"), "{text}");
}
