//! The puzzles of a book, of which none repeats another.

use std::collections::HashMap;

use sudoku_core::{Position, Puzzle, canonical};
use sudoku_render::book::Entry;

use crate::exit::Exit;

/// The puzzles gathered so far, and the worst that befell the others.
#[derive(Debug, Default)]
pub struct Collection {
    pub entries: Vec<Entry>,
    pub exit: Exit,
    /// The place in `entries` of each identity.
    places: HashMap<Position, usize>,
}

impl Collection {
    /// Adds a puzzle, or else gives the place of the one that it repeats.
    pub fn add(&mut self, entry: Entry) -> Result<(), usize> {
        let place = *self.places.entry(identity(&entry.puzzle)).or_insert(self.entries.len());
        if place < self.entries.len() {
            return Err(place);
        }
        self.entries.push(entry);
        Ok(())
    }
}

/// What two puzzles share if they are the same, or at 9×9 isomorphs.
fn identity(puzzle: &Position) -> Position {
    match puzzle.starting_candidates() {
        Some(candidates) => Position::from_candidates(candidates.clone()),
        None => canonical(puzzle.givens()).unwrap_or_else(|_| puzzle.givens().clone()).into(),
    }
}
