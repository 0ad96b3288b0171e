//! Sums that follow from the clues and the totals of houses: innies and outies.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::board::Board;
use super::cells::Cells;
use super::masks::{is_open, lowest};
use super::network::Network;
use super::propagators::{Equation, Sum};

/// The most open cells in a sum that is kept, if it comes from one house and from several.
const MOST_CELLS_OF_ONE: usize = 9;
const MOST_CELLS: usize = 8;

/// The most boxes or regions in one area.
const MOST_REGIONS: usize = 3;

/// The most sums that are merged into one, and the most such totals that are kept for each end.
const MOST_PARTS: usize = 4;
const MOST_MERGED: usize = 10;

/// A sum is merged in if that adds at most this many percent of its own slack.
const MERGE_PERCENT: i64 = 60;

/// Merging tries every pair, so it looks at no more sums than this, those with the least slack.
const MOST_CANDIDATES: usize = 24;

/// How a sum that lies partly inside an area is treated.
#[derive(Clone, Copy)]
enum Overlap {
    /// It is left alone, which leaves the innies.
    Keep,
    /// It is subtracted if that leaves fewer cells.
    Shorten,
    /// It is subtracted, which leaves the outies.
    Subtract,
}

pub(super) struct Deriver {
    /// The clues' sums over their open cells.
    sums: Vec<Equation>,
    known: BTreeSet<Equation>,
}

impl Deriver {
    pub fn new(mut sums: Vec<Equation>) -> Self {
        sums.retain(|sum| sum.terms.iter().all(|&(_, weight)| weight.abs() <= 100));
        Self { sums, known: BTreeSet::new() }
    }

    /// Adds the sums that areas of one house yield, or else those of several.
    pub fn derive(&mut self, network: &mut Network, several: bool) {
        if self.sums.is_empty() {
            return;
        }
        let side = network.board.side;
        let houses: Vec<Cells> = network.houses.iter(side).map(Cells::of).collect();
        let areas = if several { unions(&houses, side) } else { houses };
        for area in areas {
            for overlap in [Overlap::Keep, Overlap::Shorten, Overlap::Subtract] {
                let Some(equation) = self.reduce(area, overlap, &network.board) else { continue };
                let most = if several { MOST_CELLS } else { MOST_CELLS_OF_ONE };
                if equation.terms.len() <= most && !self.known.contains(&equation) {
                    network.add_sum(&equation, true);
                    self.known.insert(equation);
                }
            }
        }
    }

    /// Adds totals of several sums whose cells see each other. Those cannot all be low, or all
    /// high, so together they may have less slack than apart.
    pub fn merge(&mut self, network: &mut Network) {
        for end in 0..2 {
            let board = &network.board;
            let slack = |sum: &Equation| Sum::new(sum, board).slack(board);
            let mut parts: Vec<(Equation, i64)> = Vec::new();
            for sum in &self.sums {
                let slack = slack(sum);
                if (0..=slack[1 - end]).contains(&slack[end])
                    && sum.terms.iter().filter(|t| is_open(board.get(t.0))).count() > 1
                {
                    parts.push((sum.clone(), slack[end]));
                }
            }
            parts.sort_by_key(|&(_, slack)| slack);
            parts.truncate(MOST_CANDIDATES);
            let mut found: Vec<(i64, Equation)> = Vec::new();
            for first in 0..parts.len() {
                let (mut merged, mut own) = parts[first].clone();
                let mut used = alloc::vec![first];
                while used.len() < MOST_PARTS {
                    let best = (0..parts.len())
                        .filter(|at| !used.contains(at))
                        .map(|at| {
                            let (sum, alone) = &parts[at];
                            let both = Equation::new(
                                merged.terms.iter().chain(&sum.terms).copied(),
                                merged.total + sum.total,
                            );
                            let together = slack(&both)[end];
                            ((together - own) * 100 / (alone + 1), at, together, both)
                        })
                        .min();
                    let Some((ratio, at, together, both)) = best else { break };
                    if ratio > MERGE_PERCENT {
                        break;
                    }
                    used.push(at);
                    (merged, own) = (both, together);
                    found.push((own, merged.clone()));
                }
            }
            found.sort_unstable();
            found.dedup();
            for (_, sum) in found.into_iter().take(MOST_MERGED) {
                if self.known.insert(sum.clone()) {
                    network.add_sum(&sum, true);
                }
            }
        }
    }

