//! The Sudoku kinds of ipuz. A cell is named `[column, row]`, counted from 1.

use serde::Deserialize;
use serde_json::Value;
use sudoku_core::rules::{Clue, GlobalRule};
use sudoku_core::text::ReadOptions;
use sudoku_core::{Cell, Digit, Shape};

use super::board::{self, Content, cause, member};
use super::signature::{JsonObject, Outcome};
use crate::record::{Note, Record};

/// The kinds whose rules are all in their name, their zones and their cages.
const KINDS: [&str; 6] =
    ["sudoku", "wordoku", "diagonalsudoku", "hypersudoku", "jigsawsudoku", "killersudoku"];

/// A zone or a cage.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    #[serde(default)]
    cells: Vec<[i32; 2]>,
    rect: Option<[i32; 4]>,
    value: Option<u16>,
    operator: Option<String>,
    #[serde(rename = "style")]
    _style: Option<Value>,
}

pub fn matches(object: &JsonObject) -> bool {
    ["kind", "version"]
        .iter()
        .any(|key| object.get(*key).is_some_and(|it| it.get().contains("ipuz.org")))
}

pub fn read(object: &JsonObject, options: ReadOptions) -> Vec<Outcome> {
    vec![puzzle(object, options)]
}

fn puzzle(object: &JsonObject, options: ReadOptions) -> Outcome {
    let kinds: Vec<String> = member(object, "kind")?.ok_or("it has no `kind`")?;
    let kinds: Vec<&str> =
        kinds.iter().filter_map(|kind| kind.split('#').next()?.rsplit('/').next()).collect();
    if let Some(kind) = kinds.iter().find(|kind| !KINDS.contains(kind)) {
        return Err(format!("its kind, {kind}, is a variant or a game that is not supported"));
    }
    let rows: Vec<Vec<Value>> = member(object, "puzzle")?.ok_or("it has no `puzzle`")?;
    let zones: Vec<Group> = member(object, "zones")?.unwrap_or_default();
    let is_jigsaw = kinds.contains(&"jigsawsudoku");
    let has_boxes = member(object, "boxes")?.unwrap_or(!is_jigsaw && zones.len() < rows.len());
    let shape = match has_boxes {
        true => board::shape(rows.len(), options)?,
        false => Shape::with_any_side(rows.len()).map_err(cause)?,
    };

    let mut clues = Vec::new();
    if kinds.contains(&"diagonalsudoku") {
        clues.extend(GlobalRule::Diagonal.clues());
    }
    if kinds.contains(&"hypersudoku") && zones.is_empty() {
        clues.extend(GlobalRule::Windoku.clues());
    }
    let cages: Vec<Group> = member(object, "cages")?.unwrap_or_default();
    if cages.is_empty() == kinds.contains(&"killersudoku") {
        return Err("a killer variant needs both the kind killersudoku and `cages`".to_owned());
    }
    for cage in cages {
        if let Some(operator) = cage.operator.as_ref().filter(|operator| *operator != "+") {
            return Err(format!("a variant with `{operator}` cages is not supported"));
        }
        clues.push(Clue::Cage { cells: cage.cells(shape)?, sum: cage.value });
    }
    let zones = zones.iter().map(|zone| zone.cells(shape)).collect::<Result<_, _>>()?;
    let rules = board::rules_of_groups(shape, has_boxes, zones, clues)?;

    let position = board::position(shape, &contents(object, &rows)?)?;
    let mut record = Record::from(position.with_rules(rules).map_err(cause)?);
    record.title = member::<String>(object, "title")?.filter(|title| !title.is_empty());
    if rows.iter().flatten().any(|cell| cell.get("style").is_some()) {
        let note = "some cells have a `style`, which may draw a rule that is not applied";
        record.notes.push(Note::UnreadRule(note.to_owned()));
    }
    Ok(record)
}

/// The givens, and the player's guesses under `saved`.
fn contents(object: &JsonObject, rows: &[Vec<Value>]) -> Result<Vec<Content>, String> {
    let saved: Vec<Vec<Value>> = member(object, "saved")?.unwrap_or_default();
    let is_square = |grid: &[Vec<Value>]| {
        grid.len() == rows.len() && grid.iter().all(|row| row.len() == rows.len())
    };
    if !is_square(rows) || !saved.is_empty() && !is_square(&saved) {
        return Err("its grid has not as many cells in each row as it has rows".to_owned());
    }
    let charset: Option<String> = member(object, "charset")?;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let empty = text(&member(object, "empty")?.unwrap_or(Value::from(0)));
    let digit = |value: &Value| -> Result<Option<Digit>, String> {
        let text = text(value);
        let place = |set: &String| set.chars().position(|c| text.chars().eq([c]));
        let index = match charset.as_ref().and_then(place) {
            _ if value.is_null() || text.is_empty() || text == empty => return Ok(None),
            Some(index) => Some(index as u32 + 1),
            None => text.parse().ok(),
        };
        board::digit(index.ok_or_else(|| format!("`{text}` is no digit"))?).map(Some)
    };
    let mut saved = saved.iter().flatten();
    let content = |cell: &Value| {
        let [given, guess] = [(cell, "given"), (saved.next().unwrap_or_default(), "value")]
            .map(|(cell, key)| if cell.is_object() { &cell[key] } else { cell });
        Ok(match (digit(given)?, guess) {
            (Some(given), _) => Content::Given(given),
            (None, Value::Array(marks)) => Content::Marks(
                marks
                    .iter()
                    .filter_map(|mark| digit(mark).transpose())
                    .collect::<Result<_, _>>()?,
            ),
            (None, guess) => digit(guess)?.map_or(Content::BLANK, Content::Entry),
        })
    };
    rows.iter().flatten().map(content).collect()
}

impl Group {
    fn cells(&self, shape: Shape) -> Result<Vec<Cell>, String> {
        let cell =
            |[column, row]: [i32; 2]| board::cell(i64::from(row) - 1, i64::from(column) - 1, shape);
        let mut cells = self.cells.iter().copied().map(cell).collect::<Result<Vec<_>, _>>()?;
        if let Some([left, top, right, bottom]) = self.rect {
            let (first, last) = (cell([left, top])?, cell([right, bottom])?);
            cells.extend(shape.cells().filter(|cell| {
                (first.row()..=last.row()).contains(&cell.row())
                    && (first.column()..=last.column()).contains(&cell.column())
            }));
        }
        Ok(cells)
    }
}
