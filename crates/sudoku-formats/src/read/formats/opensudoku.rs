//! A game that OpenSudoku saved: `version: N`, then `value|notes|editable|` for each cell.

use sudoku_core::text::ReadOptions;
use sudoku_core::{DigitSet, Shape};

use super::board::{self, Content};
use super::signature::{Attributes, Outcome};

pub fn game(attributes: &Attributes, _: ReadOptions) -> Option<Outcome> {
    let (_, data) = attributes.iter().find(|(name, _)| name == "data")?;
    let (version, cells) =
        data.strip_prefix("version:")?.trim_start().split_once(char::is_whitespace)?;
    Some(read(version, cells))
}

fn read(version: &str, cells: &str) -> Outcome {
    let mut fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    // Version 2 puts a second bar after notes.
    if version == "2" {
        fields.retain(|field| !field.is_empty());
    }
    // Later versions have two kinds of notes.
    let width = fields.len() / 81;
    if !(3..=4).contains(&width) || fields.len() != 81 * width {
        return Err(format!("its {} fields do not make 81 cells", fields.len()));
    }
    let cell = |fields: &[&str]| {
        let mut marks = DigitSet::EMPTY;
        for notes in &fields[1..width - 1] {
            marks |= self::marks(version, notes)?;
        }
        let is_given = match fields[width - 1] {
            "0" => true,
            "1" => false,
            other => return Err(format!("`{other}` stands where 0 or 1 tells a given")),
        };
        Content::new(number(fields[0])?, is_given, marks)
    };
    let cells: Vec<Content> = fields.chunks(width).map(cell).collect::<Result<_, _>>()?;
    Ok(board::position(Shape::CLASSIC, &cells)?.into())
}

/// Version 1 lists the digits, and later ones have a mask.
fn marks(version: &str, notes: &str) -> Result<DigitSet, String> {
    match notes {
        "" | "-" => Ok(DigitSet::EMPTY),
        _ if version == "1" || notes.contains(',') => {
            notes.split_terminator(',').map(|digit| board::digit(number(digit)?)).collect()
        }
        _ => Ok(DigitSet::from_bits(number(notes)?)),
    }
}

fn number(field: &str) -> Result<u32, String> {
    field.parse::<u16>().map(u32::from).map_err(|_| format!("`{field}` is no number"))
}
