//! KSudoku's save. Its cells run down the columns, with `_` for a blank and `b` for 1.

use quick_xml::events::{BytesStart, Event};
use sudoku_core::text::ReadOptions;
use sudoku_core::{Cell, DigitSet, Shape};

use super::board::{self, Content, cause};
use super::signature::Outcome;
use crate::record::{Note, Record};

/// What the elements of a save say.
#[derive(Default)]
struct Save {
    side: usize,
    has_boxes: bool,
    cliques: Vec<String>,
    values: String,
    has_moves: bool,
}

pub fn opens(line: &str) -> bool {
    line.contains("<ksudoku")
}

pub fn read(text: &str, _: ReadOptions) -> Vec<Outcome> {
    vec![parse(text).and_then(puzzle)]
}

fn parse(text: &str) -> Result<Save, String> {
    let (mut reader, mut save) = (quick_xml::Reader::from_str(text), Save::default());
    let mut element = String::new();
    loop {
        match reader.read_event().map_err(|error| format!("its XML is broken: {error}"))? {
            Event::Start(tag) | Event::Empty(tag) => {
                save.take(&tag)?;
                tag.name().as_ref().clone_into(&mut element);
            }
            Event::Text(text) if element == "values" => save.values += text.trim(),
            Event::Text(text) if element == "clique" => save.cliques.push(text.to_string()),
            Event::End(_) => element.clear(),
            Event::Eof => return Ok(save),
            _ => {}
        }
    }
}

impl Save {
    fn take(&mut self, tag: &BytesStart) -> Result<(), String> {
        let attribute = |name: &str| {
            tag.try_get_attribute(name)
                .ok()
                .flatten()
                .map(|it| it.value.to_string())
                .unwrap_or_default()
        };
        let unsupported = |what: &str| Err(format!("a variant with {what} is not supported"));
        match tag.name().as_ref() {
            "graph" => {
                self.side = attribute("order").parse().map_err(|_| "its `order` is no number")?;
                let (kind, name) = (attribute("type"), attribute("specific-type"));
                self.has_boxes = kind == "sudoku";
                let is_plain = self.has_boxes && ["", "Plain"].contains(&&*name);
                let is_one_board = ["sizeX", "sizeY"].map(attribute) == ["order"; 2].map(attribute);
                if !(is_plain || kind == "custom" && is_one_board) {
                    return unsupported(&format!("the graph `{kind} {name}`"));
                }
            }
            "sudokugroups" => self.has_boxes = attribute("withblocks") == "1",
            "ksudoku" | "game" | "puzzle" | "clique" | "values" | "solution" | "history" => {}
            "simple-event" | "complex-event" => self.has_moves = true,
            other => return unsupported(&format!("<{other}>")),
        }
        Ok(())
    }
}

fn puzzle(save: Save) -> Outcome {
    let side = save.side;
    let shape = Shape::with_side(side).map_err(cause)?;
    if save.has_boxes && shape.box_rows() != shape.box_columns() {
        return Err("it does not say which way its oblong boxes lie".to_owned());
    }
    let values = save.values.as_bytes();
    if values.len() != side * side {
        return Err(format!("it has {} values, where {} are needed", values.len(), side * side));
    }
    let content = |cell: Cell| match values[cell.column() * side + cell.row()] {
        b'_' => Ok(Content::BLANK),
        letter @ b'b'..=b'z' => Content::new((letter - b'a').into(), true, DigitSet::EMPTY),
        _ => Err(format!("the value of {cell} is neither `_` nor a letter from `b`")),
    };
    let cells: Vec<Content> = shape.cells().map(content).collect::<Result<_, _>>()?;
    let cell = |index: &str| {
        let index: i64 = index.parse().map_err(|_| "a clique is not a list of numbers")?;
        board::cell(index % side as i64, index / side as i64, shape)
    };
    let groups = save.cliques.iter().map(|clique| clique.split_whitespace().map(cell).collect());
    let groups = groups.collect::<Result<_, String>>()?;
    let rules = board::rules_of_groups(shape, save.has_boxes, groups, Vec::new())?;
    let mut record =
        Record::from(board::position(shape, &cells)?.with_rules(rules).map_err(cause)?);
    if save.has_moves {
        record.notes.push(Note::Unread("the player's moves are not read".to_owned()));
    }
    Ok(record)
}
