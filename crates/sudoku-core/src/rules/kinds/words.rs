//! The phrases that name a clue.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Display};

use super::Direction;
use crate::Cell;

/// `a, b and c`.
pub(crate) fn listed(items: &[impl Display]) -> impl Display {
    fmt::from_fn(move |f| {
        items.iter().enumerate().try_for_each(|(place, item)| match place {
            0 => write!(f, "{item}"),
            _ if place + 1 == items.len() => write!(f, " and {item}"),
            _ => write!(f, ", {item}"),
        })
    })
}

/// `the cage at r1c1`, after the first of its cells in reading order.
pub(super) fn at(noun: impl Display, cells: &[Cell]) -> String {
    cells.iter().min().map_or_else(|| format!("the {noun}"), |cell| format!("the {noun} at {cell}"))
}

/// `the X between r1c1 and r1c2`.
pub(super) fn between(noun: impl Display, &[a, b]: &[Cell; 2]) -> String {
    format!("the {noun} between {} and {}", a.min(b), a.max(b))
}

/// `the thermometer from r1c1 to r3c2`.
pub(super) fn line(noun: impl Display, cells: &[Cell]) -> String {
    match cells {
        [first, .., last] => format!("the {noun} from {first} to {last}"),
        _ => at(noun, cells),
    }
}

/// `the sandwich of 9 above column 3`.
pub(super) fn outside(noun: impl Display, start: Cell, direction: Direction) -> String {
    let (row, column) = (start.row() + 1, start.column() + 1);
    match direction {
        Direction::Down => format!("the {noun} above column {column}"),
        Direction::Up => format!("the {noun} below column {column}"),
        Direction::Right => format!("the {noun} left of row {row}"),
        Direction::Left => format!("the {noun} right of row {row}"),
        Direction::UpLeft => format!("the {noun} up and left from {start}"),
        Direction::UpRight => format!("the {noun} up and right from {start}"),
        Direction::DownLeft => format!("the {noun} down and left from {start}"),
        Direction::DownRight => format!("the {noun} down and right from {start}"),
    }
}
