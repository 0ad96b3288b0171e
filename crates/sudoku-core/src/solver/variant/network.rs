//! Runs the propagators until none has more to remove.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem::take;

use super::board::{Board, Changes, DeadEnd};
use super::cells::CellBits;
use super::masks::each_combination;
use super::model::Model;
use super::propagators::{Equation, Houses, Propagator, Relations, Sum, Table};
use crate::solver::matching::all_fit;
use crate::solver::vector::{Backend, Masks, Task};

/// The most combinations for which a sum of different digits is propagated as a table.
const MOST_COMBINATIONS: usize = 128;

/// An implied propagator is judged after this many runs.
const TRIAL_RUNS: u64 = 200;

/// It is dropped if it takes more than this many steps for each run that is of use.
const WORTH_OF_A_RUN: u64 = 200;

struct Entry {
    propagator: Propagator,
    cost: u64,
    runs: u64,
    /// The runs that narrowed a cell or met a dead end.
    useful_runs: u64,
}

/// Up to 64 propagators, a bit each.
struct Batch {
    /// For each cell, those that it takes part in.
    watchers: Box<[u64; 256]>,
    active: u64,
    /// Those that follow from the others. They run last, and may be dropped.
    implied: u64,
    waiting: u64,
}

pub(super) struct Network {
    pub backend: Backend,
    pub board: Board,
    pub houses: Houses,
    pub relations: Relations,
    entries: Vec<Entry>,
    batches: Vec<Batch>,
    /// The steps of work done so far; see [`Propagator::cost`].
    pub work: u64,
    /// The [`Board::freedom`] when propagation last ended well.
    pub freedom: usize,
}

impl Network {
    /// Also returns the model's sums, from which more can be derived.
    pub fn new(model: Model, backend: Backend) -> (Self, Vec<Equation>) {
        let mut board = model.board;
        let mut network = Self {
            houses: Houses::new(model.houses, &mut board),
            relations: Relations::new(&model.arcs, &model.partners, board.cell_count()),
            backend,
            board,
            entries: Vec::with_capacity(model.propagators.len() + model.equations.len()),
            batches: Vec::new(),
            work: 0,
            freedom: 0,
        };
        for propagator in model.propagators {
            network.add(propagator, false);
        }
        for equation in &model.equations {
            network.add_sum(equation, false);
        }
        (network, model.equations)
    }

    /// The board must not have been saved: a propagator may add to its memory.
    pub fn add_sum(&mut self, equation: &Equation, implied: bool) {
        let propagator = match self.as_table(equation) {
            Some(table) => Propagator::Table(table),
            None => Propagator::Sum(Sum::new(equation, &self.board)),
        };
        self.add(propagator, implied);
    }

    /// The combinations of a sum of different digits, unless it is another sum or has too many.
    fn as_table(&mut self, Equation { terms, total }: &Equation) -> Option<Table> {
        let weight = terms[0].1;
        let joins = |(index, term): (usize, &(u8, i64))| {
            term.1 == weight && terms[..index].iter().all(|other| self.board.sees(term.0, other.0))
        };
        if total % weight != 0 || terms.len() > 16 || !terms.iter().enumerate().all(joins) {
            return None;
        }
        let cells: Vec<u8> = terms.iter().map(|&(cell, _)| cell).collect();
        let digits = cells.iter().fold(0, |union, &cell| union | self.board.get(cell));
        let mut cases = Vec::with_capacity(16 * cells.len());
        each_combination(digits, cells.len(), total / weight, &mut |set| {
            cases.extend(cells.iter().map(|_| set));
        });
        let is_small = cases.len() <= MOST_COMBINATIONS * cells.len();
        is_small.then(|| Table::new(cells, &cases, &mut self.board))
    }

    /// The board must not have been saved, if the propagator has added to its memory.
    pub fn add(&mut self, propagator: Propagator, implied: bool) {
        let (batch, bit) = (self.entries.len() / 64, 1 << (self.entries.len() % 64));
        if batch == self.batches.len() {
            let watchers = Box::new([0; 256]);
            self.batches.push(Batch { watchers, active: 0, implied: 0, waiting: 0 });
        }
        let batch = &mut self.batches[batch];
        propagator.cells().iter().for_each(|&cell| batch.watchers[usize::from(cell)] |= bit);
        batch.active |= bit;
        batch.implied |= if implied { bit } else { 0 };
        batch.waiting |= bit;
        let cost = propagator.cost();
        self.entries.push(Entry { propagator, cost, runs: 0, useful_runs: 0 });
    }

