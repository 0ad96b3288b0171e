use super::locked_sets::LockedSets;
use super::{EXOTIC, box_of, cell_at, has_classic_boxes, house};
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "sk-loop",
    title: "SK Loop",
    aliases: &["domino loop", "virus pattern", "hidden pair loop"],
    idea: "Four filled cells form a rectangle in four boxes. Beside each, within its box, lie two \
           cells of its row and two of its column. These eight pairs form a loop, each joined to \
           the next by a row, a column or a box. If their candidates can be shared out among those \
           eight houses so that there are as many as cells, the loop uses them all, and the rest \
           of each house loses them.",
    example: "6.........8.3.4.5....7..8.9..4...2..5.........2..8..459.6...5.8.1...3.2...7...6..",
    ..EXOTIC
};

/// Of the loop's 16 cells. With more of them filled, simpler patterns do its work.
const FEWEST_OPEN: usize = 13;

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    if !has_classic_boxes(cache) {
        return CONTINUE;
    }
    let filled = cache.geometry.all_cells() - cache.board.open_cells();
    for near in filled.iter() {
        for far in filled.iter() {
            if near.row() / 3 >= far.row() / 3 || near.column() / 3 >= far.column() / 3 {
                continue;
            }
            let corners =
                [near, cell_at(near.row(), far.column()), far, cell_at(far.row(), near.column())];
            if corners.iter().all(|&corner| filled.contains(corner)) {
                around(cache, sink, corners)?;
            }
        }
    }
    CONTINUE
}

/// Tries the loop around four corners, which are given clockwise from the top left.
fn around<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>, corners: [Cell; 4]) -> Flow {
    let boxes = corners.map(box_of);
    let lines = [0, 1, 2, 3].map(|side| match side % 2 {
        0 => house(HouseKind::Row, corners[side].row()),
        _ => house(HouseKind::Column, corners[side].column()),
    });
    let union = |houses: [House; 4]| {
        houses.iter().fold(G::Cells::EMPTY, |all, &house| all | cache.geometry.cells_of(house))
    };
    let cells = union(boxes) & union(lines) & cache.board.open_cells();
    let digits_in_pair = |index: usize| {
        let (square, line) = (boxes[index / 2], lines[(index.div_ceil(2) + 3) % 4]);
        cache
            .digits_in(cells & cache.geometry.cells_of(square) & cache.geometry.cells_of(line))
            .len()
    };
    // A digit in a house serves at most two of the pairs.
    if cells.len() < FEWEST_OPEN || (0..8).map(digits_in_pair).sum::<usize>() > 2 * cells.len() {
        return CONTINUE;
    }
    let in_turn: [House; 8] = std::array::from_fn(|index| [boxes, lines][index % 2][index / 2]);
    let Some(sets) = LockedSets::of(cache, cells, |house| in_turn.contains(&house)) else {
        return CONTINUE;
    };
    sets.report(cache, sink, &in_turn, || {
        let text = format!(
            "The {} open cells that share both a box and a line with {} form a loop.",
            cells.len(),
            either(corners.iter()),
        );
        Explanation::new(text).mark(G::Cells::from_cells(corners), DigitSet::EMPTY, Role::Pivot)
    })
}
