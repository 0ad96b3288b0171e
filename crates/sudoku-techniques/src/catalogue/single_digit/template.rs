use crate::catalogue::prelude::*;
use crate::prover::{Progress, Trail, trim};
use crate::search::unusable_spots;

pub(crate) const ABOUT: About = About {
    name: "template",
    title: "Template",
    aliases: &["pattern overlay"],
    idea: "List every way to place one digit once in each row, column and box. A candidate \
           that occurs in none of them is false, and one that occurs in all is true.",
    example: "...........7...3.....5.6..45..1..9...3.6.58...1.47.53...19....69......5.84.7..1..",
    max_side: Some(9),
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    for digit in cache.single_digit_prospects() {
        report(cache, sink, digit, &narrow(cache, digit.into()), "")?;
    }
    // Narrowing all digits together finds only what later steps would find anyway.
    if sink.wanted == Wanted::Every && sink.has_findings() {
        let together = narrow(cache, cache.board.digits());
        let proviso = ", leaving free the cells that every such way of another digit needs";
        for digit in cache.board.digits() {
            report(cache, sink, digit, &together, proviso)?;
        }
    }
    CONTINUE
}

/// Removes the candidates of these digits that lie in no template, and places those that lie in
/// all, until nothing changes. Of a board with no solution it concludes nothing.
fn narrow<G: Geometry>(cache: &PositionCache<G>, digits: DigitSet) -> Trail<G> {
    let houses =
        |digit| cache.geometry.houses().iter().map(move |&house| Constraint::House(house, digit));
    let mut trail = Trail::new(cache.board.clone());
    let mut lines = usize::MAX;
    while std::mem::replace(&mut lines, trail.lines.len()) != lines {
        for digit in digits {
            let reasons: Vec<Reason> = houses(digit).map(Reason::Cases).collect();
            for cell in unusable_spots(cache.geometry, trail.board.spots(digit)).iter() {
                trail.refute(Candidate::new(cell, digit), &reasons);
            }
            if trail.follow(&reasons) == Progress::Contradiction {
                return Trail::new(cache.board.clone());
            }
        }
    }
    trail
}

/// Reports the eliminations of one digit on the trail, and then its placements.
fn report<G: Geometry>(
    cache: &PositionCache<G>,
    sink: &mut Sink<G>,
    digit: Digit,
    narrowed: &Trail<G>,
    proviso: &str,
) -> Flow {
    let certain = narrowed.board.placed(digit) & cache.board.spots(digit);
    let usable = narrowed.board.spots(digit) | certain;
    let unusable = cache.board.spots(digit) - usable;
    let (mut removing, mut placing) = (Effect::none(), Effect::none());
    removing.eliminations.add(digit, unusable);
    placing.placements.add(digit, certain);
    for (effect, verdict, cells) in
        [(removing, "None of them uses", unusable), (placing, "All of them use", certain)]
    {
        sink.report(effect.clone(), || {
            let text = format!(
                "Try every way to put {} once in each row, column and box{proviso}. {verdict} {}.",
                cache.words.digit(digit),
                list(cells.iter()),
            );
            let proof = trim(cache.board, narrowed.lines.clone(), &effect);
            Explanation::new(text).mark(usable, digit, Role::Base).proven_by(proof)
        })?;
    }
    CONTINUE
}
