//! `sudoku book`. What the pages say is tested in `sudoku-render`.

use std::process::Output;

use sudoku_core::text::Symbols;
use sudoku_core::{Grid, solve};
use sudoku_render::book::{Book, Entry, Fonts, Paper, Tiling};
use sudoku_techniques::grade;

use crate::run::{PUZZLE as MEDIUM, answer, command};

fn sudoku(args: &[&str]) -> Output {
    command(args).output().unwrap()
}

fn book(args: &[&str]) -> (Output, String) {
    let output = sudoku(&[&["book"], args].concat());
    let messages = String::from_utf8(output.stderr.clone()).unwrap();
    (output, messages)
}

#[test]
fn the_same_request_gives_the_same_bytes() {
    let made = |seed, threads| {
        book(&["--difficulty", "medium,easy", "--count", "5", "--seed", seed, "--threads", threads])
            .0
            .stdout
    };
    let first = made("1", "1");
    let generated = [("easy", "3"), ("medium", "2")]
        .map(|(level, count)| {
            answer(&["gen", "-d", level, "-n", count, "--seed=1", "--format=line"], "")
        })
        .concat();
    let puzzles: Vec<_> = generated.lines().map(|line| &line[..81]).collect();
    assert!(first == book(&puzzles).0.stdout);
    assert!(first == made("1", "3") && first != made("2", "1"));
}

#[test]
fn repeats_isomorphs_and_improper_puzzles_are_left_out() {
    let turned: String = MEDIUM.chars().rev().collect();
    let (output, messages) = book(&[MEDIUM, &turned, MEDIUM]);
    assert_eq!((output.status.code(), messages.matches("or an isomorph").count()), (Some(0), 2));
    assert!(messages.ends_with("1 puzzle on 6 pages\n"));

    let (output, messages) = book(&["1...............", MEDIUM]);
    assert_eq!(output.status.code(), Some(1));
    assert!(messages.contains("left out: the puzzle has several solutions\n1 puzzle on"));
}

#[test]
fn a_board_that_runs_out_of_puzzles_keeps_those_made() {
    let (output, messages) =
        book(&["--size", "4", "--clues", "16", "--count", "300", "--seed", "1"]);
    assert_eq!(output.status.code(), Some(3));
    assert!(messages.contains("made 288 of 300; only repeats came after those"), "{messages}");
    assert!(output.stdout.starts_with(b"%PDF-"));
}

#[test]
fn a_missing_glyph_or_a_bad_font_is_an_error_that_spares_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.pdf");
    std::fs::write(&path, "old").unwrap();
    let path = path.to_str().unwrap();
    for (flag, value, cause) in
        [("--title", "数独", "no font has '数' (U+6570)"), ("--font", path, "not a TrueType")]
    {
        let (output, messages) = book(&[MEDIUM, "--output", path, flag, value]);
        assert_eq!(output.status.code(), Some(2));
        assert!(messages.contains(cause), "{messages}");
        assert_eq!(std::fs::read(path).unwrap(), b"old");
    }
}

#[test]
fn the_flags_reach_the_library() {
    let small = "0000002130040000";
    let entry = |line: &str| {
        let puzzle: Grid = line.parse().unwrap();
        let (solution, level) = (solve(&puzzle).into_unique().unwrap(), grade(&puzzle).unwrap());
        Entry::new(puzzle.into(), solution, level, Symbols::STANDARD)
    };
    let mut expected = Book::new("T", vec![entry(small), entry(MEDIUM)]);
    (expected.subtitle, expected.author) = (Some("S".into()), Some("A".into()));
    (expected.paper, expected.tiling) = (Paper::Trade, Tiling::of(6));
    let (expected, _) = expected.pdf(Fonts::new(Some(ttf_noto_sans::BOLD)).unwrap()).unwrap();

    let font = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&font, ttf_noto_sans::BOLD).unwrap();
    let flags =
        ["--title=T", "--subtitle=S", "--author=A", "--paper=6x9", "--per-page=6", "--font"];
    let (output, messages) =
        book(&[&flags[..], &[font.path().to_str().unwrap(), MEDIUM, small]].concat());
    assert_eq!((output.status.code(), &*messages), (Some(0), "2 puzzles on 6 pages\n"));
    assert!(output.stdout == expected);
}