    pub fn propagators(&self) -> impl Iterator<Item = &Propagator> {
        self.entries.iter().map(|entry| &entry.propagator)
    }

    /// Whether some house, or some digit in the rows and columns, is impossible by counting alone.
    pub fn is_overcrowded(&self) -> bool {
        let board = &self.board;
        let house_fits = |cells: &[u8]| all_fit(cells.iter().map(|&cell| board.get(cell).into()));
        let digit_fits = |digit: usize| {
            let columns = |row: &[u16]| {
                row.iter().fold(0, |set, mask| set << 1 | u32::from(mask >> digit & 1))
            };
            all_fit(board.masks().chunks(board.side).map(columns))
        };
        !(self.houses.iter(board.side).all(house_fits) && (0..board.side).all(digit_fits))
    }

    /// Stops running the implied propagators that have seldom been of use.
    pub fn drop_idle(&mut self) {
        for (index, entry) in self.entries.iter_mut().enumerate() {
            let (batch, bit) = (&mut self.batches[index / 64], 1 << (index % 64));
            if batch.implied & bit != 0 && entry.runs >= TRIAL_RUNS {
                if entry.useful_runs * WORTH_OF_A_RUN < entry.runs * entry.cost {
                    batch.active &= !bit;
                }
                (entry.runs, entry.useful_runs) = (entry.runs / 2, entry.useful_runs / 2);
            }
        }
    }

    /// Draws the consequences of every change to the board, the cheapest first.
    pub fn propagate(&mut self) -> Result<(), DeadEnd> {
        let outcome = self.backend.run(Settle(self));
        if outcome.is_err() {
            self.batches.iter_mut().for_each(|batch| batch.waiting = 0);
        }
        outcome
    }

    /// Runs the first batch in which propagators wait, and says whether there was one.
    #[inline(always)]
    fn run_waiting<V: Masks>(&mut self, changed: CellBits) -> Result<bool, DeadEnd> {
        for batch in &mut self.batches {
            for cell in changed {
                batch.waiting |= batch.watchers[usize::from(cell)];
            }
            batch.waiting &= batch.active;
        }
        for (batch, entries) in self.batches.iter_mut().zip(self.entries.chunks_mut(64)) {
            let early = batch.waiting & !batch.implied;
            let waiting = if early == 0 { batch.waiting } else { early };
            batch.waiting ^= waiting;
            for index in crate::bits(waiting) {
                let entry = &mut entries[index];
                self.work += entry.cost;
                self.board.removed = 0;
                let outcome = entry.propagator.propagate::<V>(&mut self.board);
                entry.runs += 1;
                entry.useful_runs += u64::from(self.board.removed != 0 || outcome.is_err());
                outcome?;
            }
            if waiting != 0 {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

struct Settle<'a>(&'a mut Network);

impl Task for Settle<'_> {
    type Output = Result<(), DeadEnd>;

    #[inline(always)]
    fn run<V: Masks>(self) -> Self::Output {
        let network = self.0;
        // The changes that the houses, and the other propagators, have yet to hear of.
        let [mut for_houses, mut for_others] = [CellBits::NONE; 2];
        loop {
            let Changes { narrowed, placed } = network.board.take_changes::<V>();
            (for_houses, for_others) = (for_houses | narrowed, for_others | narrowed);
            network.work += 2 * network.board.rows().len() as u64;
            let related = narrowed & network.relations.related;
            if !(placed | related).is_empty() {
                let board = &mut network.board;
                board.place::<V>(placed)?;
                for cell in related {
                    network.work += network.relations.propagate(cell, board);
                }
                continue;
            }
            if !for_houses.is_empty() {
                network.work += network.houses.cost();
                let outcome =
                    network.houses.propagate::<V>(take(&mut for_houses), &mut network.board);
                if outcome? {
                    continue;
                }
            }
            if !network.run_waiting::<V>(take(&mut for_others))? {
                network.freedom = network.board.freedom::<V>();
                return Ok(());
            }
        }
    }
}
