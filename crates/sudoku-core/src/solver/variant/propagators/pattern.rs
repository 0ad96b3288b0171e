//! Cells in a few roles, whose digits fit one case of a list.

use alloc::vec;
use alloc::vec::Vec;

use crate::solver::variant::board::{Board, DeadEnd, Row};
use crate::solver::vector::Masks;

/// A case gives each of three roles a mask, which holds for all the cells in that role. Digits may
/// repeat. Sixteen cases are tested at a time.
pub(crate) struct Pattern {
    pub cells: Vec<u8>,
    /// The role of each cell.
    roles: Vec<u8>,
    blocks: Vec<[Row; 3]>,
}

impl Pattern {
    pub fn new(cells: Vec<u8>, roles: Vec<u8>, cases: &[[u16; 3]]) -> Self {
        let mut blocks = vec![[Row::default(); 3]; cases.len().div_ceil(16)];
        for (index, masks) in cases.iter().enumerate() {
            for (row, &mask) in blocks[index / 16].iter_mut().zip(masks) {
                row.0[index % 16] = mask;
            }
        }
        Self { cells, roles, blocks }
    }

    pub fn cost(&self) -> usize {
        self.cells.len() * self.blocks.len()
    }

    #[inline(always)]
    pub fn propagate<V: Masks>(&self, board: &mut Board) -> Result<(), DeadEnd> {
        let mut kept = [V::zero(); 3];
        for block in &self.blocks {
            let mut broken = V::zero();
            for (&cell, &role) in self.cells.iter().zip(&self.roles) {
                let fitting = V::load(&block[usize::from(role)].0).and(V::splat(board.get(cell)));
                broken = broken.or(fitting.is_zero());
            }
            for (kept, masks) in kept.iter_mut().zip(block) {
                *kept = kept.or(V::load(&masks.0).without(broken));
            }
        }
        let kept = [kept[0].union(), kept[1].union(), kept[2].union()];
        for (&cell, &role) in self.cells.iter().zip(&self.roles) {
            board.narrow(cell, kept[usize::from(role)]);
        }
        if kept == [0; 3] { Err(DeadEnd) } else { Ok(()) }
    }
}
