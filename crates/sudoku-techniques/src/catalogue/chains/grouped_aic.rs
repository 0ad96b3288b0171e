use super::{Rules, StrongLinks, search};
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "grouped-aic",
    title: "Grouped AIC",
    aliases: &["grouped nice loop"],
    idea: "An alternating inference chain or loop in which a node may be a group: a digit in \
           the cells that a line and a box share, or in an almost locked set. A group is true \
           if any of its cells holds the digit.",
    example: "4...........6.........9.26..3..54.9.678..3.5....26..3.3.7...5..5.....6.1.4...93..",
    special_cases: &["empty-rectangle", "aic", "als-chain"],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let grouped =
        || StrongLinks::new(cache).bivalue_cells().conjugate_pairs(cache.board.digits()).groups();
    // Groups are far easier to see than almost locked sets, even in a longer chain.
    search(grouped(), Rules::ANY_LINK, sink)?;
    search(grouped().almost_locked_sets(), Rules::ANY_LINK, sink)
}
