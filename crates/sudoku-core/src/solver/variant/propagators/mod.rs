//! The propagators that every kind of clue compiles to.
//!
//! Each removes only candidates that no solution has. One that stands for a clue finds a dead end,
//! or empties a cell, at the latest when all its cells are down to one digit.

mod automaton;
mod houses;
mod leftovers;
mod pattern;
mod presence;
mod relations;
mod sum;
mod table;

pub(super) use self::automaton::Automaton;
pub(super) use self::houses::Houses;
pub(super) use self::leftovers::Leftovers;
pub(super) use self::pattern::Pattern;
pub(super) use self::presence::Presence;
pub(super) use self::relations::{Arc, Partners, Relations};
pub(super) use self::sum::{Equation, Sum};
pub(super) use self::table::Table;
use super::board::{Board, DeadEnd};
use crate::solver::vector::Masks;

/// A propagator that runs whenever one of its cells has changed.
pub(super) enum Propagator {
    Table(Table),
    Sum(Sum),
    Automaton(Automaton),
    Pattern(Pattern),
    Presence(Presence),
    Leftovers(Leftovers),
}

impl Propagator {
    pub fn cells(&self) -> &[u8] {
        match self {
            Self::Table(table) => &table.cells,
            Self::Sum(sum) => &sum.cells,
            Self::Automaton(automaton) => &automaton.cells,
            Self::Pattern(pattern) => &pattern.cells,
            Self::Presence(presence) => &presence.cells,
            Self::Leftovers(leftovers) => &leftovers.cells,
        }
    }

    /// The work of one run, in steps of a few nanoseconds.
    pub fn cost(&self) -> u64 {
        let steps = match self {
            Self::Table(table) => table.cost(),
            Self::Sum(sum) => 2 * sum.cells.len(),
            Self::Automaton(automaton) => automaton.cost(),
            Self::Pattern(pattern) => pattern.cost(),
            Self::Presence(presence) => 4 * presence.cells.len(),
            Self::Leftovers(leftovers) => leftovers.cells.len(),
        };
        steps as u64
    }

    #[inline(always)]
    pub fn propagate<V: Masks>(&mut self, board: &mut Board) -> Result<(), DeadEnd> {
        match self {
            Self::Table(table) => table.propagate::<V>(board),
            Self::Sum(sum) => sum.propagate(board),
            Self::Automaton(automaton) => automaton.propagate(board),
            Self::Pattern(pattern) => pattern.propagate::<V>(board),
            Self::Presence(presence) => presence.propagate::<V>(board),
            Self::Leftovers(leftovers) => {
                leftovers.propagate::<V>(board);
                Ok(())
            }
        }
    }
}
