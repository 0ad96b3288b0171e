//! Hidden singles and pointing, in sixteen houses at a time.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::solver::variant::board::{Board, DeadEnd};
use crate::solver::variant::cells::{CellBits, Cells};
use crate::solver::variant::masks::{is_open, up_to};
use crate::solver::vector::Masks;

/// A block of the board's memory serves sixteen houses, a lane each. Its first `side` rows copy
/// the masks of their cells. The next two hold the digits that have pointed, from three places
/// and from two.
pub(crate) struct Houses {
    /// The cells of each house, `side` apart.
    cells: Vec<u8>,
    count: usize,
    /// The row at which the blocks begin.
    first: usize,
    /// The words of memory that copy each cell's mask, for its first three houses, its next three
    /// and so on, with the cells that have so many.
    copies: Vec<(Cells, Box<[[u32; 3]; 256]>)>,
}

impl Houses {
    pub fn new(cells: Vec<u8>, board: &mut Board) -> Self {
        let side = board.side;
        let count = cells.len() / side;
        let first = board.reserve_rows(count.div_ceil(16) * (side + 2));
        let mut copies = Vec::new();
        let mut used = [0_u16; 256];
        for (house, members) in cells.chunks_exact(side).enumerate() {
            for (row, &cell) in members.iter().enumerate() {
                let word = (first + house / 16 * (side + 2) + row) * 16 + house % 16;
                let slot = usize::from(used[usize::from(cell)]);
                used[usize::from(cell)] += 1;
                if slot / 3 == copies.len() {
                    copies.push((Cells::NONE, Box::new([[0; 3]; 256])));
                }
                let (users, words) = &mut copies[slot / 3];
                users.insert(cell);
                words[usize::from(cell)][slot % 3..].fill(word as u32);
            }
        }
        Self { cells, count, first, copies }
    }

    pub fn iter(&self, side: usize) -> impl Iterator<Item = &[u8]> + Clone {
        self.cells.chunks_exact(side)
    }

    /// The work of one run; see [`Propagator::cost`](super::Propagator::cost).
    pub fn cost(&self) -> u64 {
        self.count as u64
    }

    /// Says whether it may have narrowed a cell.
    #[inline(always)]
    pub fn propagate<V: Masks>(
        &self,
        changed: CellBits,
        board: &mut Board,
    ) -> Result<bool, DeadEnd> {
        for (users, words) in &self.copies {
            board.copy_to_memory(changed & users.iter(), words);
        }
        let side = board.side;
        let all = V::splat(up_to(side as i64));
        let (mut narrowed, mut pointed_any) = (false, false);
        for block in 0..self.count.div_ceil(16) {
            let rows = &mut board.memory[self.first + block * (side + 2)..][..side + 2];
            let (rows, pointed) = rows.split_at_mut(side);
            let [mut placed, mut once, mut twice, mut thrice, mut more] = [V::zero(); 5];
            for row in &*rows {
                let masks = V::load(&row.0);
                placed = placed.or(masks.singles());
                more = more.or(thrice.and(masks));
                thrice = thrice.or(twice.and(masks));
                twice = twice.or(once.and(masks));
                once = once.or(masks);
            }
            let hidden = all.without(twice).without(placed);
            let (three, two) = (twice.without(more), twice.without(thrice));
            let pointing =
                three.without(V::load(&pointed[0].0)).or(two.without(V::load(&pointed[1].0)));
            let houses = up_to((self.count - block * 16) as i64);
            let cells_of = |lane: usize| &self.cells[(block * 16 + lane) * side..][..side];
            if hidden.nonzero_bits() & houses != 0 {
                for lane in crate::bits(hidden.nonzero_bits() & houses) {
                    let cells = cells_of(lane);
                    place_hidden(cells, hidden.to_array()[lane % 16], board)?;
                }
                narrowed = true;
            } else if !narrowed {
                three.store(&mut pointed[0].0);
                two.store(&mut pointed[1].0);
                for lane in crate::bits(pointing.nonzero_bits() & houses) {
                    board.point::<V>(cells_of(lane), pointing.to_array()[lane % 16]);
                    pointed_any = true;
                }
            }
        }
        Ok(narrowed | pointed_any)
    }
}

/// Places digits that have at most one place among the cells.
#[inline(always)]
fn place_hidden(cells: &[u8], digits: u16, board: &mut Board) -> Result<(), DeadEnd> {
    let (mut found, mut crowded) = (0, false);
    for &cell in cells {
        let here = board.get(cell) & digits;
        found |= here;
        crowded |= is_open(here);
        board.narrow(cell, core::hint::select_unpredictable(here == 0, u16::MAX, here));
    }
    if crowded || found != digits { Err(DeadEnd) } else { Ok(()) }
}
