//! The law of leftovers: two groups of cells that hold the same digits.

use alloc::vec::Vec;

use crate::solver::variant::board::Board;
use crate::solver::variant::masks::is_open;
use crate::solver::vector::Masks;

/// It only ever follows from the houses, so it need not count how often a digit occurs.
pub(crate) struct Leftovers {
    /// One group and then the other.
    pub cells: Vec<u8>,
}

impl Leftovers {
    #[inline(always)]
    pub fn propagate<V: Masks>(&self, board: &mut Board) {
        let groups: [&[u8]; 2] = self.cells.split_at(self.cells.len() / 2).into();
        let (mut possible, mut placed) = ([0; 2], [0; 2]);
        for (own, cells) in groups.into_iter().enumerate() {
            for &cell in cells {
                possible[own] |= board.get(cell);
                placed[own] |= if is_open(board.get(cell)) { 0 } else { board.get(cell) };
            }
        }
        for (own, cells) in groups.into_iter().enumerate() {
            cells.iter().for_each(|&cell| board.narrow(cell, possible[1 - own]));
            board.point::<V>(cells, placed[1 - own] & !placed[own]);
        }
    }
}
