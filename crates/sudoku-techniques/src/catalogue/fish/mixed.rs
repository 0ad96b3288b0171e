//! Fish whose base and cover houses are of mixed kinds, with or without fins.

use super::{Fish, once_and_twice};
use crate::catalogue::prelude::*;

/// Larger fish take far longer to find than the template that makes the same eliminations.
const LARGEST: usize = 4;

/// Each way gives the kinds of house allowed in the base, and those allowed in the cover.
pub(super) fn find<G: Geometry>(
    cache: &PositionCache<G>,
    sink: &mut Sink<G>,
    ways: &[[&[HouseKind]; 2]],
) -> Flow {
    for size in 2..=LARGEST {
        for digit in cache.single_digit_prospects() {
            for &[base_kinds, cover_kinds] in ways {
                let usable = |house: &House| {
                    base_kinds.contains(&house.kind()) && !cache.spots_in(digit, *house).is_empty()
                };
                let bases: Vec<House> =
                    cache.geometry.houses().iter().copied().filter(usable).collect();
                let fish = Fish { digit, base: Vec::new(), cover: Vec::new() };
                let mut hunt = Hunt { cache, sink, size, cover_kinds, fish };
                hunt.choose_base(
                    &bases,
                    G::Cells::EMPTY,
                    G::Cells::EMPTY,
                    cache.single_digit_targets(digit),
                )?;
            }
        }
    }
    CONTINUE
}

/// `targets`, throughout, are the spots that the fish could still remove: they see every fin.
struct Hunt<'a, G: Geometry> {
    cache: &'a PositionCache<'a, G>,
    sink: &'a mut Sink<G>,
    size: usize,
    cover_kinds: &'a [HouseKind],
    fish: Fish,
}

impl<G: Geometry> Hunt<'_, G> {
    /// A spot in two base houses could serve both, so it counts as a fin.
    fn choose_base(
        &mut self,
        choices: &[House],
        body: G::Cells,
        overlap: G::Cells,
        targets: G::Cells,
    ) -> Flow {
        if self.fish.base.len() == self.size {
            self.cache.spend(500)?;
            return self.choose_cover(body - overlap, G::Cells::EMPTY, targets);
        }
        for (index, &house) in choices.iter().enumerate() {
            let spots = self.cache.spots_in(self.fish.digit, house);
            let targets = targets & self.cache.geometry.common_peers(spots & body);
            if !targets.is_empty() && !spots.is_subset(body) {
                self.fish.base.push(house);
                self.choose_base(
                    &choices[index + 1..],
                    body | spots,
                    overlap | (spots & body),
                    targets,
                )?;
                self.fish.base.pop();
            }
        }
        CONTINUE
    }

    fn choose_cover(&mut self, uncovered: G::Cells, fins: G::Cells, targets: G::Cells) -> Flow {
        let geometry = self.cache.geometry;
        if self.fish.cover.len() == self.size {
            let sees_rest = |target| uncovered.is_subset(geometry.peers(target));
            return if targets.iter().any(sees_rest) { self.report() } else { CONTINUE };
        }
        let Some(cell) = uncovered.first() else { return CONTINUE };
        for &house in geometry.houses_of(cell) {
            let cells = geometry.cells_of(house);
            if self.cover_kinds.contains(&house.kind())
                && !self.fish.base.contains(&house)
                && !cells.intersects(fins)
            {
                self.fish.cover.push(house);
                self.choose_cover(uncovered - cells, fins, targets)?;
                self.fish.cover.pop();
            }
        }
        let targets = targets & geometry.peers(cell);
        if targets.is_empty() {
            CONTINUE
        } else {
            self.choose_cover(uncovered.without(cell), fins.with(cell), targets)
        }
    }

    /// A base spot in two covers would use up both, so it goes too.
    fn report(&mut self) -> Flow {
        let (cache, fish) = (self.cache, &self.fish);
        let (body, overlap) = once_and_twice(cache, fish.digit, &fish.base);
        let (covered, covered_twice) = once_and_twice(cache, fish.digit, &fish.cover);
        let victims = ((covered - body) | covered_twice)
            & cache.geometry.common_peers((body - covered) | overlap);
        self.sink.eliminate(fish.digit, victims, || fish.explain(cache))
    }
}
