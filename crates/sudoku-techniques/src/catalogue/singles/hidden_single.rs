use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "hidden-single",
    title: "Hidden Single",
    aliases: &[
        "unique candidate",
        "cross-hatching",
        "pinned digit",
        "last remaining cell",
        "single",
    ],
    idea: "A digit has one place left in a row, column or box. It goes there, whatever other \
           candidates that cell has.",
    example: "..3....1...7.4.5....91...7.2....4..9.....78.5..6..8...3..9..45..6..3.2...98.....7",
    special_cases: &["full-house"],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    // Boxes first: that is where people see them most easily.
    let (lines, boxes) = cache.geometry.houses().split_at(2 * cache.side());
    for &house in boxes.iter().chain(lines) {
        for digit in cache.board.digits() {
            let Some(cell) = cache.spots_in(digit, house).single() else { continue };
            sink.report(Effect::placing(Candidate::new(cell, digit)), || {
                Explanation::new(format!(
                    "In {house}, {} can go only in {cell}.",
                    cache.words.digit(digit)
                ))
                .mark_cell(cell, digit, Role::Base)
                .mark(blockers(cache, house, digit), DigitSet::EMPTY, Role::Cover)
                .houses([house], Role::Base)
                .because([Constraint::House(house, digit)])
            })?;
        }
    }
    CONTINUE
}

/// Placed copies of the digit that keep it out of the other open cells of the house.
fn blockers<G: Geometry>(cache: &PositionCache<G>, house: House, digit: Digit) -> G::Cells {
    let mut unexplained = cache.geometry.cells_of(house) & cache.board.open_cells();
    G::Cells::from_cells(cache.board.placed(digit).iter().filter(|&placed| {
        let blocked = unexplained & cache.geometry.peers(placed);
        unexplained -= blocked;
        !blocked.is_empty()
    }))
}
