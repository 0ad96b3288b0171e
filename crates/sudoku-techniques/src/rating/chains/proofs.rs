//! Ranks the proofs that a forcing search finds, and keeps the best.

use super::ChainRule;
use super::branches::{Branches, NodeId};
use super::finding::{ChainFinding, Wanted};
use super::statement::{STATEMENTS, Statement};
use crate::rating::layout::{Constraint, cell_of};
use crate::rating::marks::Marks;
use crate::rating::masks::count;

/// Of two findings that are equally complex, the earlier kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// A candidate on, and the same candidate off.
    Double,
    /// Each candidate of a cell.
    Cell,
    /// Each position of a digit in a house.
    Region,
    Contradiction,
}

fn name_and_base(rule: ChainRule, kind: Kind) -> (&'static str, u16) {
    const DYNAMIC: [&str; 4] = [
        "dynamic-double-chains",
        "dynamic-cell-chains",
        "dynamic-region-chains",
        "dynamic-contradiction-chains",
    ];
    const NESTED: [&str; 4] =
        ["nested-chains-2", "nested-chains-3", "nested-chains-4", "nested-chains-5"];
    match rule {
        ChainRule::Dynamic(0) => (DYNAMIC[kind as usize], 85),
        ChainRule::Dynamic(1) => ("dynamic-chains-plus", 90),
        ChainRule::Dynamic(level) => (NESTED[usize::from(level) - 2], 85 + 5 * u16::from(level)),
        ChainRule::Nishio => ("nishio", 75),
        _ if kind == Kind::Cell => ("cell-chains", 80),
        _ => ("region-chains", 80),
    }
}

/// How some branches prove a statement.
#[derive(Clone, Copy)]
pub(super) struct Argument {
    pub kind: Kind,
    pub conclusion: Statement,
    /// The constraint whose candidates the branches assume, if there is one.
    pub cases: Option<Constraint>,
}

struct Proof {
    argument: Argument,
    complexity: u32,
    discovery: u32,
    ends: [NodeId; 9],
    branch_count: usize,
}

/// The best proof for each set of removals; or, if only the best is wanted, one in all.
pub(super) struct Proofs {
    wanted: Wanted,
    proofs: Vec<Proof>,
    place_of: [Option<u16>; STATEMENTS],
    discoveries: u32,
}

impl Proofs {
    pub fn new(wanted: Wanted) -> Self {
        Self { wanted, proofs: Vec::new(), place_of: [None; STATEMENTS], discoveries: 0 }
    }

    /// Proofs of one kind must come in the order of their discovery.
    #[inline]
    pub fn offer(
        &mut self,
        argument: Argument,
        ends: &[NodeId],
        marks: &Marks,
        branches: &mut Branches,
    ) {
        let place = &mut self.place_of[match self.wanted {
            Wanted::Best => 0,
            Wanted::All => by_removals(argument.conclusion, marks).index(),
        }];
        let limit = place.map_or(u32::MAX, |at| {
            let rival = &self.proofs[usize::from(at)];
            rival.complexity - u32::from(argument.kind >= rival.argument.kind)
        });
        let Some(complexity) = branches.complexity(ends, limit) else { return };
        self.discoveries += 1;
        let (discovery, branch_count) = (self.discoveries, ends.len());
        let mut proof = Proof { argument, complexity, discovery, ends: [0; 9], branch_count };
        proof.ends[..branch_count].copy_from_slice(ends);
        if let Some(at) = *place {
            self.proofs[usize::from(at)] = proof;
        } else {
            *place = Some(self.proofs.len() as u16);
            self.proofs.push(proof);
        }
    }

    /// The findings, best first.
    pub fn ranked(
        &mut self,
        rule: ChainRule,
        marks: &Marks,
        branches: &mut Branches,
    ) -> Vec<ChainFinding> {
        self.proofs.sort_unstable_by_key(|it| (it.complexity, it.argument.kind, it.discovery));
        let findings = self.proofs.iter().map(|proof| {
            let Argument { kind, conclusion, cases } = proof.argument;
            let trace = branches.trace(&proof.ends[..proof.branch_count], cases);
            ChainFinding::proving(
                conclusion,
                marks,
                name_and_base(rule, kind),
                proof.complexity,
                trace,
            )
        });
        findings.collect()
    }
}

/// One statement for all with the same removals: to fill a cell of two is to remove the other.
fn by_removals(conclusion: Statement, marks: &Marks) -> Statement {
    let candidate = conclusion.candidate();
    if conclusion.is_on() && count(marks[cell_of(candidate)]) == 2 {
        marks.rivals(candidate).next().map_or(conclusion, Statement::off)
    } else {
        conclusion
    }
}
