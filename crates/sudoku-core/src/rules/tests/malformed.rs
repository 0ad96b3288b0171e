//! Malformed rules are refused with their place.

use super::*;
use crate::rules::Clue::*;
use crate::rules::Direction::*;
use crate::rules::{ClueError, RulesError};

#[test]
fn a_malformed_clue_is_named() {
    let (two, corner) = (pair("r1c1 r1c2"), cell("r1c1"));
    let cases = [
        (
            4,
            Cage { cells: cells("r1c1 r5c1"), sum: Some(3) },
            "the cage of 3 at r1c1 has r5c1, which is not on the board",
        ),
        (4, Cage { cells: Vec::new(), sum: None }, "the cage has 0 cells and needs at least 1"),
        (4, Renban { cells: cells("r1c1 r1c2 r1c1") }, "has r1c1 twice"),
        (
            4,
            ExtraRegion { cells: cells("r1c1 r1c2 r1c3 r1c4 r2c1") },
            "has 5 cells and may have at most 4",
        ),
        (4, Palindrome { cells: vec![corner; 513] }, "has 513 cells and may have at most 512"),
        (4, DoubleArrow { cells: two.to_vec() }, "has 2 cells and needs at least 3"),
        (4, Difference { cells: two, value: 4 }, "has 4 where it needs a number from 1 to 3"),
        (4, Ratio { cells: two, value: 0 }, "has 0 where it needs a number from 2 to 4"),
        (4, Xv { cells: two, sum: 7 }, "needs a sum of 5 or 10"),
        (
            4,
            Quadruple { cells: two.to_vec(), digits: digits(&[5]) },
            "has 5 where it needs a number from 1 to 4",
        ),
        (4, Clones { cells: two.to_vec(), copies: cells("r3c3") }, "needs as many copies as cells"),
        (
            4,
            Arrow { bulb: vec![corner], lines: vec![cells("r1c2 r1c3")] },
            "needs each line to start in its bulb",
        ),
        (
            4,
            Arrow { bulb: vec![corner], lines: vec![Vec::new()] },
            "has 0 cells and needs at least 2",
        ),
        (
            16,
            Arrow { bulb: two.to_vec(), lines: vec![cells("r1c2 r1c3")] },
            "on a board with digits past 9",
        ),
        (4, Sandwich { start: cell("r2c2"), direction: Down, sum: 0 }, "point inwards"),
        (4, XSum { start: corner, direction: Up, sum: 1 }, "point inwards"),
        (
            4,
            Skyscraper { start: corner, direction: DownRight, count: 1 },
            "along a row or a column",
        ),
        (4, LittleKiller { start: corner, direction: Down, sum: 10 }, "needs a diagonal direction"),
        (7, Windoku, "the windoku rule needs a board whose side is not a prime"),
        (25, AntiKing, "at most 16x16, not 25x25"),
    ];
    for (side, clue, ending) in cases {
        let error = Rules::new(shape(side), [clue]).unwrap_err().to_string();
        assert!(error.ends_with(ending), "{error}");
    }
}

#[test]
fn every_kind_with_cells_refuses_one_off_the_board() {
    let (off, corner) = (Cell::new(255, 255), cell("r1c1"));
    for (side, mut clue) in super::kinds::every_kind().filter(|(_, clue)| !clue.is_global()) {
        match &mut clue {
            Cage { cells, .. }
            | ExtraRegion { cells }
            | Quadruple { cells, .. }
            | Clones { copies: cells, .. }
            | ColumnIndexer { cells }
            | RowIndexer { cells }
            | BoxIndexer { cells }
            | Thermometer { cells }
            | SlowThermometer { cells }
            | Palindrome { cells }
            | Renban { cells }
            | Nabner { cells }
            | Whispers { cells, .. }
            | RegionSum { cells }
            | Between { cells }
            | Lockout { cells }
            | DoubleArrow { cells }
            | Zipper { cells }
            | Entropic { cells }
            | Modular { cells } => cells[0] = off,
            Difference { cells, .. } | Ratio { cells, .. } | Xv { cells, .. } => {
                *cells = [corner, off]
            }
            Arrow { lines, .. } => lines[0].push(off),
            Odd { cell }
            | Even { cell }
            | Maximum { cell }
            | Minimum { cell }
            | LittleKiller { start: cell, .. }
            | Sandwich { start: cell, .. }
            | XSum { start: cell, .. }
            | Skyscraper { start: cell, .. } => *cell = off,
            other => panic!("{other} has no case here"),
        }
        let expected = RulesError::Clue(clue.clone(), ClueError::CellOffBoard(off));
        assert_eq!(Rules::new(shape(side), [clue]), Err(expected));
    }
}

#[test]
fn regions_and_counts_are_checked() {
    let error = |letters, clues: Vec<Clue>| {
        Rules::with_regions(shape(4), &labels(letters), clues).unwrap_err().to_string()
    };
    assert_eq!(error("AABB", vec![]), "the regions list 4 cells where the board has 16");
    assert_eq!(error("AABBAABCCCDDCCDD", vec![]), "the region at r1c3 has 3 cells and needs 4");
    let indexer = BoxIndexer { cells: cells("r1c2") };
    assert!(error("A..BA..BA..BA..B", vec![indexer]).ends_with("to lie in a region"));
    let third = Ratio { cells: pair("r1c1 r1c2"), value: 3 };
    assert!(error("AABBAABBCCDDCCDD", vec![NegativeRatio, third]).ends_with("is ambiguous"));

    let endless = core::iter::repeat(Odd { cell: cell("r1c1") });
    assert!(Rules::new(shape(4), endless.clone().take(Rules::MAX_CLUES)).is_ok());
    assert_eq!(Rules::new(shape(4), endless), Err(RulesError::TooManyClues));
}
