//! An f-puzzles object, alone or packed into a link to SudokuPad.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};
use sudoku_core::rules::{Clue, Direction};
use sudoku_core::{Cell, Digit, DigitSet, Position, Puzzle, Rules, Shape};

use crate::fpuzzles::{
    Form, Key, MAX_LENGTH, Picture, Style, WINDOKU_TAG, lz_string, outside_place, prose_of,
};
use crate::record::Record;

#[derive(Serialize)]
struct Object<'a> {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruleset: Option<String>,
    grid: Vec<Vec<Value>>,
    #[serde(flatten)]
    flags: BTreeMap<&'static str, bool>,
    #[serde(flatten)]
    lists: BTreeMap<&'static str, Vec<Value>>,
}

pub fn object(record: &Record) -> Result<String, String> {
    Ok(text(record)? + "\n")
}

pub fn link(record: &Record) -> Result<String, String> {
    // Servers collapse `//` in a path, and other programs turn `+` into a space.
    let packed = lz_string::pack(&text(record)?).replace('/', "%2F").replace('+', "%2B");
    Ok(format!("https://sudokupad.app/fpuzzles{packed}\n"))
}

fn text(record: &Record) -> Result<String, String> {
    let (position, rules) = (&record.position, record.position.rules());
    let side = position.shape().side();
    let cells = position.shape().cells().map(|cell| content(position, cell));
    let cells: Vec<Value> = cells.collect::<Result<_, _>>()?;
    let own_prose = || (!rules.is_classic()).then(|| prose_of(rules));
    let mut object = Object {
        size: side,
        title: record.title.as_deref(),
        author: record.author.as_deref(),
        ruleset: record.prose().map(str::to_owned).or_else(own_prose),
        grid: cells.chunks(side).map(<[_]>::to_vec).collect(),
        flags: BTreeMap::new(),
        lists: BTreeMap::new(),
    };
    for clue in rules.clues() {
        object.add(clue, rules).ok_or_else(|| format!("cannot hold {clue} as it is"))?;
    }
    let text = serde_json::to_string(&object).expect("our own types are valid JSON");
    if text.len() > MAX_LENGTH {
        return Err("would take more than the limit of 1 MiB for this puzzle".to_owned());
    }
    Ok(text)
}

fn content(position: &Position, cell: Cell) -> Result<Value, String> {
    let (shape, rules) = (position.shape(), position.rules());
    let numbers = |digits: DigitSet| digits.iter().map(Digit::get).collect::<Value>();
    let mut content = json!({});
    let given = position.givens().get(cell);
    if let Some(digit) = given.or_else(|| position.entries()?.get(cell)) {
        content["value"] = digit.get().into();
    }
    match position.starting_candidates().map(|all| all.get(cell)) {
        _ if given.is_some() => content["given"] = true.into(),
        Some(DigitSet::EMPTY) => return Err(format!("cannot say that {cell} allows no digit")),
        Some(digits) if digits != shape.digits() => content["givenPencilMarks"] = numbers(digits),
        _ => {}
    }
    if let Some(marks) = position.marks().map(|all| all.get(cell)).filter(|it| !it.is_empty()) {
        content["centerPencilMarks"] = numbers(marks);
    }
    let region = rules.region_of(cell).map(|region| region.index());
    let usual = Shape::with_any_side(shape.side()).unwrap_or(shape);
    if region != Some(usual.houses_of(cell)[2].index()) {
        content["region"] = region.into();
    }
    Ok(content)
}

