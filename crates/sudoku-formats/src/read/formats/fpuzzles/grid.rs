//! The `grid` of an f-puzzles object: digits, marks and regions.

use serde_json::value::RawValue;
use sudoku_core::rules::Clue;
use sudoku_core::text::ReadOptions;
use sudoku_core::{Cell, Digit, DigitSet, Grid, PencilMarks, Position, Rules, Shape};

use super::fields::{self, Fields, quoted};
use crate::read::formats::board::cause;

/// A player's colours.
const HARMLESS: &[&str] = &["highlight", "highlightArray"];

/// The cells in reading order.
#[derive(Debug)]
pub struct Cells {
    /// With the boxes that f-puzzles gives a board of this size.
    pub shape: Shape,
    cells: Vec<Content>,
}

#[derive(Debug)]
struct Content {
    given: Option<Digit>,
    entry: Option<Digit>,
    /// `None` for the cell's box, and `Some(None)` for no region.
    region: Option<Option<u8>>,
    /// Empty if any digit is.
    allowed: DigitSet,
    marks: DigitSet,
    parity: Option<Clue>,
    has_corner_marks: bool,
    is_coloured: bool,
}

impl Cells {
    pub fn take(object: &mut Fields) -> Result<Self, String> {
        let rows = object.list("grid")?;
        if rows.is_empty() {
            return Err("it has no `grid`".to_owned());
        }
        let side = object.number("size")?.unwrap_or(rows.len());
        let shape = Shape::with_any_side(side).map_err(cause)?;
        if rows.len() != side {
            return Err(format!("its `size` is {side}, but its `grid` has {} rows", rows.len()));
        }
        let mut cells = Vec::new();
        for (row, values) in (0..).zip(rows) {
            let values: Vec<&RawValue> = serde_json::from_str(values.get()).unwrap_or_default();
            if values.len() != side {
                let (row, found) = (row + 1, values.len());
                return Err(format!("row {row} of `grid` has {found} cells, and needs {side}"));
            }
            for (column, value) in (0..).zip(values) {
                let cell = Cell::new(row, column);
                let content = Content::read(value, cell, shape);
                cells.push(content.map_err(|cause| format!("{cell} of `grid`: {cause}"))?);
            }
        }
        Ok(Self { shape, cells })
    }

    fn each(&self) -> impl Iterator<Item = (Cell, &Content)> {
        self.shape.cells().zip(&self.cells)
    }

    pub fn parities(&self) -> impl Iterator<Item = &Clue> {
        self.cells.iter().filter_map(|content| content.parity.as_ref())
    }

    pub fn coloured(&self) -> impl Iterator<Item = Cell> {
        self.each().filter(|(_, content)| content.is_coloured).map(|(cell, _)| cell)
    }

    pub fn has_corner_marks(&self) -> bool {
        self.cells.iter().any(|content| content.has_corner_marks)
    }

    /// The regions, without clues. Regions that are boxes of another shape are taken as such.
    pub fn regions(&self, options: ReadOptions) -> Result<Rules, String> {
        let side = self.shape.side();
        if self.cells.iter().all(|content| content.region.is_none()) {
            let asked = options.shape.filter(|shape| shape.side() == side);
            return Ok(Rules::classic(asked.unwrap_or(self.shape)));
        }
        let box_of = |cell| Some(self.shape.houses_of(cell)[2].index() as u8);
        let labels: Vec<_> =
            self.each().map(|(cell, it)| it.region.unwrap_or(box_of(cell))).collect();
        let shapes = (2..side).filter_map(|rows| Shape::new(rows, side / rows).ok());
        let mut boxed = shapes.filter_map(|shape| Rules::with_regions(shape, &labels, []).ok());
        match boxed.find(Rules::is_classic) {
            Some(rules) => Ok(rules),
            None => Rules::with_regions(self.shape, &labels, []).map_err(cause),
        }
    }

    pub fn position(&self, rules: Rules) -> Result<Position, String> {
        let shape = rules.shape();
        let at = |cell: Cell| &self.cells[cell.row() * shape.side() + cell.column()];
        let grid = |digit: fn(&Content) -> Option<Digit>| {
            let values = self.cells.iter().map(|it| digit(it).map_or(0, Digit::get));
            Grid::from_values(shape, &values.collect::<Vec<_>>()).map_err(cause)
        };
        let allowed = |cell| match at(cell) {
            Content { given: Some(digit), .. } => (*digit).into(),
            Content { allowed, .. } if allowed.is_empty() => shape.digits(),
            Content { allowed, .. } => *allowed,
        };
        let position =
            match self.cells.iter().any(|it| it.given.is_none() && !it.allowed.is_empty()) {
                true => Position::from_candidates(PencilMarks::from_fn(shape, allowed)),
                false => Position::new(grid(|it| it.given)?),
            };
        let position = position.with_rules(rules).map_err(cause)?;
        let position = position.with_entries(&grid(|it| it.entry)?).map_err(cause)?;
        if self.cells.iter().all(|it| it.marks.is_empty()) {
            return Ok(position);
        }
        position.with_marks(PencilMarks::from_fn(shape, |cell| at(cell).marks)).map_err(cause)
    }
}

impl Content {
    fn read(value: &RawValue, cell: Cell, shape: Shape) -> Result<Self, String> {
        let mut object = Fields::of(value)?;
        let value = object.number("value")?.filter(|&value| value != 0);
        let digit = value.map(|value| fields::digit(value, shape)).transpose()?;
        let (given, entry) = if object.flag("given")? { (digit, None) } else { (None, digit) };
        let region = object.raw("region").map(|value| {
            let label = fields::text(value).map(|text| fields::number(&text)).transpose();
            label.map_err(|cause| format!("in `region`, {cause}"))
        });
        let allowed: DigitSet = object.digits("givenPencilMarks", shape)?.into_iter().collect();
        if let Some(digit) = given.filter(|&digit| !allowed.is_empty() && !allowed.contains(digit))
        {
            return Err(format!("its given {} is not among its `givenPencilMarks`", digit.get()));
        }
        let parity = match object.text("parity") {
            None => None,
            Some(word) if word.eq_ignore_ascii_case("odd") => Some(Clue::Odd { cell }),
            Some(word) if word.eq_ignore_ascii_case("even") => Some(Clue::Even { cell }),
            Some(word) => return Err(format!("the `parity` {} is not known", quoted(&word))),
        };
        let mut colours = object.list("cArray")?;
        colours.extend(object.raw("c"));
        let is_blank = |colour: &str| colour == "0" || colour.eq_ignore_ascii_case("#FFFFFF");
        let content = Self {
            given,
            entry,
            region: region.transpose()?,
            allowed,
            marks: object.digits("centerPencilMarks", shape)?.into_iter().collect(),
            parity,
            has_corner_marks: !object.list("cornerPencilMarks")?.is_empty() && digit.is_none(),
            is_coloured: colours.into_iter().filter_map(fields::text).any(|it| !is_blank(&it)),
        };
        object.finish(HARMLESS).map(|()| content)
    }
}
