//! The weights and colours of a board's lines and digits.

use sudoku_core::Rules;

use crate::style::{Color, FontChoice, Stroke, TextStyle};

/// The size of a pencil mark on a screen.
pub const MARK_SIZE: f32 = 15.0;

/// What differs between a board on a screen and one in print.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    /// Between the cells of a region.
    pub thin: Stroke,
    /// Round regions.
    pub thick: Stroke,
    /// Its size is a share of the cell's side.
    pub given: TextStyle,
    /// Its size is a share of the cell's side.
    pub entry: TextStyle,
    /// Pencil marks.
    pub mark: TextStyle,
}

impl Theme {
    pub fn screen(rules: &Rules) -> Self {
        // Marks and borders must stand out against clues, and a jigsaw's borders must be easy to follow.
        let (mark, thick) =
            if rules.is_classic() { (Color::FAINT, 3.0) } else { (Color::INK, 4.0) };
        Self {
            thin: Stroke::new(Color::new(0xaab1bb), 1.0),
            thick: Stroke::square(Color::INK, thick),
            given: TextStyle::new(FontChoice::Bold, 0.6, Color::INK),
            entry: TextStyle::new(FontChoice::Regular, 0.6, Color::new(0x1a5fa8)),
            mark: TextStyle::new(FontChoice::Regular, MARK_SIZE, mark),
        }
    }
}
