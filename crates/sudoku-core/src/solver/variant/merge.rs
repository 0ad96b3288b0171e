//! Totals of several sums that are all near their least, or all near their most.
//!
//! Cells that see each other cannot all be low, so sums may have less slack together than apart.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::board::Board;
use super::masks::is_open;
use super::propagators::{Equation, Sum};

/// Every pair is tried, so only this many sums are looked at: those with the least slack.
const MOST_TRIED: usize = 24;

/// The most sums in one total, and the most totals that are kept.
const MOST_PARTS: usize = 4;
const MOST_KEPT: usize = 10;

/// A sum is merged in if that adds at most this many percent of its own slack.
const MOST_PERCENT: i64 = 60;

#[derive(Clone, Copy)]
pub(super) enum End {
    Low,
    High,
}

/// The totals with the least slack at that end, each grown greedily from one sum.
pub(super) fn merged(
    sums: &[Equation],
    end: End,
    board: &Board,
) -> impl Iterator<Item = Equation> + use<> {
    let slack = |sum: &Equation| Sum::new(sum, board).slack(board);
    let mut parts = BTreeSet::new();
    for sum in sums {
        let (slack, open) =
            (slack(sum), sum.terms.iter().filter(|term| is_open(board.get(term.0))));
        if (0..=slack[1 - end as usize]).contains(&slack[end as usize]) && open.count() > 1 {
            parts.insert((slack[end as usize], sum.clone()));
        }
    }
    let parts: Vec<_> = parts.into_iter().take(MOST_TRIED).collect();
    let mut found = BTreeSet::new();
    for (index, first) in parts.iter().enumerate() {
        let (mut so_far, mut others) = (first.clone(), Vec::from_iter(&parts));
        others.remove(index);
        for _ in 1..MOST_PARTS {
            let extended = others.iter().enumerate().filter_map(|(index, (alone, sum))| {
                let terms = so_far.1.terms.iter().chain(&sum.terms).copied();
                let both = Equation::new(terms, so_far.1.total + sum.total);
                let together = slack(&both)[end as usize];
                let percent = (together - so_far.0) * 100 / (alone + 1);
                (percent <= MOST_PERCENT && !both.terms.is_empty()).then_some((
                    percent,
                    index,
                    (together, both),
                ))
            });
            let Some((_, index, best)) = extended.min() else { break };
            others.remove(index);
            found.insert(best.clone());
            so_far = best;
        }
    }
    found.into_iter().take(MOST_KEPT).map(|(_, sum)| sum)
}
