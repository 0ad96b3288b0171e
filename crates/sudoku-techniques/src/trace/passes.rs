//! The two sweeps of the trace. Their order is part of the log's format, so they are kept naive.

use sudoku_core::geometry::{CellSet, Geometry};
use sudoku_core::{Cell, ClassicPuzzle, Digit, DigitSet, Grid, PencilMarks, Puzzle};

/// A cell has no digit left.
pub(super) struct Contradiction;

/// The digits that each cell may hold. A cell is *known* when it has just one.
#[derive(Clone)]
pub(super) struct Sets<G: Geometry> {
    geometry: G,
    /// In reading order.
    sets: Vec<DigitSet>,
    /// The known cells whose digit has left their peers. Sweeping them again would change nothing.
    swept: G::Cells,
}

impl<G: Geometry> Sets<G> {
    /// Nothing is eliminated on loading.
    pub fn new(geometry: G, puzzle: &ClassicPuzzle<impl Puzzle>) -> Self {
        let shape = geometry.shape();
        let sets = shape.cells().map(|cell| match puzzle.starting_candidates() {
            Some(candidates) => candidates.get(cell),
            None => puzzle.givens().get(cell).map_or(shape.digits(), DigitSet::from),
        });
        Self { geometry, sets: sets.collect(), swept: G::Cells::EMPTY }
    }

    pub fn at(&self, cell: Cell) -> DigitSet {
        self.sets[self.index(cell)]
    }

    fn set(&mut self, cell: Cell, digits: DigitSet) {
        let index = self.index(cell);
        self.sets[index] = digits;
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.geometry.shape().side() + cell.column()
    }

    pub fn unknown(&self) -> usize {
        self.sets.iter().filter(|set| set.len() > 1).count()
    }

    pub fn excess(&self) -> usize {
        self.sets.iter().map(|set| set.len().saturating_sub(1)).sum()
    }

    /// Removes each known cell's digit from its peers, and says whether anything changed.
    pub fn known_cells_pass(&mut self) -> Result<bool, Contradiction> {
        // Only a pencil-mark puzzle can start with an empty cell.
        if self.sets.contains(&DigitSet::EMPTY) {
            return Err(Contradiction);
        }
        let mut changed = false;
        for cell in (self.geometry.all_cells() - self.swept).iter() {
            let Some(digit) = self.at(cell).single() else { continue };
            self.swept = self.swept.with(cell);
            for peer in self.geometry.peers(cell).iter() {
                changed |= self.at(peer).contains(digit);
                self.set(peer, self.at(peer).without(digit));
                if self.at(peer).is_empty() {
                    return Err(Contradiction);
                }
            }
        }
        Ok(changed)
    }

    /// Reduces each unknown cell that has a hidden single, and says whether anything changed.
    pub fn unknown_cells_pass(&mut self) -> bool {
        let mut changed = false;
        for cell in (self.geometry.all_cells() - self.swept).iter() {
            let own = self.at(cell);
            if own.len() < 2 {
                continue;
            }
            let hidden = self.geometry.houses_of(cell).iter().find_map(|&house| {
                let others = self.geometry.cells_of(house).without(cell);
                others.iter().fold(own, |left, other| left - self.at(other)).single()
            });
            if let Some(digit) = hidden {
                self.set(cell, digit.into());
                changed = true;
            }
        }
        changed
    }

    /// The first of the unknown cells with the fewest digits.
    pub fn narrowest_unknown(&self) -> Option<Cell> {
        let unknown = self.geometry.all_cells().iter().filter(|&cell| self.at(cell).len() > 1);
        unknown.min_by_key(|&cell| self.at(cell).len())
    }

    /// A copy in which one cell holds one digit. Its peers are left alone.
    pub fn reduced(&self, cell: Cell, digit: Digit) -> Self {
        let mut copy = self.clone();
        copy.set(cell, digit.into());
        copy
    }

    pub fn to_grid(&self) -> Grid {
        PencilMarks::from_fn(self.geometry.shape(), |cell| self.at(cell)).singles()
    }
}
