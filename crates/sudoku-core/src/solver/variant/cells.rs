//! Sets of cells. A cell is its index in reading order, which fits a byte up to 16×16.

use core::ops::{BitAnd, BitOr};

/// A set as sixteen cells to a word, which suits vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Cells(pub [u16; 16]);

/// A set in registers, which yields its cells in order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellBits(pub [u128; 2]);

impl Cells {
    pub const NONE: Self = Self([0; 16]);
    pub const ALL: Self = Self([u16::MAX; 16]);

    pub fn of(cells: &[u8]) -> Self {
        let mut set = Self::NONE;
        cells.iter().for_each(|&cell| set.insert(cell));
        set
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: u8) {
        self.0[usize::from(cell / 16)] |= 1 << (cell % 16);
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: u8) {
        self.0[usize::from(cell / 16)] &= !(1 << (cell % 16));
    }

    #[inline(always)]
    pub fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 16)] >> (cell % 16) & 1 != 0
    }

    pub fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|word| !word))
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> usize {
        self.iter().0.iter().map(|half| half.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn iter(self) -> CellBits {
        let half = |words: &[u16]| words.iter().rfold(0, |set, &word| set << 16 | u128::from(word));
        CellBits([half(&self.0[..8]), half(&self.0[8..])])
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        (0..16).for_each(|word| self.0[word] &= other.0[word]);
        self
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        (0..16).for_each(|word| self.0[word] |= other.0[word]);
        self
    }
}

impl CellBits {
    pub const NONE: Self = Self([0; 2]);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }
}

impl Iterator for CellBits {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let pop = |half: &mut u128| {
            let cell = half.trailing_zeros() as u8;
            *half &= *half - 1;
            cell
        };
        match &mut self.0 {
            [0, 0] => None,
            [0, high] => Some(128 + pop(high)),
            [low, _] => Some(pop(low)),
        }
    }
}

impl BitAnd for CellBits {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for CellBits {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}
