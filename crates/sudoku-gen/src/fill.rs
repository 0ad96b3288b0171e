//! Random full grids, built band by band without backtracking.
//!
//! Each band first assigns the digits of every box to its columns, then sorts them into rows. Both
//! are matchings in a regular bipartite graph, which always exist, so no size can get stuck.

use sudoku_core::{Grid, Shape};

use crate::random::Random;

/// Room for one entry for each digit or column; they are kept as the bits of a `u32`.
const SLOTS: usize = u32::BITS as usize;

/// A full grid. Every grid of the shape can come out, though not all equally often.
pub(crate) fn random_grid(shape: Shape, random: &mut Random) -> Grid {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let column_of_box = (1 << height) - 1;
    // For each stack and digit, the cells of a box, column by column, in columns that lack it.
    let mut vacancies = vec![[shape.digits().bits(); SLOTS]; side / width];
    let mut values = vec![0; shape.cell_count()];
    for band in values.chunks_mut(side * height) {
        let mut columns = [0; SLOTS];
        for (stack, vacant) in vacancies.iter_mut().enumerate() {
            for (place, digit) in matching(&vacant[..side], random).enumerate() {
                let column = place / height;
                vacant[digit] &= !(column_of_box << (column * height));
                columns[digit] |= 1 << (stack * width + column);
            }
        }
        for row in band.chunks_mut(side) {
            for (column, digit) in matching(&columns[..side], random).enumerate() {
                columns[digit] &= !(1 << column);
                row[column] = digit as u8 + 1;
            }
        }
    }
    Grid::from_values(shape, &values).expect("every value is a digit of the board")
}

/// Gives each digit one of its `options`, no two the same, and lists the digits by option.
fn matching(options: &[u32], random: &mut Random) -> impl Iterator<Item = usize> + use<> {
    let mut order: [u8; SLOTS] = std::array::from_fn(|digit| digit as u8);
    random.shuffle(&mut order[..options.len()]);
    let mut matching = Matching { options, holders: [0; SLOTS], free: !0, tried: 0 };
    for &digit in &order[..options.len()] {
        matching.tried = 0;
        let assigned = matching.assign(digit, random);
        debug_assert!(assigned, "a regular bipartite graph has a perfect matching");
    }
    matching.holders.into_iter().take(options.len()).map(usize::from)
}

struct Matching<'a> {
    options: &'a [u32],
    holders: [u8; SLOTS],
    free: u32,
    tried: u32,
}

impl Matching<'_> {
    /// Assigns a digit a free option, or one whose holder can be reassigned (an augmenting path).
    fn assign(&mut self, digit: u8, random: &mut Random) -> bool {
        let options = self.options[usize::from(digit)];
        if options & self.free != 0 {
            let option = random.bit(options & self.free);
            self.free &= !(1 << option);
            self.holders[option] = digit;
            return true;
        }
        while options & !self.tried != 0 {
            let option = random.bit(options & !self.tried);
            self.tried |= 1 << option;
            if self.assign(self.holders[option], random) {
                self.holders[option] = digit;
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_shape_gets_a_valid_grid() {
        for shape in (2..13).flat_map(|r| (2..13).filter_map(move |c| Shape::new(r, c).ok())) {
            let grid = random_grid(shape, &mut Random::new(1, 0, 0));
            assert!(grid.is_full() && grid.clashes().next().is_none(), "{grid:?}");
        }
    }

    #[test]
    fn all_288_small_grids_come_out() {
        let (shape, mut random) = (Shape::with_side(4).unwrap(), Random::new(2, 0, 0));
        let grids: BTreeSet<_> = (0..8000).map(|_| random_grid(shape, &mut random)).collect();
        assert_eq!(grids.len(), 288);
    }
}
