use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "wxyz-wing",
    title: "WXYZ-Wing",
    aliases: &["bent quad"],
    idea: "Four cells hold four digits: three cells of one house, and one cell with two \
           candidates, X and Z, that sees every X of the three. Either that cell is Z, or the \
           three lose X and one of them is Z. No cell that sees every Z of the four can be Z.",
    example: ".......2.4..2..51..6..........54927....7..9..1....6...9......3..72....6.6..4.7...",
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let sets = super::sets_up_to(cache, 3);
    for three in sets.iter().filter(|set| set.size == 3) {
        for single in sets.iter().take_while(|set| set.size == 1) {
            if single.digits.is_subset(three.digits) && !single.cells.intersects(three.cells) {
                super::report_pair(cache, sink, single, three)?;
            }
        }
    }
    CONTINUE
}
