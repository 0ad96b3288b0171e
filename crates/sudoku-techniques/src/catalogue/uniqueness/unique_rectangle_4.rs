use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "unique-rectangle-4",
    title: "Unique Rectangle Type 4",
    aliases: &["ur4", "unique rectangle", "ur"],
    idea: "Two corners of a rectangle in two boxes have only the same two candidates. The \
           other two are the only places for one of those digits in a house, so one of them \
           takes it. Neither can then take the other digit, or the pair could be swapped.",
    example: ".8..4.2....26....53...7.......1.....4....9....3.....28.2.....13..3..7.6..6...4.8.",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    for rectangle in super::rectangles(cache).iter().filter(|rectangle| rectangle.has_side_roof()) {
        for (kept, lost) in rectangle.either_way() {
            let mut houses = cache.houses_holding(rectangle.roof);
            let Some(house) = houses.find(|&house| rectangle.confines(cache, kept, house)) else {
                continue;
            };
            sink.eliminate(lost, rectangle.roof & cache.board.spots(lost), || {
                let way_out = format!(
                    "{} have nothing else. In {house}, {} can go only in {}, so {} in either would complete the pattern.",
                    list(rectangle.floor().iter()),
                    cache.words.digit(kept),
                    either(rectangle.roof.iter()),
                    cache.words.digit(lost),
                );
                rectangle.explain(cache, &way_out).houses([house], Role::Base).because([Constraint::House(house, kept)])
            })?;
        }
    }
    CONTINUE
}
