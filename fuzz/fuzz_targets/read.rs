//! Feeds any bytes to all the readers, and what they find to all the writers.

#![no_main]

use sudoku_core::Puzzle;
use sudoku_core::text;
use sudoku_formats::{FileFormat, ReadOptions, Record, read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut options = ReadOptions::default();
    match bytes.len() % 16 {
        0 => options.shape = "3x2".parse().ok(),
        1 => options.symbols = "0-F".parse().ok(),
        3 => options.column = Some("2".into()),
        _ => {}
    }
    let found: Vec<_> = read(bytes, &options).collect();
    assert!(!found.is_empty(), "every input gives a puzzle or says why not");
    for record in found.iter().flatten().take(4) {
        check_json(record);
        if record.position.rules().is_classic() {
            check_drawing(record);
        }
        let _ = write(record, FileFormat::ALL[bytes.len() % FileFormat::ALL.len()]);
    }
});

/// Whatever was read comes back whole from our JSON.
fn check_json(record: &Record) {
    let json = write(record, FileFormat::Json).unwrap().text;
    let again: Vec<_> = read(json.as_bytes(), &ReadOptions::default()).collect();
    assert!(
        matches!(&again[..], [Ok(only)] if only.position == record.position),
        "{json}{again:?}"
    );
}

/// A classic puzzle can be drawn, and the drawing reads back as the same grid.
fn check_drawing(record: &Record) {
    let givens = record.position.givens();
    let mut options = text::ReadOptions::default();
    options.symbols = Some(record.symbols);
    let drawing = text::draw(givens, record.symbols);
    let again: Vec<_> = text::read(&drawing, options).collect();
    assert!(
        matches!(&again[..], [Ok(only)] if only.position.givens() == givens),
        "{drawing}{again:?}"
    );
}
