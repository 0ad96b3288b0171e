//! Puzzles with every kind of clue come back whole from each format that takes them.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde_json::{Value, json};
use sudoku_core::rules::Clue;
use sudoku_core::{Cell, Digit, DigitSet, Grid, PencilMarks, Position, Rules, Shape};
use sudoku_formats::{FileFormat, Note, Record, write};

use crate::support::{below, only};

const HOLD_RULES: [FileFormat; 4] =
    [FileFormat::Line, FileFormat::Json, FileFormat::Fpuzzles, FileFormat::Sudokupad];

fn shuffled<T>(mut items: Vec<T>, random: &mut ChaCha8Rng) -> Vec<T> {
    (1..items.len()).for_each(|index| items.swap(index, below(random, index + 1)));
    items
}

/// A clue of the kind with this name. It need not be one that can be met.
fn clue(name: &str, shape: Shape, random: &mut ChaCha8Rng) -> Clue {
    let side = shape.side();
    let all: Vec<Cell> = shuffled(shape.cells().collect(), random);
    let (cells, others) = all.split_at(3 + below(random, side - 2));
    let (number, place) = (2 + below(random, side - 2), 1 + below(random, side));
    let (start, straight, diagonal) = match below(random, 4) {
        0 => (format!("r1c{place}"), "down", "down-left"),
        1 => (format!("r{side}c{place}"), "up", "up-right"),
        2 => (format!("r{place}c1"), "right", "down-right"),
        _ => (format!("r{place}c{side}"), "left", "up-left"),
    };
    let stated = |fields: Value| serde_json::from_value(json!({name: fields})).unwrap();
    match name {
        _ if let Ok(global) = serde_json::from_value(name.into()) => global,
        "cage" => stated(json!({"cells": cells, "sum": (number % 2 == 0).then_some(5 * number)})),
        "difference" => stated(json!({"cells": cells[..2], "value": number - 1})),
        "ratio" => stated(json!({"cells": cells[..2], "value": number})),
        "xv" => stated(json!({"cells": cells[..2], "sum": 5 + number % 2 * 5})),
        "quadruple" => stated(json!({"cells": cells[..3], "digits": [number, place, number]})),
        "clone" => stated(json!({"cells": cells, "copies": others[..cells.len()]})),
        "arrow" => {
            let mut bulb = others[..if side > 9 { 1 } else { 1 + number % 3 }].to_vec();
            let lines = [[&bulb[..1], cells].concat(), vec![bulb[bulb.len() - 1], others[4]]];
            bulb.sort();
            stated(json!({"bulb": bulb, "lines": lines}))
        }
        "odd" | "even" | "maximum" | "minimum" => stated(json!({"cell": cells[0]})),
        "little-killer" => stated(json!({"start": start, "direction": diagonal, "sum": number})),
        "sandwich" | "x-sum" => {
            stated(json!({"start": start, "direction": straight, "sum": number - 2}))
        }
        "skyscraper" => stated(json!({"start": start, "direction": straight, "count": number})),
        "whispers" => stated(json!({"cells": cells, "gap": number})),
        _ => stated(json!({"cells": cells})),
    }
}

/// Rules with a clue of this kind and some others, unless those cannot go together.
fn rules(name: &str, random: &mut ChaCha8Rng) -> Option<Rules> {
    let shape = match below(random, 8) {
        0 => Shape::new(3, 2).unwrap(),
        choice => Shape::with_any_side([4, 5, 6, 7, 9, 9, 16][choice - 1]).unwrap(),
    };
    let mut names = vec![name];
    names.extend((0..below(random, 5)).map(|_| Clue::NAMES[below(random, Clue::NAMES.len())]));
    let clues: Vec<_> = names.iter().map(|name| clue(name, shape, random)).collect();
    if below(random, 3) > 0 || shape.box_rows() > shape.box_columns() {
        return Rules::new(shape, clues).ok();
    }
    let regions = shape.side() - below(random, 2);
    let labels = shape.cells().map(|cell| Some(cell.row() as u8).filter(|_| cell.row() < regions));
    Rules::with_regions(shape, &shuffled(labels.collect(), random), clues).ok()
}

fn record(rules: Rules, random: &mut ChaCha8Rng) -> Record {
    let shape = rules.shape();
    let digits = |random: &mut ChaCha8Rng| {
        DigitSet::from_bits(1 + below(random, (1 << shape.side()) - 1) as u32)
    };
    let mut position = match below(random, 3) {
        0 => Position::from_candidates(PencilMarks::from_fn(shape, |_| digits(random))),
        share => {
            let value = |_| below(random, 3 * shape.side()).saturating_sub(2 * shape.side() - 1);
            let values: Vec<_> =
                shape.cells().map(value).map(|it| (it * (share - 1)) as u8).collect();
            Position::new(Grid::from_values(shape, &values).unwrap())
        }
    };
    if below(random, 2) == 0 {
        for cell in shape.cells().step_by(5) {
            // A given takes no entry.
            let _ = position.enter(cell, Digit::new(1 + below(random, shape.side()) as u8));
        }
        let marks = PencilMarks::from_fn(shape, |cell| match cell.column() {
            1 => digits(random),
            _ => DigitSet::EMPTY,
        });
        position = position.with_marks(marks).unwrap();
    }
    let mut record = Record::from(position.with_rules(rules).unwrap());
    if below(random, 2) == 0 {
        record.title = Some("\"Cœur\" 数独 🧩 </b>".into());
        record.author = Some("A. N. Other".into());
        record.notes.push(Note::Prose("Two\nlines.".into()));
    }
    record
}

#[test]
fn every_kind_of_clue_comes_back_or_is_refused() {
    let mut random = ChaCha8Rng::seed_from_u64(13);
    for name in Clue::NAMES {
        for _ in 0..4 {
            let rules = (0..100).find_map(|_| rules(name, &mut random)).expect(name);
            let record = record(rules, &mut random);
            for &format in FileFormat::ALL {
                match write(&record, format) {
                    Ok(written) if HOLD_RULES.contains(&format) => {
                        assert_eq!(
                            (written.text.lines().count(), &written.losses[..]),
                            (1, &[][..])
                        );
                        assert_eq!(only(&written.text), record, "{}", written.text);
                    }
                    Err(error) if !HOLD_RULES.contains(&format) => {
                        assert!(error.to_string().contains(name), "{error}");
                    }
                    other => panic!("{format}: {other:?} for {record:?}"),
                }
            }
        }
    }
}

#[test]
fn f_puzzles_refuses_a_clue_that_it_would_change() {
    let (first, second) = (Cell::new(0, 0), Cell::new(0, 1));
    for clue in [
        Clue::Cage { cells: vec![first, second], sum: Some(0) },
        Clue::Arrow { bulb: vec![second, first], lines: vec![vec![first, Cell::new(1, 0)]] },
    ] {
        let position = Position::new(Grid::empty(Shape::CLASSIC)).with_clues([clue.clone()]);
        let record = Record::from(position.unwrap());
        let error = write(&record, FileFormat::Fpuzzles).unwrap_err();
        assert!(error.to_string().contains(&clue.to_string()), "{error}");
        assert_eq!(only(write(&record, FileFormat::Line).unwrap().text), record);
    }
}
