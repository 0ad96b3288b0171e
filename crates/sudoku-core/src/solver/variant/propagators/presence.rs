//! Digits that must be present among some cells.

use alloc::vec::Vec;

use crate::solver::variant::board::{Board, DeadEnd};
use crate::solver::variant::masks::bits;
use crate::solver::vector::Masks;

/// The cells hold each digit at least so many times.
pub(crate) struct Presence {
    pub cells: Vec<u8>,
    pub times: [u8; 16],
}

impl Presence {
    #[inline(always)]
    pub fn propagate<V: Masks>(&self, board: &mut Board) -> Result<(), DeadEnd> {
        let (mut missing, mut wanted) = (0, 0);
        for (digit, &times) in bits(u16::MAX).zip(&self.times).filter(|&(_, &times)| times > 0) {
            let placed = self.cells.iter().filter(|&&cell| board.get(cell) == digit).count();
            let places = self.cells.iter().filter(|&&cell| board.get(cell) & digit != 0).count();
            if places < times.into() {
                return Err(DeadEnd);
            }
            if placed < times.into() {
                missing |= digit;
                wanted += usize::from(times) - placed;
                if places == times.into() {
                    self.confine(digit, board);
                }
            }
        }
        let can_supply = |mask: u16| mask & missing != 0;
        let suppliers = self.cells.iter().filter(|&&cell| can_supply(board.get(cell))).count();
        if suppliers < wanted {
            return Err(DeadEnd);
        }
        if suppliers == wanted {
            self.confine(missing, board);
        }
        board.point::<V>(&self.cells, missing);
        Ok(())
    }

    /// Leaves the cells that can hold one of the digits no other.
    fn confine(&self, digits: u16, board: &mut Board) {
        for &cell in &self.cells {
            if board.get(cell) & digits != 0 {
                board.narrow(cell, digits);
            }
        }
    }
}
