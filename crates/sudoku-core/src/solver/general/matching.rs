//! The pigeonhole principle, which neither backtracking nor clause learning can prove quickly.

use crate::bits;
use crate::shape::MAX_SIDE;

/// Whether each pigeon can have a hole to itself, given a mask of the holes that it fits.
pub(super) fn all_fit(mut pigeons: impl Iterator<Item = u32>) -> bool {
    let mut tenants = [0; MAX_SIDE];
    pigeons.all(|holes| settle(holes, &mut tenants, &mut 0))
}

/// Finds a pigeon a hole that has not been `tried`, moving others on if need be. Each hole holds
/// the mask of its tenant, or 0.
fn settle(holes: u32, tenants: &mut [u32; MAX_SIDE], tried: &mut u32) -> bool {
    let untried = holes & !*tried;
    *tried |= untried;
    let free = bits(untried).find(|&hole| tenants[hole] == 0);
    let hole = free.or_else(|| bits(untried).find(|&hole| settle(tenants[hole], tenants, tried)));
    hole.map(|hole| tenants[hole] = holes).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pigeons_fit_exactly_when_every_subset_has_holes_enough() {
        for masks in 0..1_u32 << 16 {
            let pigeons = [0, 4, 8, 12].map(|shift| masks >> shift & 15);
            let enough = (0..16_u32).all(|subset| {
                let holes = bits(subset).fold(0, |holes, pigeon| holes | pigeons[pigeon]);
                holes.count_ones() >= subset.count_ones()
            });
            assert_eq!(all_fit(pigeons.into_iter()), enough, "{pigeons:?}");
        }
    }
}
