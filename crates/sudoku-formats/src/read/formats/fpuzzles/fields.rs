//! The members of an f-puzzles object, taken one by one so that none is passed over.

use serde::Deserialize;
use serde_json::value::RawValue;
use sudoku_core::{Cell, Digit, Shape};

use crate::read::formats::JsonObject;
use crate::read::json::unique_members;
use crate::safe_text::shortened;

#[derive(Debug)]
pub struct Fields<'a>(JsonObject<'a>);

/// A row and a column counted from 1, which may lie just outside the board.
pub type Place = (i16, i16);

impl<'a> Fields<'a> {
    pub fn new(object: JsonObject<'a>) -> Self {
        Self(object)
    }

    pub fn of(value: &'a RawValue) -> Result<Self, String> {
        unique_members(value.get()).map(Self)
    }

    /// A member as it was written, even if it is null.
    pub fn raw(&mut self, key: &str) -> Option<&'a RawValue> {
        self.0.remove(key)
    }

    /// A member, or the default if it is absent or null. `what` names the type for a message.
    fn take<T: Deserialize<'a> + Default>(&mut self, key: &str, what: &str) -> Result<T, String> {
        let Some(value) = self.raw(key) else { return Ok(T::default()) };
        let value = serde_json::from_str::<Option<T>>(value.get());
        value.map(Option::unwrap_or_default).map_err(|_| format!("`{key}` must be {what}"))
    }

    pub fn flag(&mut self, key: &str) -> Result<bool, String> {
        self.take(key, "true or false")
    }

    pub fn list(&mut self, key: &str) -> Result<Vec<&'a RawValue>, String> {
        self.take(key, "a list")
    }

    pub fn words(&mut self, key: &str) -> Result<Vec<String>, String> {
        self.take(key, "a list of strings")
    }

    /// A string or a number, unless it is blank.
    pub fn text(&mut self, key: &str) -> Option<String> {
        self.raw(key).and_then(text)
    }

    /// A whole number, which is as often written as a string, unless it is blank.
    pub fn number<T: TryFrom<u64>>(&mut self, key: &str) -> Result<Option<T>, String> {
        let number = self.text(key).map(|text| number(&text));
        number.transpose().map_err(|cause| format!("in `{key}`, {cause}"))
    }

    pub fn digits(&mut self, key: &str, shape: Shape) -> Result<Vec<Digit>, String> {
        let values = self.list(key)?.into_iter().filter_map(text);
        let digits: Result<_, String> = values.map(|text| digit(number(&text)?, shape)).collect();
        digits.map_err(|cause| format!("in `{key}`, {cause}"))
    }

    pub fn place(&mut self, key: &str) -> Result<Place, String> {
        place(&self.text(key).ok_or_else(|| format!("it has no `{key}`"))?)
    }

    pub fn cells(&mut self, key: &str, shape: Shape) -> Result<Vec<Cell>, String> {
        if !self.0.contains_key(key) {
            return Err(format!("it has no `{key}`"));
        }
        cells(&self.words(key)?, shape)
    }

    pub fn named_lines(&mut self) -> Result<Vec<Vec<String>>, String> {
        self.take("lines", "a list of lists of cells")
    }

    /// Those of the `lines` that have a cell.
    pub fn lines(&mut self, shape: Shape) -> Result<Vec<Vec<Cell>>, String> {
        let lines = self.named_lines()?;
        lines.iter().filter(|line| !line.is_empty()).map(|line| cells(line, shape)).collect()
    }

    /// Refuses any member that is neither taken nor known to be harmless.
    pub fn finish(self, harmless: &[&str]) -> Result<(), String> {
        let unknown = self.0.keys().filter(|key| !harmless.contains(&key.as_str()));
        let names: Vec<_> = unknown.take(8).map(|key| quoted(key)).collect();
        match &names[..] {
            [] => Ok(()),
            [name] => Err(format!("the key {name} is not known, and may state a rule")),
            _ => Err(format!("the keys {} are not known, and may state rules", names.join(", "))),
        }
    }
}

/// A string's text, or any other value as it is written; `None` if it is null or blank.
pub fn text(value: &RawValue) -> Option<String> {
    let text = serde_json::from_str::<Option<String>>(value.get());
    let text = text.unwrap_or_else(|_| Some(value.get().to_owned()))?;
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

pub fn number<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    // A program that has only floating-point numbers may write 7.0.
    let number = text.strip_suffix(".0").unwrap_or(text).parse::<u64>();
    let number = number.map_err(|_| format!("{} is no whole number", quoted(text)))?;
    T::try_from(number).map_err(|_| format!("{number} is too large"))
}

pub fn digit(value: u8, shape: Shape) -> Result<Digit, String> {
    let digit = Digit::new(value).filter(|&digit| shape.digits().contains(digit));
    digit.ok_or_else(|| format!("{value} is no digit of a {0}x{0} board", shape.side()))
}

pub fn place(name: &str) -> Result<Place, String> {
    let numbers = name.trim().strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(['C', 'c']));
    let number = |text: &str| text.parse::<u8>().ok().map(i16::from);
    let place = numbers.and_then(|(row, column)| number(row).zip(number(column)));
    place.ok_or_else(|| format!("{} is no cell such as R1C1", quoted(name)))
}

pub fn cell_at((row, column): Place, shape: Shape) -> Result<Cell, String> {
    crate::read::formats::board::cell(i64::from(row) - 1, i64::from(column) - 1, shape)
        .map_err(|_| format!("R{row}C{column} is not on the {0}x{0} board", shape.side()))
}

fn cells(names: &[String], shape: Shape) -> Result<Vec<Cell>, String> {
    names.iter().map(|name| cell_at(place(name)?, shape)).collect()
}

pub fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text, 40))
}
