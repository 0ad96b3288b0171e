//! Cells that all differ and fit one case of a table, such as a cage and its combinations.

use alloc::vec;
use alloc::vec::Vec;

use crate::solver::variant::board::{Board, DeadEnd, Row};
use crate::solver::variant::masks::is_open;
use crate::solver::vector::Masks;

/// A case gives each cell a mask. Its masks together have as many digits as there are cells, so
/// that each of those digits is used. Singles are looked for within each case, sixteen at a time.
pub(crate) struct Table {
    pub cells: Vec<u8>,
    /// For each sixteen cases: their digits, and then their masks for each cell.
    blocks: Vec<Row>,
    /// Two words of memory: the digits that have pointed, at all and from two places.
    pointed: [usize; 2],
}

impl Table {
    /// `cases` holds the masks of each case in turn.
    pub fn new(cells: Vec<u8>, cases: &[u16], board: &mut Board) -> Self {
        let size = cells.len();
        let mut blocks = vec![Row::default(); (cases.len() / size).div_ceil(16) * (size + 1)];
        for (index, masks) in cases.chunks_exact(size).enumerate() {
            let block = &mut blocks[index / 16 * (size + 1)..][..size + 1];
            for (row, &mask) in masks.iter().enumerate() {
                block[0].0[index % 16] |= mask;
                block[row + 1].0[index % 16] = mask;
            }
        }
        Self { cells, blocks, pointed: [board.reserve_word(), board.reserve_word()] }
    }

    pub fn cost(&self) -> usize {
        self.blocks.len()
    }

    #[inline(always)]
    pub fn propagate<V: Masks>(&self, board: &mut Board) -> Result<(), DeadEnd> {
        let pointing = match self.cells.len() {
            2 => self.filter::<V, 2>(&self.cells[..2], board),
            3 => self.filter::<V, 3>(&self.cells[..3], board),
            4 => self.filter::<V, 4>(&self.cells[..4], board),
            5 => self.filter::<V, 5>(&self.cells[..5], board),
            _ => self.filter::<V, 16>(&self.cells, board),
        }?;
        if self.cells.len() < board.side {
            let mut new = 0;
            for (word, digits) in self.pointed.into_iter().zip(pointing) {
                new |= digits & !core::mem::replace(board.word(word), digits);
            }
            board.point::<V>(&self.cells, new);
        }
        Ok(())
    }

    /// Narrows the cells. Returns the unplaced digits that every case has, and those of them with
    /// two places. A constant bound on the cells lets the compiler unroll the loops of small tables.
    #[inline(always)]
    fn filter<V: Masks, const MOST: usize>(
        &self,
        cells: &[u8],
        board: &mut Board,
    ) -> Result<[u16; 2], DeadEnd> {
        let size = cells.len().min(MOST);
        let mut kept = [V::zero(); MOST];
        let mut optional = V::zero();
        let mut blocks = &self.blocks[..];
        while let Some((block, rest)) = blocks.split_at_checked(size + 1) {
            blocks = rest;
            let mut fitting = [V::zero(); MOST];
            let [mut placed, mut broken] = [V::zero(); 2];
            for row in 0..size {
                fitting[row] = V::load(&block[row + 1].0).and(V::splat(board.get(cells[row])));
                let singles = fitting[row].singles();
                broken = broken.or(placed.and(singles));
                placed = placed.or(singles);
            }
            let [mut once, mut twice] = [V::zero(); 2];
            for fitting in &mut fitting[..size] {
                *fitting = fitting.without(placed).or(fitting.singles());
                broken = broken.or(fitting.is_zero());
                twice = twice.or(once.and(*fitting));
                once = once.or(*fitting);
            }
            for fitting in &mut fitting[..size] {
                let hidden = fitting.without(twice);
                broken = broken.or(hidden.without_lowest());
                *fitting = hidden.or(fitting.and(hidden.is_zero()));
            }
            let digits = V::load(&block[0].0);
            let alive = broken.or(digits.without(once)).is_zero();
            for row in 0..size {
                kept[row] = kept[row].or(fitting[row].and(alive));
            }
            optional = optional.or(alive.without(digits));
        }

        let [mut placed, mut once, mut twice, mut thrice] = [0; 4];
        for row in 0..size {
            let mask = kept[row].union();
            board.narrow(cells[row], mask);
            placed |= core::hint::select_unpredictable(is_open(mask), 0, mask);
            thrice |= twice & mask;
            twice |= once & mask;
            once |= mask;
        }
        let required = !optional.union() & !placed;
        if once == 0 { Err(DeadEnd) } else { Ok([required, required & !thrice]) }
    }
}
