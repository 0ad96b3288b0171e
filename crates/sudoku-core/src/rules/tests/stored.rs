//! Rules in JSON.

use super::*;
use crate::{PathStatus, Position, SolvePath};

fn read(text: &str) -> Result<Rules, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

#[test]
fn every_kind_comes_back_under_its_name() {
    let tall = Rules::new(Shape::new(3, 2).unwrap(), [Clue::AntiKing]).unwrap();
    let boards = [tall, rules(7, []), jigsaw(JIGSAW_5, []), jigsaw("A..BA..BA..BA..B", [])];
    let clues = super::kinds::every_kind().map(|(side, clue)| rules(side, [clue]));
    for rules in clues.chain(boards) {
        let text = serde_json::to_string(&rules).unwrap();
        assert!(rules.clues().iter().all(|clue| text.contains(&format!("{:?}", clue.name()))));
        assert_eq!(read(&text), Ok(rules), "{text}");
    }
}

#[test]
fn the_form_is_fixed() {
    let cage = Clue::Cage { cells: cells("r1c1 r1c2"), sum: Some(3) };
    assert_eq!(
        serde_json::to_string(&jigsaw("A..BA..BA..BA..B", [cage, Clue::AntiKnight])).unwrap(),
        concat!(
            r#"{"size":4,"regions":["1..2","1..2","1..2","1..2"],"#,
            r#""clues":["anti-knight",{"cage":{"cells":["r1c1","r1c2"],"sum":3}}]}"#
        )
    );
}

#[test]
fn what_is_unknown_or_malformed_is_refused_by_name() {
    let cases = [
        (r#"{"size":9,"cages":[]}"#, "`cages`"),
        (r#"{"size":9,"clues":["anti-queen"]}"#, "`anti-queen`"),
        (r#"{"size":9,"clues":[{"cage":{"cells":["r1c1"],"total":3}}]}"#, "`total`"),
        (r#"{"size":4,"clues":[{"odd":{"cell":"r5c1"}}]}"#, "r5c1, which is not on the board"),
        (r#"{"size":4,"regions":["1122"]}"#, "4 rows of 4 characters"),
        (r#"{"size":4,"box":"3x3"}"#, "do not fit"),
        (r#"{"size":1000000}"#, "no board has side 1000000"),
        (r#"{"clues":[]}"#, "`size`"),
    ];
    for (text, named) in cases {
        let error = read(text).unwrap_err();
        assert!(error.contains(named), "{text}: {error}");
    }
    // A second clue in the same object must not be skipped, from text or from a parsed value.
    let two = r#"{"size":9,"clues":[{"odd":{"cell":"r1c1"},"even":{"cell":"r1c2"}}]}"#;
    assert!(read(two).is_err());
    assert!(serde_json::from_value::<Rules>(serde_json::from_str(two).unwrap()).is_err());
}

#[test]
fn a_path_of_version_1_holds_no_rules() {
    let classic = Position::new(Grid::empty(shape(4)));
    let write = |start| serde_json::to_string(&SolvePath::new(start, PathStatus::Stuck, vec![]));
    assert!(write(classic.clone().with_clues([Clue::AntiKing]).unwrap()).is_err());
    let text = write(classic).unwrap();
    assert!(serde_json::from_str::<SolvePath>(&text).is_ok());
    let with_rules = text.replacen('{', r#"{"rules":{"size":4,"clues":["anti-king"]},"#, 1);
    assert!(serde_json::from_str::<SolvePath>(&with_rules).is_err());
}
