use std::ops::Range;

use super::{Node, StrongLinkSource};
use crate::catalogue::almost_locked;
use crate::catalogue::prelude::*;

/// The nodes of a graph and the strong links among them. Add simple links first: they win ties.
pub(crate) struct StrongLinks<'a, G: Geometry> {
    pub(super) cache: &'a PositionCache<'a, G>,
    pub(super) nodes: Vec<Node<G::Cells>>,
    /// Each source with its range of `ends`. Any two of those nodes are strongly linked.
    pub(super) sources: Vec<(StrongLinkSource<G::Cells>, Range<usize>)>,
    pub(super) ends: Vec<usize>,
    /// For each candidate, the last node that starts with it; and for each node, the one before.
    latest: Vec<u32>,
    earlier: Vec<u32>,
}

const NONE: u32 = u32::MAX;

impl<'a, G: Geometry> StrongLinks<'a, G> {
    pub fn new(cache: &'a PositionCache<'a, G>) -> Self {
        let room = 3 * cache.side().pow(2);
        let (nodes, sources, ends) =
            (Vec::with_capacity(room), Vec::with_capacity(room), Vec::with_capacity(room));
        Self {
            cache,
            nodes,
            sources,
            ends,
            latest: vec![NONE; cache.side().pow(3)],
            earlier: Vec::with_capacity(room),
        }
    }

    pub fn bivalue_cells(mut self) -> Self {
        for cell in self.cache.cells_with::<2>().iter() {
            let ends = self.cache.digits_at(cell).iter().map(|digit| (digit, G::Cells::of(cell)));
            self.add(StrongLinkSource::Cell(cell), ends);
        }
        self
    }

    pub fn conjugate_pairs(mut self, digits: DigitSet) -> Self {
        for digit in digits {
            for (house, cells) in self.cache.conjugate_pairs(digit) {
                self.add(
                    StrongLinkSource::House(house),
                    cells.into_iter().map(|cell| (digit, G::Cells::of(cell))),
                );
            }
        }
        self
    }

    /// Houses whose spots for a digit fall into two groups, each within one line of one box.
    pub fn groups(mut self) -> Self {
        let cache = self.cache;
        for digit in cache.board.digits() {
            for &house in cache.geometry.houses() {
                for halves in splits(cache, house, cache.spots_in(digit, house)) {
                    self.add(
                        StrongLinkSource::House(house),
                        halves.into_iter().map(|cells| (digit, cells)),
                    );
                }
            }
        }
        self
    }

    /// Almost locked sets of two or more cells.
    pub fn almost_locked_sets(mut self) -> Self {
        let cache = self.cache;
        for set in almost_locked::sets(cache).iter().filter(|set| set.size > 1) {
            let ends = set.digits.iter().map(|digit| (digit, set.cells & cache.board.spots(digit)));
            let useful = ends.filter(|&(digit, _)| !set.sees(digit).is_empty());
            self.add(StrongLinkSource::AlmostLocked(set.house, set.cells), useful);
        }
        self
    }

    fn add(
        &mut self,
        source: StrongLinkSource<G::Cells>,
        ends: impl Iterator<Item = (Digit, G::Cells)>,
    ) {
        let start = self.ends.len();
        for (digit, cells) in ends {
            let node = self.node(digit, cells);
            self.ends.push(node);
        }
        self.sources.push((source, start..self.ends.len()));
    }

    fn node(&mut self, digit: Digit, cells: G::Cells) -> usize {
        let side = self.cache.side();
        let slot = cells
            .first()
            .map_or(0, |cell| (cell.row() * side + cell.column()) * side + digit.index());
        let mut known = self.latest[slot];
        while known != NONE {
            if self.nodes[known as usize].cells == cells {
                return known as usize;
            }
            known = self.earlier[known as usize];
        }
        self.earlier.push(std::mem::replace(&mut self.latest[slot], self.nodes.len() as u32));
        self.nodes.push(Node::new(self.cache, digit, cells));
        self.nodes.len() - 1
    }
}

/// The ways to part three or more spots of a house into two groups.
fn splits<G: Geometry>(
    cache: &PositionCache<G>,
    house: House,
    spots: G::Cells,
) -> impl Iterator<Item = [G::Cells; 2]> {
    let is_box = house.kind() == HouseKind::Box;
    // One of the groups holds the first spot, and lies in one of that spot's other houses.
    let crossing = spots
        .first()
        .filter(|_| spots.pair().is_none())
        .map_or(&[][..], |cell| cache.geometry.houses_of(cell));
    let crossing = crossing.iter().filter(move |other| (other.kind() == HouseKind::Box) != is_box);
    crossing
        .flat_map(move |&other| {
            let rest = spots - cache.geometry.cells_of(other);
            let holders = cache
                .houses_holding(rest)
                .filter(move |held| (held.kind() == HouseKind::Box) != is_box);
            holders.flat_map(move |held| {
                // Where a row and a column cross in a box, the shared spot may join either.
                let whole = spots & cache.geometry.cells_of(held);
                [
                    Some([spots - rest, rest]),
                    (whole != rest && whole != spots).then_some([spots - whole, whole]),
                ]
            })
        })
        .flatten()
}
