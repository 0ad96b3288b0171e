use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "hidden-rectangle",
    title: "Hidden Rectangle",
    aliases: &["hidden unique rectangle"],
    idea: "One corner of a rectangle in two boxes has only two candidates. In the row and the \
           column of the opposite corner, one of them can go only in the rectangle. If that \
           opposite corner took the other digit, the pair could be swapped, so it cannot.",
    example: ".97....45...2...81........7...967.........4..93241.8....4...79.2.1..6....5..3....",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    for rectangle in super::rectangles(cache) {
        for corner in
            rectangle.floor().iter().filter(|&corner| cache.digits_at(corner) == rectangle.pair)
        {
            let mut others = rectangle.corners.iter();
            let Some(opposite) = others
                .find(|other| other.row() != corner.row() && other.column() != corner.column())
            else {
                continue;
            };
            let [row, column, _] = cache.geometry.shape().houses_of(opposite);
            for (kept, lost) in rectangle.either_way() {
                if !rectangle.confines(cache, kept, row) || !rectangle.confines(cache, kept, column)
                {
                    continue;
                }
                sink.eliminate(lost, G::Cells::of(opposite) & cache.board.spots(lost), || {
                    let (kept_name, lost_name) = (cache.words.digit(kept), cache.words.digit(lost));
                    let way_out = format!(
                        "{corner} has nothing else. In {row} and {column}, {kept_name} can go only in the rectangle, so {lost_name} in {opposite} would put {kept_name} in both corners beside it and complete the pattern."
                    );
                    let reasons = [row, column].map(|line| Constraint::House(line, kept));
                    rectangle.explain(cache, &way_out).houses([row, column], Role::Base).because(reasons)
                })?;
            }
        }
    }
    CONTINUE
}
