//! Relations between the digits of two cells.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use crate::solver::variant::board::Board;
use crate::solver::variant::cells::{CellBits, Cells};

/// For each digit of one cell, the digits that the other may hold.
pub(crate) type Partners = [u16; 16];

/// One direction of a relation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Arc {
    pub from: u8,
    pub to: u8,
    /// The index of its [`Partners`].
    pub partners: u32,
}

pub(crate) struct Relations {
    /// The cells that have an arc.
    pub related: CellBits,
    /// The arcs in order of the cell that they leave, and where each cell's begin.
    arcs: Vec<Arc>,
    starts: Vec<u32>,
    /// For each [`Partners`] and each four bits of a mask, the partners of those digits.
    tables: Vec<[[u16; 16]; 4]>,
}

impl Relations {
    pub fn new(unsorted: &[Arc], partners: &BTreeMap<Partners, u32>, cell_count: usize) -> Self {
        let mut related = Cells::NONE;
        let mut starts = vec![0; cell_count + 1];
        for arc in unsorted {
            related.insert(arc.from);
            starts[usize::from(arc.from)] += 1;
        }
        for cell in 0..cell_count {
            starts[cell + 1] += starts[cell];
        }
        let mut arcs = vec![Arc::default(); unsorted.len()];
        for &arc in unsorted {
            starts[usize::from(arc.from)] -= 1;
            arcs[starts[usize::from(arc.from)] as usize] = arc;
        }
        let mut tables = vec![[[0; 16]; 4]; partners.len()];
        for (partners, &number) in partners {
            for (unions, partners) in tables[number as usize].iter_mut().zip(partners.chunks(4)) {
                for set in 1..16_usize {
                    unions[set] = unions[set & (set - 1)] | partners[set.trailing_zeros() as usize];
                }
            }
        }
        Self { related: related.iter(), arcs, starts, tables }
    }

    #[inline(always)]
    pub fn arcs_from(&self, cell: u8) -> &[Arc] {
        let cell = usize::from(cell);
        &self.arcs[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }

    /// Narrows the cells that are related to this one, and returns their number.
    #[inline(always)]
    pub fn propagate(&self, cell: u8, board: &mut Board) -> u64 {
        let (mask, arcs) = (usize::from(board.get(cell)), self.arcs_from(cell));
        for arc in arcs {
            let [a, b, c, d] = &self.tables[arc.partners as usize];
            board.narrow(
                arc.to,
                a[mask & 15] | b[mask >> 4 & 15] | c[mask >> 8 & 15] | d[mask >> 12],
            );
        }
        arcs.len() as u64
    }
}
