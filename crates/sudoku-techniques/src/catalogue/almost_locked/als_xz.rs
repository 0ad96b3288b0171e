use crate::catalogue::prelude::*;
use crate::search::node_set::{self, NodeSets, merge};

pub(crate) const ABOUT: About = About {
    name: "als-xz",
    title: "ALS-XZ",
    aliases: &["almost locked sets"],
    idea: "Two almost locked sets (each so many cells of a house with one digit more) share a \
           digit X whose places all see each other, so one set goes without X and holds all \
           its other digits. If they also share Z, no cell that sees every Z of both can be Z. \
           With two such X, both sets are locked.",
    example: ".79....6....48.7.........5.8..21...9...8.5....3.........56...38.8.542.9..9......6",
    special_cases: &["xy-wing", "xyz-wing", "wxyz-wing"],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let (sets, side) = (super::sets(cache), cache.side());
    let row = |digit: Digit, cell: Cell| (cell.row() * side + cell.column()) * side + digit.index();
    cache.spend(side.pow(3) * sets.len() / 64)?;
    // For each candidate, the sets so far that see it with all their places for its digit.
    let mut seeing = NodeSets::new(side.pow(3), sets.len());
    let [mut tied, mut useful, mut any_tied, mut any_useful, mut partners] =
        std::array::from_fn(|_| vec![0; seeing.width()]);
    for (index, larger) in sets.iter().enumerate() {
        cache.spend(index)?;
        [&mut any_tied, &mut any_useful, &mut partners].into_iter().for_each(|set| set.fill(0));
        // A partner has one restricted common digit, and a second one or a common target.
        for digit in larger.digits {
            if larger.sees(digit).is_empty() {
                continue;
            }
            tied.fill(u64::MAX);
            for cell in (larger.cells & cache.board.spots(digit)).iter() {
                merge(&mut tied, seeing.row(row(digit, cell)), |all, seeing| all & seeing);
            }
            useful.copy_from_slice(&tied);
            for cell in larger.sees(digit).iter() {
                merge(&mut useful, seeing.row(row(digit, cell)), |any, seeing| any | seeing);
            }
            for word in 0..partners.len() {
                partners[word] |= tied[word] & any_useful[word] | useful[word] & any_tied[word];
                any_tied[word] |= tied[word];
                any_useful[word] |= useful[word];
            }
        }
        for smaller in node_set::iter(&partners) {
            super::report_pair(cache, sink, &sets[smaller], larger)?;
        }
        for digit in larger.digits {
            for cell in larger.sees(digit).iter() {
                node_set::insert(seeing.row_mut(row(digit, cell)), index);
            }
        }
    }
    CONTINUE
}
