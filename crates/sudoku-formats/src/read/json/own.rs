//! The keys that our own JSON has beside a puzzle.

use sudoku_core::text::{self, ReadOptions, Symbols};
use sudoku_core::{PencilMarks, Position, Puzzle};

use crate::read::formats::JsonObject;
use crate::record::Record;

pub fn string(object: &JsonObject, key: &str) -> Option<String> {
    serde_json::from_str(object.get(key)?.get()).ok()
}

/// Adds what the keys beside a puzzle say of it.
pub fn with_work(mut record: Record, object: &JsonObject) -> Result<Record, String> {
    let mut options = ReadOptions::default();
    (options.shape, options.symbols) = (Some(record.position.shape()), Some(Symbols::STANDARD));
    let read = |object: &JsonObject, key: &str| {
        let found = string(object, key).and_then(|text| text::read(&text, options).next());
        let found = found.transpose().map_err(|error| format!("in `{key}`: {}", error.message()));
        found.map(|found| found.map(|found| found.position))
    };
    let marks = |object: &JsonObject, key: &str| -> Result<Option<PencilMarks>, String> {
        Ok(read(object, key)?.and_then(|position| position.starting_candidates().cloned()))
    };
    let mut position = record.position;
    let fits = |candidates: &PencilMarks| candidates.singles() == *position.givens();
    // A solve path keeps a player's work under `progress`, and `candidates` are then the marks.
    let progress = object.get("progress").and_then(|it| serde_json::from_str(it.get()).ok());
    let (starting, pencilled) = match (&progress, marks(object, "candidates")?) {
        (Some(progress), candidates) => (marks(progress, "starting_candidates")?, candidates),
        (None, Some(candidates)) if fits(&candidates) => {
            (Some(candidates), marks(object, "marks")?)
        }
        (None, candidates) => (None, marks(object, "marks")?.or(candidates)),
    };
    if let Some(starting) = starting {
        if !fits(&starting) {
            return Err("the puzzle is not the cells that have one starting candidate".to_owned());
        }
        position = Position::from_candidates(starting);
    }
    if let Some(entries) = read(progress.as_ref().unwrap_or(object), "entries")? {
        position =
            position.with_entries(entries.givens()).map_err(|e| format!("in `entries`: {e}"))?;
    }
    if let Some(marks) = pencilled {
        position = position.with_marks(marks).map_err(|error| error.to_string())?;
    }
    record.position = position;
    Ok(record)
}
