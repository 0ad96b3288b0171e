//! Fish: n houses whose spots for one digit all lie in n other houses.

pub(crate) mod finned_jellyfish;
pub(crate) mod finned_swordfish;
pub(crate) mod finned_x_wing;
pub(crate) mod franken_fish;
pub(crate) mod jellyfish;
mod lines;
mod mixed;
pub(crate) mod mutant_fish;
pub(crate) mod sashimi_jellyfish;
pub(crate) mod sashimi_swordfish;
pub(crate) mod sashimi_x_wing;
pub(crate) mod swordfish;
pub(crate) mod x_wing;

use super::prelude::*;
use crate::search::houses;

/// Each base house needs the digit once, and each cover house allows it once.
struct Fish {
    digit: Digit,
    base: Vec<House>,
    cover: Vec<House>,
}

impl Fish {
    fn explain<G: Geometry>(&self, cache: &PositionCache<G>) -> Explanation {
        let digit = self.digit;
        let (body, overlap) = once_and_twice(cache, digit, &self.base);
        let fins = (body - once_and_twice(cache, digit, &self.cover).0) | overlap;
        let name = cache.words.digit(digit);
        let (base, cover, places) =
            (houses(&self.base), houses(&self.cover), list((body - fins).iter()));
        let opening = format!("In each of {base}, {name} must go somewhere. Its places there");
        let text = if fins.is_empty() {
            format!(
                "{opening} ({places}) all lie in {cover}. So {base} supply the {name} of each of \
                 those, and no other cell of them can have it."
            )
        } else {
            let fin = if fins.single().is_some() { "the fin" } else { "a fin" };
            format!(
                "{opening} lie in {cover} ({places}), or in {fin} ({}). Either {fin} is {name}, or \
                 {base} supply the {name} of each of {cover}. So no other cell of those can have it \
                 if it sees every fin.",
                either(fins.iter()),
            )
        };
        let constraints = |houses: &[House]| {
            houses.iter().map(|&house| Constraint::House(house, digit)).collect()
        };
        Explanation::new(text)
            .mark(body - fins, digit, Role::Base)
            .mark(fins, digit, Role::Fin)
            .houses(self.base.iter().copied(), Role::Base)
            .houses(self.cover.iter().copied(), Role::Cover)
            .because([Reason::Count {
                base: constraints(&self.base),
                cover: constraints(&self.cover),
            }])
    }
}

/// The spots of a digit that lie in at least one of the houses, and those in at least two.
fn once_and_twice<G: Geometry>(
    cache: &PositionCache<G>,
    digit: Digit,
    houses: &[House],
) -> (G::Cells, G::Cells) {
    houses.iter().fold((G::Cells::EMPTY, G::Cells::EMPTY), |(once, twice), &house| {
        let spots = cache.spots_in(digit, house);
        (once | spots, twice | (once & spots))
    })
}
