//! The book's black, its one grey, and its rules.

use crate::frame::Item;
use crate::geometry::{Path, Point};
use crate::style::{Color, FontChoice, Stroke, TextStyle};

/// In points. Presses lose lines that are thinner.
pub const THINNEST_LINE: f32 = 0.35;

pub const fn black(font: FontChoice, size: f32) -> TextStyle {
    TextStyle::new(font, size, Color::BLACK)
}

pub const fn grey(font: FontChoice, size: f32) -> TextStyle {
    TextStyle::new(font, size, Color::new(0x595959))
}

/// A horizontal black line.
pub fn rule(left: f32, right: f32, y: f32, width: f32) -> Item {
    let path = Path::line([Point::new(left, y), Point::new(right, y)]);
    Item::stroke(path, Stroke::square(Color::BLACK, width))
}
