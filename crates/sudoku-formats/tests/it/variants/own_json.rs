//! The key `rules` of our own JSON.

use sudoku_core::Puzzle;
use sudoku_formats::{FileFormat, Note, write};

use super::assert_refused;
use crate::support::only;

fn with_rules(rules: &str) -> String {
    format!(r#"{{"puzzle":"1...............","rules":{rules}}}"#)
}

#[test]
fn rules_are_read_strictly() {
    for (rules, cause) in [
        (r#"{"size":4,"clues":["anti-queen"]}"#, "`anti-queen`"),
        (r#"{"size":4,"killer":true}"#, "`killer`"),
        (r#"{"size":4,"clues":[{"cage":{"cells":["r1c1"],"total":3}}]}"#, "`total`"),
        (r#"{"size":4,"clues":[{"odd":{"cell":"r5c1"}}]}"#, "r5c1, which is not on the board"),
        (r#"{"size":4,"regions":["1111","1222","3333","4444"]}"#, "has 5 cells and needs 4"),
        (r#"{"clues":["anti-king"]}"#, "`size`"),
        (r#"{"size":9,"clues":["anti-king"]}"#, "in `puzzle`"),
        (r#"{"size":4},"antiknight":true"#, "`antiknight`"),
        (r#"{"size":4,"clues":["anti-king"]},"rules":{"size":4}"#, "`rules` twice"),
        (r#"["anti-king"]"#, "`rules`"),
    ] {
        assert_refused(&with_rules(rules), cause);
    }
}

#[test]
fn a_string_is_prose_and_stays_with_the_puzzle() {
    let record = only(with_rules(r#""Knights differ.""#));
    assert!(record.position.rules().is_classic());
    assert_eq!(record.notes, [Note::Prose("Knights differ.".into())]);
    for format in [FileFormat::Json, FileFormat::Fpuzzles] {
        let text = write(&record, format).unwrap().text;
        assert!(!text.contains("\"rules\""), "a classic puzzle never has that key");
        assert_eq!(only(text).notes, record.notes);
    }
}

#[test]
fn an_answer_reads_back_as_its_puzzle() {
    let rules = r#"{"size":4,"clues":["anti-knight"]}"#;
    let answer =
        with_rules(&format!(r#"{rules},"status":"multiple","solution":"1234341221434321""#));
    assert_eq!(only(answer), only(with_rules(rules)));
}
