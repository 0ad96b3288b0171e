//! A saved game of Simon Tatham's Solo: lines of `KEY     :LENGTH:VALUE`.

use sudoku_core::text::ReadOptions;
use sudoku_core::{DigitSet, Puzzle, Shape};

use super::board::{self, Content, cause};
use super::signature::Outcome;
use super::solo_id;
use crate::record::Record;

pub fn opens(line: &str) -> bool {
    line.trim_start().starts_with("SAVEFILE:")
}

pub fn is_past(line: &str) -> bool {
    opens(line) || (entry(line).is_none() && !line.trim().is_empty())
}

pub fn read(text: &str, options: ReadOptions) -> Vec<Outcome> {
    vec![game(&text.lines().filter_map(entry).collect::<Vec<_>>(), options)]
}

fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let (length, value) = rest.split_once(':')?;
    let is_key = key.trim().bytes().all(|byte| byte.is_ascii_uppercase());
    (is_key && length.parse::<usize>().is_ok()).then(|| (key.trim(), value.trim()))
}

fn game(entries: &[(&str, &str)], options: ReadOptions) -> Outcome {
    let value = |wanted: &str| {
        let found = entries.iter().find(|(key, _)| *key == wanted);
        found.map(|(_, value)| *value).ok_or_else(|| format!("it has no {wanted}"))
    };
    if value("GAME")? != "Solo" {
        return Err(format!("it is a game of {}", value("GAME")?));
    }
    // PARAMS are those for the next game.
    let id = format!("{}:{}", value("CPARAMS").or(value("PARAMS"))?, value("DESC")?);
    let start =
        solo_id::word(&id, options).unwrap_or_else(|| board::from_text(&id, options))?.position;
    let shape = start.shape();
    let content = |cell| start.givens().get(cell).map_or(Content::BLANK, Content::Given);
    let mut cells: Vec<Content> = shape.cells().map(content).collect();

    // Moves past the current state were undone.
    let state: usize = value("STATEPOS")?.parse().map_err(|_| "its STATEPOS is no number")?;
    let moves = entries.iter().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key));
    for &(key, text) in moves.take(state.saturating_sub(1)) {
        let made = match key {
            "RESTART" => {
                change_all(&mut cells, |_, _| Content::BLANK);
                continue;
            }
            _ => make_move(text, &mut cells, shape),
        };
        made.ok_or_else(|| format!("its move `{text}` is not understood"))?;
    }
    let position = board::position(shape, &cells)?.with_rules(start.rules().clone());
    Ok(Record::from(position.map_err(cause)?))
}

/// `Rx,y,n` enters a digit, `Px,y,n` toggles a mark, `M` marks all, and `S…` fills in the solution.
fn make_move(text: &str, cells: &mut [Content], shape: Shape) -> Option<()> {
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers: Vec<u32> =
        numbers.split_terminator(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let entry = |value| Content::new(value, false, DigitSet::EMPTY).ok();
    match (kind, &numbers[..]) {
        ("R" | "P", &[column, row, value]) => {
            let cell = board::cell(row.into(), column.into(), shape).ok()?;
            let content = &mut cells[shape.index_of(cell)?];
            *content = match (*content, entry(value)?) {
                (Content::Given(_), _) => return None,
                (Content::Marks(marks), Content::Entry(digit)) if kind == "P" => {
                    let is_set = marks.contains(digit);
                    Content::Marks(if is_set { marks.without(digit) } else { marks.with(digit) })
                }
                (old, Content::Entry(_)) if kind == "P" => old,
                (_, new) => new,
            };
        }
        ("M", []) => change_all(cells, |_, old| match old {
            Content::Marks(_) => Content::Marks(shape.digits()),
            other => other,
        }),
        ("S", values) if values.len() == cells.len() => {
            let solution: Vec<_> = values.iter().copied().map(entry).collect::<Option<_>>()?;
            change_all(cells, |index, _| solution[index]);
        }
        _ => return None,
    }
    Some(())
}

/// Changes each cell that is no given.
fn change_all(cells: &mut [Content], change: impl Fn(usize, Content) -> Content) {
    for (index, content) in cells.iter_mut().enumerate() {
        if !matches!(content, Content::Given(_)) {
            *content = change(index, *content);
        }
    }
}
