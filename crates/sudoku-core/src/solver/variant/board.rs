//! The candidates of each cell, as the propagators narrow them.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::cells::{CellBits, Cells};
use super::masks::{bits, is_open, up_to};
use crate::solver::vector::Masks;

/// The candidates cannot all be right.
#[derive(Debug)]
pub(super) struct DeadEnd;

/// Sixteen masks, in one line of the cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Row(pub [u16; 16]);

/// A mask of digits for each cell. A byte indexes it without a bounds check.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Candidates([[u16; 16]; 16]);

/// The rows of sixteen cells that cover a board of up to 9×9. Loops over so many are unrolled.
const FEW_ROWS: usize = 6;

/// What an open cell adds to [`Board::freedom`], in candidates.
const OPEN_CELL: u32 = 1;

/// Narrowing keeps no account of what it changes, and so needs no branch. [`Board::take_changes`]
/// finds that out later, for all cells at once.
pub(super) struct Board {
    pub side: usize,
    now: Candidates,
    /// The candidates as [`Board::take_changes`] last saw them.
    seen: Candidates,
    /// For each cell, those that cannot hold its digit.
    pub peers: Box<[Cells; 256]>,
    /// What propagators have worked out on this branch, so as not to repeat it.
    pub memory: Vec<Row>,
    /// The words of the last row of memory that are in use.
    reserved: usize,
    /// Gathers the digits that narrowing removes, to tell which propagators are of use.
    pub removed: u16,
}

/// Cells, as [`Board::take_changes`] finds them.
pub(super) struct Changes {
    pub narrowed: CellBits,
    /// Those of them with one digit or none.
    pub placed: CellBits,
}

impl Board {
    /// A board with every candidate and no peers.
    pub fn new(side: usize) -> Self {
        let mut now = Candidates::default();
        now.0.as_flattened_mut()[..side * side].fill(up_to(side as i64));
        let peers = vec![Cells::NONE; 256].try_into().expect("the length fits");
        let seen = Candidates::default();
        Self { side, now, seen, peers, memory: Vec::new(), reserved: 16, removed: 0 }
    }

    pub fn cell_count(&self) -> usize {
        self.side * self.side
    }

    #[inline(always)]
    fn is_small(&self) -> bool {
        self.side <= 9
    }

    #[inline(always)]
    pub fn rows(&self) -> &[[u16; 16]] {
        &self.now.0[..self.cell_count().div_ceil(16)]
    }

    /// How much is undecided: the candidates, and a little more for each open cell.
    #[inline(always)]
    pub fn freedom<V: Masks>(&self) -> usize {
        let mut freedom = 0;
        for row in self.rows() {
            freedom += OPEN_CELL * V::load(row).without_lowest().nonzero_bits().count_ones();
            for masks in row.as_chunks::<4>().0 {
                let word = masks.iter().rfold(0, |word, &mask| word << 16 | u64::from(mask));
                freedom += word.count_ones();
            }
        }
        freedom as usize
    }

    #[inline(always)]
    pub fn masks(&self) -> &[u16] {
        &self.now.0.as_flattened()[..self.cell_count()]
    }

    #[inline(always)]
    pub fn get(&self, cell: u8) -> u16 {
        self.now.0.as_flattened()[usize::from(cell)]
    }

    #[inline(always)]
    pub fn narrow(&mut self, cell: u8, allowed: u16) {
        let mask = &mut self.now.0.as_flattened_mut()[usize::from(cell)];
        self.removed |= *mask & !allowed;
        *mask &= allowed;
    }

    #[inline(always)]
    pub fn sees(&self, a: u8, b: u8) -> bool {
        self.peers[usize::from(a)].contains(b)
    }

    /// Gives a cell more peers, among which it may be itself. The caller does the same for them.
    pub fn add_peers(&mut self, cell: u8, more: Cells) {
        let peers = &mut self.peers[usize::from(cell)];
        *peers = *peers | more;
        peers.remove(cell);
    }

    /// Takes the digit of each of these cells out of its peers.
    #[inline(always)]
    pub fn place<V: Masks>(&mut self, cells: CellBits) -> Result<(), DeadEnd> {
        if self.is_small() {
            self.place_in::<V, FEW_ROWS>(cells)
        } else {
            self.place_in::<V, 16>(cells)
        }
    }

