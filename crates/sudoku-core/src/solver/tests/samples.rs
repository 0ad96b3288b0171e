//! Seeded puzzles of every kind: proper, impossible, clashing and open, with and without marks.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Digit, DigitSet, Grid, Isomorphism, PencilMarks, Position, Shape, Solver};

pub fn grid(line: &str) -> Grid {
    let values: Vec<u8> =
        line.chars().map(|symbol| Digit::from_symbol(symbol).map_or(0, Digit::get)).collect();
    Grid::from_values(Shape::with_side(values.len().isqrt()).unwrap(), &values).unwrap()
}

pub struct Sampler(ChaCha8Rng);

impl Sampler {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn disguise(&mut self, grid: &Grid) -> Grid {
        Isomorphism::random(grid.shape(), || self.0.next_u64()).apply(grid).unwrap()
    }

    /// A solvable grid with about `percent` of its cells given.
    pub fn solvable(&mut self, shape: Shape, percent: usize) -> Grid {
        let full = Solver::new().first(&Grid::empty(shape)).unwrap().unwrap();
        let full = self.disguise(&full);
        Grid::from_fn(shape, |cell| full.get(cell).filter(|_| self.below(100) < percent))
    }

    /// A puzzle with about `percent` of its cells given, or with as much said by pencil marks.
    /// One in three has had a digit changed at random.
    pub fn puzzle(&mut self, shape: Shape, percent: usize) -> Position {
        let mut full = self.solvable(shape, 100);
        let wrong = shape.cell_at(self.below(shape.cell_count())).unwrap();
        if self.below(3) == 0 {
            full.set(wrong, Digit::new(1 + self.below(shape.side()) as u8)).unwrap();
        }
        if self.below(4) > 0 {
            let mut is_given = |cell| cell == wrong || self.below(100) < percent;
            return Grid::from_fn(shape, |cell| full.get(cell).filter(|_| is_given(cell))).into();
        }
        Position::from_candidates(PencilMarks::from_fn(shape, |cell| {
            let decoys: DigitSet = shape
                .digits()
                .iter()
                .filter(|_| self.below(100) >= (percent + 32).min(90))
                .collect();
            decoys.with(full.get(cell).unwrap())
        }))
    }
}
