use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "unique-rectangle-2",
    title: "Unique Rectangle Type 2",
    aliases: &["ur2", "unique rectangle", "ur"],
    idea: "Two corners of a rectangle in two boxes have only the same two candidates, and the \
           two along the other side have one more, the same in both. One of these must take \
           the extra digit, or the pair could be swapped. So no cell that sees both can have \
           it.",
    example: "5.8..439........6.3.76...8.95.7....2...4..5..4.....7.6.2...6...69..1...3.8.......",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let mut fitting = super::rectangles(cache).iter().filter(|rectangle| rectangle.has_side_roof());
    fitting.try_for_each(|rectangle| rectangle.report_lone_extra(cache, sink))
}
