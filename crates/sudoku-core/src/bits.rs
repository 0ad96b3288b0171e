//! Iteration over bit masks.

/// The indices of the set bits, lowest first.
#[inline(always)]
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    core::iter::from_fn(move || {
        (mask != 0).then(|| {
            let index = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            index
        })
    })
}
