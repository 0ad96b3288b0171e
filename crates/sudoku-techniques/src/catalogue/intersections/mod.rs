//! A digit confined, within one house, to the cells that it shares with another.

pub(crate) mod claiming;
pub(crate) mod pointing;

use super::prelude::*;

fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>, bases: &[House]) -> Flow {
    for digit in cache.changed_digits() {
        for &base in bases {
            let spots = cache.spots_in(digit, base);
            let mut rest = spots;
            let (Some(first), Some(second)) = (rest.pop_first(), rest.first()) else { continue };
            let seen = cache.geometry.peers(first) & cache.geometry.peers(second);
            if !seen.intersects(cache.board.spots(digit) - spots) {
                continue;
            }
            for cover in cache.houses_holding(spots) {
                sink.eliminate(digit, cache.spots_in(digit, cover) - spots, || {
                    let name = cache.words.digit(digit);
                    Explanation::new(format!(
                        "In {base}, {name} can go only in {}. These cells lie in {cover} too, so no other \
                         cell of {cover} can be {name}.",
                        either(spots.iter()),
                    ))
                    .mark(spots, digit, Role::Base)
                    .houses([base], Role::Base)
                    .houses([cover], Role::Cover)
                    .because([Reason::count([Constraint::House(base, digit)], [Constraint::House(cover, digit)])])
                })?;
            }
        }
    }
    CONTINUE
}
