use sudoku_core::proof::Swap;

use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "bug-plus-one",
    title: "BUG+1",
    aliases: &["bug", "bivalue universal grave"],
    idea: "Every open cell has two candidates but one, which has three. Without one of those, \
           each digit would have two places in every house, and such a board never has exactly \
           one solution. So that digit, the one with three places in the cell's houses, goes \
           there.",
    example: "..4.8...1.9..1534.8......2....26....25.......13...48......4.........8.9...9..3...",
    assumes_uniqueness: true,
    ..About::USUAL
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let Some(odd) = (cache.board.open_cells() - cache.cells_with::<2>()).single() else {
        return CONTINUE;
    };
    if cache.digits_at(odd).len() != 3 {
        return CONTINUE;
    }
    for extra in cache.digits_at(odd) {
        let mut grave = cache.board.clone();
        grave.eliminate(extra, G::Cells::of(odd));
        let paired = |digit| {
            cache.geometry.houses().iter().all(|&house| {
                matches!((grave.spots(digit) & cache.geometry.cells_of(house)).len(), 0 | 2)
            })
        };
        if !grave.digits().iter().all(paired) {
            continue;
        }
        sink.report(Effect::placing(Candidate::new(odd, extra)), || {
            let swaps = grave.open_cells().iter().map(|cell| Swap { cell, digits: grave.candidates_at(cell) }).collect();
            let text = format!(
                "Every open cell has two candidates except {odd}. Without its {name}, each digit would have two places in every house, and any solution could be swapped into a second one. The puzzle has just one, so {odd} is {name}.",
                name = cache.words.digit(extra),
            );
            Explanation::new(text)
                .mark_cell(odd, grave.candidates_at(odd), Role::Base)
                .mark_cell(odd, extra, Role::Fin)
                .because([Reason::Deadly(swaps)])
        })?;
    }
    CONTINUE
}
