//! Subsets: n cells of a house that must hold n digits.

pub(crate) mod hidden_pair;
pub(crate) mod hidden_quad;
pub(crate) mod hidden_triple;
pub(crate) mod naked_pair;
pub(crate) mod naked_quad;
pub(crate) mod naked_triple;

use super::prelude::*;

/// Those of the `present` masks that have more than one bit: a single is no part of a subset.
fn undecided(masks: &[u32], present: u32) -> u32 {
    bits(present)
        .filter(|&item| !masks[item].is_power_of_two())
        .fold(0, |all, item| all | 1 << item)
}

fn naked<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>, size: usize) -> Flow {
    for view in cache.views().iter().filter(|view| view.open.count_ones() as usize >= size) {
        let masks = view.digits.as_ref();
        combinations(masks, undecided(masks, view.open), size, size, |places, digits| {
            let (cells, digits) = (view.cells(places), DigitSet::from_bits(digits));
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
    for view in cache.views().iter().filter(|view| view.open.count_ones() as usize > size) {
        let (masks, house) = (view.places.as_ref(), view.house);
        combinations(masks, undecided(masks, view.missing), size, size, |digits, places| {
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
