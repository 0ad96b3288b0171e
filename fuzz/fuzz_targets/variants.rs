//! Feeds text to the readers of variants, bare and packed into a link, and holds whatever they
//! accept to a round trip. Packing it here lets a mutation reach the JSON inside a link.

#![no_main]

use sudoku_core::Puzzle;
use sudoku_core::rules::GlobalRule;
use sudoku_formats::{FileFormat, ReadOptions, Record, read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ReadOptions::default();
    let text = match (bytes.len() % 8, str::from_utf8(bytes)) {
        (0, Ok(text)) => {
            format!("see f-puzzles.com/?load={} now", lz_str::compress_to_base64(text))
                .replace('+', " ")
                .into_bytes()
        }
        (1, _) => {
            options.variants.push(GlobalRule::ALL[bytes.len() / 8 % GlobalRule::ALL.len()]);
            bytes.to_vec()
        }
        _ => bytes.to_vec(),
    };
    let found: Vec<_> = read(&text, &options).collect();
    assert!(!found.is_empty(), "every input gives a puzzle or says why not");
    let variants = found.iter().flatten().filter(|it| !it.position.rules().is_classic());
    variants.take(2).for_each(check_round_trips);
});

fn check_round_trips(record: &Record) {
    let back = |record: &Record, format| {
        let text = write(record, format).ok()?.text;
        match &read(text.as_bytes(), &ReadOptions::default()).collect::<Vec<_>>()[..] {
            [Ok(only)] => Some(only.clone()),
            other => panic!("{text}{other:?}"),
        }
    };
    let ours = back(record, FileFormat::Json).expect("our JSON holds every puzzle");
    assert_eq!(ours.position, record.position);

    // F-puzzles may state the same rules in other words, but only once.
    let Some(theirs) = back(record, FileFormat::Fpuzzles) else { return };
    let (before, after) = (&record.position, &theirs.position);
    assert_eq!(before.filled().values(), after.filled().values());
    assert_eq!(before.candidates().sets(), after.candidates().sets());
    assert!(before.rules().clues().len() <= after.rules().clues().len());
    let again = back(&theirs, FileFormat::Sudokupad).expect("it was written before");
    assert_eq!(again.position, theirs.position);
}
