//! Pointing and claiming, all at once.

use super::DigBoard;
use super::word::{Word, by_digit};

impl<W: Word, const N: usize> DigBoard<W, N> {
    /// Says whether any candidate went.
    pub(super) fn sweep_intersections(&mut self) -> bool {
        let before = self.spots;
        self.lock_rows();
        self.lock_columns();
        self.spots != before
    }

    #[inline(always)]
    fn lock_rows(&mut self) {
        let stacks = self.stacks();
        let is_in_one_box = |boxes: W| (boxes & stacks.firsts).all_if_lone();
        for band in self.bands() {
            let (mut once, mut twice, mut claimed) = ([W::NONE; N], [W::NONE; N], [W::NONE; N]);
            for row in &self.spots[band.clone()] {
                for digit in 0..N {
                    let boxes = stacks.touched(row[digit]);
                    twice[digit] |= once[digit] & boxes;
                    once[digit] |= boxes;
                    claimed[digit] |= boxes & is_in_one_box(boxes);
                }
            }
            for row in &mut self.spots[band] {
                *row = by_digit(|digit| {
                    let spots = row[digit];
                    let pointing = spots & !twice[digit];
                    let unclaimed = !claimed[digit] | is_in_one_box(stacks.touched(spots));
                    pointing | spots & unclaimed & W::all_if(pointing == W::NONE)
                });
            }
        }
    }

    #[inline(always)]
    fn lock_columns(&mut self) {
        let stacks = self.stacks();
        let in_one_column = |columns: W| columns & !stacks.touched(stacks.surplus(columns));
        let (mut once, mut twice, mut pointed) = ([W::NONE; N], [W::NONE; N], [W::NONE; N]);
        for band in self.bands() {
            let columns = self.columns_of(band);
            for digit in 0..N {
                twice[digit] |= once[digit] & columns[digit];
                once[digit] |= columns[digit];
                pointed[digit] |= in_one_column(columns[digit]);
            }
        }
        for band in self.bands() {
            let columns = self.columns_of(band.clone());
            let kept: [W; N] = by_digit(|digit| {
                let claiming = columns[digit] & !twice[digit];
                (claiming | !stacks.touched(claiming))
                    & (in_one_column(columns[digit]) | !pointed[digit])
            });
            for row in &mut self.spots[band] {
                *row = by_digit(|digit| row[digit] & kept[digit]);
            }
        }
    }

    /// For each digit, the columns in which these rows allow it.
    #[inline(always)]
    fn columns_of(&self, rows: std::ops::Range<usize>) -> [W; N] {
        (self.spots[rows].iter()).fold([W::NONE; N], |all, row| by_digit(|d| all[d] | row[d]))
    }
}
