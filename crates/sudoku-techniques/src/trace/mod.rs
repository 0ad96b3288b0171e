//! A plain solver that reports each elimination pass and guess as a [`tracing`] event.
//!
//! Every event and span has the target [`TARGET`] and the level `TRACE`. Each attempt at a guess
//! runs inside a span named `guess`, so a subscriber finds the depth by counting spans.
//!
//! | Event name | Fields | Meaning |
//! |---|---|---|
//! | `solving` | `unknown`, `excess` | a level begins |
//! | `known-cells` | `unknown`, `excess` | the digits of known cells were removed from their peers |
//! | `unknown-cells` | `unknown`, `excess` | cells were reduced to hidden singles |
//! | `guessing` | | the passes are stuck |
//! | `trying` | `row`, `column`, `digit`, `possibilities` | a guess, just before its span |
//! | `solved` | | every cell is known and none clashes |
//! | `unsolvable` | | the level fails |
//!
//! `unknown` counts the cells with several digits, and `excess` the digits that must yet be
//! removed. Rows and columns count from 0. `digit` is a value from 1, and `possibilities` holds
//! the symbols of the cell's digits in the order in which they are tried.

mod passes;

use sudoku_core::geometry::Geometry;
use sudoku_core::{Cell, ClassicPuzzle, Digit, DigitSet, Grid, Puzzle};
use tracing::{trace, trace_span};

use crate::search::with_geometry;
use passes::{Contradiction, Sets};

/// The target of every event and span of this module.
pub const TARGET: &str = "sudoku::trace";

/// How a traced solve ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It reached this solution, which need not be the only one.
    Solved(Grid),
    /// Every guess failed.
    Unsolvable,
    /// It had emitted as many events as it was allowed.
    Stopped,
    /// It did not start, as the passes know only the classic rules.
    Variant,
}

/// Solves a puzzle by passes and guesses, emitting at most `max_events` events.
///
/// At most two passes run between events, so the limit bounds the work too.
///
/// ```
/// use sudoku_core::{Grid, Shape};
/// use sudoku_techniques::trace::{Ending, narrate};
///
/// let empty = Grid::empty(Shape::CLASSIC);
/// assert!(matches!(narrate(&empty, 1000), Ending::Solved(_)));
/// assert_eq!(narrate(&empty, 10), Ending::Stopped);
/// ```
pub fn narrate(puzzle: &impl Puzzle, max_events: u64) -> Ending {
    let Some(puzzle) = ClassicPuzzle::new(puzzle) else { return Ending::Variant };
    let mut narrator = Narrator { events_left: max_events };
    let shape = puzzle.givens().shape();
    match with_geometry!(shape, |geometry| narrator.solve(Sets::new(geometry, &puzzle))) {
        Ok(Some(solution)) => Ending::Solved(solution),
        Ok(None) => Ending::Unsolvable,
        Err(OutOfEvents) => Ending::Stopped,
    }
}

struct OutOfEvents;

struct Narrator {
    events_left: u64,
}

/// Emits one event, or returns from the calling function if none is left.
macro_rules! say {
    ($narrator:ident, $name:literal, $($fields:tt)*) => {{
        $narrator.events_left = $narrator.events_left.checked_sub(1).ok_or(OutOfEvents)?;
        trace!(name: $name, target: TARGET, { $($fields)* }, $name);
    }};
}

impl Narrator {
    fn solve<G: Geometry>(&mut self, mut sets: Sets<G>) -> Result<Option<Grid>, OutOfEvents> {
        say!(self, "solving", unknown = sets.unknown(), excess = sets.excess());
        loop {
            match sets.known_cells_pass() {
                Err(Contradiction) => return self.fail(),
                Ok(true) => {
                    say!(self, "known-cells", unknown = sets.unknown(), excess = sets.excess());
                }
                Ok(false) if sets.unknown_cells_pass() => {
                    say!(self, "unknown-cells", unknown = sets.unknown(), excess = sets.excess());
                }
                Ok(false) => break,
            }
        }
        match sets.narrowest_unknown() {
            Some(cell) => self.guess(&sets, cell),
            None => {
                say!(self, "solved",);
                Ok(Some(sets.to_grid()))
            }
        }
    }

    fn guess<G: Geometry>(
        &mut self,
        sets: &Sets<G>,
        cell: Cell,
    ) -> Result<Option<Grid>, OutOfEvents> {
        say!(self, "guessing",);
        let (row, column) = (cell.row(), cell.column());
        let symbols: String = in_try_order(sets.at(cell)).map(Digit::symbol).collect();
        for digit in in_try_order(sets.at(cell)) {
            say!(self, "trying", row, column, digit = digit.get(), possibilities = symbols);
            let span = trace_span!(target: TARGET, "guess", row, column, digit = digit.get());
            if let Some(solution) = span.in_scope(|| self.solve(sets.reduced(cell, digit)))? {
                return Ok(Some(solution));
            }
        }
        self.fail()
    }

    fn fail(&mut self) -> Result<Option<Grid>, OutOfEvents> {
        say!(self, "unsolvable",);
        Ok(None)
    }
}

/// The log's format fixes this order: 8, 1, 9, then the rest rising.
fn in_try_order(digits: DigitSet) -> impl Iterator<Item = Digit> {
    let early = [8, 1, 9].into_iter().filter_map(Digit::new);
    let rest = digits - early.clone().collect();
    early.filter(move |&digit| digits.contains(digit)).chain(rest)
}
