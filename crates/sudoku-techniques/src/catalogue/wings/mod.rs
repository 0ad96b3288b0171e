//! A few cells that force one digit into one of two or three places.

pub(crate) mod w_wing;
pub(crate) mod xy_wing;
pub(crate) mod xyz_wing;

use sudoku_core::Strength;

use super::prelude::*;

/// A pivot with two bivalue wings that share one digit. The pivot holds their other two digits,
/// and in an XYZ-Wing the shared one as well.
fn pivoted<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>, pivots: G::Cells) -> Flow {
    let bivalue = cache.cells_with::<2>();
    for pivot in pivots.iter() {
        let choices = cache.digits_at(pivot);
        let (mut once, mut twice) = (G::Cells::EMPTY, G::Cells::EMPTY);
        for spots in choices.iter().map(|digit| cache.board.spots(digit)) {
            (once, twice) = (once | spots, twice | (once & spots));
        }
        let sharing = if bivalue.contains(pivot) { once - twice } else { twice };
        let mut wings = bivalue & cache.geometry.peers(pivot) & sharing;
        while let Some(left) = wings.pop_first() {
            for right in wings.iter() {
                let (in_left, in_right) = (cache.digits_at(left), cache.digits_at(right));
                let Some(shared) = (in_left & in_right).single() else { continue };
                if choices.with(shared) != in_left | in_right
                    || choices.len() != 2 + usize::from(choices.contains(shared))
                {
                    continue;
                }
                let holders =
                    G::Cells::from_cells([pivot, left, right]) & cache.board.spots(shared);
                sink.eliminate(shared, cache.spots_seeing(shared, holders), || {
                    explain(cache, pivot, [left, right], shared)
                })?;
            }
        }
    }
    CONTINUE
}

fn explain<G: Geometry>(
    cache: &PositionCache<G>,
    pivot: Cell,
    wings: [Cell; 2],
    shared: Digit,
) -> Explanation {
    let (words, choices) = (cache.words, cache.digits_at(pivot));
    let name = words.digit(shared);
    let mut explanation = Explanation::new(format!("The pivot {pivot} is {}.", words.any(choices)));
    for wing in wings {
        let in_wing = cache.digits_at(wing);
        for tie in in_wing.without(shared) {
            let (tie_name, pair) = (words.digit(tie), words.any(in_wing));
            explanation.text += &format!(" If it is {tie_name}, then {wing} ({pair}) is {name}.");
            let (at_pivot, at_wing) = (Candidate::new(pivot, tie), Candidate::new(wing, tie));
            explanation = explanation
                .link(vec![at_pivot], vec![at_wing], Strength::Weak)
                .link(vec![at_wing], vec![Candidate::new(wing, shared)], Strength::Strong)
                .mark_cell(wing, in_wing, Role::Base);
        }
    }
    let holders = either(wings.into_iter().chain(choices.contains(shared).then_some(pivot)));
    let them = if choices.contains(shared) { "all three" } else { "both" };
    explanation.text += &format!(" So {holders} is {name}, and no cell that sees {them} can be.");
    explanation
        .mark_cell(pivot, choices, Role::Pivot)
        .because([wings[0], wings[1], pivot].map(Constraint::Cell))
}
