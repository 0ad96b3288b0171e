use crate::{Cell, Shape};

/// The way in which a clue outside the board looks across it. Up is towards row 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[expect(missing_docs)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
}

impl Direction {
    /// What one step adds to the row and to the column.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
            Self::DownRight => (1, 1),
        }
    }

    /// The cells from `start` to the far edge of the board.
    pub(crate) fn ray(self, shape: Shape, start: Cell) -> impl Iterator<Item = Cell> + Clone {
        let start = shape.contains(start).then_some(start);
        core::iter::successors(start, move |&cell| shape.step(cell, self.step()))
    }
}
