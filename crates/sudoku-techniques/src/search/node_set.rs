//! Sets of nodes as rows of bits, whose width is known only at run time.

use sudoku_core::bits;

/// Rows of equal width in one allocation.
pub(crate) struct NodeSets {
    width: usize,
    words: Vec<u64>,
}

impl NodeSets {
    pub fn new(rows: usize, nodes: usize) -> Self {
        // An even width lets the compiler use whole vectors.
        let width = nodes.div_ceil(128).max(1) * 2;
        Self { width, words: vec![0; rows * width] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.width..][..self.width]
    }

    /// Adds to `union` the row of every node in `nodes`.
    #[inline]
    pub fn unite(&self, nodes: &[u64], union: &mut [u64]) {
        // With a width known at compile time the union stays in registers.
        match self.width {
            2 => self.unite_of_width::<2>(nodes, union),
            4 => self.unite_of_width::<4>(nodes, union),
            6 => self.unite_of_width::<6>(nodes, union),
            8 => self.unite_of_width::<8>(nodes, union),
            10 => self.unite_of_width::<10>(nodes, union),
            _ => for_each(nodes, |node| merge(union, self.row(node), |all, more| all | more)),
        }
    }

    fn unite_of_width<const WIDTH: usize>(&self, nodes: &[u64], union: &mut [u64]) {
        let (rows, mut all) = (self.words.as_chunks::<WIDTH>().0, [0; WIDTH]);
        for_each(nodes, |node| merge(&mut all, &rows[node], |all, more| all | more));
        merge(union, &all, |old, new| old | new);
    }
}

#[inline]
pub(crate) fn insert(set: &mut [u64], node: usize) {
    set[node / 64] |= 1 << (node % 64);
}

#[inline]
pub(crate) fn contains(set: &[u64], node: usize) -> bool {
    set[node / 64] >> (node % 64) & 1 != 0
}

/// Replaces each word of `set` by `word` of it and of the same word of `other`.
#[inline]
pub(crate) fn merge(set: &mut [u64], other: &[u64], word: impl Fn(u64, u64) -> u64) {
    for (mine, theirs) in set.as_chunks_mut::<2>().0.iter_mut().zip(other.as_chunks::<2>().0) {
        *mine = [word(mine[0], theirs[0]), word(mine[1], theirs[1])];
    }
}

#[inline]
pub(crate) fn for_each(set: &[u64], mut visit: impl FnMut(usize)) {
    for (index, &word) in set.iter().enumerate() {
        let mut left = word;
        while left != 0 {
            visit(index * 64 + left.trailing_zeros() as usize);
            left &= left - 1;
        }
    }
}

/// The nodes of a set, lowest first, for a caller that may stop early.
pub(crate) fn iter(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &word)| bits(word).map(move |bit| index * 64 + bit))
}

/// The lowest node that is in both sets.
#[inline]
pub(crate) fn first_shared(a: &[u64], b: &[u64]) -> Option<usize> {
    let (index, shared) =
        a.iter().zip(b).map(|(a, b)| a & b).enumerate().find(|&(_, shared)| shared != 0)?;
    Some(index * 64 + shared.trailing_zeros() as usize)
}
