//! The files of `fixtures/pastes`, in the forms of other programs and of people's posts.

use std::fs;
use std::path::Path;

use sudoku_core::text::{self, ReadOptions};
use sudoku_core::{PencilMarks, Position, Puzzle};

use crate::support::{found, only};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/pastes");

/// A row of an `expected.tsv`.
struct Paste {
    name: String,
    bytes: Vec<u8>,
    outcome: String,
    givens: String,
    detail: Option<String>,
}

fn pastes() -> Vec<Paste> {
    let mut pastes = Vec::new();
    for folder in [Path::new(FOLDER), &Path::new(FOLDER).join("second")] {
        let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
        let before = pastes.len();
        for row in table.lines().filter(|row| !row.starts_with('#')) {
            let fields: Vec<String> = row.split('\t').map(Into::into).collect();
            let path = folder.join(&fields[0]);
            pastes.push(Paste {
                name: path.display().to_string(),
                bytes: fs::read(path).unwrap(),
                outcome: fields[1].clone(),
                givens: fields[2].clone(),
                detail: fields.get(3).filter(|detail| *detail != "-").cloned(),
            });
        }
        let files = fs::read_dir(folder).unwrap().flatten().filter(|it| it.path().is_file());
        assert_eq!(pastes.len() - before, files.count() - 1, "a file has no row");
    }
    pastes
}

/// The entries as `r1c2=2`, then the removed candidates as `r1c4-5`.
fn work(position: &Position) -> String {
    let entries = position.entries().into_iter().flat_map(|entries| entries.clues());
    let mut words: Vec<_> = entries.map(|it| format!("{}={}", it.cell, it.digit)).collect();
    let (allowed, left) = (PencilMarks::allowed_by(&position.filled()), position.candidates());
    for cell in position.shape().cells() {
        words.extend((allowed.get(cell) - left.get(cell)).iter().map(|it| format!("{cell}-{it}")));
    }
    words.join(" ")
}

#[test]
fn every_paste_has_its_outcome() {
    for Paste { name, bytes, outcome, givens, detail } in pastes() {
        let found = found(&bytes);
        assert_eq!(found.len(), if outcome == "three" { 3 } else { 1 }, "{name}: {found:?}");
        let has_detail = |text: &str| detail.as_ref().is_none_or(|detail| text.contains(detail));
        for found in found {
            let position = match found {
                Ok(record) => record.position,
                Err(error) => {
                    let names_cause = match &*outcome {
                        "variant" => {
                            ["variant", "jigsaw"].iter().any(|it| error.message().contains(it))
                        }
                        "read-or-refuse" => error.message().contains("triples"),
                        _ => false,
                    };
                    assert!(names_cause && has_detail(error.message()), "{name}: {error}");
                    continue;
                }
            };
            assert!(givens == "-" || position.givens().to_string() == givens, "{name}");
            assert_eq!(position.rules().is_classic(), outcome != "variant", "{name}");
            if outcome == "progress" {
                assert!(position.entries().is_some(), "{name}");
                assert!(
                    detail.as_ref().is_none_or(|it| *it == work(&position)),
                    "{name}: {}",
                    work(&position)
                );
            } else {
                assert!(has_detail(&position.rules().to_string()), "{name}");
            }
        }
    }
}

#[test]
fn a_players_work_is_read_to_the_last_mark() {
    let read = |name| work(&only(fs::read(Path::new(FOLDER).join(name)).unwrap()).position);
    assert_eq!(read("simple-saved.ss"), "r1c1=6 r1c2-4");
    assert_eq!(read("start-and-progress.txt"), "r1c7=3 r1c9=7");
    assert!(read("line-with-eliminations.txt").ends_with(" r4c1-7 r4c6-7"));
    for name in ["hodoku-save.txt", "opensudoku-cells-v2.opensudoku", "sudocue.sdx", "gnome.save"] {
        assert_eq!(read(name), "r1c1=6", "{name}");
    }
}

#[test]
fn the_solution_of_a_variant_obeys_the_rules_that_were_read() {
    let first = "623945178187362459549178263976581342815234796234697581358719624462853917791426835";
    let second =
        "127469853365782491984513672652347189791658324843291567478125936219836745536974218";
    let cases = [
        ("ipuz-killer.ipuz", first),
        ("libresudoku-killer.json", first),
        ("second/ipuz-killer.ipuz", second),
        ("second/killer-string.txt", second),
        ("second/libresudoku-killer.json", second),
    ];
    for (name, solution) in cases {
        let position = only(fs::read(Path::new(FOLDER).join(name)).unwrap()).position;
        let transposed: String = (0..81).map(|at| &solution[at % 9 * 9 + at / 9..][..1]).collect();
        assert!(!position.rules().is_broken_by(&solution.parse().unwrap()), "{name}");
        assert!(position.rules().is_broken_by(&transposed.parse().unwrap()), "{name}");
    }
}

#[test]
fn other_encodings_and_line_ends_make_no_difference() {
    let positions = |bytes: &[u8]| -> Vec<_> {
        found(bytes).into_iter().map(|found| found.ok().map(|it| it.position)).collect()
    };
    for Paste { name, bytes, .. } in pastes() {
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let variants: [Vec<u8>; 5] = [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
            text.replace('\n', "\r").into(),
            format!("\n\n{}", text.trim_end_matches('\n')).into(),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(positions(variant), positions(&bytes), "{name}, variant {index}");
        }
    }
}

#[test]
fn the_core_alone_reads_no_variant_link_or_id_as_classic() {
    let is_link_or_id =
        |paste: &&Paste| paste.name.ends_with(".txt") || paste.name.ends_with(".sav");
    let pastes = pastes();
    for paste in pastes.iter().filter(|paste| paste.outcome == "variant").filter(is_link_or_id) {
        let text = str::from_utf8(&paste.bytes).unwrap();
        let found: Vec<_> = text::read(text, ReadOptions::default()).collect();
        assert!(!found.is_empty() && found.iter().all(Result::is_err), "{}: {found:?}", paste.name);
    }
}
