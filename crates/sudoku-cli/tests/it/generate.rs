//! `sudoku gen`

use serde_json::Value;

use crate::run::{Run, answer, run};

fn generate(flags: &str) -> Run {
    run(&["gen"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "")
}

fn puzzles(flags: &str) -> String {
    let Run { stdout, stderr, code } = generate(flags);
    assert_eq!((code, &*stderr), (0, ""), "{flags}");
    stdout
}

/// Seeds are a promise: never accept a change to this snapshot's puzzles.
#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let transcript = [
        "--difficulty expert --seed 42",
        "--difficulty expert --seed 42 --count 3",
        "--seed 42 --start 7 --size 6 --symmetry mirror --clues 14.. --format json",
        "--seed 42 --box 3x2 --clues ..9 --count 2 --format grid",
        "--seed 42 --rating 7.0.. --format line",
        "--seed 42 --rating ..1.2 --format line",
        "--seed 42 --techniques hidden-single,naked-single --require x-wing --format line",
    ]
    .map(|flags| {
        let alone = puzzles(&format!("{flags} --threads 1"));
        assert_eq!(alone, puzzles(&format!("{flags} --threads 2")), "{flags}");
        format!("$ sudoku gen {flags}\n{alone}")
    });
    insta::assert_snapshot!(transcript.concat());
}

#[test]
fn minutes_are_met_and_what_is_no_range_of_minutes_is_refused() {
    for (minutes, seconds) in [("3..4", 180..=240), ("1.5..2", 90..=120), ("20..", 1200..=u64::MAX)]
    {
        let made = puzzles(&format!("--minutes {minutes} --seed 1 --format json"));
        let [made, rated]: [Value; 2] = [&made, &answer(&["rate", "--format", "json"], &made)]
            .map(|json| serde_json::from_str(json).unwrap());
        assert!(seconds.contains(&rated["seconds"].as_u64().unwrap()), "{rated}");
        assert_eq!(made["seconds"], rated["seconds"]);
    }
    for minutes in ["..", "-1..3", "nan", "inf", "3-4", "1...5", "4..3", "0"] {
        let Run { stdout, code, .. } = generate(&format!("--minutes={minutes}"));
        assert_eq!((code, &*stdout), (2, ""), "{minutes}");
    }
}

#[test]
fn shards_join_up_to_the_whole_sequence() {
    let shard = |start| puzzles(&format!("-d medium --seed 1 --start {start} --count 10"));
    assert_eq!([0, 10, 20].map(shard).concat(), puzzles("-d medium --seed 1 -n 30 --threads 3"));
}

#[test]
fn a_fresh_seed_is_told_and_makes_the_same_again() {
    let Run { stdout, stderr, .. } = generate("--format json");
    let seed = &serde_json::from_str::<Value>(&stdout).unwrap()["seed"];
    assert!(stderr.contains(&format!("--seed {seed} ")), "{stderr}");
    assert_eq!(puzzles(&format!("--format json --seed {seed}")), stdout);
    assert_ne!(generate("--format json").stdout, stdout);
}

#[test]
fn the_other_commands_read_what_it_writes() {
    let grids = puzzles("-d hard --seed 1 --count 2 --format grid");
    let rated = answer(&["rate", "--format", "line"], grids);
    assert_eq!(rated.lines().filter(|line| line.ends_with(" hard")).count(), 2, "{rated}");
}

#[test]
fn a_bad_or_impossible_request_is_refused_with_its_cause() {
    for (flags, cause) in [
        ("--size 4 --difficulty expert", "no expert 4x4 puzzle"),
        ("--clues ..16", "fewer than 17 clues"),
        ("--clues few", "expected MIN..MAX"),
        ("--rating ..", "at least one end"),
        ("--size 7", "7"),
        ("--size 9 --box 2x3", "side 6, not 9"),
        ("--require x-wink", "x-wink"),
        ("--start 18446744073709551615 --count 2", "pass the last index"),
    ] {
        let Run { stdout, stderr, code } = generate(flags);
        assert_eq!((code, &*stdout), (2, ""), "{flags}");
        assert!(stderr.contains(cause), "{flags}: {stderr}");
    }
}

#[test]
fn a_spent_budget_keeps_the_puzzles_made_and_says_what_to_relax() {
    let flags = "--seed 1 --clues ..23 --format line";
    let Run { stdout, stderr, code } = generate(&format!("{flags} --count 1000 --budget 1500"));
    let made = stdout.lines().count();
    assert!(code == 3 && made > 0, "{stderr}");
    assert!(stderr.contains(&format!("made {made} of 1000; at index {made} ")), "{stderr}");
    assert!(stderr.ends_with("raise the top of --clues, or raise --budget\n"), "{stderr}");
    assert_eq!(stdout, puzzles(&format!("{flags} --count {made}")));
}

#[test]
fn with_nothing_made_an_old_file_stays() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&file, "old").unwrap();
    let flags = ["gen", "--clues", "17", "--budget", "1", "--output", file.to_str().unwrap()];
    assert_eq!(run(&flags, "").code, 3);
    assert_eq!(std::fs::read(&file).unwrap(), b"old");
}
