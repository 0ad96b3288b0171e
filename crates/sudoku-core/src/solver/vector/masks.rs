//! Vectors of sixteen masks of digits, for the variant engine.

/// Sixteen 16-bit lanes in a register. A *flag* is a lane that is all ones or zero.
pub(crate) trait Masks: Copy {
    fn splat(mask: u16) -> Self;
    fn load(masks: &[u16; 16]) -> Self;
    fn store(self, masks: &mut [u16; 16]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Wraps around.
    fn plus(self, other: Self) -> Self;
    /// Flags the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// A bit for each of these flags, and then for each of `more`.
    fn bits(self, more: Self) -> u32;
    /// The digits of all lanes together.
    fn union(self) -> u16;
    /// The least value, and the first lane that holds it.
    fn least(self) -> (u16, usize);

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    /// Flags the lanes that are zero.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    /// A bit for each lane that is not zero.
    #[inline(always)]
    fn nonzero_bits(self) -> u16 {
        !self.is_zero().bits(Self::zero()) as u16
    }

    /// A flag for each bit.
    #[inline(always)]
    fn from_bits(bits: u16) -> Self {
        const OWN: [u16; 16] =
            [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768];
        Self::splat(bits).and(Self::load(&OWN)).equals(Self::load(&OWN))
    }

    /// Each lane less its lowest digit.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.plus(Self::splat(u16::MAX)))
    }

    /// The lanes that have one digit, and zero elsewhere.
    #[inline(always)]
    fn singles(self) -> Self {
        self.and(self.without_lowest().is_zero())
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        let mut masks = [0; 16];
        self.store(&mut masks);
        masks
    }
}

/// Work that is compiled once for each kind of [`Masks`]. All that it calls with them must be
/// inlined, or it would lose the instructions; a part that is too large runs as a task of its own.
pub(crate) trait Task {
    type Output;

    fn run<V: Masks>(self) -> Self::Output;
}

#[inline(never)]
pub(super) fn run_portable<T: Task>(task: T) -> T::Output {
    task.run::<Portable>()
}

/// Plain Rust, which the compiler maps to whatever vectors the target has.
#[derive(Clone, Copy)]
struct Portable([u16; 16]);

// Loops stay out of line in a debug build, which would be slow to compile a copy for each use.
impl Portable {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn zip(mut self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        for lane in 0..16 {
            self.0[lane] = operation(self.0[lane], other.0[lane]);
        }
        self
    }
}

impl Masks for Portable {
    #[inline(always)]
    fn splat(mask: u16) -> Self {
        Self([mask; 16])
    }
    #[inline(always)]
    fn load(masks: &[u16; 16]) -> Self {
        Self(*masks)
    }
    #[inline(always)]
    fn store(self, masks: &mut [u16; 16]) {
        *masks = self.0;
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
    fn plus(self, other: Self) -> Self {
        self.zip(other, u16::wrapping_add)
    }
    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        self.zip(other, |a, b| if a == b { u16::MAX } else { 0 })
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bits(self, more: Self) -> u32 {
        let bits = |flags: Self| (0..16).fold(0, |bits, lane| bits | flags.0[lane] & 1 << lane);
        u32::from(bits(self)) | u32::from(bits(more)) << 16
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn union(self) -> u16 {
        self.0.iter().fold(0, |union, mask| union | mask)
    }
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn least(self) -> (u16, usize) {
        let least = self.0.into_iter().fold(u16::MAX, u16::min);
        (least, self.equals(Self::splat(least)).bits(Self::zero()).trailing_zeros() as usize)
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use core::arch::x86_64::*;

    use super::{Masks, Task};

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    pub fn run_avx2<T: Task>(task: T) -> T::Output {
        task.run::<Avx2>()
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    impl Masks for Avx2 {
        intrinsics! {
            fn splat(mask: u16) -> Self { Self(_mm256_set1_epi16(mask as i16)) }
            fn load(masks: &[u16; 16]) -> Self { Self(_mm256_loadu_si256(masks.as_ptr().cast())) }
            fn store(self, masks: &mut [u16; 16]) {
                _mm256_storeu_si256(masks.as_mut_ptr().cast(), self.0)
            }
            fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
            fn without(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
            fn plus(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
            fn equals(self, other: Self) -> Self { Self(_mm256_cmpeq_epi16(self.0, other.0)) }
            fn bits(self, more: Self) -> u32 {
                // Packing works within each half, so the middle quarters come out swapped.
                let bytes = _mm256_packs_epi16(self.0, more.0);
                _mm256_movemask_epi8(_mm256_permute4x64_epi64::<0b11_01_10_00>(bytes)) as u32
            }
            fn union(self) -> u16 {
                let upper = _mm256_extracti128_si256::<1>(self.0);
                let eight = _mm_or_si128(_mm256_castsi256_si128(self.0), upper);
                let four = _mm_cvtsi128_si64(_mm_or_si128(eight, _mm_unpackhi_epi64(eight, eight)));
                let two = four | four >> 32;
                (two | two >> 16) as u16
            }
            fn least(self) -> (u16, usize) {
                let upper = _mm256_extracti128_si256::<1>(self.0);
                let least = _mm_minpos_epu16(_mm_min_epu16(_mm256_castsi256_si128(self.0), upper));
                let holders = _mm256_cmpeq_epi16(self.0, _mm256_broadcastw_epi16(least));
                let byte = _mm256_movemask_epi8(holders).trailing_zeros();
                (_mm_cvtsi128_si32(least) as u16, byte as usize / 2)
            }
        }
    }
}
