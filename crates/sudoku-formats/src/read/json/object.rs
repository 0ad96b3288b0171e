//! Finds the puzzles in one JSON value.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use sudoku_core::text::{self, ParseError, ReadOptions, Record, Symbols};
use sudoku_core::{PencilMarks, Position, Puzzle, Shape};

use super::cut::{line_and_cause, opens_records};
use crate::read::keys;
use crate::read::limits::MAX_LINE;
use crate::read::queue::Queue;

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// The search through one record.
struct Search<'a> {
    /// The last place whose line is known, and that line.
    cursor: (usize, u64),
    record: &'a str,
    first_line: u64,
    queue: &'a mut Queue,
}

/// Queues the puzzles of a value that starts on `line`, or else one fault.
pub fn read(record: &str, line: u64, options: ReadOptions, queue: &mut Queue) {
    let before = queue.records;
    let mut search = Search { cursor: (0, line), record, first_line: line, queue };
    if record.starts_with('{') {
        match serde_json::from_str(record) {
            Ok(object) => search.object(&object, options),
            Err(error) => {
                let ((line, cause), column) = (line_and_cause(&error, line), error.column());
                queue.refuse(line, format!("this JSON is broken at column {column}: {cause}"));
            }
        }
    } else {
        search.value(record, options, true);
    }
    if queue.records == before {
        queue.refuse(line, "this JSON record holds no puzzle");
    }
}

impl<'a> Search<'a> {
    fn object(&mut self, object: &Object<'a>, mut options: ReadOptions) {
        options.shape = options.shape.or_else(|| string(object, "box")?.parse::<Shape>().ok());
        let mut members: Vec<_> =
            object.iter().filter(|(key, _)| !keys::is_solution(key)).collect();
        members.sort_by_key(|(key, value)| {
            (keys::puzzle_rank(key).unwrap_or(usize::MAX), value.get().as_ptr())
        });
        let before = self.queue.records;
        for (key, value) in members {
            let (value, is_named) = (value.get(), keys::puzzle_rank(key).is_some());
            if !is_named || holds_records(value) {
                self.value(value, options, is_named);
            } else {
                let title = object
                    .keys()
                    .find(|key| keys::is_title(key))
                    .and_then(|key| string(object, key));
                for found in cells(value, options) {
                    let found = found.map(|record| with_work(record, title.clone(), object));
                    match found {
                        Ok(Err(cause)) => self.refuse(value, cause),
                        Ok(Ok(record)) => self.found(value, Ok(record)),
                        Err(error) => self.found(value, Err(error)),
                    }
                }
            }
            if is_named && self.queue.records > before {
                return;
            }
        }
    }

    /// Where a value is not `expected` to hold puzzles, faults in it are passed over.
    fn value(&mut self, value: &'a str, options: ReadOptions, expected: bool) {
        if !holds_records(value) {
            for found in cells(value, options).into_iter().filter(|found| expected || found.is_ok())
            {
                self.found(value, found);
            }
        } else if let Ok(object) = serde_json::from_str(value) {
            self.object(&object, options);
        } else {
            let (start, before) = (self.queue.records, self.queue.puzzles);
            for element in serde_json::from_str::<Vec<&RawValue>>(value).unwrap_or_default() {
                let records = self.queue.records;
                self.value(element.get(), options, expected);
                if self.queue.records == records && records > start && self.queue.puzzles > before {
                    self.refuse(element.get(), "this JSON record holds no puzzle".to_owned());
                }
            }
        }
    }

    fn found(&mut self, value: &str, found: Result<Record, ParseError>) {
        let (line, start) = self.place(value);
        let indent = match found {
            Ok(_) => 0,
            Err(_) => {
                self.record[..start].chars().rev().take(MAX_LINE).take_while(|&c| c != '\n').count()
            }
        };
        self.queue.found(found, line, indent + usize::from(value.starts_with('"')));
    }

    fn refuse(&mut self, value: &str, cause: String) {
        let (line, _) = self.place(value);
        self.queue.refuse(line, cause);
    }

    /// The line and the offset of a part of the record.
    fn place(&mut self, part: &str) -> (u64, usize) {
        let start = part.as_ptr().addr() - self.record.as_ptr().addr();
        let (from, line) = if self.cursor.0 <= start { self.cursor } else { (0, self.first_line) };
        let ends = memchr::memchr_iter(b'\n', &self.record.as_bytes()[from..start]).count();
        self.cursor = (start, line + ends as u64);
        (self.cursor.1, start)
    }
}

/// Whether the value is an object or a list of records, rather than the cells of one puzzle.
fn holds_records(value: &str) -> bool {
    let is_list = value.starts_with('[') && opens_records(value.as_bytes()) == Some(true);
    value.starts_with('{') || is_list
}

/// The puzzles of a string, a number or an array.
fn cells(value: &str, options: ReadOptions) -> Vec<Result<Record, ParseError>> {
    if value.len() > MAX_LINE {
        return Vec::new();
    }
    let string = serde_json::from_str::<String>(value);
    let mut found: Vec<_> = text::read(string.as_deref().unwrap_or(value), options).collect();
    for record in found.iter_mut().flatten() {
        // Our own JSON is always in the standard symbols.
        record.doubt = None;
        record.title = None;
    }
    found
}

fn string(object: &Object, key: &str) -> Option<String> {
    serde_json::from_str(object.get(key)?.get()).ok()
}

/// Adds what the keys beside a puzzle say of it.
fn with_work(mut record: Record, title: Option<String>, object: &Object) -> Result<Record, String> {
    let mut options = ReadOptions::default();
    (options.shape, options.symbols) = (Some(record.position.shape()), Some(Symbols::STANDARD));
    let read = |object: &Object, key: &str| {
        let found = string(object, key).and_then(|text| text::read(&text, options).next());
        let found = found.transpose().map_err(|error| format!("in `{key}`: {}", error.message()));
        found.map(|found| found.map(|found| found.position))
    };
    let marks = |object: &Object, key: &str| -> Result<Option<PencilMarks>, String> {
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
    (record.position, record.title) = (position, title);
    Ok(record)
}
