//! Subsets: n cells of a house that must hold n digits.

pub(crate) mod hidden_pair;
pub(crate) mod hidden_quad;
pub(crate) mod hidden_triple;
pub(crate) mod naked_pair;
pub(crate) mod naked_quad;
pub(crate) mod naked_triple;

use super::prelude::*;

/// The masks that have more than one bit: a single is no part of a subset.
fn undecided(masks: &[u32]) -> u32 {
    let is_several = |mask: u32| u32::from(mask & mask.wrapping_sub(1) != 0);
    masks.iter().enumerate().fold(0, |all, (item, &mask)| all | is_several(mask) << item)
}

fn naked<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>, size: usize) -> Flow {
    for view in cache.changed_views().filter(|view| bit_count(view.open) >= size) {
        let masks = view.digits.as_ref();
        combinations(masks, undecided(masks), size, size, |places, digits| {
            let (cells, digits) = (view.cells(places), DigitSet::from_bits(digits));
            let holders =
                digits.iter().fold(G::Cells::EMPTY, |all, it| all | cache.board.spots(it));
            if !holders.intersects(cache.geometry.common_peers(cells)) {
                return CONTINUE;
            }
            // Cells that share a line and a box clear both.
            let houses = cache.houses_holding(cells);
            let reach = houses
                .clone()
                .fold(G::Cells::EMPTY, |all, house| all | cache.geometry.cells_of(house));
            let mut victims = CandidateSet::new();
            digits
                .iter()
                .for_each(|digit| victims.add(digit, (reach - cells) & cache.board.spots(digit)));
            sink.eliminate_all(victims, || {
                let count = |house| Reason::count(cells.iter().map(Constraint::Cell), digits.iter().map(|d| Constraint::House(house, d)));
                Explanation::new(format!(
                    "{} can hold only {}. They take one each, so no other cell of {} can have those digits.",
                    list(cells.iter()),
                    cache.words.all(digits),
                    either(houses.clone()),
                ))
                .mark(cells, digits, Role::Base)
                .houses(houses.clone(), Role::Cover)
                .because(houses.clone().map(count))
            })
        })?;
    }
    CONTINUE
}

fn hidden<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>, size: usize) -> Flow {
    for view in cache.changed_views().filter(|view| bit_count(view.open) > size) {
        let (masks, house) = (view.places.as_ref(), view.house);
        combinations(masks, undecided(masks), size, size, |digits, places| {
            if bits(places).all(|place| view.digits.as_ref()[place] & !digits == 0) {
                return CONTINUE;
            }
            let (cells, digits) = (view.cells(places), DigitSet::from_bits(digits));
            let mut victims = CandidateSet::new();
            cells.iter().for_each(|cell| victims.add_in_cell(cell, cache.digits_at(cell) - digits));
            sink.eliminate_all(victims, || {
                Explanation::new(format!(
                    "In {house}, the digits {} can go only in {}. They fill those cells, which leaves no \
                     room for another digit.",
                    cache.words.all(digits),
                    list(cells.iter()),
                ))
                .mark(cells, digits, Role::Base)
                .houses([house], Role::Base)
                .because([Reason::count(digits.iter().map(|d| Constraint::House(house, d)), cells.iter().map(Constraint::Cell))])
            })
        })?;
    }
    CONTINUE
}
