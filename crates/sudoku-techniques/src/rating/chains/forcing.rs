//! Forcing chains: an assumption that contradicts itself, or cases that all agree.

use sudoku_core::BudgetSpent;

use super::branches::{Branches, NodeId};
use super::finding::{ChainFinding, Wanted};
use super::lookahead::Lookahead;
use super::proofs::{Argument, Kind, Proofs};
use super::run::{Run, Runner};
use super::statement::{STATEMENTS, Statement, Statements};
use super::{ChainRule, Chains};
use crate::rating::layout::{CANDIDATES, Constraint, cell_of, members, slots};
use crate::rating::marks::Marks;
use crate::rating::masks::{count, has_several};

/// The buffers of a forcing search.
pub(super) struct Forcing {
    branches: Branches,
    lookahead: Lookahead,
    runs: Vec<Run>,
    /// For each candidate on which some cases agree, its node in each of them.
    agreed: Vec<[NodeId; 9]>,
}

impl Forcing {
    pub fn new() -> Self {
        let (branches, lookahead) = (Branches::default(), Lookahead::default());
        Self { branches, lookahead, runs: Vec::new(), agreed: vec![[0; 9]; CANDIDATES] }
    }

    /// The findings, best first.
    pub fn search(
        &mut self,
        rule: ChainRule,
        marks: &Marks,
        wanted: Wanted,
        chains: &mut Chains,
    ) -> Result<Vec<ChainFinding>, BudgetSpent> {
        self.branches.clear();
        self.runs.clear();
        let has_extras = matches!(rule, ChainRule::Dynamic(1..));
        if !has_extras {
            chains.budget.spend(self.lookahead.make(rule, marks))?;
        }
        let mut search = Search {
            marks,
            chains,
            lookahead: (!has_extras).then_some(&self.lookahead),
            runner: Runner::new(rule, marks, &mut self.branches),
            runs: &mut self.runs,
            run_of: [None; STATEMENTS],
            agreed: &mut self.agreed,
            proofs: Proofs::new(wanted),
        };
        if rule != ChainRule::Multiple {
            search.find_contradictions()?;
        }
        if rule != ChainRule::Nishio {
            search.find_agreements(rule != ChainRule::Multiple)?;
        }
        Ok(search.proofs.ranked(rule, marks, search.runner.branches))
    }
}

struct Search<'a> {
    marks: &'a Marks,
    chains: &'a mut Chains,
    lookahead: Option<&'a Lookahead>,
    runner: Runner<'a>,
    runs: &'a mut Vec<Run>,
    run_of: [Option<u16>; STATEMENTS],
    agreed: &'a mut [[NodeId; 9]],
    proofs: Proofs,
}

impl Search<'_> {
    /// The place in `runs` of an assumption's run, which is made when it is first needed.
    fn run(&mut self, assumption: Statement) -> Result<usize, BudgetSpent> {
        if let Some(at) = self.run_of[assumption.index()] {
            return Ok(at.into());
        }
        let at = self.runs.len();
        self.runs.push(self.runner.run(assumption, self.chains)?);
        self.run_of[assumption.index()] = Some(at as u16);
        Ok(at)
    }

    fn find_contradictions(&mut self) -> Result<(), BudgetSpent> {
        let marks = self.marks;
        if self.lookahead.is_some_and(|lookahead| !lookahead.has_contradiction()) {
            return Ok(());
        }
        for candidate in marks.candidates().filter(|&it| has_several(marks[cell_of(it)])) {
            for assumption in [Statement::on(candidate), Statement::off(candidate)] {
                if self.lookahead.is_some_and(|lookahead| !lookahead.contradicts(assumption, marks))
                {
                    continue;
                }
                let run = self.run(assumption)?;
                if let Some(ends) = self.runs[run].contradiction {
                    let conclusion = assumption.opposite();
                    let argument = Argument { kind: Kind::Contradiction, conclusion, cases: None };
                    self.proofs.offer(argument, &ends, marks, self.runner.branches);
                }
            }
        }
        Ok(())
    }

    fn find_agreements(&mut self, is_dynamic: bool) -> Result<(), BudgetSpent> {
        let marks = self.marks;
        let fewest = if is_dynamic { 2 } else { 3 };
        let cases = |constraint| members(constraint, marks[constraint]).map(Statement::on);
        for cell in (0..81).filter(|&cell| count(marks[cell]) >= fewest) {
            for on in cases(cell) {
                if is_dynamic && count(marks[cell]) > 2 {
                    self.compare(Kind::Double, None, [on, on.opposite()].into_iter())?;
                }
                for slot in &slots(on.candidate())[1..] {
                    let (house, positions) = (slot.constraint(), marks[slot.constraint()]);
                    if has_several(positions) && positions & (slot.bit - 1) == 0 {
                        self.compare(Kind::Region, Some(house), cases(house))?;
                    }
                }
            }
            self.compare(Kind::Cell, Some(cell), cases(cell))?;
        }
        Ok(())
    }

    /// Offers each statement that follows from all of some assumptions.
    fn compare(
        &mut self,
        kind: Kind,
        cases: Option<Constraint>,
        assumptions: impl Iterator<Item = Statement> + Clone,
    ) -> Result<(), BudgetSpent> {
        if self
            .lookahead
            .is_some_and(|lookahead| !lookahead.may_agree(assumptions.clone(), self.marks))
        {
            return Ok(());
        }
        let (mut common, mut runs, mut branch_count) = (Statements::ALL, [0; 9], 0);
        for assumption in assumptions {
            runs[branch_count] = self.run(assumption)?;
            if !common.retain(&self.runs[runs[branch_count]].known) {
                return Ok(());
            }
            branch_count += 1;
        }
        let branches = &mut *self.runner.branches;
        for (branch, &run) in runs[..branch_count].iter().enumerate() {
            for node in self.runs[run].nodes.clone() {
                self.agreed[usize::from(branches.statement(node).candidate())][branch] = node;
            }
        }
        for is_on in [true, false] {
            for node in self.runs[runs[0]].nodes.clone() {
                let conclusion = branches.statement(node);
                if (conclusion.is_on() == is_on) & common.contains(conclusion) {
                    let ends = &self.agreed[usize::from(conclusion.candidate())][..branch_count];
                    self.proofs.offer(
                        Argument { kind, conclusion, cases },
                        ends,
                        self.marks,
                        branches,
                    );
                }
            }
        }
        Ok(())
    }
}