impl Object<'_> {
    fn push(&mut self, key: &'static str, item: Value) {
        self.lists.entry(key).or_default().push(item);
    }

    /// Adds a clue, unless a reader would take it for another.
    fn add(&mut self, clue: &Clue, rules: &Rules) -> Option<()> {
        let cells = clue.cells(rules);
        if *clue == Clue::Windoku {
            for window in cells.chunks(rules.shape().side()) {
                self.push(
                    "extraregion",
                    json!({"cells": names(window), "fromConstraint": WINDOKU_TAG}),
                );
            }
            return Some(());
        }
        let key = Key::of(clue)?;
        match key.form {
            Form::Flag(_) => _ = self.flags.insert(key.name, true),
            Form::Word(word, _) => self.push(key.name, word.into()),
            Form::Cell(_) => self.push(key.name, json!({"cell": name(cells[0])})),
            Form::Cells(_) => self.push(key.name, json!({"cells": names(&cells)})),
            Form::Lines(_) => self.push(key.name, json!({"lines": [names(&cells)]})),
            _ => self.push(key.name, item(clue, &cells)?),
        }
        if let Some(picture) = key.picture {
            self.draw(picture, clue, &cells);
        }
        Some(())
    }

    /// Neither site draws the keys that user scripts added, so the scripts' drawings go with them.
    fn draw(&mut self, Picture { tag, colour, style }: Picture, clue: &Clue, cells: &[Cell]) {
        let mut draw = |kind, mut drawing: Value| {
            drawing["fromConstraint"] = tag.into();
            self.push(kind, drawing);
        };
        match style {
            Style::Cage => draw("cage", json!({"cells": names(cells), "outlineC": colour})),
            Style::Sign(sign) => {
                let cells = [outside_name(clue)];
                draw("text", json!({"cells": cells, "value": sign, "fontC": colour, "size": 1.2}));
            }
            _ => {
                draw("line", json!({"lines": [names(cells)], "outlineC": colour, "width": 0.25}));
                let (size, angle) = if style == Style::Diamonds { (0.55, 45) } else { (0.8, 0) };
                let fill = if style == Style::Bulb { colour } else { "#EAEAEA" };
                for (kind, &end) in style.ends(cells) {
                    let shape = json!({"cells": [name(end)], "baseC": fill, "outlineC": colour,
                        "width": size, "height": size, "angle": angle});
                    draw(kind, shape);
                }
            }
        }
    }
}

/// The item of a clue that has more than its cells.
fn item(clue: &Clue, cells: &[Cell]) -> Option<Value> {
    let valued = |value: &dyn ToString| json!({"cells": names(cells), "value": value.to_string()});
    let outside = |value: u16| json!({"cell": outside_name(clue), "value": value.to_string()});
    Some(match clue {
        // A sum of 0 reads as none, and solvers disagree on a pill in another order.
        Clue::Cage { sum: Some(0), .. } | Clue::LittleKiller { sum: 0, .. } => return None,
        Clue::Arrow { bulb, .. } if !bulb.is_sorted() => return None,
        Clue::Cage { sum: None, .. }
        | Clue::Difference { value: 1, .. }
        | Clue::Ratio { value: 2, .. } => json!({"cells": names(cells)}),
        Clue::Cage { sum: Some(sum), .. } => valued(sum),
        Clue::Difference { value, .. } | Clue::Ratio { value, .. } => valued(value),
        Clue::Xv { sum, .. } => valued(if *sum == 5 { &'V' } else { &'X' }),
        Clue::Quadruple { digits, .. } => {
            json!({"cells": names(cells), "values": Vec::from_iter(digits.iter().map(|it| it.get()))})
        }
        Clue::Clones { cells, copies } => {
            json!({"cells": names(cells), "cloneCells": names(copies)})
        }
        Clue::Arrow { bulb, lines } => {
            json!({"cells": names(bulb), "lines": Vec::from_iter(lines.iter().map(|it| names(it)))})
        }
        Clue::Whispers { gap, .. } => json!({"lines": [names(cells)], "value": gap.to_string()}),
        Clue::Sandwich { sum, .. } | Clue::XSum { sum, .. } => outside(*sum),
        Clue::Skyscraper { count, .. } => outside((*count).into()),
        Clue::LittleKiller { direction, sum, .. } => {
            let mut item = outside(*sum);
            item["cells"] = names(cells).into();
            item["direction"] = Value::from(match direction {
                Direction::UpLeft => "UL",
                Direction::UpRight => "UR",
                Direction::DownLeft => "DL",
                _ => "DR",
            });
            item
        }
        _ => return None,
    })
}

fn name(cell: Cell) -> String {
    format!("R{}C{}", cell.row() + 1, cell.column() + 1)
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}

fn outside_name(clue: &Clue) -> Option<String> {
    outside_place(clue).map(|(row, column)| format!("R{row}C{column}"))
}
