//! Sizes of paper, and where grids lie on a page. Lengths are in points, measured from the top left corner.

use sudoku_core::Shape;

use crate::geometry::Area;

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// Wide enough for the thickest paperback that print-on-demand services bind.
const BINDING_MARGIN: f32 = 0.875 * INCH;
const OUTER_MARGIN: f32 = 0.55 * INCH;
/// Above and below the puzzles; the running head and the page number lie in it.
const HEAD_MARGIN: f32 = 0.85 * INCH;

/// The sizes of page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm
    A4,
    /// 8.5 by 11 inches
    Letter,
    /// 6 by 9 inches, the usual paperback
    Trade,
}

impl Paper {
    /// The width and the height.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * MILLIMETRE, 297.0 * MILLIMETRE),
            Self::Letter => (8.5 * INCH, 11.0 * INCH),
            Self::Trade => (6.0 * INCH, 9.0 * INCH),
        }
    }

    /// What the margins leave of the page with this number. Odd pages are bound on the left.
    pub(super) fn body(self, page: usize) -> Area {
        let (width, height) = self.size();
        Area {
            left: if page % 2 == 1 { BINDING_MARGIN } else { OUTER_MARGIN },
            top: HEAD_MARGIN,
            width: width - BINDING_MARGIN - OUTER_MARGIN,
            height: height - 2.0 * HEAD_MARGIN,
        }
    }
}

/// How grids are arranged on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiling {
    columns: u8,
    rows: u8,
}

impl Tiling {
    /// The choices for puzzles, from the fewest on a page to the most.
    const FOR_PUZZLES: [Self; 4] =
        [Self::new(1, 1), Self::new(1, 2), Self::new(2, 2), Self::new(2, 3)];

    const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows }
    }

    /// The arrangement of 1, 2, 4 or 6 puzzles on a page.
    pub fn of(count: usize) -> Option<Self> {
        Self::FOR_PUZZLES.into_iter().find(|tiling| tiling.count() == count)
    }

    /// The most puzzles on a page that leave room to write in a cell.
    pub(super) fn for_puzzles(paper: Paper, largest: Shape) -> Self {
        Self::densest(Self::FOR_PUZZLES, paper, largest, 8.5 * MILLIMETRE)
    }

    /// The most solutions on a page that can be read with ease.
    pub(super) fn for_solutions(paper: Paper, largest: Shape) -> Self {
        let choices = Self::FOR_PUZZLES.into_iter().chain([Self::new(3, 4)]);
        Self::densest(choices, paper, largest, 4.4 * MILLIMETRE)
    }

    fn densest(
        choices: impl IntoIterator<Item = Self>,
        paper: Paper,
        of: Shape,
        cell: f32,
    ) -> Self {
        let roomy = |tiling: &Self| tiling.grid(paper.body(1), 0).width >= cell * of.side() as f32;
        choices.into_iter().filter(roomy).last().unwrap_or(Self::new(1, 1))
    }

    /// The number of grids on a page.
    pub fn count(self) -> usize {
        usize::from(self.columns * self.rows)
    }

    /// The size of the type above each grid.
    pub(super) fn caption_size(self, body: Area) -> f32 {
        let tile = (body.width / f32::from(self.columns)).min(body.height / f32::from(self.rows));
        (5.5 + tile / 48.0).min(15.0)
    }

    /// The square of the grid at this place on the page. Its caption lies above it.
    pub(super) fn grid(self, body: Area, place: usize) -> Area {
        let (columns, rows) = (f32::from(self.columns), f32::from(self.rows));
        let caption = 1.5 * self.caption_size(body);
        let gap = 1.2 * caption;
        let side = ((body.width - gap * (columns - 1.0)) / columns)
            .min((body.height - gap * (rows - 1.0)) / rows - caption);
        // What is left over is shared out evenly before, between and after the grids.
        let spread = |room: f32, size: f32, count: f32, index: usize| {
            let spare = (room - count * size - (count - 1.0) * gap) / (count + 1.0);
            spare + index as f32 * (size + gap + spare)
        };
        let across = usize::from(self.columns);
        Area {
            left: body.left + spread(body.width, side, columns, place % across),
            top: body.top + caption + spread(body.height, side + caption, rows, place / across),
            width: side,
            height: side,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_keep_inside_the_margins_and_apart() {
        let tilings = Tiling::FOR_PUZZLES.into_iter().chain([Tiling::new(3, 4)]);
        for (tiling, paper) in
            tilings.flat_map(|t| [Paper::A4, Paper::Letter, Paper::Trade].map(|p| (t, p)))
        {
            let body = paper.body(1);
            let grids: Vec<_> = (0..tiling.count()).map(|place| tiling.grid(body, place)).collect();
            for (place, grid) in grids.iter().enumerate() {
                let caption_top = grid.top - tiling.caption_size(body);
                assert!(grid.left >= body.left - 0.01 && grid.right() <= body.right() + 0.01);
                assert!(caption_top >= body.top && grid.bottom() <= body.bottom() + 0.01);
                let apart =
                    |earlier: &Area| earlier.right() < grid.left || earlier.bottom() < caption_top;
                assert!(grids[..place].iter().all(apart), "{tiling:?} on {paper:?}");
            }
        }
    }

    #[test]
    fn the_wide_margin_is_always_at_the_spine() {
        let width = Paper::Trade.size().0;
        assert_eq!(Paper::Trade.body(3).left, BINDING_MARGIN);
        assert_eq!(width - Paper::Trade.body(4).right(), BINDING_MARGIN);
    }
}