    /// The total of an area of whole houses less the sums in it, unless that says nothing new.
    fn reduce(&self, area: Cells, overlap: Overlap, board: &Board) -> Option<Equation> {
        let mut weights = [0_i64; 256];
        area.iter().for_each(|cell| weights[usize::from(cell)] = 1);
        let mut total = (area.len() * (board.side + 1) / 2) as i64;
        let mut touched = area;
        let mut used = false;
        for sum in &self.sums {
            let (mut agreeing, mut size) = (0, 0);
            for &(cell, weight) in sum.terms.iter().filter(|term| is_open(board.get(term.0))) {
                agreeing += weight * weights[usize::from(cell)].clamp(0, 1);
                size += weight.abs();
            }
            let subtract = agreeing != 0
                && match overlap {
                    Overlap::Keep => agreeing.abs() == size,
                    Overlap::Shorten => 2 * agreeing.abs() > size,
                    Overlap::Subtract => true,
                };
            if subtract {
                used = true;
                total -= agreeing.signum() * sum.total;
                for &(cell, weight) in &sum.terms {
                    weights[usize::from(cell)] -= agreeing.signum() * weight;
                    touched.insert(cell);
                }
            }
        }
        if !used {
            return None;
        }
        let mut terms = Vec::new();
        for cell in touched.iter() {
            match (weights[usize::from(cell)], board.get(cell)) {
                (0, _) => {}
                (weight, mask) if is_open(mask) => terms.push((cell, weight)),
                (weight, mask) => total -= weight * lowest(mask),
            }
        }
        // With no cell left, only a total that is wrong says anything. Any cell can carry that.
        let Some(&(_, first)) = terms.first() else {
            return (total != 0).then(|| Equation::new([(0, 1)], 0));
        };
        terms.iter_mut().for_each(|term| term.1 *= first.signum());
        Some(Equation { terms, total: total * first.signum() })
    }
}

/// Areas of several houses that do not overlap: runs of rows or of columns, and neighbouring regions.
fn unions(houses: &[Cells], side: usize) -> Vec<Cells> {
    let mut areas = Vec::new();
    let (lines, others) = houses.split_at(2 * side);
    for lines in lines.chunks(side) {
        for (first, &line) in lines.iter().enumerate() {
            let mut area = line;
            for &next in &lines[first + 1..] {
                area = area | next;
                areas.push(area);
            }
        }
    }
    let others = &others[..others.len().min(side)];
    let touch = |a: Cells, b: Cells| {
        let beside = |cell: u8| {
            let row_goes_on = (usize::from(cell) + 1) % side != 0;
            row_goes_on && b.contains(cell + 1)
                || cell.checked_add(side as u8).is_some_and(|below| b.contains(below))
        };
        a.iter().any(beside)
    };
    let neighbours: Vec<u16> = (others.iter())
        .map(|&a| {
            let near = |&b: &Cells| (a & b).is_empty() && (touch(a, b) || touch(b, a));
            others.iter().rfold(0, |set, b| set << 1 | u16::from(near(b)))
        })
        .collect();
    let mut groups: Vec<(u16, Cells)> = (0..others.len()).map(|at| (1 << at, others[at])).collect();
    for _ in 1..MOST_REGIONS {
        let mut larger: Vec<(u16, Cells)> = Vec::new();
        for &(members, area) in &groups {
            for (at, &house) in others.iter().enumerate() {
                if neighbours[at] & members != 0 && (area & house).is_empty() {
                    larger.push((members | 1 << at, area | house));
                }
            }
        }
        larger.sort_unstable_by_key(|group| group.0);
        larger.dedup();
        areas.extend(larger.iter().map(|group| group.1));
        groups = larger;
    }
    areas
}
