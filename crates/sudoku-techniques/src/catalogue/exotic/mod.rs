//! The patterns of the hardest puzzles. Each takes the place of many forcing nets.

pub(crate) mod junior_exocet;
mod locked_sets;
pub(crate) mod msls;
pub(crate) mod sk_loop;
pub(crate) mod tridagon;

use sudoku_core::{Board, Shape};

use super::prelude::*;

/// What these techniques have in common.
const EXOTIC: About = About { max_side: Some(9), is_rare: true, ..About::USUAL };

/// Whether the board has nine boxes of 3×3, on which all these patterns rest.
fn has_classic_boxes<G: Geometry>(cache: &PositionCache<G>) -> bool {
    cache.geometry.shape() == Shape::CLASSIC && cache.houses_of_kind(HouseKind::Box).count() == 9
}

fn cell_at(row: usize, column: usize) -> Cell {
    Cell::new(row as u8, column as u8)
}

fn house(kind: HouseKind, index: usize) -> House {
    House::new(kind, index as u8)
}

fn box_of(cell: Cell) -> House {
    Shape::CLASSIC.houses_of(cell)[2]
}

/// The cells in which a digit is placed or is a candidate.
fn holders<G: Geometry>(board: &Board<G>, digit: Digit) -> G::Cells {
    board.spots(digit) | board.placed(digit)
}

/// The fewest of the allowed houses that hold all the cells, if `most` are enough. Of several
/// choices it takes the one that holds most of `prized`.
fn fewest_houses<G: Geometry>(
    geometry: &G,
    cells: G::Cells,
    most: usize,
    allowed: &impl Fn(House) -> bool,
    prized: G::Cells,
) -> Option<Vec<House>> {
    let choices = |cell| geometry.houses_of(cell).iter().copied().filter(|&house| allowed(house));
    // Cells that share no house need one each.
    let (mut apart, mut least) = (cells, 0);
    while let Some(cell) = apart.pop_first() {
        apart = choices(cell).fold(apart, |apart, house| apart - geometry.cells_of(house));
        least += 1;
    }
    (least..=most).find_map(|size| {
        let mut best: Option<(usize, Vec<House>)> = None;
        covers(geometry, cells, size, &choices, &mut Vec::new(), &mut |houses| {
            let missed = houses.iter().fold(prized, |left, &it| left - geometry.cells_of(it)).len();
            if best.as_ref().is_none_or(|&(fewest, _)| missed < fewest) {
                best = Some((missed, houses.to_vec()));
            }
        });
        best.map(|(_, houses)| houses)
    })
}

/// Visits each way to cover the cells with up to `size` houses in all.
fn covers<G: Geometry, I: Iterator<Item = House>>(
    geometry: &G,
    cells: G::Cells,
    size: usize,
    choices: &impl Fn(Cell) -> I,
    chosen: &mut Vec<House>,
    visit: &mut impl FnMut(&[House]),
) {
    let Some(cell) = cells.first() else { return visit(chosen) };
    if chosen.len() < size {
        for house in choices(cell) {
            chosen.push(house);
            covers(geometry, cells - geometry.cells_of(house), size, choices, chosen, visit);
            chosen.pop();
        }
    }
}
