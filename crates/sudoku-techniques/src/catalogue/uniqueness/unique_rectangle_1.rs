use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "unique-rectangle-1",
    title: "Unique Rectangle Type 1",
    aliases: &["ur1", "unique rectangle", "ur"],
    idea: "Three corners of a rectangle in two boxes have only the same two candidates. If the \
           fourth took one of them too, the two digits could be swapped to give a second \
           solution. So the fourth corner loses both.",
    example: "...8...3...9..7.2.2..93...7.7..54..28...1....9..3...71....4.6...4...8..........5.",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    for rectangle in super::rectangles(cache) {
        let Some(fourth) = rectangle.roof.single() else { continue };
        if !rectangle.floor().iter().all(|corner| cache.digits_at(corner) == rectangle.pair) {
            continue;
        }
        let mut victims = CandidateSet::new();
        victims.add_in_cell(fourth, cache.digits_at(fourth) & rectangle.pair);
        sink.eliminate_all(victims, || {
            let extras = rectangle.extras(cache);
            let way_out = format!(
                "Three corners have nothing else, so {fourth} must be {}.",
                cache.words.any(extras)
            );
            rectangle.explain(cache, &way_out).mark_cell(fourth, extras, Role::Fin)
        })?;
    }
    CONTINUE
}
