//! Looks for a second solution. The exact solver could, but on a large board the answer may be
//! "too hard to tell", and seeds need that to rest on a count of work that never changes.

use sudoku_core::{Cell, bits};

use super::DigBoard;
use super::propagate::Sweep;
use super::word::Word;

/// Whether a puzzle has a solution besides the known one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SecondSolution {
    None,
    Found,
    Unknown,
}

impl<W: Word, const N: usize> DigBoard<W, N> {
    /// Seeks a solution that differs from `solved` in one of `cells`, counting down `guesses`.
    pub fn second_solution(
        mut self,
        cells: &[Cell],
        solved: &Self,
        guesses: &mut u32,
    ) -> SecondSolution {
        for &cell in cells {
            if self.is_filled(cell) {
                continue;
            }
            let mut other = self;
            other.forbid(cell, solved);
            match other.complete(solved, guesses) {
                SecondSolution::None => self.give(cell, solved),
                answer => return answer,
            }
        }
        SecondSolution::None
    }

    /// Seeks any solution other than `solved`, counting down `guesses`.
    pub fn any_second_solution(mut self, solved: &Self, guesses: &mut u32) -> SecondSolution {
        self.complete(solved, guesses)
    }

    fn complete(&mut self, solved: &Self, guesses: &mut u32) -> SecondSolution {
        loop {
            match self.propagate_singles() {
                Sweep::Advanced => continue,
                Sweep::Contradiction => return SecondSolution::None,
                Sweep::Stuck => {}
            }
            let Some((row, column)) = self.narrowest_blank() else {
                return if self.spots == solved.spots {
                    SecondSolution::None
                } else {
                    SecondSolution::Found
                };
            };
            let Some(left) = guesses.checked_sub(1) else { return SecondSolution::Unknown };
            *guesses = left;
            // A second solution usually shares most digits with the first.
            let digits = self.digits_at(row, column);
            let usual = digits & solved.digits_at(row, column);
            let digit = if usual == 0 { digits } else { usual }.trailing_zeros() as usize;
            let (mut guess, bit) = (*self, W::FIRST << column);
            guess.spots[row].iter_mut().for_each(|spots| *spots &= !bit);
            guess.spots[row][digit] |= bit;
            guess.filled[row] |= bit;
            match guess.complete(solved, guesses) {
                SecondSolution::None => self.spots[row][digit] &= !bit,
                answer => return answer,
            }
        }
    }

    fn forbid(&mut self, cell: Cell, solved: &Self) {
        let (row, column) = (cell.row(), W::FIRST << cell.column());
        for (spots, &right) in self.spots[row].iter_mut().zip(&solved.spots[row]) {
            *spots &= !(right & column);
        }
    }

    /// The first of the blanks with the fewest candidates.
    fn narrowest_blank(&self) -> Option<(usize, usize)> {
        let rows = 0..self.shape().side();
        let blanks = |row: usize| self.stacks().all & !self.filled[row];
        let bivalue = rows.clone().filter(|&row| blanks(row) != W::NONE).find_map(|row| {
            let (mut once, mut twice, mut thrice) = (W::NONE, W::NONE, W::NONE);
            for &spots in &self.spots[row] {
                thrice |= twice & spots;
                twice |= once & spots;
                once |= spots;
            }
            Some((row, bits(twice & !thrice).next()?))
        });
        bivalue.or_else(|| {
            let all = rows.flat_map(|row| bits(blanks(row)).map(move |column| (row, column)));
            all.min_by_key(|&(row, column)| self.digits_at(row, column).count_ones())
        })
    }
}
