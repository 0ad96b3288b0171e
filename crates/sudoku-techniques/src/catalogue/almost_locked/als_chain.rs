use crate::catalogue::chains::{Rules, StrongLinks, search};
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "als-chain",
    title: "ALS Chain",
    idea: "An XY-Chain made of almost locked sets: each loses a digit to the one before, and \
           so takes a digit from the one after. One of the two end sets holds Z, so no cell \
           that sees every Z of both can.",
    example: ".1...6..4..7.....12......8..4...5.1.....3.....8..4..7.9..26..3.3.....6.2.....49..",
    special_cases: &["xy-chain", "als-xy-wing"],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    search(StrongLinks::new(cache).bivalue_cells().almost_locked_sets(), Rules::SAME_DIGIT, sink)
}
