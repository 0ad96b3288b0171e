//! Vectors of 32-bit words, a board of the 9×9 engine in each lane.

use crate::solver::classic::{LaneSet, Row};

/// Some of the lanes of a [`Row`], in a register.
pub(crate) trait Vector: Copy {
    /// How many lanes fit.
    const WIDTH: usize;

    fn splat(word: u32) -> Self;
    /// Reads the lanes from `first` on.
    fn load(row: &Row, first: usize) -> Self;
    /// Writes the lanes from `first` on.
    fn store(self, row: &mut Row, first: usize);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn shift_up(self, bits: u32) -> Self;
    fn shift_down(self, bits: u32) -> Self;
    /// The lanes that hold no bit, counted from this vector's first.
    fn zero_lanes(self) -> LaneSet;

    /// The bits of `chosen` where `self` has a bit, and of `other` elsewhere.
    #[inline(always)]
    fn select(self, chosen: Self, other: Self) -> Self {
        chosen.and(self).or(other.without(self))
    }

    /// The bits that at least two of the three have.
    #[inline(always)]
    fn majority([a, b, c]: [Self; 3]) -> Self {
        a.and(b).or(a.or(b).and(c))
    }

    /// The bits that any of the three has.
    #[inline(always)]
    fn union([a, b, c]: [Self; 3]) -> Self {
        a.or(b).or(c)
    }
}

/// Four lanes in plain Rust, which the compiler maps to whatever vectors the target has.
#[derive(Clone, Copy)]
pub(super) struct Portable([u32; 4]);

impl Portable {
    #[inline(always)]
    fn zip(self, other: Self, operation: impl Fn(u32, u32) -> u32) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([operation(a, e), operation(b, f), operation(c, g), operation(d, h)])
    }
}

impl Vector for Portable {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }
    #[inline(always)]
    fn load(row: &Row, first: usize) -> Self {
        Self([row[first], row[first + 1], row[first + 2], row[first + 3]])
    }
    #[inline(always)]
    fn store(self, row: &mut Row, first: usize) {
        row[first..first + 4].copy_from_slice(&self.0);
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        self.zip(Self::splat(bits), |a, b| a << b)
    }
    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        self.zip(Self::splat(bits), |a, b| a >> b)
    }
    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        (0..4).fold(0, |set, lane| set | LaneSet::from(self.0[lane] == 0) << lane)
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use core::arch::x86_64::*;

    use super::{LaneSet, Portable, Row, Vector};
    use crate::solver::classic::{Events, Lanes, advance};

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn advance_avx2(lanes: &mut Lanes, busy: LaneSet) -> Events {
        // Some processors do a 256-bit operation as two halves, and a lone puzzle needs one.
        if busy >> Portable::WIDTH == 0 {
            advance::<Portable>(lanes, busy)
        } else {
            advance::<Avx2>(lanes, busy)
        }
    }

    #[target_feature(enable = "avx512f,avx512vl,bmi1,bmi2,popcnt")]
    pub fn advance_avx512(lanes: &mut Lanes, busy: LaneSet) -> Events {
        // A lone puzzle seldom needs the upper lanes, and half vectors are quicker.
        if busy >> Avx2::WIDTH == 0 {
            advance::<Avx2>(lanes, busy)
        } else {
            advance::<Avx512>(lanes, busy)
        }
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    impl Vector for Avx2 {
        const WIDTH: usize = 8;

        intrinsics! {
            fn splat(word: u32) -> Self { Self(_mm256_set1_epi32(word as i32)) }
            fn load(row: &Row, first: usize) -> Self {
                Self(_mm256_loadu_si256(row[first..][..8].as_ptr().cast()))
            }
            fn store(self, row: &mut Row, first: usize) {
                _mm256_storeu_si256(row[first..][..8].as_mut_ptr().cast(), self.0)
            }
            fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
            fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
            fn shift_up(self, bits: u32) -> Self {
                Self(_mm256_sllv_epi32(self.0, Self::splat(bits).0))
            }
            fn shift_down(self, bits: u32) -> Self {
                Self(_mm256_srlv_epi32(self.0, Self::splat(bits).0))
            }
            fn zero_lanes(self) -> LaneSet {
                let is_zero = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
                _mm256_movemask_ps(_mm256_castsi256_ps(is_zero)) as LaneSet
            }
        }
    }

    #[derive(Clone, Copy)]
    struct Avx512(__m512i);

    // Truth tables of three inputs, for `vpternlogd`.
    const SELECT: i32 = 0b1100_1010;
    const MAJORITY: i32 = 0b1110_1000;
    const UNION: i32 = 0b1111_1110;

    impl Vector for Avx512 {
        const WIDTH: usize = 16;

        intrinsics! {
            fn splat(word: u32) -> Self { Self(_mm512_set1_epi32(word as i32)) }
            fn load(row: &Row, first: usize) -> Self {
                Self(_mm512_loadu_si512(row[first..][..16].as_ptr().cast()))
            }
            fn store(self, row: &mut Row, first: usize) {
                _mm512_storeu_si512(row[first..][..16].as_mut_ptr().cast(), self.0)
            }
            fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
            fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
            fn shift_up(self, bits: u32) -> Self {
                Self(_mm512_sllv_epi32(self.0, Self::splat(bits).0))
            }
            fn shift_down(self, bits: u32) -> Self {
                Self(_mm512_srlv_epi32(self.0, Self::splat(bits).0))
            }
            fn zero_lanes(self) -> LaneSet { _mm512_testn_epi32_mask(self.0, self.0) }
            fn select(self, chosen: Self, other: Self) -> Self {
                Self(_mm512_ternarylogic_epi32::<SELECT>(self.0, chosen.0, other.0))
            }
            fn majority([a, b, c]: [Self; 3]) -> Self {
                Self(_mm512_ternarylogic_epi32::<MAJORITY>(a.0, b.0, c.0))
            }
            fn union([a, b, c]: [Self; 3]) -> Self {
                Self(_mm512_ternarylogic_epi32::<UNION>(a.0, b.0, c.0))
            }
        }
    }
}
