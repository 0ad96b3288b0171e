//! The puzzles of a book, of which none repeats another.

use std::collections::HashMap;

use sudoku_core::text::Symbols;
use sudoku_core::{Position, Puzzle, canonical};
use sudoku_gen::GaveUp;
use sudoku_render::book::Entry;

use super::request::NewPuzzles;
use super::workers::Workers;
use crate::graded::solution_and_level;
use crate::{Error, Record, Sequence};

/// The puzzles of each level unless a count is given; they fill pages of any layout.
const USUAL_SHARE: usize = 12;
/// After this many repeats in a row, a small board is taken to have no more such puzzles.
const MOST_REPEATS: usize = 1000;

/// Why a given puzzle is not in the book.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Omission {
    /// It is the given puzzle with this index, or an isomorph of that.
    Repeats(usize),
    /// It cannot be printed.
    Refused(Error),
}

/// Why a book has fewer new puzzles than were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// How many were asked for.
    pub wanted: usize,
    /// What stopped the generator; `None` if it went on, but made only repeats.
    pub cause: Option<GaveUp>,
}

#[derive(Debug, Default)]
pub(super) struct Collection {
    pub entries: Vec<Entry>,
    pub omitted: Vec<(usize, Omission)>,
    pub shortfall: Option<Shortfall>,
    /// For each identity, the index of the first puzzle that had it.
    firsts: HashMap<Position, usize>,
}

impl Collection {
    /// The proper puzzles among these.
    pub fn of(puzzles: &[Record], workers: &impl Workers) -> Self {
        let entry = |index: usize| {
            let Record { position, symbols, .. } = &puzzles[index];
            let (solution, level) = solution_and_level(position)?;
            Ok(Entry::new(position.clone(), solution, level, *symbols))
        };
        let mut collection = Self::default();
        for (index, entry) in workers.map(puzzles.len(), entry).into_iter().enumerate() {
            let added = entry.map_err(Omission::Refused).and_then(|it| collection.add(it, index));
            collection.omitted.extend(added.err().map(|omission| (index, omission)));
        }
        collection
    }

    /// New puzzles, level by level; if a budget runs out, those made until then.
    pub fn generate(order: &NewPuzzles, workers: &impl Workers) -> Result<Self, Error> {
        let (mut levels, source) = (order.difficulty.clone(), &order.source);
        levels.sort();
        levels.dedup();
        let mut recipes: Vec<_> =
            levels.iter().map(|&it| source.recipe.clone().level(it)).collect();
        if recipes.is_empty() {
            recipes.push(source.recipe.clone());
        }
        let wanted = order.count.unwrap_or(USUAL_SHARE * recipes.len());
        if wanted < recipes.len() {
            return Err(Error::TooFewPuzzles(wanted, recipes.len()));
        }
        let sequences = recipes.iter().map(|recipe| Sequence::new(recipe, source.seed));
        let sequences = sequences.collect::<Result<Vec<_>, _>>()?;

        let mut collection = Self::default();
        let filled = (1..).zip(&sequences).try_for_each(|(levels_done, sequence): (usize, _)| {
            let count = wanted.saturating_mul(levels_done).div_ceil(sequences.len());
            collection.fill_up_to(count, sequence, source.start, workers)
        });
        collection.shortfall = filled.err().map(|cause| Shortfall { wanted, cause });
        Ok(collection)
    }

    fn fill_up_to(
        &mut self,
        count: usize,
        sequence: &Sequence,
        mut next_index: u64,
        workers: &impl Workers,
    ) -> Result<(), Option<GaveUp>> {
        let mut repeats = 0;
        while self.entries.len() < count {
            let (first, missing) = (next_index, count - self.entries.len());
            next_index = first.wrapping_add(missing as u64);
            for made in workers.map(missing, |at| sequence.puzzle(first.wrapping_add(at as u64))) {
                let made = made.map_err(|error| match error {
                    Error::GaveUp(_, cause) => Some(cause),
                    _ => None,
                })?;
                let entry =
                    Entry::new(made.puzzle, made.solution, made.difficulty, Symbols::STANDARD);
                repeats = if self.add(entry, self.entries.len()).is_ok() { 0 } else { repeats + 1 };
                if repeats == MOST_REPEATS {
                    return Err(None);
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, entry: Entry, index: usize) -> Result<(), Omission> {
        let first = *self.firsts.entry(identity(&entry.puzzle)).or_insert(index);
        if first < index {
            return Err(Omission::Repeats(first));
        }
        self.entries.push(entry);
        Ok(())
    }
}

/// What two puzzles share if they are the same, or at 9×9 isomorphs.
fn identity(puzzle: &Position) -> Position {
    if puzzle.starting_candidates().is_some() || !puzzle.rules().is_classic() {
        return puzzle.clone().without_work();
    }
    canonical(puzzle.givens()).unwrap_or_else(|_| puzzle.givens().clone()).into()
}
