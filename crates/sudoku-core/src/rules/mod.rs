//! The rules of a puzzle.

use crate::shape::MAX_SIDE;
use crate::{Cell, Clash, Grid, House, PencilMarks, Shape};

/// What a solution must obey, and the only source of a puzzle's houses and peers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    shape: Shape,
}

impl Rules {
    /// Rows, columns and boxes, and nothing more.
    pub const fn classic(shape: Shape) -> Self {
        Self { shape }
    }

    /// Like [`Rules::classic`], for a puzzle that has no rules of its own to lend.
    #[inline]
    pub(crate) fn classic_ref(shape: Shape) -> &'static Self {
        static BY_BOX: [[Rules; MAX_SIDE + 1]; MAX_SIDE / 2 + 1] = {
            let mut all = [const { [const { Rules::classic(Shape::CLASSIC) }; MAX_SIDE + 1] };
                MAX_SIDE / 2 + 1];
            let mut index = 0;
            while index < all.as_flattened().len() {
                let (rows, columns) = (index / (MAX_SIDE + 1), index % (MAX_SIDE + 1));
                all[rows][columns].shape = Shape::unchecked(rows, columns);
                index += 1;
            }
            all
        };
        &BY_BOX[shape.box_rows()][shape.box_columns()]
    }

    /// The board that the rules are for.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Every house.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + '_ {
        self.shape.houses()
    }

    /// Whether two different cells may not hold the same digit.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.shape.sees(a, b)
    }

    /// Every pair of cells that hold the same digit in a house.
    pub fn clashes<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Clash> + 'a {
        grid.clashes()
    }

    pub(crate) fn allowed_by(&self, grid: &Grid) -> PencilMarks {
        PencilMarks::allowed_by(grid)
    }
}
