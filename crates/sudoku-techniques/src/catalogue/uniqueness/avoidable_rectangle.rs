use super::{Rectangle, rectangles_at, swappable};
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "avoidable-rectangle",
    title: "Avoidable Rectangle",
    idea: "Cells that you filled in yourself, and no given, form part of a rectangle in two \
           boxes. The open corners must not complete it with the same two digits, which could \
           then be swapped. With three corners filled, the fourth loses that digit. With two, \
           and one extra digit in both open corners, no cell that sees both can have the extra.",
    example: "..1.....26........87..6...1..5.13.9......2..4..397..8..4.7.....3.....57651..3....",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let Some(start) = cache.unique_start() else { return CONTINUE };
    let (board, filled) = (cache.board, start.open_cells() - cache.board.open_cells());
    for low in board.digits() {
        for high in board.digits().iter().filter(|&high| high > low) {
            let pair = DigitSet::from(low).with(high);
            let allowed = swappable(start, pair);
            let (lows, highs) =
                (board.placed(low) & allowed & filled, board.placed(high) & allowed & filled);
            let open = (board.spots(low) | board.spots(high)) & allowed;
            if highs.is_empty() || open.is_empty() {
                continue;
            }
            for corners in lows
                .iter()
                .flat_map(|corner| rectangles_at(cache.geometry, corner, lows | highs | open))
            {
                if corners.intersects(highs) {
                    report(cache, sink, &Rectangle { pair, corners, roof: corners & open })?;
                }
            }
        }
    }
    CONTINUE
}

fn report<G: Geometry>(
    cache: &PositionCache<G>,
    sink: &mut Sink<G>,
    rectangle: &Rectangle<G>,
) -> Flow {
    if let Some(fourth) = rectangle.roof.single() {
        let mut victims = CandidateSet::new();
        victims.add_in_cell(fourth, cache.digits_at(fourth) & rectangle.pair);
        return sink.eliminate_all(victims, || {
            let way_out = format!("None is a given, and three are filled already, so {fourth} must not complete the pattern.");
            rectangle.explain(cache, &way_out)
        });
    }
    let both_have_extra =
        rectangle.roof.iter().all(|corner| !cache.digits_at(corner).is_subset(rectangle.pair));
    if rectangle.has_side_roof() && both_have_extra {
        rectangle.report_lone_extra(cache, sink)
    } else {
        CONTINUE
    }
}
