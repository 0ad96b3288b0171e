//! Finds the deductions of a plan again, on the boards that the player will see.

use std::rc::Rc;

use sudoku_core::Board;
use sudoku_core::geometry::Geometry;

use super::deduction::Deduction;
use super::explore::single_deduction;
use super::support::Plan;
use super::{Chooser, Goal};
use crate::Level;
use crate::search::{CandidateSet, Sink, Wanted};

/// A deduction that is found again may need less than it did, so a route is planned again, up to
/// this many times.
const REPLANS: usize = 4;

/// Deductions of which each was found on the board that the one before it leaves.
pub(super) struct Told<G: Geometry> {
    pub deductions: Vec<Rc<Deduction<G>>>,
    /// The eliminations of a step that rests on a weak one, if there is such a step.
    pub doubtful: Option<CandidateSet<G>>,
    after: Board<G>,
}

impl<G: Geometry> Chooser<'_, G> {
    /// The deductions that do the work of a plan, each found on the board before it.
    pub(super) fn settle(&self, start: &Board<G>, plan: Plan<G>, goal: Goal) -> Option<Told<G>> {
        let limit = self.rung_limit(&plan);
        let mut told = self.follow(start, &plan, limit)?;
        for _ in 0..REPLANS {
            let is_short = told.deductions.len() < 2;
            let plan =
                (!is_short).then(|| self.cheapest(start, &told.deductions, &told.after, goal));
            let Some(plan) = plan.flatten() else { break };
            let shorter = if plan.len() < told.deductions.len() {
                self.follow(start, &plan, limit)
            } else if let Some((weak, user)) = self.weak_step(&plan, goal) {
                told.doubtful = Some(plan[user].0.effect.eliminations.clone());
                self.without(weak, start, &plan, limit, goal)
            } else {
                None
            };
            let Some(shorter) = shorter else { break };
            told = shorter;
        }
        Some(told).filter(|told| !told.deductions.is_empty())
    }

    /// A step is weak if a later one needs it for its pattern, but not for its proof. Another
    /// pattern can often do without it. Returns the places of the two.
    fn weak_step(&self, plan: &Plan<G>, goal: Goal) -> Option<(usize, usize)> {
        // Other patterns for a net are slow to look for, and seldom there.
        if matches!(goal, Goal::Cell(_)) || plan.iter().any(|(it, _)| it.stage.is_forcing) {
            return None;
        }
        (0..plan.len()).find_map(|weak| {
            let before = &plan[weak].0.board;
            let mut board = Board::clone(before);
            for (later, _) in &plan[weak + 1..] {
                later.holds_on(&board, &self.context).then_some(())?;
                later.effect.apply_to(&mut board);
            }
            let is_filled = board.open_cells() != before.open_cells();
            (is_filled || self.singles.easiest(&board).is_some()).then_some(())?;
            let is_user = |&later: &usize| {
                let needed = plan[later].0.premises_on(before, &self.context);
                needed.is_some_and(|needed| needed.intersects(&plan[weak].1))
            };
            Some((weak, (weak + 1..plan.len()).find(is_user)?))
        })
    }

    /// A plan without one step: the others found again, or else one new step in place of the rest.
    fn without(
        &self,
        index: usize,
        start: &Board<G>,
        plan: &Plan<G>,
        limit: usize,
        goal: Goal,
    ) -> Option<Told<G>> {
        let mut rest = plan.clone();
        let (dropped, _) = rest.remove(index);
        let is_shorter = |told: &Told<G>| {
            let new = self.cheapest(start, &told.deductions, &told.after, goal);
            new.is_some_and(|new| new.len() < plan.len())
        };
        self.follow(start, &rest, limit).filter(is_shorter).or_else(|| {
            let openers = self.singles.last_rivals(&dropped.board);
            let direct = self.find_for(&openers, 0..limit, &dropped.board)?;
            rest.splice(index.., [(direct, openers)]);
            self.follow(start, &rest, limit)
        })
    }

    fn follow(&self, start: &Board<G>, plan: &Plan<G>, limit: usize) -> Option<Told<G>> {
        let mut told = Told { deductions: Vec::new(), doubtful: None, after: start.clone() };
        for (old, task) in plan {
            let mut task = task.clone();
            let mut next = (*old.board == told.after).then(|| Rc::clone(old));
            next = next.or_else(|| old.moved_to(&told.after, &self.context));
            if next.is_some() {
                task = CandidateSet::new();
            }
            loop {
                if let Some(deduction) = next {
                    deduction.effect.apply_to(&mut told.after);
                    told.deductions.push(deduction);
                }
                task.keep_open_on(&told.after);
                if task.is_empty() {
                    break;
                }
                next = Some(self.find_again(old, &task, &told.after, limit)?);
            }
        }
        Some(told)
    }

    /// Does some of a deduction's task on another board, by its own technique if that can.
    fn find_again(
        &self,
        old: &Deduction<G>,
        task: &CandidateSet<G>,
        board: &Board<G>,
        limit: usize,
    ) -> Option<Rc<Deduction<G>>> {
        if let Some(single) =
            old.effect.placements.iter().find_map(|it| self.singles.at(board, it.cell))
        {
            return Some(single_deduction(
                single,
                &self.context.cache(board),
                &Rc::new(board.clone()),
            ));
        }
        let own = self.rung_of(old)?;
        let others = (0..limit).filter(|&rung| rung != own);
        self.find_for(task, [own].into_iter().chain(others), board)
    }

    /// The finding that does most of a task, of the first of these rungs that has one.
    pub(super) fn find_for(
        &self,
        task: &CandidateSet<G>,
        rungs: impl IntoIterator<Item = usize>,
        board: &Board<G>,
    ) -> Option<Rc<Deduction<G>>> {
        let (cache, board) = (self.context.cache(board).aimed_at(task), Rc::new(board.clone()));
        rungs.into_iter().find_map(|index| {
            let (rung, mut found) = (self.ladder[index], Vec::new());
            let sink = match rung.stage.level > Level::Expert {
                true => Sink::aiming_at(task.clone()),
                false => Sink::explaining(Wanted::Every),
            };
            self.find(rung, &cache, &board, sink, &mut found).ok();
            let done = |it: &Rc<Deduction<G>>| it.removes_from(&board).shared_with(task).len();
            found.into_iter().rev().max_by_key(done).filter(|best| done(best) > 0)
        })
    }

    pub(super) fn rung_of(&self, deduction: &Deduction<G>) -> Option<usize> {
        self.ladder.iter().position(|rung| rung.technique == deduction.technique)
    }

    /// How many rungs may stand in for the patterns of a plan: those of its level, but of the slow
    /// `extreme` ones none beyond its own.
    pub(super) fn rung_limit(&self, plan: &Plan<G>) -> usize {
        let Some(hardest) = plan.iter().filter_map(|(it, _)| self.rung_of(it)).max() else {
            return 0;
        };
        let level = self.ladder[hardest].stage.level.min(Level::Master);
        self.ladder.partition_point(|rung| rung.stage.level <= level).max(hardest + 1)
    }
}
