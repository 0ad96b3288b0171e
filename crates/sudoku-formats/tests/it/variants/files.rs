//! Variants in files and links as people save and paste them.

use std::path::Path;

use sudoku_core::rules::GlobalRule;
use sudoku_core::{Puzzle, Solver};
use sudoku_formats::{FileFormat, ReadOptions, read, write};

use super::{assert_refused, object};
use crate::support::{PUZZLE, found, only};

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/variants");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn each_fixture_has_its_rules_and_one_solution_however_it_is_saved() {
    for row in fixture("expected.tsv").lines().skip(1) {
        let [name, rules, solution] = row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let (text, solver) = (fixture(name), Solver::new());
        let record = only(&text);
        assert_eq!((record.position.rules().to_string(), &record.notes), (rules.into(), &vec![]));
        let solutions = solver.solutions(&record.position).take(2);
        assert_eq!(solutions.map(|it| it.unwrap().to_string()).collect::<Vec<_>>(), [solution]);

        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for saved in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
        {
            assert_eq!(only(saved), record, "{name}");
        }
    }
}

#[test]
fn a_link_reads_alike_wherever_it_was_pasted() {
    let json = fixture("killer-6x6.json");
    let (expected, packed) = (only(&json), lz_str::compress_to_base64(&json));
    assert!(packed.contains('+') && packed.contains('/'), "these need to be tried");
    let encoded = packed.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let unpadded = packed.trim_end_matches('=');
    for packed in
        [&packed, unpadded, &encoded, &packed.replace('+', " "), &packed.replace('+', "%20")]
    {
        for text in [
            format!("https://www.f-puzzles.com/?load={packed}"),
            format!("f-puzzles.com/?solve=true&load={packed}&x=1"),
            format!("Try this one: https://sudokupad.app/fpuzzles{packed} and tell me"),
            format!("[a puzzle](https://beta.sudokupad.app/fpuz{packed}?setting-nogrid=1)."),
            format!("<https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{packed}>"),
            format!("fpuzzles{packed}"),
            format!("{{\"link\": \"https://sudokupad.app/fpuzzles{packed}\"}}"),
            format!("id,puzzle\n7,https://sudokupad.app/fpuzzles{packed}\n"),
        ] {
            let record = only(&text);
            assert_eq!(
                (&record.position, &record.title),
                (&expected.position, &expected.title),
                "{text}"
            );
        }
    }
}

/// A brace, and then each code is the phrase before it made one longer: some 200 MB in all.
fn endless_braces() -> String {
    let codes = [(0, 2), (123, 8)].into_iter().chain((4..20_000u32).map(|it| (it, it.ilog2() + 1)));
    let bits: Vec<_> =
        codes.flat_map(|(code, width)| (0..width).map(move |at| code >> at & 1)).collect();
    let alphabet: Vec<_> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    bits.chunks(6)
        .map(|six| alphabet[six.iter().fold(0, |sum, bit| 2 * sum + bit) as usize])
        .collect()
}

#[test]
fn links_that_hold_no_rules_or_too_much_are_refused() {
    let packed = lz_str::compress_to_base64(&fixture("killer-6x6.json"));
    for (rest, cause) in [
        (format!("fpuzzles{}", &packed[..200]), "cut short"),
        (format!("fpuzzles{}", endless_braces()), "limit of 1 MiB"),
        (format!("fpuzzles{}", lz_str::compress_to_base64("[1]")), "damaged"),
        (format!("scl{packed}"), "`scl` or `ctc`"),
        ("j7rbfl2x9a".into(), "server"),
    ] {
        assert_refused(&format!("https://sudokupad.app/{rest}"), cause);
    }
    let in_record = format!(r#"{{"link":"https://sudokupad.app/fpuz{}"}}"#, &packed[..200]);
    assert_refused(&in_record, "cut short");
    assert_refused("https://f-puzzles.com/?id=y8xk2pqr", "server");
}

#[test]
fn variants_with_the_same_givens_stay_apart() {
    let (king, knight) = (object(r#""antiking":true"#), object(r#""antiknight":true"#));
    let link = |json: &str| write(&only(json), FileFormat::Sudokupad).unwrap().text;
    for text in [
        format!("{king}\n{knight}\n"),
        format!("[{king},{knight}]"),
        format!(r#"{{"monday":{king},"tuesday":{knight}}}"#),
        link(&king) + &link(&knight),
        link(&king).replace('\n', " ") + &link(&knight),
    ] {
        let rules = found(&text).into_iter().map(|it| it.unwrap().position.rules().to_string());
        assert_eq!(rules.collect::<Vec<_>>(), ["anti-king", "anti-knight"], "{text}");
    }
}

#[test]
fn a_plainer_copy_beside_a_variant_does_not_hide_its_rules() {
    let (king, blank) = (object(r#""antiking":true"#), ".".repeat(16));
    let record = only(format!(r#"{{"name":"Kings","puzzle":"{blank}","fpuzzles":{king}}}"#));
    assert_eq!(record.position.rules().to_string(), "anti-king");
    assert_eq!(record.title.as_deref(), Some("Kings"));

    let link = write(&record, FileFormat::Sudokupad).unwrap().text;
    let record = only(format!(r#"{{"puzzle":"{PUZZLE}","url":"{}"}}"#, link.trim()));
    assert!(record.notes[0].doubts_rules() && record.notes[0].to_string().contains("`url`"));
    assert_refused(&format!(r#"{{"puzzle":"{PUZZLE}","arrow":[{{"cells":[]}}]}}"#), "`arrow`");
}

#[test]
fn the_option_adds_its_rules_to_every_puzzle() {
    let mut options = ReadOptions::default();
    options.variants = vec![GlobalRule::Diagonal];
    let text =
        format!("Sudoku X\n{}{}", format!("{PUZZLE}\n").repeat(6), object(r#""antiking":true"#));
    let records: Vec<_> = read(text.as_bytes(), &options).map(Result::unwrap).collect();
    let mut expected = vec!["rising-diagonal, falling-diagonal"; 6];
    expected.push("rising-diagonal, falling-diagonal, anti-king");
    assert!(records.iter().map(|it| it.position.rules().to_string()).eq(expected));
    assert_eq!(records[0].notes, [], "the title names the rule that was added");

    let large = format!("P{}", ".".repeat(624));
    let error = read(large.as_bytes(), &options).next().unwrap().unwrap_err();
    assert!(error.message().contains("at most 16x16"), "{error}");
}
