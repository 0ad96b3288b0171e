//! The keys of an f-puzzles object that state rules.

use sudoku_core::rules::{Clue, Direction};
use sudoku_core::{Cell, Rules, Shape};

use super::fields::{Fields, cell_at, quoted};
use crate::fpuzzles::{Form, KEYS, WINDOKU_TAG};

/// How a clue is drawn, which says nothing more.
const HARMLESS: &[&str] = &["outlineC", "fontC", "baseC", "width", "height", "size", "angle"];

#[derive(Debug, Default)]
pub struct Clues {
    pub clues: Vec<Clue>,
    /// The keys with an item that is drawn but left blank, and so says nothing.
    pub blank: Vec<&'static str>,
}

impl Clues {
    pub fn take(object: &mut Fields, regions: &Rules) -> Result<Self, String> {
        let (mut found, mut windows) = (Self::default(), Vec::new());
        let mut negative = object.words("negative")?;
        for key in KEYS {
            match &key.form {
                Form::Flag(clue) => {
                    found.clues.extend(object.flag(key.name)?.then(|| clue.clone()))
                }
                Form::Word(word, clue) => found
                    .clues
                    .extend(negative.extract_if(.., |it| it == word).map(|_| clue.clone())),
                form => {
                    for (number, item) in (1..).zip(object.list(key.name)?) {
                        let placed = |cause| format!("`{}` number {number}: {cause}", key.name);
                        let mut item = Fields::of(item).map_err(placed)?;
                        let is_window =
                            item.text("fromConstraint").is_some_and(|it| it == WINDOKU_TAG);
                        let clues = read(form, &mut item, regions.shape()).map_err(placed)?;
                        item.finish(HARMLESS).map_err(placed)?;
                        if clues.is_empty() && !found.blank.contains(&key.name) {
                            found.blank.push(key.name);
                        }
                        let is_window =
                            is_window && matches!(clues[..], [Clue::ExtraRegion { .. }]);
                        if is_window { &mut windows } else { &mut found.clues }.extend(clues);
                    }
                }
            }
        }
        if let Some(word) = negative.iter().find(|word| *word != "foglight") {
            return Err(format!("the `negative` rule {} is not supported", quoted(word)));
        }
        let windoku = Clue::Windoku.cells(regions);
        let are_all =
            windoku.chunks(regions.shape().side()).eq(windows.iter().map(|it| it.cells(regions)));
        found.clues.extend(if are_all && !windows.is_empty() {
            vec![Clue::Windoku]
        } else {
            windows
        });
        Ok(found)
    }
}

