use crate::catalogue::chains::{Rules, StrongLinks, search};
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "als-xy-wing",
    title: "ALS-XY-Wing",
    idea: "An XY-Wing made of almost locked sets. The middle set is tied to one outer set by X \
           and to the other by Y, and cannot go without both. So one outer set is locked, and \
           no cell that sees every Z of both can be Z.",
    example: "4...........6.........9.26..3..54.9.678..3.5....26..3.3.7...5..5.....6.1.4...93..",
    special_cases: &["xy-wing"],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    search(
        StrongLinks::new(cache).bivalue_cells().almost_locked_sets(),
        Rules { most_links: 3, ..Rules::SAME_DIGIT },
        sink,
    )
}
