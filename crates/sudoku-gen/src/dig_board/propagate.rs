//! Naked and hidden singles without using the known solution, which a guess may contradict.

use super::DigBoard;
use super::word::{Tally, Word, by_digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sweep {
    Advanced,
    Stuck,
    /// A cell has no digit, or a digit has no place in some house.
    Contradiction,
}

impl<W: Word, const N: usize> DigBoard<W, N> {
    /// Clears the peers of filled cells, then fills every single.
    pub(super) fn propagate_singles(&mut self) -> Sweep {
        self.clear_peers();
        let (side, stacks) = (self.shape().side(), self.stacks());
        let (mut once, mut twice, mut gaps) = ([W::NONE; N], [W::NONE; N], [W::NONE; N]);
        for row in &self.spots[..side] {
            for digit in 0..N {
                twice[digit] |= once[digit] & row[digit];
                once[digit] |= row[digit];
                gaps[digit] |= W::all_if(row[digit] == W::NONE);
            }
        }
        let (mut advanced, mut covered) = (false, stacks.all);
        for band in self.bands() {
            let (mut in_band, mut repeated) = ([W::NONE; N], [W::NONE; N]);
            for row in &self.spots[band.clone()] {
                for digit in 0..N {
                    repeated[digit] |= in_band[digit] & row[digit];
                    in_band[digit] |= row[digit];
                }
            }
            let lone: [W; N] = by_digit(|digit| {
                gaps[digit] |= !(stacks.touched(in_band[digit]) & once[digit]);
                !(twice[digit] & stacks.touched(repeated[digit] | stacks.surplus(in_band[digit])))
            });
            for row in band {
                let spots = &mut self.spots[row];
                let hidden: [W; N] = by_digit(|d| spots[d] & (lone[d] | spots[d].all_if_lone()));
                let claimed = hidden.iter().fold(W::NONE, |all, &cells| all | cells);
                *spots = by_digit(|digit| spots[digit] & !claimed | hidden[digit]);
                let mut cells = Tally::EMPTY;
                spots.iter().for_each(|&spots| cells.add(spots));
                let filled = cells.once & !cells.twice;
                advanced |= std::mem::replace(&mut self.filled[row], filled) != filled;
                covered &= cells.once;
            }
        }
        if gaps[..side].iter().fold(covered, |covered, &gap| covered & !gap) != stacks.all {
            Sweep::Contradiction
        } else if advanced {
            Sweep::Advanced
        } else {
            Sweep::Stuck
        }
    }

    #[inline(always)]
    fn clear_peers(&mut self) {
        let stacks = self.stacks();
        let columns = self.placed_in(0..self.shape().side());
        for band in self.bands() {
            let in_band = self.placed_in(band.clone());
            let taken: [W; N] = by_digit(|digit| columns[digit] | stacks.touched(in_band[digit]));
            for row in band {
                let (spots, filled) = (&mut self.spots[row], self.filled[row]);
                *spots = by_digit(|digit| {
                    let placed = spots[digit] & filled;
                    placed | spots[digit] & !taken[digit] & W::all_if(placed == W::NONE)
                });
            }
        }
    }

    /// For each digit, the columns in which these rows hold it.
    #[inline(always)]
    fn placed_in(&self, rows: std::ops::Range<usize>) -> [W; N] {
        rows.fold([W::NONE; N], |columns, row| {
            by_digit(|digit| columns[digit] | self.spots[row][digit] & self.filled[row])
        })
    }
}
