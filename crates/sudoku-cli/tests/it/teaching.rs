//! `sudoku step`, `explain`, `hint` and `techniques`.

use serde_json::Value;

use crate::run::{SMALL, answer, run};

/// It needs an X-Wing in columns.
const HARD: &str =
    "......9..4...1..8..5..8..7.....38..6..1.5.3..9..72.....7..9..2..8..4...5..3......";

fn json(args: &[&str]) -> (Value, i32) {
    let ran = run(&[args, &["--format", "json"]].concat(), "");
    (serde_json::from_str(&ran.stdout).unwrap(), ran.code)
}

#[test]
fn step_goes_forward_and_back_and_ends_with_its_input() {
    insta::assert_snapshot!(answer(&["step", SMALL], "p\nn\nc\nwhat\np\n"));
    assert!(answer(&["step", "--color", "always", SMALL], "n\n").contains("\x1b[31m3"));
}

#[test]
fn step_tells_solved_from_stuck() {
    let keys = "n\n".repeat(100);
    assert!(answer(&["--read", "fixtures/puzzles/4x4.txt"], &keys).contains("Solved."));
    assert!(answer(&["-g", "medium", "--seed", "1"], &keys).contains("Solved."));
    let stuck = run(&["step", "--difficulty", "medium", HARD], &keys);
    assert!(stuck.code == 1 && stuck.stdout.contains("Stuck") && !stuck.stdout.contains("Solved"));
}

#[test]
fn a_level_explains_its_own_puzzles_and_no_harder_ones() {
    let order_matters =
        "..1.36..4.6.8....37...........3...8..2..9..6..7...2...........85....1.9.4..95.1..";
    for puzzle in [HARD, order_matters] {
        let own = json(&["rate", puzzle]).0["difficulty"].as_str().unwrap().to_owned();
        let (path, code) = json(&["explain", "--difficulty", &own, puzzle]);
        assert_eq!((&path["status"], code), (&"solved".into(), 0));
        let (path, code) = json(&["explain", "--difficulty", "medium", puzzle]);
        assert_eq!((&path["status"], code), (&"stuck".into(), 1));
    }
}

#[test]
fn each_level_of_a_hint_tells_more() {
    let at = |level, format| answer(&["hint", "--level", level, "--format", format, SMALL], "");
    let hints = ["grid", "json"].map(|format| ["1", "2", "3"].map(|level| at(level, format)));
    insta::assert_snapshot!(hints.concat().concat());
}

#[test]
fn a_hint_names_a_mistake_first_and_keeps_the_answer_back() {
    let ran = run(&["hint", SMALL, "--progress", "1000002130040000"], "");
    assert_eq!((ran.code, &*ran.stdout), (1, "The 1 in r1c1 is a mistake.\nMend that first.\n"));
}

#[test]
fn a_long_hint_shows_its_first_step_unless_all_are_asked_for() {
    let count = json(&["hint", HARD, "--cell", "r1c1"]).0["steps"].as_array().unwrap().len();
    let opening = answer(&["hint", HARD, "--cell", "r1c1"], "");
    assert!(opening.contains(&format!("{} more steps follow", count - 1)), "{opening}");
    assert!(!opening.contains("\n2. "));
    let whole = answer(&["hint", HARD, "--cell", "r1c1", "--whole"], "");
    assert!(whole.contains(&format!("\n{count}. ")) && !whole.contains("more steps"));
    assert_eq!(answer(&["hint", HARD, "--cell", "r1c1", "--level", "1"], "").lines().count(), 1);
}

#[test]
fn a_path_starts_from_the_progress() {
    let (path, _) = json(&["explain", SMALL, "--progress", "2143002130040000"]);
    assert_eq!(path["steps"].as_array().unwrap().len(), 8);
    assert_eq!(answer(&["verify"], path.to_string()), "ok\n");
}

#[test]
fn every_command_that_takes_marks_takes_them_as_notes() {
    let marked = format!(r#"{{"puzzle":"{SMALL}","marks":"1{}"}}"#, ".".repeat(63));
    for command in ["hint", "explain", "check", "step"] {
        let code = |kind| run(&[command, &marked, "--marks", kind], "").code;
        assert_eq!([code("candidates"), code("notes")], [1, 0], "{command}");
    }
    let (converted, _) = json(&["convert", &marked, "--marks", "notes"]);
    assert!(converted["notes"].is_string() && converted["marks"].is_null());
}

#[test]
fn all_hints_are_listed_once_each() {
    let (hint, _) = json(&["hint", "--all", "--techniques", "naked-single", SMALL]);
    let cells = hint["steps"].as_array().unwrap().iter().map(|it| &it["placements"][0]["cell"]);
    assert_eq!(cells.collect::<Vec<_>>(), ["r1c4", "r2c1", "r3c3"]);
}

#[test]
fn techniques_are_listed_and_taught() {
    assert!(answer(&["techniques", "-f", "line"], "").starts_with("full-house\nnaked-single\n"));
    insta::assert_snapshot!(answer(&["techniques", "x-wing"], ""));
    assert_eq!(json(&["techniques", "X Wing"]).0["example"]["step"]["technique"], "x-wing");
    assert_eq!(run(&["techniques", "y-fish"], "").code, 2);
}

#[cfg(unix)]
#[test]
fn prose_is_wrapped_on_a_terminal_and_never_in_a_file() {
    use crate::terminal::Terminal;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("prose.txt");
    for args in [&["explain", HARD][..], &["hint", HARD], &["techniques", "x-wing"]] {
        let to_file = [args, &["--output", file.to_str().unwrap()]].concat();
        assert!(Terminal::run(folder.path(), &to_file).end().success());
        assert_eq!(std::fs::read_to_string(&file).unwrap(), answer(args, ""), "{args:?}");
    }
    let is_wide = |text: &str| text.lines().any(|line| line.chars().count() > 79);
    let mut shown = Terminal::run(folder.path(), &["techniques", "x-wing"]);
    assert!(shown.end().success() && !is_wide(&shown.text()));
    assert!(is_wide(&answer(&["techniques", "x-wing"], "")));
}
