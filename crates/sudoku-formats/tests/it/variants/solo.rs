//! The game IDs of Solo's variants.

use sudoku_core::{Cell, Puzzle};

use super::assert_refused;
use crate::support::only;

#[test]
fn an_id_reads_alone_in_text_and_in_a_link() {
    let expected = only("2x2x:a1m4").position;
    assert_eq!(expected.givens().to_string(), ".1.............4");
    assert_eq!(expected.rules().to_string(), "rising-diagonal, falling-diagonal");
    for text in [
        "2x2r2dbx:a1m4",
        "2x2xdb:a1m4",
        "Try \"2x2x:a1m4\".",
        "https://example.org/puzzles/js/solo.html#2x2x%3Aa1m4",
    ] {
        assert_eq!(only(text).position, expected, "{text}");
    }
}

#[test]
fn a_long_run_of_open_edges_reads_in_either_of_its_lengths() {
    // Each row is a region: 30 open edges, 30 walls and the last wall.
    for run in ["ze", "zd"] {
        let position = only(format!("6j:1zi,{run}{}", "_".repeat(30))).position;
        let region = |row, column| position.rules().region_of(Cell::new(row, column));
        assert!(region(5, 0) == region(5, 5) && region(4, 0) != region(5, 0));
    }
}

#[test]
fn a_malformed_id_is_refused_with_its_fault() {
    for (id, cause) in [
        ("2x2x:a1m", "cover 15 of 16 cells"),
        ("2x2x:a1z", "more than the board's 16 cells"),
        ("2x2x:a5n", "5 at r1c2 is no digit"),
        ("2x2x:p,abc", "more parts"),
        ("2x2k:p", "ends before its cages"),
        ("2x2k:p,l____________,10c10c10c3_7b", "the cage at r4c1 has 2 sums"),
        ("4j:p,abc", "walls of its regions do not fit"),
        ("4j:p,x", "has 16 cells and needs 4"),
        ("3x3k#123456789", "random seed"),
        ("5x5x:zzz", "at most 16x16"),
    ] {
        assert_refused(id, cause);
    }
}
