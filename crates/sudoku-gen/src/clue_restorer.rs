//! Restores clues to a puzzle that is too hard for the ceiling, to find one that the ceiling solves
//! and the floor does not. Puzzles of the wanted level are more common near this one than among
//! fresh digs.

use sudoku_core::Cell;

use crate::dig_board::{Basics, DigBoard, Word};
use crate::judge::Judge;
use crate::tier::TechniqueTier;

/// How far the ceiling gets on a puzzle, compared with the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Lead {
    FloorSolves,
    /// Both get stuck in the same position.
    None,
    /// The ceiling gets further, and then stuck.
    Some,
    CeilingSolves,
}

pub(crate) struct ClueRestorer<'a, 'p, W, const N: usize> {
    judge: &'a mut Judge<'p, W, N>,
    floor: &'p TechniqueTier,
    ceiling: &'p TechniqueTier,
    /// The basics that floor and ceiling both include.
    shared: Option<Basics>,
    /// The number of stuck positions that may still be tried. Most successes come early.
    patience: u32,
}

impl<'a, 'p, W: Word, const N: usize> ClueRestorer<'a, 'p, W, N> {
    pub fn new(
        judge: &'a mut Judge<'p, W, N>,
        floor: &'p TechniqueTier,
        ceiling: &'p TechniqueTier,
    ) -> Self {
        Self { judge, floor, ceiling, shared: floor.basics.min(ceiling.basics), patience: 60 }
    }

    /// `puzzle` with some of `orbits` given too, between floor and ceiling. It must be proper.
    pub fn run(mut self, puzzle: &DigBoard<W, N>, orbits: &[&[Cell]]) -> Option<DigBoard<W, N>> {
        let mut stuck = *puzzle;
        self.judge.deduce(self.shared, &mut stuck, DigBoard::is_solved);
        self.search(puzzle, &stuck, orbits, [W::NONE; N])
    }

    /// Tries each orbit, and recurses where the ceiling still gets further. `giveaways`
    /// holds, by row, cells with which the floor is known to solve the puzzle.
    fn search(
        &mut self,
        puzzle: &DigBoard<W, N>,
        stuck: &DigBoard<W, N>,
        orbits: &[&[Cell]],
        mut giveaways: [W; N],
    ) -> Option<DigBoard<W, N>> {
        let mut promising = Vec::new();
        for (index, &orbit) in orbits.iter().enumerate().filter(|(_, orbit)| !stuck.fills(orbit)) {
            let (trial, mut further) =
                (self.judge.giving(puzzle, orbit), self.judge.giving(stuck, orbit));
            let is_given_away =
                |board: &DigBoard<W, N>| board.is_solved() || board.fills_any(&giveaways);
            if self.judge.deduce(self.shared, &mut further, is_given_away) {
                if let [cell] = orbit {
                    giveaways[cell.row()] |= W::FIRST << cell.column();
                }
                continue;
            }
            self.patience = self.patience.checked_sub(1)?;
            match self.lead(&trial, &further) {
                Lead::CeilingSolves => return Some(trial),
                Lead::Some => promising.push((index, trial, further)),
                Lead::None | Lead::FloorSolves => {}
            }
        }
        promising.iter().find_map(|(index, trial, further)| {
            self.search(trial, further, &orbits[index + 1..], giveaways)
        })
    }

    fn lead(&mut self, puzzle: &DigBoard<W, N>, stuck: &DigBoard<W, N>) -> Lead {
        let (mut low, mut high) = (*stuck, *stuck);
        let floor_does_more = self.floor.basics > self.shared || !self.floor.beyond.is_empty();
        if floor_does_more && self.judge.advance(self.floor, puzzle, &mut low, DigBoard::is_solved)
        {
            Lead::FloorSolves
        } else if self.judge.advance(self.ceiling, puzzle, &mut high, DigBoard::is_solved) {
            Lead::CeilingSolves
        } else if low == high {
            Lead::None
        } else {
            Lead::Some
        }
    }
}
