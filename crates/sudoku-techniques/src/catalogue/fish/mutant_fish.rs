use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "mutant-fish",
    title: "Mutant Fish",
    idea: "A fish of up to four houses, with or without fins, that mixes rows, columns and \
           boxes freely on either side.",
    example: "........5.6...9.47..27.1.9...4.9.37....4...6..9.1.7......8...1..875.4..64...1....",
    max_side: Some(9),
    special_cases: &["franken-fish"],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let any = &[HouseKind::Row, HouseKind::Column, HouseKind::Box][..];
    super::mixed::find(cache, sink, &[[any, any]])
}
