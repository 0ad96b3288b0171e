use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Shl, Shr};

use sudoku_core::Shape;

/// A set of the columns of one row, with bit 0 for the first.
pub(crate) trait Word:
    Copy
    + Debug
    + Eq
    + Into<u32>
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    const FIRST: Self;

    /// Drops the bits that do not fit.
    fn truncated(bits: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;

    /// Every bit or none; it replaces a branch, so that loops become vector code.
    #[inline(always)]
    fn all_if(condition: bool) -> Self {
        if condition { !Self::NONE } else { Self::NONE }
    }

    /// Every bit if this word has at most one.
    #[inline(always)]
    fn all_if_lone(self) -> Self {
        Self::all_if(self & self.minus(Self::FIRST) == Self::NONE)
    }
}

macro_rules! impl_word {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const NONE: Self = 0;
            const FIRST: Self = 1;

            #[inline(always)]
            fn truncated(bits: u32) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    )*};
}
impl_word!(u16, u32);

/// A word for each digit. `array::from_fn` is not always inlined, and then gives no vector code.
#[inline(always)]
pub(super) fn by_digit<W: Word, const N: usize>(mut word_of: impl FnMut(usize) -> W) -> [W; N] {
    let mut words = [W::NONE; N];
    for (digit, word) in words.iter_mut().enumerate() {
        *word = word_of(digit);
    }
    words
}

/// Which bits have been seen at least once, and which at least twice.
#[derive(Clone, Copy)]
pub(super) struct Tally<W> {
    pub once: W,
    pub twice: W,
}

impl<W: Word> Tally<W> {
    pub const EMPTY: Self = Self { once: W::NONE, twice: W::NONE };

    #[inline(always)]
    pub fn add(&mut self, word: W) {
        self.twice |= self.once & word;
        self.once |= word;
    }
}

/// Arithmetic on all the boxes that a row crosses at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stacks<W> {
    /// Every column.
    pub all: W,
    /// The first column of each box.
    pub firsts: W,
    width: usize,
}

impl<W: Word> Stacks<W> {
    #[inline(always)]
    pub fn new(shape: Shape) -> Self {
        let (all, width) = (shape.digits().bits(), shape.box_columns());
        Self { all: W::truncated(all), firsts: W::truncated(all / ((1 << width) - 1)), width }
    }

    /// All columns of the boxes that the word touches.
    #[inline(always)]
    pub fn touched(self, word: W) -> W {
        let lasts = self.firsts << (self.width - 1);
        let others = self.all & !lasts;
        let flags = ((word & others).plus(others) | word) & lasts;
        flags | flags.minus(flags >> (self.width - 1))
    }

    /// The word less its first column in each box. Every box must have one.
    #[inline(always)]
    pub fn surplus(self, word: W) -> W {
        word & word.minus(self.firsts)
    }
}
