//! What each key of an f-puzzles object means, and what is refused or pointed out.

use serde_json::{Value, json};
use sudoku_core::{Cell, Puzzle};
use sudoku_formats::Note;

use super::{assert_refused, object, object_with};
use crate::support::only;

fn clues(input: &str) -> Value {
    serde_json::to_value(only(input).position.rules().clues()).unwrap()
}

#[test]
fn keys_mean_what_their_setters_mean() {
    let (pair, cells) = (r#""cells":["R1C1","R1C2"]"#, ["r1c1", "r1c2"]);
    let line = r#""lines":[["R1C1","R1C2"]]"#;
    let outside =
        |start, direction, sum| json!({"start": start, "direction": direction, "sum": sum});
    let cases = [
        (r#""diagonal+":true,"antiking":false"#.into(), json!(["rising-diagonal"])),
        (r#""negative":["xv","foglight"],"odd":null"#.into(), json!(["negative-xv"])),
        (
            format!(r#""killercage":[{{{pair},"value":7}}]"#),
            json!([{"cage": {"cells": cells, "sum": 7}}]),
        ),
        (format!(r#""killercage":[{{{pair},"value":"0"}}]"#), json!([{"cage": {"cells": cells}}])),
        (
            format!(r#""difference":[{{{pair},"value":""}}]"#),
            json!([{"difference": {"cells": cells, "value": 1}}]),
        ),
        (format!(r#""ratio":[{{{pair}}}]"#), json!([{"ratio": {"cells": cells, "value": 2}}])),
        (
            format!(r#""xv":[{{{pair},"value":"v"}},{{{pair}}}]"#),
            json!([{"xv": {"cells": cells, "sum": 5}}]),
        ),
        (format!(r#""whispers":[{{{line}}}]"#), json!([{"whispers": {"cells": cells, "gap": 2}}])),
        (
            r#""renban":[{"lines":[["R1C1","R1C2","R1C1"]]}]"#.into(),
            json!([{"renban": {"cells": cells}}]),
        ),
        (
            r#""thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}]"#.into(),
            json!([{"thermometer": {"cells": cells}}, {"thermometer": {"cells": ["r1c1", "r2c1"]}}]),
        ),
        (
            r#""sandwichsum":[{"cell":"R5C2","value":"0"},{"cell":"R0C1"}]"#.into(),
            json!([{"sandwich": outside("r4c2", "up", 0)}]),
        ),
        (
            r#""xsum":[{"cell":"R2C5","value":" 6 "}]"#.into(),
            json!([{"x-sum": outside("r2c4", "left", 6)}]),
        ),
        (
            r#""littlekillersum":[{"cell":"R4C0","direction":"UR","value":"6"},
                {"cell":"R0C0","direction":"DR","value":"0"}]"#
                .into(),
            json!([{"little-killer": outside("r3c1", "up-right", 6)}]),
        ),
    ];
    for (members, expected) in cases {
        assert_eq!(clues(&object(&members)), expected, "{members}");
    }
    let twice = object_with(r#""parity":"Odd""#, r#""odd":[{"cell":"R1C1"}]"#);
    assert_eq!(clues(&twice), json!([{"odd": {"cell": "r1c1"}}]));
    assert_eq!(clues(&object_with(r#""parity":"Even""#, "")), json!([{"even": {"cell": "r1c1"}}]));
}

#[test]
fn cells_keep_givens_entries_marks_and_allowed_digits_apart() {
    let (cell, read) = (Cell::new(0, 0), |content| only(object_with(content, "")).position);
    assert_eq!(read(r#""value":3,"given":true"#).givens().to_string(), "3...............");
    let entered = read(r#""value":"3","given":false"#);
    assert_eq!(entered.givens().clue_count(), 0);
    assert_eq!(entered.entries().unwrap().to_string(), "3...............");
    let marked = read(r#""centerPencilMarks":[1,4],"givenPencilMarks":null"#);
    assert_eq!(marked.marks().unwrap().get(cell).to_string(), "14");
    assert!(marked.starting_candidates().is_none() && marked.rules().is_classic());
    let allowed = read(r#""givenPencilMarks":[2,3]"#);
    assert_eq!(allowed.starting_candidates().unwrap().get(cell).to_string(), "23");
    assert_eq!(allowed.starting_candidates().unwrap().get(Cell::new(3, 3)).len(), 4);
}

#[test]
fn what_could_drop_or_change_a_rule_is_refused_by_name() {
    let pair = r#""cells":["R1C1","R1C2"]"#;
    let cases = [
        (r#""dutchflatmates":true"#.into(), "`dutchflatmates` is not known"),
        (format!(r#""sum":[{{{pair},"value":"5"}}]"#), "`sum` is not known"),
        (r#""negative":["difference"]"#.into(), "`difference` is not supported"),
        (r#""antiknight":"yes""#.into(), "`antiknight` must be true or false"),
        (r#""odd":[],"odd":[{"cell":"R1C1"}]"#.into(), "the key `odd` twice"),
        (format!(r#""killercage":[{{{pair},"value":"<7"}}]"#), "`<7` is no whole number"),
        (format!(r#""killercage":[{{{pair},"value":99999}}]"#), "99999 is too large"),
        (format!(r#""killercage":[{{{pair},"unique":false}}]"#), "`unique` is not known"),
        (
            format!(r#""killercage":[{{{pair}}},{{"cells":["R5C1"]}}]"#),
            "`killercage` number 2: R5C1 is not on the 4x4 board",
        ),
        (r#""killercage":[{"cells":["A1"]}]"#.into(), "`A1` is no cell"),
        (r#""killercage":[{"cells":["R1C1","R1C1"]}]"#.into(), "has r1c1 twice"),
        (r#""killercage":{"cells":["R1C1"]}"#.into(), "`killercage` must be a list"),
        (format!(r#""thermometer":[{{{pair}}}]"#), "`cells` is not known"),
        (r#""renban":[{"lines":[["R1C1"]],"value":"5"}]"#.into(), "`value` `5`"),
        (format!(r#""xv":[{{{pair},"value":"XV"}}]"#), "neither X nor V"),
        (r#""ratio":[{"cells":["R1C1"]}]"#.into(), "needs 2 cells"),
        (format!(r#""negative":["ratio"],"ratio":[{{{pair},"value":"3"}}]"#), "ambiguous"),
        (format!(r#""quadruple":[{{{pair},"values":[5]}}]"#), "5 is no digit of a 4x4 board"),
        (
            r#""arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2"]]}]"#.into(),
            "reading order",
        ),
        (r#""arrow":[{"cells":["R1C1"],"lines":[["R1C2","R2C2"]]}]"#.into(), "start in its bulb"),
        (r#""sandwichsum":[{"cell":"R0C0","value":"5"}]"#.into(), "R0C0 is not just outside"),
        (r#""sandwichsum":[{"cell":"R2C2","value":"5"}]"#.into(), "R2C2 is not just outside"),
        (
            r#""littlekillersum":[{"cell":"R0C1","direction":"UR","value":"5"}]"#.into(),
            "does not point into",
        ),
        (format!(r#""title":"{}""#, "x".repeat(1 << 20)), "limit of 1 MiB"),
        (
            format!(r#""odd":[{}]"#, vec![r#"{"cell":"R1C1"}"#; 1025].join(",")),
            "at most 1024 clues",
        ),
    ];
    for (members, cause) in cases {
        assert_refused(&object(&members), cause);
    }
    for (content, cause) in [
        (r#""region":1"#, "has 5 cells and needs 4"),
        (r#""region":null"#, "has 3 cells and needs 4"),
        (r#""value":5"#, "r1c1 of `grid`: 5 is no digit"),
        (r#""parity":"Prime""#, "`Prime` is not known"),
        (r#""doubler":true"#, "`doubler` is not known"),
        (r#""value":1,"given":true,"givenPencilMarks":[2]"#, "not among its `givenPencilMarks`"),
    ] {
        assert_refused(&object_with(content, ""), cause);
    }
    assert_refused(&object("").replace(":4,", ":9,"), "`size` is 9, but its `grid` has 4 rows");
    assert_refused(r#"{"size":9,"antiknight":true}"#, "no `grid`");
}

#[test]
fn drawings_are_pointed_out_unless_they_picture_a_clue() {
    let line = r#""lines":[["R1C1","R1C2"]]"#;
    let renban = format!(r#""renban":[{{{line}}}]"#);
    let notes = |members: &str| only(object(members)).notes;
    assert_eq!(notes(&format!(r#"{renban},"line":[{{{line},"fromConstraint":"Renban"}}]"#)), []);
    assert_eq!(notes(&format!(r#"{renban},"line":[{{"lines":[["R1C2","R1C1"]]}}]"#)), []);
    assert_eq!(notes(r#""cage":[{"cells":["R1C1"],"value":"msgcorrect: Well done"}]"#), []);
    for (members, named) in [
        (format!(r#""line":[{{{line},"fromConstraint":"Renban"}}]"#), "a `line` at r1c1"),
        (format!(r#"{renban},"line":[{{{line},"fromConstraint":"Ten Line"}}]"#), "`line`"),
        (format!(r#""thermometer":[{{{line}}}],"line":[{{{line}}}]"#), "`line`"),
        (r#""cage":[{"cells":["R2C1"],"value":"DR7"}]"#.into(), "a `cage` at r2c1"),
        (r#""cage":[{"value":"antiknight: true"}]"#.into(), "a `cage`"),
        (
            r#""text":[{"cells":["R0C1"]},{"cells":["R1C1"]}]"#.into(),
            "2 of `text`, the first at r0c1",
        ),
        (r#""arrow":[{"cells":["R1C1"],"lines":[]}]"#.into(), "a blank `arrow`"),
    ] {
        let notes = notes(&members);
        let is_named = matches!(&notes[..], [Note::UnreadRule(text)] if text.contains(named));
        assert!(is_named && notes[0].doubts_rules(), "{members}: {notes:?}");
    }
    let coloured = only(object_with(r##""c":"#FFA0A0""##, "")).notes;
    assert!(coloured[0].to_string().contains("coloured cells, the first at r1c1"));
}

#[test]
fn prose_is_shown_briefly_and_kept_whole() {
    let prose = "Digits on a line are prime. ".repeat(30).trim().to_owned();
    for members in [
        format!(r#""ruleset":"{prose}""#),
        format!(r#""cage":[{{"cells":[],"value":"rules: {prose}"}}]"#),
    ] {
        let notes = only(object(&members)).notes;
        assert_eq!(notes, [Note::Prose(prose.as_str().into())]);
        assert!(notes[0].doubts_rules() && format!("{:#}", notes[0]).contains(&prose));
        let brief = notes[0].to_string();
        assert!(brief.contains("are prime") && brief.len() < 300);
    }
}

#[test]
fn a_published_solution_is_held_to_the_rules() {
    let (fits, breaks) = ("1234341221434321", "2134342112434312");
    let odd = r#""odd":[{"cell":"R1C1"}]"#;
    let inside = |solution: &str| {
        let values: Vec<_> = solution.chars().map(String::from).collect();
        object(&format!(r#"{odd},"solution":[{}]"#, values.join(",")))
    };
    let beside = |solution: &str| format!(r#"{{"solution":"{solution}","x":{}}}"#, object(odd));
    for input in [inside(fits), beside(fits)] {
        assert_eq!(only(input).notes, []);
    }
    for input in [inside(breaks), beside(breaks)] {
        let notes = only(input).notes;
        assert!(matches!(&notes[..], [Note::SolutionBreaksRules(why)] if why.contains("r1c1=2")));
    }
}

#[test]
fn fog_and_corner_marks_are_not_left_out_in_silence() {
    for input in [object(r#""foglight":["R1C1"]"#), object_with(r#""cornerPencilMarks":[1]"#, "")] {
        assert!(matches!(only(input).notes[..], [Note::Unread(_)]));
    }
}
