//! `sudoku rate` and `sudoku canon`.

use crate::run::{SMALL, run};

const HARD: &str =
    "7...2.4.324.5.........6..9......57.6.5....18.1..84.....1....6..6.97.......5..2...";
const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The exit code and the standard output.
fn sudoku(args: &[&str]) -> (i32, String) {
    let run = run(args, "");
    (run.code, run.stdout)
}

/// The same puzzle, turned half round.
fn turned(puzzle: &str) -> String {
    puzzle.chars().rev().collect()
}

#[test]
fn one_puzzle_gets_a_summary_and_its_steps() {
    let (code, text) = sudoku(&["rate", "--steps", HARD]);
    assert_eq!(code, 0);
    insta::assert_snapshot!(text);
    let (_, summary) = sudoku(&["rate", HARD]);
    assert_eq!(text.split_once("Steps\n").unwrap().0, summary);
}

#[test]
fn every_kind_of_puzzle_gets_one_line() {
    let (open, clashing) = (".".repeat(81), "1".repeat(81));
    let batch = ["rate", "--max-rating", "7", EASY, HARD, SMALL, &open, &clashing];
    let (lines, json) = (sudoku(&batch), sudoku(&[&batch[..], &["--format", "json"]].concat()));
    assert_eq!((lines.0, json.0), (1, 1));
    insta::assert_snapshot!(lines.1 + &json.1);
}

#[test]
fn effort_is_given_in_seconds_and_in_words() {
    let full = "2143432132141432";
    let lines = sudoku(&["rate", "--effort", EASY, HARD, &turned(HARD), SMALL, &".".repeat(81)]);
    assert_eq!(lines.0, 1);
    let summaries = [EASY, SMALL, full].map(|puzzle| sudoku(&["rate", "--effort", puzzle]).1);
    let json = sudoku(&["rate", "--effort", "--format", "json", HARD]).1;
    insta::assert_snapshot!(lines.1 + &json + &summaries.concat());
    assert_eq!(sudoku(&["rate", "--effort", "--steps", EASY]), (2, String::new()));
}

#[test]
fn exit_codes_tell_a_cap_from_a_budget_and_from_wrong_usage() {
    let line = |flags: &[&str]| sudoku(&[&["rate", "--format", "line", HARD], flags].concat());
    assert_eq!(line(&[]), (0, format!("{HARD} ED=7.9/1.2/1.2 extreme\n")));
    assert_eq!(line(&["--max-rating", "7.8"]), (0, format!("{HARD} ED>7.8 extreme\n")));
    assert_eq!(line(&["--budget", "1000"]), (3, format!("{HARD} unknown extreme\n")));
    assert_eq!(line(&["--steps"]), (2, String::new()));
    assert_eq!(line(&["--max-rating", "7.25"]), (2, String::new()));
}

#[test]
fn isomorphs_take_the_same_steps_in_canonical_form() {
    let steps = |flags: &[&str], puzzle: &str| {
        let (_, text) = sudoku(&[&["rate", "--steps", puzzle], flags].concat());
        text.split_once('\n').unwrap().1.to_owned()
    };
    assert_ne!(steps(&[], HARD), steps(&[], &turned(HARD)));
    assert_eq!(steps(&["--canonical"], HARD), steps(&["--canonical"], &turned(HARD)));
}

#[test]
fn canon_gives_isomorphs_one_form_and_unique_keeps_the_first() {
    let form = ".......12..1..34...4..56..7..82.....5.4.3.7..7...9.....3.76.....8...1..51......6.";
    let turned = turned(HARD);
    assert_eq!(sudoku(&["canon", HARD, SMALL, &turned]), (2, format!("{form}\nerror\n{form}\n")));
    let survivors = sudoku(&["canon", "--unique", &turned, EASY, HARD, form, EASY]);
    assert_eq!(survivors, (0, format!("{turned}\n{EASY}\n")));
}
