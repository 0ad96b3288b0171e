//! The JSON of f-puzzles.com, in which setters exchange variant puzzles. Every key is read, known
//! to be harmless, pointed out or refused.

mod clues;
mod drawings;
mod fields;
mod grid;
pub mod link;

use serde_json::value::RawValue;
use sudoku_core::Puzzle;
use sudoku_core::text::ReadOptions;

use self::clues::Clues;
use self::drawings::Drawings;
use self::fields::Fields;
use self::grid::Cells;
use super::board::cause;
use super::signature::{JsonObject, Outcome};
use crate::fpuzzles::{Form, KEYS, MAX_LENGTH, prose_of};
use crate::read::published;
use crate::record::{Note, Record};

const HARMLESS: &[&str] =
    &["successMessage", "highlightConflicts", "disabledlogic", "truecandidatesoptions"];

const FOG: [&str; 3] = ["fogofwar", "foglight", "triggereffect"];

pub fn matches(object: &JsonObject) -> bool {
    let (has_size, grid) = (object.contains_key("size"), object.get("grid"));
    let has_cells = grid.is_some_and(|grid| starts_with(grid.get(), "[[{"));
    let has_rules = || object.iter().any(|(key, value)| states_rule(key, value.get()));
    has_size && has_cells || (has_size || grid.is_some()) && has_rules()
}

/// Whether a member of some object is a rule as f-puzzles writes it.
pub fn states_rule(name: &str, value: &str) -> bool {
    KEYS.iter().find(|key| key.name == name).is_some_and(|key| match key.form {
        Form::Flag(_) => value == "true",
        Form::Word(..) => starts_with(value, "[\""),
        _ => starts_with(value, "[{"),
    })
}

fn starts_with(json: &str, marks: &str) -> bool {
    json.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(marks.len()).eq(marks.bytes())
}

pub fn read(object: &JsonObject, options: ReadOptions) -> Vec<Outcome> {
    vec![puzzle(object, options)]
}

fn puzzle(object: &JsonObject, options: ReadOptions) -> Outcome {
    if object.iter().map(|(key, value)| key.len() + value.get().len()).sum::<usize>() > MAX_LENGTH {
        return Err("it is larger than the limit of 1 MiB".to_owned());
    }
    let mut object = Fields::new(object.clone());
    let cells = Cells::take(&mut object)?;
    let regions = cells.regions(options)?;
    let Clues { mut clues, blank } = Clues::take(&mut object, &regions)?;
    clues.extend(cells.parities().filter(|it| !clues.contains(it)).cloned().collect::<Vec<_>>());
    let rules = regions.replacing_clues(clues).map_err(cause)?;
    let Drawings { mut unexplained, mut metadata } = Drawings::take(&mut object, &rules)?;
    let mut record = Record::from(cells.position(rules)?);
    let rules = record.position.rules();

    record.title = object.text("title").or(metadata.remove("title"));
    record.author = object.text("author").or(metadata.remove("author"));
    let solution = object.raw("solution").map(RawValue::get);
    let prose: Vec<_> =
        object.text("ruleset").into_iter().chain(metadata.remove("rules")).collect();
    let is_set = |text: String| !["[]", "false"].contains(&text.as_str());
    let has_fog = FOG.map(|key| object.text(key).is_some_and(is_set)).contains(&true);
    object.finish(HARMLESS)?;

    let shaded = drawings::shaded(rules);
    let coloured = cells.coloured().find(|cell| !shaded.contains(cell));
    unexplained.extend(coloured.map(|cell| format!("coloured cells, the first at {cell}")));
    unexplained.extend(blank.iter().map(|key| format!("a blank `{key}`")));
    let mut notes = Vec::new();
    if !unexplained.is_empty() {
        let list = unexplained.join("; ");
        notes.push(Note::UnreadRule(format!(
            "these drawings are left out, and may show a rule: {list}"
        )));
    }
    let solution = solution.or(metadata.get("solution").map(String::as_str));
    notes.extend(solution.and_then(|solution| published::check(&record.position, solution)));
    let prose = Some(prose.join("\n")).filter(|it| !it.is_empty() && *it != prose_of(rules));
    notes.extend(prose.map(|prose| Note::Prose(prose.into())));
    if has_fog {
        let note = "its fog is left out, so clues that a player would not yet see are used";
        notes.push(Note::Unread(note.to_owned()));
    }
    if cells.has_corner_marks() {
        let note = "corner marks are not read, as they need not list all of a cell's candidates";
        notes.push(Note::Unread(note.to_owned()));
    }
    Ok(Record { notes, ..record })
}
