use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "franken-fish",
    title: "Franken Fish",
    idea: "A fish of up to four houses, with or without fins, in which boxes may stand in for \
           some of the rows or some of the columns.",
    example: "....8....83651..2.......6..7....3.......624....5.....6...14...5.2...8.4..81......",
    max_side: Some(9),
    special_cases: &[
        "x-wing",
        "swordfish",
        "jellyfish",
        "finned-x-wing",
        "finned-swordfish",
        "finned-jellyfish",
        "sashimi-x-wing",
        "sashimi-swordfish",
        "sashimi-jellyfish",
    ],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let (rows, columns) =
        (&[HouseKind::Row, HouseKind::Box][..], &[HouseKind::Column, HouseKind::Box][..]);
    super::mixed::find(cache, sink, &[[rows, columns], [columns, rows]])
}