/// The clues of one item of a list.
fn read(form: &Form, item: &mut Fields, shape: Shape) -> Result<Vec<Clue>, String> {
    let clue = match form {
        Form::Flag(clue) | Form::Word(_, clue) => Some(clue.clone()),
        Form::Cell(make) => Some(make(cell_at(item.place("cell")?, shape)?)),
        Form::Cells(make) => Some(make(item.cells("cells", shape)?)),
        Form::Lines(make) => return Ok(lines(item, shape)?.into_iter().map(make).collect()),
        Form::Whispers => {
            let gap = item.number("value")?.unwrap_or(shape.side().div_ceil(2) as u8);
            let lines = lines(item, shape)?.into_iter();
            return Ok(lines.map(|cells| Clue::Whispers { cells, gap }).collect());
        }
        Form::Cage => {
            let sum = item.number("value")?.filter(|&sum| sum != 0);
            Some(Clue::Cage { cells: item.cells("cells", shape)?, sum })
        }
        Form::Dot(default, make) => {
            Some(make(pair(item, shape)?, item.number("value")?.unwrap_or(*default)))
        }
        Form::Xv => {
            let cells = pair(item, shape)?;
            match item.text("value").as_deref() {
                None => None,
                Some("X" | "x") => Some(Clue::Xv { cells, sum: 10 }),
                Some("V" | "v") => Some(Clue::Xv { cells, sum: 5 }),
                Some(other) => return Err(format!("{} is neither X nor V", quoted(other))),
            }
        }
        Form::Quadruple => {
            let (cells, digits) = (item.cells("cells", shape)?, item.digits("values", shape)?);
            (!digits.is_empty()).then_some(Clue::Quadruple { cells, digits })
        }
        Form::Clone => {
            let cells = item.cells("cells", shape)?;
            Some(Clue::Clones { cells, copies: item.cells("cloneCells", shape)? })
        }
        Form::Arrow => {
            let (bulb, mut lines) = (item.cells("cells", shape)?, item.lines(shape)?);
            if !bulb.is_sorted() {
                return Err("its pill is not listed in reading order, so solvers disagree on \
                            which number it is"
                    .to_owned());
            }
            lines.retain(|line| !matches!(line[..], [only] if bulb.contains(&only)));
            (!lines.is_empty()).then_some(Clue::Arrow { bulb, lines })
        }
        Form::LittleKiller => little_killer(item, shape)?,
        Form::Sandwich => {
            let (start, direction) = straight(item, shape)?;
            item.number("value")?.map(|sum| Clue::Sandwich { start, direction, sum })
        }
        Form::XSum => {
            let (start, direction) = straight(item, shape)?;
            item.number("value")?.map(|sum| Clue::XSum { start, direction, sum })
        }
        Form::Skyscraper => {
            let (start, direction) = straight(item, shape)?;
            item.number("value")?.map(|count| Clue::Skyscraper { start, direction, count })
        }
    };
    Ok(clue.into_iter().collect())
}

fn lines(item: &mut Fields, shape: Shape) -> Result<Vec<Vec<Cell>>, String> {
    match item.text("value") {
        Some(value) => {
            Err(format!("it has the `value` {}, which may state a rule", quoted(&value)))
        }
        None => item.lines(shape),
    }
}

fn pair(item: &mut Fields, shape: Shape) -> Result<[Cell; 2], String> {
    let cells = item.cells("cells", shape)?;
    cells[..].try_into().map_err(|_| format!("it needs 2 cells, and has {}", cells.len()))
}

fn little_killer(item: &mut Fields, shape: Shape) -> Result<Option<Clue>, String> {
    let direction = match item.text("direction").map(|it| it.to_ascii_uppercase()).as_deref() {
        Some("UL") => Direction::UpLeft,
        Some("UR") => Direction::UpRight,
        Some("DL") => Direction::DownLeft,
        Some("DR") => Direction::DownRight,
        _ => return Err("its `direction` must be UL, UR, DL or DR".to_owned()),
    };
    let (row, column) = item.place("cell")?;
    let start = first_cell((row, column), direction, shape)
        .ok_or_else(|| format!("from R{row}C{column} it does not point into the board"))?;
    // They follow from the place and the direction.
    item.raw("cells");
    let sum = item.number("value")?.filter(|&sum| sum != 0);
    Ok(sum.map(|sum| Clue::LittleKiller { start, direction, sum }))
}

/// Where a clue beside a row or a column starts, and which way it looks.
fn straight(item: &mut Fields, shape: Shape) -> Result<(Cell, Direction), String> {
    let (row, column) = item.place("cell")?;
    [Direction::Down, Direction::Right, Direction::Up, Direction::Left]
        .into_iter()
        .find_map(|direction| Some((first_cell((row, column), direction, shape)?, direction)))
        .ok_or_else(|| format!("R{row}C{column} is not just outside a row or a column"))
}

/// The cell one step from a place outside the board.
fn first_cell((row, column): (i16, i16), direction: Direction, shape: Shape) -> Option<Cell> {
    let (down, right) = direction.step();
    cell_at((row, column), shape).err()?;
    cell_at((row + i16::from(down), column + i16::from(right)), shape).ok()
}
