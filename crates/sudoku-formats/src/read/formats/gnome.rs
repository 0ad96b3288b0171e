//! GNOME Sudoku's save: a list of the cells that are not empty.

use serde::Deserialize;
use sudoku_core::Shape;
use sudoku_core::text::ReadOptions;

use super::board::{self, Content, member};
use super::signature::{JsonObject, Outcome};

#[derive(Deserialize)]
struct SavedCell {
    /// The row and the column, from 0.
    position: [i64; 2],
    value: u32,
    fixed: bool,
    #[serde(default)]
    earmarks: Vec<u32>,
}

pub fn matches(object: &JsonObject) -> bool {
    object.contains_key("difficulty_category") && object.contains_key("cells")
}

pub fn read(object: &JsonObject, _: ReadOptions) -> Vec<Outcome> {
    vec![game(object)]
}

fn game(object: &JsonObject) -> Outcome {
    let mut cells = [Content::BLANK; 81];
    for saved in member::<Vec<SavedCell>>(object, "cells")?.unwrap_or_default() {
        let cell = board::cell(saved.position[0], saved.position[1], Shape::CLASSIC)?;
        let marks = saved.earmarks.into_iter().map(board::digit).collect::<Result<_, _>>()?;
        cells[cell.row() * 9 + cell.column()] = Content::new(saved.value, saved.fixed, marks)?;
    }
    Ok(board::position(Shape::CLASSIC, &cells)?.into())
}
