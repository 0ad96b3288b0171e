//! Backtracking, with restarts so that the first guesses gain from what later ones have shown.

use alloc::vec::Vec;

use super::board::Row;
use super::derive::Deriver;
use super::guess::{Choice, Guess, Guesser};
use super::masks::lowest;
use super::model::Model;
use super::network::Network;
use crate::solver::BudgetSpent;
use crate::{Backend, Grid, PencilMarks, Rules};

/// The steps of work that one dead end of the budget pays for. It is beyond what real puzzles
/// need, and keeps huge or crowded ones from taking hours.
const WORK_PER_DEAD_END: u64 = 20_000;

/// The dead ends after which the search first restarts, and the factor to each next restart.
const FIRST_RESTART: u64 = 30;
const RESTART_GROWTH: u64 = 4;

/// A search that seems to have done this many percent of its work does not restart.
const WELL_ON: u8 = 20;

/// The restart at which sums are merged, counted from 0. It takes too long for easy puzzles.
const MERGE_STAGE: u8 = 2;

/// A guess whose other side has yet to be searched.
struct Frame {
    guess: Guess,
    /// The share of the whole search that each side is taken to be.
    share: f32,
    candidates: usize,
}

pub(crate) struct Search {
    network: Network,
    deriver: Deriver,
    guesser: Guesser,
    frames: Vec<Frame>,
    /// The board before each frame's guess.
    saved: Vec<Row>,
    /// The current branch's share of the search, and that of the branches ended since the restart.
    share: f32,
    progress: f32,
    /// The frames that a restart must keep, because solutions have been given under them.
    floor: usize,
    /// The first solution. Restarts may pass it again, since it is easy to skip.
    first: Option<Vec<u8>>,
    solution: Vec<u8>,
    dead_ends: u64,
    restart_at: u64,
    stage: u8,
    /// Whether the board may still lead to a solution that has not been given.
    alive: bool,
}

impl Search {
    /// The board must be at most 16×16.
    pub fn new(
        givens: &Grid,
        candidates: Option<&PencilMarks>,
        rules: &Rules,
        backend: Backend,
    ) -> Self {
        let model = Model::new(givens, candidates, rules);
        let is_possible = model.board.masks().iter().all(|&mask| mask != 0);
        let (mut network, sums) = Network::new(model, backend);
        let mut alive = is_possible && network.propagate().is_ok();
        let mut deriver = Deriver::new(sums);
        if alive && network.board.open_cells().next().is_some() {
            deriver.derive(&mut network, false);
            alive = network.propagate().is_ok();
        }
        Self {
            guesser: Guesser::new(&network),
            network,
            deriver,
            frames: Vec::new(),
            saved: Vec::new(),
            share: 1.0,
            progress: 0.0,
            floor: 0,
            first: None,
            solution: Vec::new(),
            dead_ends: 0,
            restart_at: FIRST_RESTART,
            stage: 0,
            alive,
        }
    }

    /// The latest solution's digits in reading order.
    pub fn solution(&self) -> &[u8] {
        &self.solution
    }

    /// Finds the next solution within `budget` dead ends, and says whether there was one. Must
    /// not be called again after any other answer.
    pub fn advance(&mut self, mut budget: u64) -> Result<bool, BudgetSpent> {
        let mut after_solution = !self.alive;
        self.network.work = 0;
        loop {
            if !self.alive {
                self.progress += self.share;
                let Some(&Frame { guess, share, .. }) = self.frames.last() else {
                    return Ok(false);
                };
                if !core::mem::take(&mut after_solution) {
                    let price = 1 + core::mem::take(&mut self.network.work) / WORK_PER_DEAD_END;
                    budget = budget.checked_sub(price).ok_or(BudgetSpent)?;
                }
                self.return_to(self.frames.len() - 1);
                self.floor = self.floor.min(self.frames.len());
                self.share = share;
                match guess.other {
                    Some(other) => self.assume(other),
                    None => self.narrow(guess.choice.cell, !guess.choice.digit),
                }
            } else if self.dead_ends >= self.restart_at {
                self.review();
            } else if let Some(guess) = self.guesser.choose(&self.network) {
                self.share /= 2.0;
                self.frames.push(Frame {
                    guess,
                    share: self.share,
                    candidates: self.network.candidates,
                });
                self.network.board.save(&mut self.saved);
                self.assume(guess.choice);
            } else if self.record_solution() {
                return Ok(true);
            }
        }
    }

    /// Makes the next restart come at once.
    #[cfg(test)]
    pub fn hurry(&mut self) {
        (self.restart_at, self.progress) = (0, -2.0);
    }

    fn assume(&mut self, choice: Choice) {
        let before = self.network.candidates;
        self.narrow(choice.cell, choice.digit);
        self.guesser.learn(choice, self.alive.then(|| before - self.network.candidates));
    }

    fn narrow(&mut self, cell: u8, digits: u16) {
        self.network.board.narrow(cell, digits);
        self.alive = self.network.propagate().is_ok();
        if !self.alive {
            self.dead_ends += 1;
            if self.dead_ends.is_multiple_of(64) {
                self.network.drop_idle();
            }
        }
    }

    /// Returns to the board before the guess at this depth.
    fn return_to(&mut self, depth: usize) {
        let Some(frame) = self.frames.get(depth) else { return };
        self.network.candidates = frame.candidates;
        self.frames.truncate(depth);
        let size = self.network.board.saved_size();
        self.network.board.restore(&self.saved[depth * size..][..size]);
        self.saved.truncate(depth * size);
    }

    /// Takes the full board as a solution, and says whether it is a new one.
    fn record_solution(&mut self) -> bool {
        let board = &self.network.board;
        self.alive = false;
        self.solution.clear();
        self.solution.extend(board.masks().iter().map(|&mask| lowest(mask) as u8));
        match &self.first {
            Some(first) if *first == self.solution => return false,
            Some(_) => self.floor = self.frames.len(),
            None => self.first = Some(self.solution.clone()),
        }
        true
    }

    /// Restarts unless the search is well on its way. The first restarts also derive more sums.
    fn review(&mut self) {
        self.restart_at = self.dead_ends * RESTART_GROWTH + 1;
        if self.progress > WELL_ON as f32 / 100.0 && self.stage > 0 {
            return;
        }
        self.return_to(self.floor);
        (self.share, self.progress) = (1.0, 0.0);
        self.alive = !self.network.is_overcrowded();
        if self.alive && self.frames.is_empty() {
            if self.stage == 0 {
                self.deriver.derive(&mut self.network, true);
            }
            if self.stage == MERGE_STAGE {
                self.deriver.merge(&mut self.network);
            }
            self.stage = self.stage.saturating_add(1);
            self.alive = self.network.propagate().is_ok();
        }
    }
}
