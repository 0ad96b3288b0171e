//! Holds the command to what the release printed, in all that `docs/stability.md` calls stable.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::run::{TOP, answer, run};

fn recording(name: &str) -> String {
    fs::read_to_string(Path::new(TOP).join(format!("fixtures/released/{name}.txt"))).unwrap()
}

/// The keys of a command whose values are prose or a choice, so that only their form is stable.
fn free_keys(command: &str) -> &'static [&'static str] {
    match command {
        "explain" | "hint" => &["error", "text", "steps"],
        "check" => &["error", "conflict", "repairs"],
        "techniques" => &["title", "idea", "example"],
        _ => &["error", "text"],
    }
}

/// Whether `now` has all that `then` had. It may have more keys.
fn keeps(then: &Value, now: &Value, free: &[&str]) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(key, then)| {
            now.get(key).is_some_and(|now| match free.contains(&key.as_str()) {
                true => has_form_of(then, now),
                false => keeps(then, now, free),
            })
        }),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(a, b)| keeps(a, b, free))
        }
        _ => then == now,
    }
}

fn has_form_of(then: &Value, now: &Value) -> bool {
    match (then, now) {
        // Only some steps are chains, and each line of a proof has the keys of its kind.
        (Value::Object(then), Value::Object(now)) => then.iter().all(|(key, then)| match &**key {
            "notation" => true,
            "proof" => now.get(key).is_some_and(Value::is_array),
            _ => now.get(key).is_some_and(|now| has_form_of(then, now)),
        }),
        (Value::Array(then), Value::Array(now)) => {
            then.iter().zip(now).all(|(then, now)| has_form_of(then, now))
        }
        _ => std::mem::discriminant(then) == std::mem::discriminant(now),
    }
}

fn line_keeps(command: &str, then: &str, now: &str) -> bool {
    if then.starts_with('{') {
        let [then, now] = [then, now].map(|line| serde_json::from_str(line).unwrap_or_default());
        return keeps(&then, &now, free_keys(command));
    }
    // What follows the verdict is prose, or depends on the choice of steps.
    let end: &[char] = match command {
        "explain" => &[' '],
        "check" | "verify" => &[':'],
        _ => &[],
    };
    then.split(end).next() == now.split(end).next()
}

fn replay(command: &str) {
    let recording = recording(command);
    let cases: Vec<_> = recording.split("$ sudoku ").skip(1).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let [arguments, then @ .., exit] = &case.lines().collect::<Vec<_>>()[..] else {
            panic!("a case has a command and an exit code: {case}");
        };
        let ran = run(&arguments.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(&format!("exit {}", ran.code), exit, "{arguments}: {}", ran.stderr);
        let now: Vec<_> = ran.stdout.lines().collect();
        if command == "techniques" {
            for then in then {
                assert!(now.iter().any(|now| line_keeps(command, then, now)), "lost: {then}");
            }
            continue;
        }
        assert_eq!(then.len(), now.len(), "{arguments}");
        for (then, now) in then.iter().zip(now) {
            assert!(line_keeps(command, then, now), "{arguments}\nthen: {then}\nnow:  {now}");
        }
    }
}

#[test]
fn solving_is_as_released() {
    ["solve", "count", "check"].into_iter().for_each(replay);
}

#[test]
fn teaching_is_as_released() {
    ["explain", "hint", "verify", "techniques"].into_iter().for_each(replay);
}

#[test]
fn ratings_and_forms_are_as_released() {
    ["rate", "canon", "convert"].into_iter().for_each(replay);
}

#[test]
fn seeds_are_as_released() {
    replay("gen");
}

#[test]
fn every_released_flag_and_value_is_still_offered() {
    for line in recording("flags").lines() {
        let (command, words) = line.split_once(": ").unwrap();
        let help = match command {
            "sudoku" => answer(&["--help"], ""),
            _ => answer(&[command, "--help"], ""),
        };
        let offered: Vec<_> = help.split([' ', '\n', ',', ':', '.', ']']).collect();
        for word in words.split(' ') {
            assert!(offered.contains(&word), "`{command}` has lost {word}");
        }
    }
}

#[test]
fn a_new_key_or_other_prose_is_no_break_and_any_other_change_is() {
    let then = json!({"count": 2, "list": [1], "text": "a", "steps": [{"cell": "r1c1"}]});
    let holds_with = |key: &str, value: Value| {
        let mut now = then.clone();
        now[key] = value;
        keeps(&then, &now, free_keys("hint"))
    };
    assert!(holds_with("new", json!(1)) && holds_with("text", json!("b")));
    assert!(holds_with("steps", json!([{"cell": "r2c2"}, {"cell": "r3c3"}])));
    assert!(!holds_with("count", json!(3)) && !holds_with("list", json!([1, 1])));
    assert!(!holds_with("text", json!(null)) && !holds_with("steps", json!([{"place": "r1c1"}])));
}
