//! A set of 9×9 grids that is exact and yet small.

use std::hash::{BuildHasher, RandomState};

use hashbrown::HashTable;
use sudoku_core::{Grid, Shape};

/// Twelve cells fit in five bytes as a decimal number, so 81 fit in 34.
type Packed = [u8; 34];

/// Grids are kept in blocks of this many, so that growth never copies them.
const BLOCK: usize = 4096;

/// The minlex forms met so far.
///
/// It holds each in 34 bytes, with 6 to 12 bytes of index beside it, and 18 while the index grows.
#[derive(Debug, Default)]
pub struct SeenForms {
    blocks: Vec<Vec<Packed>>,
    index: HashTable<u32>,
    hasher: RandomState,
}

impl SeenForms {
    /// Adds a form, and says whether it is new. A grid of another size always is.
    pub fn insert(&mut self, grid: &Grid) -> bool {
        if grid.shape() != Shape::CLASSIC {
            return true;
        }
        let Self { blocks, index, hasher } = self;
        let packed = pack(grid);
        let hash = hasher.hash_one(packed);
        let stored = |&place: &u32| &blocks[place as usize / BLOCK][place as usize % BLOCK];
        if index.find(hash, |place| *stored(place) == packed).is_some() {
            return false;
        }
        let place = index.len();
        // Past four thousand million grids, new ones pass without being remembered.
        let Ok(short) = u32::try_from(place) else { return true };
        index.insert_unique(hash, short, |place| hasher.hash_one(stored(place)));
        if place % BLOCK == 0 {
            blocks.push(Vec::with_capacity(BLOCK));
        }
        blocks[place / BLOCK].push(packed);
        true
    }
}

fn pack(grid: &Grid) -> Packed {
    let mut packed = [0; 34];
    for (bytes, cells) in packed.chunks_mut(5).zip(grid.values().chunks(12)) {
        let number = cells.iter().fold(0, |number, &value| number * 10 + u64::from(value));
        bytes.copy_from_slice(&number.to_le_bytes()[..bytes.len()]);
    }
    packed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_that_differ_in_one_cell_stay_apart() {
        let mut grids = Vec::new();
        for background in 0..=9 {
            for (cell, value) in (0..81).flat_map(|cell| (0..=9).map(move |value| (cell, value))) {
                let mut values = [background; 81];
                values[cell] = value;
                if value != background {
                    grids.push(Grid::from_values(Shape::CLASSIC, &values).unwrap());
                }
            }
        }
        assert!(grids.len() > BLOCK);
        let mut seen = SeenForms::default();
        assert!(grids.iter().all(|grid| seen.insert(grid)));
        assert!(grids.iter().all(|grid| !seen.insert(grid)));
    }
}
