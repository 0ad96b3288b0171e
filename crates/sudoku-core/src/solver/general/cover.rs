//! A board of any size as an exact-cover problem, with propagation and undo.
//!
//! A *constraint* is a set of candidates of which exactly one is true: the digits of a cell, or
//! the places for a digit in a house. Constraints are numbered cells first.

use alloc::vec;
use alloc::vec::Vec;

use super::geometry::Geometry;
use crate::bits;
use crate::solver::matching;

/// One digit in one cell, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub cell: u16,
    pub digit: u8,
}

/// A state that [`Cover::undo`] can return to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint {
    removed: usize,
    open: usize,
}

/// Some constraint has no candidate left.
#[derive(Debug)]
pub(super) struct DeadEnd;

#[derive(Debug)]
pub(super) struct Cover {
    geometry: Geometry,
    /// For each constraint, a bit for each of its candidates that is still possible.
    options: Vec<u32>,
    /// For each constraint, how often it has been part of a dead end, plus one.
    weights: Vec<f32>,
    /// All constraints, with the `open` ones, which have no placed candidate, first.
    order: Vec<u16>,
    /// Where each constraint stands in `order`.
    rank: Vec<u16>,
    open: usize,
    removed: Vec<Choice>,
    /// Constraints that are down to one candidate, which has yet to be placed.
    forced: Vec<u16>,
    /// For each cell, the digit that it held last, counted from 1.
    latest: Vec<u8>,
}

impl Cover {
    /// Starts from a mask of digits for each cell, and propagates.
    pub fn new(geometry: Geometry, cells: &[u32]) -> Result<Self, DeadEnd> {
        let count = geometry.constraint_count();
        let mut options = vec![0; count];
        for (cell, digits) in geometry.without_taken_digits(cells).enumerate() {
            for digit in bits(digits) {
                let choice = Choice { cell: cell as u16, digit: digit as u8 };
                for (constraint, bit) in geometry.constraints_of(choice) {
                    options[constraint] |= bit;
                }
            }
        }
        if options.contains(&0) {
            return Err(DeadEnd);
        }
        let order: Vec<u16> = (0..count as u16).collect();
        let is_forced = |&constraint: &u16| options[usize::from(constraint)].is_power_of_two();
        let mut cover = Self {
            forced: order.iter().copied().filter(is_forced).collect(),
            rank: order.clone(),
            order,
            open: count,
            options,
            weights: vec![1.0; count],
            removed: Vec::new(),
            latest: vec![0; cells.len()],
            geometry,
        };
        cover.propagate()?;
        Ok(cover)
    }

    /// The candidates of a constraint that are still possible.
    pub fn choices(&self, constraint: usize) -> impl Iterator<Item = Choice> {
        bits(self.options[constraint]).map(move |option| self.geometry.choice(constraint, option))
    }

    /// The constraints that have no placed candidate.
    pub fn open_constraints(&self) -> impl Iterator<Item = usize> {
        self.order[..self.open].iter().map(|&constraint| usize::from(constraint))
    }

    /// The digit of each cell, counted from 1: the solution, once no constraint is open.
    pub fn digits(&self) -> &[u8] {
        &self.latest
    }

    /// Makes [`Self::best_guess`] favour this candidate.
    #[cfg(feature = "sat")]
    pub fn prefer(&mut self, choice: Choice) {
        self.latest[usize::from(choice.cell)] = choice.digit + 1;
    }

    /// A candidate of the constraint with the most dead ends for its candidates, or `None`
    /// if the board is full.
    pub fn best_guess(&self) -> Option<Choice> {
        let mut best = (None, 0.0);
        for constraint in self.open_constraints() {
            let weight = self.weights[constraint];
            // An open constraint has two candidates at least, so most need no counting.
            if weight > best.1 {
                let score = weight / (self.options[constraint].count_ones() - 1) as f32;
                if score > best.1 {
                    best = (Some(constraint), score);
                }
            }
        }
        let constraint = best.0?;
        let held_before =
            |choice: &Choice| self.latest[usize::from(choice.cell)] == choice.digit + 1;
        self.choices(constraint).find(held_before).or_else(|| self.choices(constraint).next())
    }

    /// Whether some house or digit is impossible by counting alone.
    pub fn is_overcrowded(&self) -> bool {
        let mut sets = self.geometry.competing_constraints();
        !sets.all(|set| matching::all_fit(set.map(|constraint| self.options[constraint])))
    }

    /// Makes a possible candidate true or false, and propagates.
    pub fn assume(&mut self, choice: Choice, holds: bool) -> Result<(), DeadEnd> {
        self.forced.clear();
        if holds {
            self.place(choice)?
        } else {
            self.remove(choice)?
        }
        self.propagate()
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { removed: self.removed.len(), open: self.open }
    }

    pub fn undo(&mut self, to: Checkpoint) {
        for choice in self.removed.drain(to.removed..) {
            for (constraint, bit) in self.geometry.constraints_of(choice) {
                self.options[constraint] |= bit;
            }
        }
        self.open = to.open;
    }

    fn propagate(&mut self) -> Result<(), DeadEnd> {
        let mut next = 0;
        while let Some(&constraint) = self.forced.get(next) {
            next += 1;
            let constraint = usize::from(constraint);
            if usize::from(self.rank[constraint]) < self.open {
                let option = self.options[constraint].trailing_zeros() as usize;
                self.place(self.geometry.choice(constraint, option))?;
            }
        }
        Ok(())
    }

    fn place(&mut self, choice: Choice) -> Result<(), DeadEnd> {
        self.latest[usize::from(choice.cell)] = choice.digit + 1;
        for (constraint, bit) in self.geometry.constraints_of(choice) {
            self.close(constraint);
            for other in bits(self.options[constraint] & !bit) {
                self.remove(self.geometry.choice(constraint, other))
                    .inspect_err(|_| self.weights[constraint] += 1.0)?;
            }
        }
        Ok(())
    }

    fn close(&mut self, constraint: usize) {
        self.open -= 1;
        let last = usize::from(self.order[self.open]);
        self.order.swap(usize::from(self.rank[constraint]), self.open);
        self.rank.swap(constraint, last);
    }

    #[inline]
    fn remove(&mut self, choice: Choice) -> Result<(), DeadEnd> {
        self.removed.push(choice);
        for (constraint, bit) in self.geometry.constraints_of(choice) {
            let left = self.options[constraint] & !bit;
            self.options[constraint] = left;
            if left == 0 {
                self.weights[constraint] += 1.0;
                return Err(DeadEnd);
            }
            if left & (left - 1) == 0 {
                self.forced.push(constraint as u16);
            }
        }
        Ok(())
    }
}
