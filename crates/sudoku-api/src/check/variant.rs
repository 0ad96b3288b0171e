//! What a check says of a variant's clues.

use serde::Serialize;
use sudoku_core::diagnosis::{Diagnosis, Finding};
use sudoku_core::rules::Breach;
use sudoku_core::{Candidate, PencilMarks, Puzzle, Rules};

use crate::json;

/// The keys that a check has for a variant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct VariantFindings {
    /// The clues that the givens or the player's entries break.
    pub broken: Vec<BrokenClue>,
    /// In a puzzle with no solution, the clues that cannot stand together with the `conflict`.
    pub conflict_clues: Vec<NamedClue>,
    /// With several solutions, the digits that each cell has in some solution.
    #[serde(serialize_with = "json::text_or_null")]
    pub digits: Option<PencilMarks>,
    /// In a proper puzzle, the clues of which any one could go.
    pub spare_clues: Vec<NamedClue>,
    /// The same for the givens.
    pub spare_givens: Vec<Candidate>,
}

/// One of a puzzle's clues.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NamedClue {
    /// Its place among the clues of the rules, counted from 0.
    pub index: usize,
    /// Its kind, such as `cage`.
    pub kind: &'static str,
    /// Such as `the cage of 15 at r1c1`.
    pub text: String,
}

/// A clue that digits on the board break.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BrokenClue {
    /// Its place among the clues of the rules, counted from 0.
    pub index: usize,
    /// Its kind, such as `cage`.
    pub kind: &'static str,
    /// The digits that break it.
    pub digits: Vec<Candidate>,
    /// Such as `r1c1=4 and r1c2=9 break the cage of 15 at r1c1`.
    pub text: String,
}

impl VariantFindings {
    /// `None` for a classic puzzle.
    pub(super) fn of(diagnosis: &Diagnosis) -> Option<Self> {
        let rules = Some(diagnosis.position.rules()).filter(|rules| !rules.is_classic())?;
        let named =
            |indices: &[usize]| indices.iter().map(|&it| NamedClue::of(rules, it)).collect();
        let broken = diagnosis.breaches.iter().map(BrokenClue::of).collect();
        let mut findings = Self { broken, ..Self::default() };
        match &diagnosis.finding {
            Finding::Proper { spare_givens, spare_clues, .. } => {
                findings.spare_givens.clone_from(spare_givens);
                findings.spare_clues = named(spare_clues);
            }
            Finding::NoSolution { clues, .. } => findings.conflict_clues = named(clues),
            Finding::Multiple { digits, .. } => findings.digits.clone_from(digits),
            _ => {}
        }
        Some(findings)
    }
}

impl NamedClue {
    fn of(rules: &Rules, index: usize) -> Self {
        let clue = &rules.clues()[index];
        Self { index, kind: clue.name(), text: clue.to_string() }
    }
}

impl BrokenClue {
    fn of(breach: &Breach) -> Self {
        let Breach { index, clue, digits, .. } = breach;
        Self { index: *index, kind: clue.name(), digits: digits.clone(), text: breach.to_string() }
    }
}
