use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "naked-single",
    title: "Naked Single",
    aliases: &["sole candidate", "lone single", "obvious single", "last possible number", "single"],
    idea: "A cell has one candidate left, because its row, column and box, or earlier steps, \
           rule out every other digit. That digit goes there.",
    example: "....428.7..6..15.94......16.7.5.4...2.5..8..4....9.........7...14.83..5..93.2....",
    special_cases: &["full-house"],
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    for cell in super::naked(cache.board).iter() {
        let Some(digit) = cache.board.candidates_at(cell).single() else { continue };
        sink.report(Effect::placing(Candidate::new(cell, digit)), || {
            Explanation::new(format!(
                "{} is the only candidate left in {cell}.",
                cache.words.digit(digit)
            ))
            .mark_cell(cell, digit, Role::Base)
            .because([Constraint::Cell(cell)])
        })?;
    }
    CONTINUE
}
