//! Patterns of one digit that are not fish.

pub(crate) mod empty_rectangle;
pub(crate) mod skyscraper;
pub(crate) mod template;
pub(crate) mod turbot_fish;
pub(crate) mod two_string_kite;

use super::chains::{Chain, StrongLink};
use super::prelude::*;

/// Two conjugate pairs with an end of each in one house. `accepts` gets the kinds of the pairs'
/// houses and of the house that joins them.
fn joined_pairs<G: Geometry>(
    cache: &PositionCache<G>,
    sink: &mut Sink<G>,
    accepts: fn([HouseKind; 2], HouseKind) -> bool,
) -> Flow {
    for digit in cache.single_digit_prospects() {
        let pairs: Vec<_> = cache
            .conjugate_pairs(digit)
            .flat_map(|(house, [a, b])| [(house, a, b), (house, b, a)])
            .collect();
        for (index, &(first, tip, near)) in pairs.iter().enumerate() {
            for &(second, far, other_tip) in &pairs[index + 1..] {
                if !cache.geometry.peers(near).contains(far)
                    || [tip, near].contains(&other_tip)
                    || far == tip
                {
                    continue;
                }
                let mut joints = cache.houses_holding(G::Cells::from_cells([near, far]));
                let Some(joint) =
                    joints.find(|joint| accepts([first.kind(), second.kind()], joint.kind()))
                else {
                    continue;
                };
                sink.eliminate(digit, cache.spots_seeing(digit, G::Cells::from_cells([tip, other_tip])), || {
                    let name = cache.words.digit(digit);
                    let text = format!(
                        "In {first}, {name} can go only in {tip} or {near}; in {second}, only in {far} or {other_tip}. \
                         {near} and {far} share {joint}, so they are not both {name}. Hence {tip} or {other_tip} is \
                         {name}, and no cell that sees both can be."
                    );
                    let link = |house, ends: [Cell; 2]| StrongLink::in_house(cache, digit, house, ends.map(G::Cells::of));
                    Chain::new(vec![link(first, [tip, near]), link(second, [far, other_tip])])
                        .illustrate(cache, text)
                        .houses([first, second], Role::Base)
                })?;
            }
        }
    }
    CONTINUE
}