    #[inline(always)]
    fn place_in<V: Masks, const ROWS: usize>(&mut self, cells: CellBits) -> Result<(), DeadEnd> {
        let mut taken = [V::zero(); ROWS];
        for cell in cells {
            if self.get(cell) == 0 {
                return Err(DeadEnd);
            }
            let (digit, peers) = (V::splat(self.get(cell)), &self.peers[usize::from(cell)]);
            for (taken, &peers) in taken.iter_mut().zip(&peers.0) {
                *taken = taken.or(V::from_bits(peers).and(digit));
            }
        }
        for (row, taken) in self.now.0.iter_mut().zip(taken) {
            V::load(row).without(taken).store(row);
        }
        Ok(())
    }

    /// Given that each of the digits lies in one of the cells, takes it out of the cells that see
    /// all its places.
    #[inline(always)]
    pub fn point<V: Masks>(&mut self, cells: &[u8], digits: u16) {
        for digit in bits(digits) {
            let mut common = V::splat(u16::MAX);
            for &cell in cells {
                let (is_place, peers) =
                    (self.get(cell) & digit != 0, &self.peers[usize::from(cell)]);
                common = common.and(V::load(&select_unpredictable(is_place, peers, &Cells::ALL).0));
            }
            let (common, digit) = (common.to_array(), V::splat(digit));
            let rows = if self.is_small() { FEW_ROWS } else { 16 };
            for (row, cells) in self.now.0[..rows].iter_mut().zip(common) {
                V::load(row).without(V::from_bits(cells).and(digit)).store(row);
            }
        }
    }

    /// The cells that have changed since the last call.
    #[inline(always)]
    pub fn take_changes<V: Masks>(&mut self) -> Changes {
        if self.is_small() { self.changes_in::<V, FEW_ROWS>() } else { self.changes_in::<V, 16>() }
    }

    #[inline(always)]
    fn changes_in<V: Masks, const ROWS: usize>(&mut self) -> Changes {
        let (mut narrowed, mut placed) = ([0; 2], [0; 2]);
        for row in (0..ROWS / 2).map(|pair| 2 * pair) {
            let (a, b) = (V::load(&self.now.0[row]), V::load(&self.now.0[row + 1]));
            let same =
                a.equals(V::load(&self.seen.0[row])).bits(b.equals(V::load(&self.seen.0[row + 1])));
            let single = a.without_lowest().is_zero().bits(b.without_lowest().is_zero());
            a.store(&mut self.seen.0[row]);
            b.store(&mut self.seen.0[row + 1]);
            narrowed[row / 8] |= u128::from(!same) << (row % 8 * 16);
            placed[row / 8] |= u128::from(!same & single) << (row % 8 * 16);
        }
        Changes { narrowed: CellBits(narrowed), placed: CellBits(placed) }
    }

    pub fn open_cells(&self) -> impl Iterator<Item = u8> {
        (0..self.cell_count()).map(|cell| cell as u8).filter(|&cell| is_open(self.get(cell)))
    }

    /// The rows that [`Self::save`] pushes.
    pub fn saved_size(&self) -> usize {
        self.rows().len() + self.memory.len()
    }

    /// Pushes the state, in which nothing may be left to propagate.
    pub fn save(&self, stack: &mut Vec<Row>) {
        stack.extend_from_slice(&self.memory);
        stack.extend(self.rows().iter().map(|&row| Row(row)));
    }

    pub fn restore(&mut self, saved: &[Row]) {
        let (memory, rows) = saved.split_at(self.memory.len());
        self.memory.copy_from_slice(memory);
        for ((now, seen), row) in self.now.0.iter_mut().zip(&mut self.seen.0).zip(rows) {
            (*now, *seen) = (row.0, row.0);
        }
    }

    /// Sets aside rows of memory that start as zero, and returns the index of the first.
    pub fn reserve_rows(&mut self, rows: usize) -> usize {
        let first = self.memory.len();
        self.memory.resize(first + rows, Row::default());
        self.reserved = 16;
        first
    }

    /// Sets aside one [word](Self::word) of memory that starts as zero.
    pub fn reserve_word(&mut self) -> usize {
        if self.reserved == 16 {
            self.reserve_rows(1);
            self.reserved = 0;
        }
        self.reserved += 1;
        (self.memory.len() - 1) * 16 + self.reserved - 1
    }

    #[inline(always)]
    pub fn word(&mut self, index: usize) -> &mut u16 {
        &mut self.memory[index / 16].0[index % 16]
    }

    /// Copies the masks of these cells to words of memory, which `words` lists for each cell.
    #[inline(always)]
    pub fn copy_to_memory<const N: usize>(&mut self, cells: CellBits, words: &[[u32; N]; 256]) {
        let (now, memory) = (self.now.0.as_flattened(), &mut self.memory[..]);
        for cell in cells.map(usize::from) {
            for word in words[cell] {
                memory[word as usize / 16].0[word as usize % 16] = now[cell];
            }
        }
    }
}
