//! What follows once the targets are known to hold the two digits of the base.

use sudoku_core::Board;

use super::pattern::{Cover, Exocet};
use crate::catalogue::exotic::holders;
use crate::catalogue::prelude::*;

/// Some eliminations, and why.
pub(super) struct Consequence<G: Geometry> {
    pub victims: CandidateSet<G>,
    pub why: Why<G>,
}

pub(super) enum Why<G: Geometry> {
    /// A target holds a base digit.
    Foreign,
    /// The cross lines have room for the digit only once outside the band.
    Cramped(Digit),
    /// Neither target can hold these base digits.
    Absent(DigitSet),
    /// The target's digit is also in one of the mirror cells, which lie in this box.
    Mirror { target: Cell, square: House, mirror: G::Cells },
    /// The digit is surely in the base: as the house has no other place, or as just two are left.
    Known(Digit, Option<House>),
    /// Each of four digits is in the base of one exocet or of the other.
    Double,
}

/// Collects consequences, each on the board that those before it leave.
struct Deductions<G: Geometry> {
    board: Board<G>,
    made: Vec<Consequence<G>>,
}

impl<G: Geometry> Deductions<G> {
    fn digits_in(&self, cells: G::Cells) -> DigitSet {
        self.board
            .digits()
            .iter()
            .filter(|&it| cells.intersects(holders(&self.board, it)))
            .collect()
    }

    fn remove(&mut self, why: Why<G>, removed: impl IntoIterator<Item = (G::Cells, DigitSet)>) {
        let mut victims = CandidateSet::new();
        for (cells, digits) in removed {
            for digit in digits {
                victims.add(digit, cells & self.board.spots(digit));
                self.board.eliminate(digit, cells);
            }
        }
        if !victims.is_empty() {
            self.made.push(Consequence { victims, why });
        }
    }
}

pub(super) fn of_one<G: Geometry>(
    cache: &PositionCache<G>,
    exocet: &Exocet<G>,
) -> Vec<Consequence<G>> {
    let mut so_far = Deductions { board: cache.board.clone(), made: Vec::new() };
    let (all, base, targets) = (cache.board.digits(), exocet.base, exocet.target_cells());
    let foreign = exocet.targets.iter().map(|target| {
        let allowed = target.locked.iter().fold(exocet.digits, |digits, it| digits.with(it.1));
        (target.cells, all - allowed)
    });
    so_far.remove(Why::Foreign, foreign);
    for cover in exocet.covers.iter().filter(|cover| cover.room() < 2) {
        so_far.remove(Why::Cramped(cover.digit), [(base | targets, cover.digit.into())]);
    }
    for index in 0..2 {
        let cells = exocet.targets[index].cells;
        let Some(((square, mirror), target)) = exocet.mirror(cache, index).zip(cells.single())
        else {
            continue;
        };
        let shared = so_far.digits_in(cells) & so_far.digits_in(mirror);
        let takers =
            shared.iter().fold(G::Cells::EMPTY, |all, it| all | holders(&so_far.board, it));
        let only = (takers & mirror).single().map_or(G::Cells::EMPTY, G::Cells::of);
        so_far.remove(Why::Mirror { target, square, mirror }, [(cells | only, all - shared)]);
    }
    let absent = so_far.digits_in(base) - so_far.digits_in(targets);
    so_far.remove(Why::Absent(absent), [(base, absent)]);
    let left = so_far.digits_in(base);
    for cover in exocet.covers.iter().filter(|cover| left.contains(cover.digit)) {
        let digit = cover.digit;
        let confining =
            cache.houses_holding(base).find(|&it| cache.spots_in(digit, it).is_subset(base));
        if left.len() == 2 || confining.is_some() {
            let excluded = excluded_if_in_base(cache, exocet, cover);
            so_far.remove(Why::Known(digit, confining), [(excluded, digit.into())]);
        }
    }
    so_far.made
}

/// If the two have the same four digits and can share none, each digit is in one of the bases.
pub(super) fn of_two<G: Geometry>(
    cache: &PositionCache<G>,
    [a, b]: [&Exocet<G>; 2],
) -> Option<Consequence<G>> {
    let seeing = |cells| cache.geometry.common_peers(cells);
    let excludes = |a: &Exocet<G>, b: &Exocet<G>| {
        let barred = seeing(a.base) | seeing(a.target_cells());
        b.base.is_subset(barred) || b.target_cells().is_subset(barred)
    };
    if a.digits != b.digits || a.digits.len() != 4 || !(excludes(a, b) || excludes(b, a)) {
        return None;
    }
    let mut victims = CandidateSet::new();
    for (of_a, of_b) in a.covers.iter().zip(&b.covers) {
        victims.add(
            of_a.digit,
            excluded_if_in_base(cache, a, of_a) & excluded_if_in_base(cache, b, of_b),
        );
    }
    Some(Consequence { victims, why: Why::Double })
}

/// The spots that a digit loses if it is in the base. It is then in just one target, and so twice
/// in the cross lines outside the band: once in each of its cover houses.
fn excluded_if_in_base<G: Geometry>(
    cache: &PositionCache<G>,
    exocet: &Exocet<G>,
    cover: &Cover,
) -> G::Cells {
    let seeing = |cells| cache.spots_seeing(cover.digit, cells & cache.board.spots(cover.digit));
    let covered =
        cover.houses.iter().map(|&house| cache.spots_in(cover.digit, house) - exocet.crossing);
    covered.fold(seeing(exocet.base) | seeing(exocet.target_cells()), |all, cells| all | cells)
}
