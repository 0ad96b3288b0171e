//! Where things lie in a picture of the board.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use sudoku_core::text::Symbols;
use sudoku_core::{Candidate, Cell, Shape};

/// The distance between two candidates of a cell.
pub const PITCH: f32 = 20.0;
/// The radius of the badge behind a candidate.
pub const BADGE: f32 = 9.0;

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The distance from the origin, by operations that round alike on every platform.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction with length 1.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turned by a right angle.
    pub fn normal(self) -> Self {
        Self::new(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Writes `x y` for a path, to a tenth of a unit.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = |value: f32| (value * 10.0).round() / 10.0;
        write!(f, "{} {}", tenths(self.x), tenths(self.y))
    }
}

/// The measures of one board. Its top left corner is the origin.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub shape: Shape,
    /// How its digits are written.
    pub symbols: Symbols,
    /// The side of a cell.
    pub cell: f32,
    /// The columns and rows of candidates in a cell.
    slots: (usize, usize),
}

impl Plan {
    pub fn of(shape: Shape, symbols: Symbols) -> Self {
        let slots = crate::pattern::candidate_slots(shape);
        Self { shape, symbols, cell: slots.0.max(3) as f32 * PITCH + 6.0, slots }
    }

    /// The side of the board.
    pub fn side(self) -> f32 {
        self.cell * self.shape.side() as f32
    }

    /// The top left corner of a cell.
    pub fn corner(self, cell: Cell) -> Point {
        Point::new(cell.column() as f32, cell.row() as f32) * self.cell
    }

    /// The middle of a cell.
    pub fn centre(self, cell: Cell) -> Point {
        self.corner(cell) + Point::new(0.5, 0.5) * self.cell
    }

    /// The middle of a candidate.
    pub fn spot(self, candidate: Candidate) -> Point {
        let ((columns, rows), index) = (self.slots, candidate.digit.index());
        let off_centre = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        let slot =
            Point::new(off_centre(index % columns, columns), off_centre(index / columns, rows));
        self.centre(candidate.cell) + slot * PITCH
    }
}
