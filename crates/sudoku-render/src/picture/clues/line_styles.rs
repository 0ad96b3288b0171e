//! How each kind of line looks. Each has a pattern of its own, so that colour is never the only sign
//! of it, and is light enough to write on. Lengths are in cells.

use sudoku_core::Shape;
use sudoku_core::rules::Clue;

use crate::style::{Color, Stroke};

/// What marks the ends of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Plain,
    /// At the first cell only.
    Bulb,
    Circles,
    /// Circles, and an arrowhead that points at each.
    CirclesAndHeads,
    Diamonds,
}

#[derive(Clone, Debug)]
pub struct LineStyle {
    /// Painted one over the other.
    pub strokes: Vec<Stroke>,
    pub ends: Ends,
}

/// The line and the bulb of an arrow.
pub const ARROW: Stroke = solid(0xa9aeb6, 0.038);

const WHITE: u32 = 0xffffff;

const fn solid(rgb: u32, width: f32) -> Stroke {
    Stroke::round(Color::new(rgb), width)
}

const fn dots(rgb: u32, width: f32, spacing: f32) -> Stroke {
    solid(rgb, width).dashed(0.0, spacing)
}

const fn bars(rgb: u32, width: f32, bar: f32, gap: f32) -> Stroke {
    Stroke::new(Color::new(rgb), width).dashed(bar, gap)
}

impl LineStyle {
    /// `None` for a clue that is no line.
    pub fn of(clue: &Clue, shape: Shape) -> Option<Self> {
        let (strokes, ends): (&[Stroke], _) = match *clue {
            Clue::Thermometer { .. } => {
                (&[solid(0xb4b9c0, 0.28), solid(0xd5d8dc, 0.25)], Ends::Bulb)
            }
            Clue::SlowThermometer { .. } => {
                (&[solid(0xa9bfd6, 0.28), solid(WHITE, 0.17)], Ends::Bulb)
            }
            Clue::Palindrome { .. } => (&[solid(0xc3c7cd, 0.15)], Ends::Plain),
            Clue::Renban { .. } => (&[solid(0xf0c0f0, 0.28)], Ends::Plain),
            Clue::Nabner { .. } => (&[solid(0xf2d264, 0.22), dots(WHITE, 0.1, 0.2)], Ends::Plain),
            Clue::Whispers { gap, .. } => {
                let is_german = usize::from(gap) == shape.side().div_ceil(2);
                let rgb = if is_german { 0x8fe39a } else { 0xffc285 };
                (&[solid(rgb, 0.2), solid(WHITE, 0.045)], Ends::Plain)
            }
            Clue::RegionSum { .. } => {
                (&[solid(0x9fd8f8, 0.2), bars(WHITE, 0.06, 0.14, 0.11)], Ends::Plain)
            }
            Clue::Zipper { .. } => {
                (&[solid(0xcdb9f5, 0.11), bars(0xcdb9f5, 0.26, 0.055, 0.07)], Ends::Plain)
            }
            Clue::Entropic { .. } => {
                (&[solid(0xffbfa3, 0.08), dots(0xffbfa3, 0.22, 0.25)], Ends::Plain)
            }
            Clue::Modular { .. } => {
                (&[solid(0x86d9cd, 0.06), bars(0x86d9cd, 0.2, 0.22, 0.113)], Ends::Plain)
            }
            Clue::Between { .. } => (&[solid(0xa3b1c9, 0.06)], Ends::Circles),
            Clue::DoubleArrow { .. } => (&[solid(0xd4ad99, 0.045)], Ends::CirclesAndHeads),
            Clue::Lockout { .. } => (&[solid(0x8fb4f0, 0.06)], Ends::Diamonds),
            _ => return None,
        };
        Some(Self { strokes: strokes.to_vec(), ends })
    }
}
