//! Naked and hidden singles, all at once.
//!
//! With the solution known nothing needs counting: a cell is a single if it has no false
//! candidate, or if its true digit is a false candidate nowhere in one of its houses.

use super::word::{Word, by_digit};
use super::{Basics, DigBoard};

impl<W: Word, const N: usize> DigBoard<W, N> {
    /// Clears the peers of filled cells, fills every single, and says whether there was one.
    pub(super) fn sweep_singles(&mut self, basics: Basics, solved: &Self) -> bool {
        let (stacks, truth) = (self.stacks(), &solved.spots);
        let mut taken = [W::NONE; N];
        for (right, &filled) in truth.iter().zip(&self.filled[..self.shape().side()]) {
            taken = by_digit(|digit| taken[digit] | right[digit] & filled);
        }
        // By band and digit, the columns that have a false candidate.
        let mut false_in_band = [[W::NONE; N]; N];
        let mut false_anywhere = [W::NONE; N];
        for (band, false_in_band) in self.bands().zip(&mut false_in_band) {
            let mut in_band = [W::NONE; N];
            for row in band.clone() {
                in_band = by_digit(|digit| in_band[digit] | truth[row][digit] & self.filled[row]);
            }
            let closed: [W; N] = by_digit(|digit| taken[digit] | stacks.touched(in_band[digit]));
            for row in band {
                let (spots, filled) = (&mut self.spots[row], self.filled[row]);
                let wrong: [W; N] = by_digit(|digit| {
                    let is_open = W::all_if(truth[row][digit] & filled == W::NONE);
                    spots[digit] & !(truth[row][digit] | filled | closed[digit]) & is_open
                });
                *spots = by_digit(|digit| wrong[digit] | truth[row][digit]);
                *false_in_band = by_digit(|digit| false_in_band[digit] | wrong[digit]);
            }
            false_anywhere = by_digit(|digit| false_anywhere[digit] | false_in_band[digit]);
        }
        let no_naked = W::all_if(basics == Basics::HiddenSingles);
        let no_hidden = W::all_if(basics == Basics::NakedSingles);
        let mut advanced = false;
        for (band, false_in_band) in self.bands().zip(&false_in_band) {
            let unsure: [W; N] =
                by_digit(|digit| false_anywhere[digit] & stacks.touched(false_in_band[digit]));
            for row in band {
                let (mut not_naked, mut not_hidden) = (W::NONE, W::NONE);
                for digit in 0..N {
                    let wrong = self.spots[row][digit] & !truth[row][digit];
                    not_naked |= wrong;
                    not_hidden |= truth[row][digit] & unsure[digit] & W::all_if(wrong != W::NONE);
                }
                let filled = stacks.all & !((not_naked | no_naked) & (not_hidden | no_hidden));
                advanced |= std::mem::replace(&mut self.filled[row], filled) != filled;
            }
        }
        advanced
    }
}
