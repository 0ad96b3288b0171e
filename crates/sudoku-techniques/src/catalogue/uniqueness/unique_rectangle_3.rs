use super::Rectangle;
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "unique-rectangle-3",
    title: "Unique Rectangle Type 3",
    aliases: &["ur3", "unique rectangle", "ur"],
    idea: "Two corners of a rectangle in two boxes have only the same two candidates. One of \
           the other two must take one of their extra digits, so together they act as one cell \
           with those candidates. That cell can form a naked subset with others in its house.",
    example: "....34..5...8..4....7...6..8.....26...67.1......9.....1.....75......9.8.384.6...1",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    for rectangle in super::rectangles(cache).iter().filter(|rectangle| rectangle.has_side_roof()) {
        let extras = rectangle.extras(cache);
        for house in cache.houses_holding(rectangle.roof) {
            let others =
                (cache.geometry.cells_of(house) & cache.board.open_cells()) - rectangle.roof;
            let cells: Vec<Cell> = others
                .iter()
                .filter(|&cell| (cache.digits_at(cell) & rectangle.pair).is_empty())
                .collect();
            let masks: Vec<u32> =
                cells.iter().map(|&cell| (cache.digits_at(cell) | extras).bits()).collect();
            for size in 1..=cells.len().min(MOST_PARTNERS) {
                combinations(&masks, (1 << cells.len()) - 1, size, size + 1, |chosen, digits| {
                    let partners = G::Cells::from_cells(bits(chosen).map(|index| cells[index]));
                    report(cache, sink, rectangle, house, partners, DigitSet::from_bits(digits))
                })?;
            }
        }
    }
    CONTINUE
}

/// People do not search for larger subsets, and a large board has too many.
const MOST_PARTNERS: usize = 5;

fn report<G: Geometry>(
    cache: &PositionCache<G>,
    sink: &mut Sink<G>,
    rectangle: &Rectangle<G>,
    house: House,
    partners: G::Cells,
    digits: DigitSet,
) -> Flow {
    let mut victims = CandidateSet::new();
    for digit in digits {
        victims.add(
            digit,
            cache.spots_seeing(digit, (rectangle.roof | partners) & cache.board.spots(digit)),
        );
    }
    sink.eliminate_all(victims, || {
        let extras = rectangle.extras(cache);
        let way_out = format!(
            "So {} is {}. Together with {}, that uses up {} in {house}.",
            either(rectangle.roof.iter()),
            cache.words.any(extras),
            list(partners.iter()),
            cache.words.all(digits),
        );
        let locked = Reason::count(
            partners.iter().map(Constraint::Cell),
            digits.iter().map(|digit| Constraint::House(house, digit)),
        );
        (rectangle.explain(cache, &way_out).mark(rectangle.roof, extras, Role::Fin))
            .mark(partners, digits, Role::Cover)
            .houses([house], Role::Cover)
            .because([locked])
    })
}
