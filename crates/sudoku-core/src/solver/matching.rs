//! Bipartite matching, to find too few places for some digits. Neither backtracking nor clause
//! learning can prove that quickly.

use crate::bits;
use crate::shape::MAX_SIDE;

/// Whether each of the masks can choose a bit that no other chooses.
pub(super) fn all_fit(mut masks: impl Iterator<Item = u32>) -> bool {
    let mut owners = [0; MAX_SIDE];
    masks.all(|mask| augment(mask, &mut owners, &mut 0))
}

/// Finds a mask a bit that has not been `tried`, moving other masks to other bits if need be.
/// `owners` holds for each bit the mask that has chosen it, or 0.
fn augment(mask: u32, owners: &mut [u32; MAX_SIDE], tried: &mut u32) -> bool {
    let untried = mask & !*tried;
    *tried |= untried;
    let free = bits(untried).find(|&bit| owners[bit] == 0);
    let bit = free.or_else(|| bits(untried).find(|&bit| augment(owners[bit], owners, tried)));
    bit.map(|bit| owners[bit] = mask).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_fit_exactly_when_every_subset_has_bits_enough() {
        for packed in 0..1_u32 << 16 {
            let masks = [0, 4, 8, 12].map(|shift| packed >> shift & 15);
            let enough = (0..16_u32).all(|subset| {
                let union = bits(subset).fold(0, |union, index| union | masks[index]);
                union.count_ones() >= subset.count_ones()
            });
            assert_eq!(all_fit(masks.into_iter()), enough, "{masks:?}");
        }
    }
}
