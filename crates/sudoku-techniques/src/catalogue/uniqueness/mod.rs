//! Patterns that a puzzle with one solution must avoid.
//!
//! Four cells in two rows, two columns and two boxes cannot end up holding just two digits, for
//! those could be swapped. That holds only if the puzzle's start allows both digits in all four.

pub(crate) mod avoidable_rectangle;
pub(crate) mod bug_plus_one;
pub(crate) mod hidden_rectangle;
pub(crate) mod unique_rectangle_1;
pub(crate) mod unique_rectangle_2;
pub(crate) mod unique_rectangle_3;
pub(crate) mod unique_rectangle_4;
pub(crate) mod unique_rectangle_5;
pub(crate) mod unique_rectangle_6;

use sudoku_core::Board;
use sudoku_core::proof::Swap;

use super::prelude::*;

/// Four cells that must not all be reduced to `pair`.
pub(super) struct Rectangle<G: Geometry> {
    pair: DigitSet,
    corners: G::Cells,
    /// The corners that have a candidate besides the pair.
    roof: G::Cells,
}

impl<G: Geometry> Rectangle<G> {
    /// The corners that have only the pair.
    fn floor(&self) -> G::Cells {
        self.corners - self.roof
    }

    /// The candidates of the roof besides the pair.
    fn extras(&self, cache: &PositionCache<G>) -> DigitSet {
        cache.digits_in(self.roof) - self.pair
    }

    /// Whether the roof cells are in one row or column.
    fn has_side_roof(&self) -> bool {
        self.roof.pair().is_some_and(|[a, b]| a.row() == b.row() || a.column() == b.column())
    }

    /// Each digit of the pair, with the other.
    fn either_way(&self) -> impl Iterator<Item = (Digit, Digit)> {
        self.pair.iter().filter_map(|digit| Some((digit, self.pair.without(digit).first()?)))
    }

    /// Whether a house has spots for the digit in the rectangle and nowhere else.
    fn confines(&self, cache: &PositionCache<G>, digit: Digit, house: House) -> bool {
        let spots = cache.spots_in(digit, house);
        !spots.is_empty() && spots.is_subset(self.corners)
    }

    /// Reports a roof that has only one digit besides the pair, and so must hold it somewhere.
    fn report_lone_extra(&self, cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
        let Some(extra) = self.extras(cache).single() else { return CONTINUE };
        sink.eliminate(extra, cache.spots_seeing(extra, self.roof), || {
            let (name, roof) = (cache.words.digit(extra), either(self.roof.iter()));
            let way_out = format!(
                "The only way out is {name} in {roof}, so no cell that sees them all is {name}."
            );
            self.explain(cache, &way_out).mark(self.roof, extra, Role::Fin)
        })
    }

    /// The first sentence and the picture that all rectangles share, followed by `way_out`.
    fn explain(&self, cache: &PositionCache<G>, way_out: &str) -> Explanation {
        let swaps = self.corners.iter().map(|cell| Swap { cell, digits: self.pair }).collect();
        Explanation::new(format!(
            "{} form a rectangle in two boxes. If they held only {}, those could be swapped and the puzzle \
             would have two solutions. {way_out}",
            list(self.corners.iter()),
            cache.words.all(self.pair),
        ))
        .mark(self.corners, self.pair, Role::Base)
        .because([Reason::Deadly(swaps)])
    }
}

/// The rectangles of open cells that have a corner with exactly their pair.
fn rectangles<'a, G: Geometry>(cache: &'a PositionCache<G>) -> &'a [Rectangle<G>] {
    cache.shared.rectangles.get_or_init(|| {
        let mut found = Vec::new();
        let Some(start) = cache.unique_start() else { return found };
        let bivalue = cache.cells_with::<2>();
        for corner in bivalue.iter() {
            let pair = cache.digits_at(corner);
            let spots = pair.iter().map(|digit| cache.board.spots(digit));
            let exact = spots.clone().fold(bivalue, |all, spots| all & spots);
            let pool =
                spots.fold(G::Cells::EMPTY, |any, spots| any | spots) & swappable(start, pair);
            for corners in rectangles_at(cache.geometry, corner, pool) {
                if (corners & exact).first() == Some(corner) {
                    let roof = G::Cells::from_cells(
                        corners.iter().filter(|&c| !cache.digits_at(c).is_subset(pair)),
                    );
                    found.push(Rectangle { pair, corners, roof });
                }
            }
        }
        found
    })
}

/// The cells that could hold either digit of the pair when the puzzle started.
fn swappable<G: Geometry>(start: &Board<G>, pair: DigitSet) -> G::Cells {
    pair.iter().fold(start.open_cells(), |all, digit| all & start.spots(digit))
}

/// The rectangles in exactly two boxes that have this corner, and all corners in `pool`.
fn rectangles_at<G: Geometry>(
    geometry: &G,
    corner: Cell,
    pool: G::Cells,
) -> impl Iterator<Item = G::Cells> {
    let [row, column, home] =
        geometry.shape().houses_of(corner).map(|house| geometry.cells_of(house));
    let others = if pool.contains(corner) { pool.without(corner) } else { G::Cells::EMPTY };
    (others & row).iter().flat_map(move |across| {
        let downs = if home.contains(across) { column - home } else { column & home };
        (others & downs).iter().filter_map(move |down| {
            let opposite = Cell::new(down.row() as u8, across.column() as u8);
            others
                .contains(opposite)
                .then(|| G::Cells::from_cells([corner, across, down, opposite]))
        })
    })
}
