use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "unique-rectangle-5",
    title: "Unique Rectangle Type 5",
    aliases: &["ur5", "unique rectangle", "ur"],
    idea: "Like type 2, but the one extra digit stands in two opposite corners of the \
           rectangle, or in three. One of them must take it, so no cell that sees them all can.",
    example: "...48.5...4..3..7...2.9...39..7.....1..........5...78.4....3....8.1.......9.5.81.",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let mut fitting = super::rectangles(cache)
        .iter()
        .filter(|rectangle| rectangle.roof.len() > 1 && !rectangle.has_side_roof());
    fitting.try_for_each(|rectangle| rectangle.report_lone_extra(cache, sink))
}
