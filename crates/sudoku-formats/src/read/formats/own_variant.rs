//! Our own JSON for a variant puzzle: `puzzle`, with an object under `rules`.

use sudoku_core::text::ReadOptions;
use sudoku_core::{Rules, Shape};

use super::board::{cause, member};
use super::signature::{JsonObject, Outcome};
use crate::read::json::own::{position, string, title, with_work};
use crate::record::{Note, Record};

/// The longest `rules`, in bytes. It leaves room for the most clues with the most cells.
const MAX_LENGTH: usize = 8 << 20;

pub fn matches(object: &JsonObject) -> bool {
    let starts = |key, mark| object.get(key).is_some_and(|value| value.get().starts_with(mark));
    starts("rules", '{') && starts("puzzle", '"')
}

pub fn read(object: &JsonObject, _: ReadOptions) -> Vec<Outcome> {
    vec![puzzle(object)]
}

fn puzzle(object: &JsonObject) -> Outcome {
    if object.get("rules").is_some_and(|rules| rules.get().len() > MAX_LENGTH) {
        return Err("its `rules` are larger than the limit of 8 MiB".to_owned());
    }
    let rules: Rules = member(object, "rules")?.ok_or("it has no `rules`")?;
    let shape = rules.shape();
    if let Some(other) = member::<Shape>(object, "box")?.filter(|&other| other != shape) {
        return Err(format!("its `box` is {other}, but its `rules` are for boxes of {shape}"));
    }
    let stray = object.iter().find(|(key, value)| super::states_rule(key, value.get()));
    if let Some((key, _)) = stray {
        return Err(format!("`{key}` states a rule outside its `rules`"));
    }
    let givens = position(object, "puzzle", shape)?.ok_or("its `puzzle` holds no grid")?;
    let mut record = with_work(Record::from(givens), object)?;
    record.position = record.position.with_rules(rules).map_err(cause)?;
    record.title = title(object);
    record.notes.extend(string(object, "ruleset").map(|prose| Note::Prose(prose.into())));
    Ok(record)
}
