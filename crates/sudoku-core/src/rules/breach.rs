//! Whether the digits of a grid break the rules, tested directly and without a search.

use alloc::vec::Vec;
use core::fmt;

use super::kinds::listed;
use super::{Clue, Rules};
use crate::{Candidate, Clash, Grid};

/// A clue that a grid breaks, however its blanks are filled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Breach {
    /// The clue's place in [`Rules::clues`].
    pub index: usize,
    /// The clue.
    pub clue: Clue,
    /// The digits that break it. There are none if no digits at all could meet it.
    pub digits: Vec<Candidate>,
}

/// Writes `r1c1=4 and r1c2=9 break the cage of 15 at r1c1`.
impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.digits[..] {
            [] => write!(f, "no digits can meet {}", self.clue),
            [one] => write!(f, "{one} breaks {}", self.clue),
            several => write!(f, "{} break {}", listed(several), self.clue),
        }
    }
}

impl core::error::Error for Breach {}

impl Rules {
    /// Every pair of cells that hold the same digit in one house, each pair once.
    pub fn clashes<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Clash> + 'a {
        let classic = self.variant.is_none().then(|| grid.clashes());
        let filled = self.variant.is_some().then(|| grid.clues());
        let variant = filled.into_iter().flatten().flat_map(move |later| {
            let before = grid.clues().take_while(move |&earlier| earlier != later);
            before.filter(move |earlier| earlier.digit == later.digit).filter_map(move |earlier| {
                let shared = |house: &_| self.houses_of(earlier.cell).any(|it| it == *house);
                let house = self.houses_of(later.cell).find(shared)?;
                Some(Clash { digit: later.digit, house, cells: [earlier.cell, later.cell] })
            })
        });
        classic.into_iter().flatten().chain(variant)
    }

    /// Every clue that a grid breaks.
    ///
    /// On a full grid the answer is exact. With blanks, a clue is named only if it is plainly
    /// broken already, so a grid that can be completed has no breach.
    pub fn breaches<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = Breach> + 'a {
        self.clues().iter().enumerate().filter_map(move |(index, clue)| {
            let mut digits = Vec::new();
            for cell in clue.with_kind(|kind| kind.broken_at(self, grid))? {
                let digit = grid.get(cell).map(|digit| Candidate::new(cell, digit));
                digits.extend(digit.filter(|digit| !digits.contains(digit)));
            }
            Some(Breach { index, clue: clue.clone(), digits })
        })
    }

    /// Whether a grid has a [clash](Rules::clashes) or a [breach](Rules::breaches), or is of
    /// another size. A full grid that has none obeys the rules.
    pub fn is_broken_by(&self, grid: &Grid) -> bool {
        let repeats = |house| super::kinds::repeat(grid, self.cells_of(house)).is_some();
        let broken = |clue: &Clue| clue.with_kind(|kind| kind.broken_at(self, grid)).is_some();
        grid.shape().side() != self.shape.side()
            || self.houses().any(repeats)
            || self.clues().iter().any(broken)
    }
}
