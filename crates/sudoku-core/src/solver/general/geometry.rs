//! Which candidates make up each constraint of a board.

use alloc::vec;
use alloc::vec::Vec;

use super::cover::Choice;
use crate::{Rules, Shape};

/// A cell's place in one of its houses.
#[derive(Clone, Copy, Debug)]
struct Place {
    house: u8,
    index: u8,
}

/// A constraint is a cell, or a digit in a house. Cells come first, then each house's digits.
#[derive(Debug)]
pub(super) struct Geometry {
    /// For each cell: its row, its column and its box.
    places: Vec<[Place; 3]>,
    /// The cells of each house, [`STRIDE`] apart.
    members: Vec<u16>,
    side: usize,
    /// For each constraint past the cells, its house and its digit.
    house_digits: Vec<(u8, u8)>,
}

const STRIDE: usize = 32;

impl Geometry {
    pub fn new(shape: Shape) -> Self {
        let side = shape.side();
        let mut members = vec![0; 3 * side * STRIDE];
        let mut places = vec![[Place { house: 0, index: 0 }; 3]; shape.cell_count()];
        let rules = Rules::classic(shape);
        for (number, house) in rules.houses().enumerate() {
            rules.cells_of(house).enumerate().for_each(|(index, cell)| {
                let cell = cell.row() * side + cell.column();
                members[number * STRIDE + index] = cell as u16;
                places[cell][number / side] = Place { house: number as u8, index: index as u8 };
            });
        }
        let house_digits =
            (0..3 * side as u8).flat_map(|house| (0..side as u8).map(move |digit| (house, digit)));
        Self { places, members, side, house_digits: house_digits.collect() }
    }

    pub fn constraint_count(&self) -> usize {
        self.places.len() + self.house_digits.len()
    }

    /// Sets of constraints that must all choose different bits: the digits of a house, which
    /// need a cell each, and the rows of a digit, which need a column each.
    pub fn competing_constraints(&self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let (cells, side) = (self.places.len(), self.side);
        let houses = (0..3 * side).map(move |house| (house * side, 1));
        let digits = (0..side).map(move |digit| (digit, side));
        houses.chain(digits).map(move |(first, step)| (cells + first..).step_by(step).take(side))
    }

    /// The four constraints of a candidate, each with the candidate's bit in it.
    #[inline]
    pub fn constraints_of(&self, choice: Choice) -> [(usize, u32); 4] {
        let cell = usize::from(choice.cell);
        let in_house = |place: Place| {
            let offset = usize::from(place.house) * self.side + usize::from(choice.digit);
            (self.places.len() + offset, 1 << place.index)
        };
        let [row, column, block] = self.places[cell];
        [(cell, 1 << choice.digit), in_house(row), in_house(column), in_house(block)]
    }

    /// The candidate behind one bit of a constraint.
    #[inline]
    pub fn choice(&self, constraint: usize, option: usize) -> Choice {
        match constraint.checked_sub(self.places.len()) {
            None => Choice { cell: constraint as u16, digit: option as u8 },
            Some(offset) => {
                let (house, digit) = self.house_digits[offset];
                Choice { cell: self.members[usize::from(house) * STRIDE + option], digit }
            }
        }
    }

    /// The masks of the cells, less the digits of peers that have just one. Propagation would
    /// reach the same, one candidate at a time.
    pub fn without_taken_digits(&self, cells: &[u32]) -> impl Iterator<Item = u32> {
        let mut taken = vec![0; 3 * self.side];
        for (digits, places) in cells.iter().zip(&self.places) {
            if digits.is_power_of_two() {
                places.iter().for_each(|place| taken[usize::from(place.house)] |= digits);
            }
        }
        cells.iter().zip(&self.places).map(move |(&digits, places)| {
            if digits.is_power_of_two() {
                return digits;
            }
            places.iter().fold(digits, |left, place| left & !taken[usize::from(place.house)])
        })
    }
}
