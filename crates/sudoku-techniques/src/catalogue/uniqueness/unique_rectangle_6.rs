use super::Rectangle;
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "unique-rectangle-6",
    title: "Unique Rectangle Type 6",
    aliases: &["ur6", "unique rectangle", "ur"],
    idea: "Two opposite corners of a rectangle in two boxes have only the same two candidates, \
           and one of those digits forms an X-Wing on the rectangle. If it stood in the two \
           other corners the pair could be swapped, so it leaves them.",
    example: ".....12......2..8.63...5.7...5...3...23.9..5.1.9...4......78..1.8.....6...1...7..",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let diagonal =
        |rectangle: &&Rectangle<G>| rectangle.roof.len() == 2 && !rectangle.has_side_roof();
    for rectangle in super::rectangles(cache).iter().filter(diagonal) {
        for digit in rectangle.pair {
            for way in [HouseKind::Row, HouseKind::Column] {
                let lines = cache
                    .houses_of_kind(way)
                    .filter(|&line| cache.geometry.cells_of(line).intersects(rectangle.roof));
                if !lines.clone().all(|line| rectangle.confines(cache, digit, line)) {
                    continue;
                }
                sink.eliminate(digit, rectangle.roof & cache.board.spots(digit), || {
                    let way_out = format!(
                        "{} have nothing else. In {}, {name} can go only in the rectangle, so {name} in {} would put it in both and complete the pattern.",
                        list(rectangle.floor().iter()),
                        list(lines.clone()),
                        either(rectangle.roof.iter()),
                        name = cache.words.digit(digit),
                    );
                    let reasons = lines.clone().map(|line| Constraint::House(line, digit));
                    rectangle.explain(cache, &way_out).houses(lines.clone(), Role::Base).because(reasons)
                })?;
            }
        }
    }
    CONTINUE
}
