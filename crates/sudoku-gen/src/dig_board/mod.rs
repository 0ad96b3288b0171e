//! The board used for digging. Thousands of times a puzzle it works out how far singles, subsets
//! and plain fish get, and whether there is a second solution.
//!
//! Those techniques reach the same position in any order, so a board applies each to all digits at
//! once, in loops without branches that compile to vector code. Tests compare it with the grader.

mod intersections;
mod propagate;
mod second_solution;
mod singles;
mod solution;
mod subsets;
#[cfg(test)]
mod tests;
mod word;

use sudoku_core::{Candidate, Cell, DigitSet, Grid, PencilMarks, Shape, bits};

pub(crate) use self::second_solution::SecondSolution;
pub(crate) use self::solution::Solution;
use self::word::Stacks;
pub(crate) use self::word::Word;

/// Candidates, for a board of side up to `N`. With `N` of 9 the boxes are 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DigBoard<W, const N: usize> {
    /// By row and digit, the columns in which the digit is placed or is a candidate.
    spots: [[W; N]; N],
    /// By row, the cells whose digit is known. What follows from it is left to the next sweep.
    filled: [W; N],
    shape: Shape,
    stacks: Stacks<W>,
}

/// The techniques that a board can apply. Each is a prefix of the grader's order and includes those
/// before it, except that the first two exclude each other. No request compares those two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basics {
    NakedSingles,
    HiddenSingles,
    Singles,
    /// Also pointing, claiming and pairs: the medium level.
    Pairs,
    /// Also triples, quads and the X-Wing: the hard level.
    Quads,
    /// Also the Swordfish.
    Swordfish,
}

impl<W: Word, const N: usize> DigBoard<W, N> {
    /// This board without some of its givens. Nothing may have been deduced on it.
    #[inline]
    pub fn without(mut self, cells: &[Cell]) -> Self {
        for cell in cells {
            let (side, column) = (self.shape().side(), W::FIRST << cell.column());
            self.filled[cell.row()] &= !column;
            self.spots[cell.row()][..side].iter_mut().for_each(|spots| *spots |= column);
        }
        self
    }

    /// Fills a cell as it is filled on `solved`.
    pub fn give(&mut self, cell: Cell, solved: &Self) {
        let (row, column) = (cell.row(), W::FIRST << cell.column());
        self.filled[row] |= column;
        for (spots, &right) in self.spots[row].iter_mut().zip(&solved.spots[row]) {
            *spots &= right | !column;
        }
    }

    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.spots[cell.row()][digit.index()] &= !(W::FIRST << cell.column());
    }

    #[inline]
    pub fn is_filled(&self, cell: Cell) -> bool {
        self.filled[cell.row()] & W::FIRST << cell.column() != W::NONE
    }

    #[inline]
    pub fn fills(&self, cells: &[Cell]) -> bool {
        cells.iter().all(|&cell| self.is_filled(cell))
    }

    /// Whether any of these cells, given by row, is filled.
    #[inline]
    pub fn fills_any(&self, cells: &[W; N]) -> bool {
        self.filled.iter().zip(cells).fold(W::NONE, |any, (&a, &b)| any | a & b) != W::NONE
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.filled[..self.shape().side()].iter().all(|&filled| filled == self.stacks().all)
    }

    pub fn filled_count(&self) -> usize {
        self.filled.iter().map(|&filled| Into::<u32>::into(filled).count_ones() as usize).sum()
    }

    /// Deduces until `enough` holds or nothing applies, and says whether it holds.
    #[inline]
    pub fn deduce(
        &mut self,
        basics: Basics,
        solution: &Solution<W, N>,
        enough: impl Fn(&Self) -> bool,
    ) -> bool {
        while !enough(self) {
            let advanced = self.sweep_singles(basics, &solution.board)
                || match basics {
                    Basics::NakedSingles | Basics::HiddenSingles | Basics::Singles => false,
                    Basics::Pairs => self.sweep_patterns(2, None, solution),
                    Basics::Quads => self.sweep_patterns(4, Some(2), solution),
                    Basics::Swordfish => self.sweep_patterns(4, Some(3), solution),
                };
            if !advanced {
                return false;
            }
        }
        true
    }

    fn sweep_patterns(
        &mut self,
        subset: u32,
        fish: Option<u32>,
        solution: &Solution<W, N>,
    ) -> bool {
        self.sweep_intersections()
            || self.sweep_subsets(subset, solution)
            || fish.is_some_and(|size| self.sweep_fish(size, solution))
    }

    /// The filled cells.
    pub fn to_grid(self, solution: &Solution<W, N>) -> Grid {
        let side = self.shape().side();
        let mut values = vec![0; side * side];
        for (row, values) in values.chunks_mut(side).enumerate() {
            for (digit, &right) in solution.board.spots[row].iter().enumerate() {
                bits(right & self.filled[row]).for_each(|column| values[column] = digit as u8 + 1);
            }
        }
        Grid::from_values(self.shape, &values).expect("a board holds only digits of its board")
    }

    pub fn to_marks(self) -> PencilMarks {
        let digits_at = |cell: Cell| DigitSet::from_bits(self.digits_at(cell.row(), cell.column()));
        PencilMarks::from_fn(self.shape, digits_at)
    }

    #[inline]
    fn digits_at(&self, row: usize, column: usize) -> u32 {
        let planes = self.spots[row].iter().rev();
        planes.fold(0, |digits, &spots| digits << 1 | (Into::<u32>::into(spots) >> column & 1))
    }

    /// A constant for the 9×9 board, so that its loops unroll.
    #[inline(always)]
    fn shape(&self) -> Shape {
        if N == Shape::CLASSIC.side() { Shape::CLASSIC } else { self.shape }
    }

    #[inline(always)]
    fn stacks(&self) -> Stacks<W> {
        if N == Shape::CLASSIC.side() { Stacks::new(Shape::CLASSIC) } else { self.stacks }
    }

    /// The rows of each band.
    #[inline(always)]
    fn bands(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<W, N> {
        let height = self.shape().box_rows();
        (0..self.shape().box_columns()).map(move |band| band * height..(band + 1) * height)
    }
}
