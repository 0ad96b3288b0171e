//! A diagnosis as data.

use serde::{Serialize, Serializer};
use sudoku_core::diagnosis::{Diagnosis, Edit, Finding, Minimality, Mistake, MistakeKind, Repair};
use sudoku_core::text::Symbols;
use sudoku_core::{Candidate, Cell, Clash, Digit, House, Position, Puzzle, Symmetry};

use super::variant::VariantFindings;
use crate::{Outcome, Status, json};

/// All that a check found. Every key is always in its JSON; one that does not apply is `null` or
/// an empty list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CheckAnswer {
    /// The position as it was judged. JSON has only the puzzle.
    #[serde(flatten, serialize_with = "json::puzzle")]
    pub puzzle: Position,
    /// The solver's verdict on the puzzle, whatever the player has done.
    pub status: Status,
    /// False if the budget ran out. What is listed is still true, but lists may be short.
    pub complete: bool,
    /// The number of givens.
    pub clues: usize,
    /// The symmetry of their pattern.
    #[serde(serialize_with = "json::text")]
    pub symmetry: Symmetry,
    /// Whether a proper puzzle needs every given.
    pub minimal: Option<bool>,
    /// The number of solutions, if they are few enough to count.
    pub count: Option<usize>,
    /// The pairs of givens that clash.
    #[serde(serialize_with = "clashes")]
    pub clashes: Vec<Clash>,
    /// In a puzzle with no solution, cells whose givens or candidates cannot stand together.
    pub conflict: Vec<Cell>,
    /// The cells in which several solutions differ.
    pub differing: Vec<Cell>,
    /// The player's mistakes. Only a proper puzzle can have any.
    pub mistakes: Vec<FoundMistake>,
    /// Every single edit that makes the puzzle proper, the likeliest first.
    pub repairs: Vec<SuggestedRepair>,
    /// Set if the verdict may rest on a rule that could not be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caveat: Option<&'static str>,
    /// What only a variant has.
    #[serde(flatten)]
    pub variant: Option<VariantFindings>,
    /// A given without which the puzzle stays proper.
    #[serde(skip)]
    pub(super) spare: Option<Cell>,
    #[serde(skip)]
    pub(super) symbols: Symbols,
}

/// A cell in which a player's work contradicts the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FoundMistake {
    /// Where.
    pub cell: Cell,
    /// `wrong-entry` or `erased-candidate`.
    pub kind: &'static str,
    /// The wrong entry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entered: Option<Digit>,
    /// The right digit, if it was to be revealed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<Digit>,
}

/// An edit that makes a puzzle proper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SuggestedRepair {
    /// The proper puzzle that results.
    #[serde(flatten, serialize_with = "json::puzzle")]
    pub puzzle: Position,
    /// The edit in words, in the standard symbols.
    pub text: String,
    /// The given that it takes away.
    pub removed: Option<Candidate>,
    /// The given that it writes.
    pub added: Option<Candidate>,
    /// A symmetry that the givens have after it and lacked before.
    #[serde(serialize_with = "json::text_or_null")]
    pub restores: Option<Symmetry>,
    #[serde(skip)]
    pub(super) edit: Edit,
}

impl CheckAnswer {
    pub(super) fn of(diagnosis: Diagnosis, reveal: bool, symbols: Symbols) -> Self {
        let variant = VariantFindings::of(&diagnosis);
        let Diagnosis { position, finding, repairs, mistakes, complete, .. } = diagnosis;
        let mut answer = Self {
            status: Status::Unknown,
            complete,
            clues: position.givens().clue_count(),
            symmetry: Symmetry::of(position.givens()),
            puzzle: position,
            minimal: None,
            count: None,
            clashes: Vec::new(),
            conflict: Vec::new(),
            differing: Vec::new(),
            mistakes: mistakes.iter().map(|mistake| FoundMistake::of(mistake, reveal)).collect(),
            repairs: repairs.into_iter().map(SuggestedRepair::of).collect(),
            caveat: None,
            variant,
            spare: None,
            symbols,
        };
        (answer.status, answer.count) = match finding {
            Finding::Proper { minimality, .. } => {
                (answer.minimal, answer.spare) = match minimality {
                    Minimality::Minimal => (Some(true), None),
                    Minimality::Spare(given) => (Some(false), Some(given.cell)),
                    _ => (None, None),
                };
                (Status::Unique, Some(1))
            }
            Finding::Clashes(clashes) => {
                answer.clashes = clashes;
                (Status::Invalid, Some(0))
            }
            Finding::Broken => (Status::Invalid, Some(0)),
            Finding::NoSolution { conflict, .. } => {
                answer.conflict = conflict;
                (Status::NoSolution, Some(0))
            }
            Finding::Multiple { count, differing, .. } => {
                answer.differing = differing;
                (Status::Multiple, count)
            }
            _ => (Status::Unknown, None),
        };
        answer
    }

    /// Positive for a proper puzzle with no mistake in the player's work.
    pub fn outcome(&self) -> Outcome {
        match self.status.outcome() {
            _ if !self.complete => Outcome::BudgetSpent,
            Outcome::Positive if !self.mistakes.is_empty() => Outcome::Negative,
            outcome => outcome,
        }
    }

    /// The cells that the trouble lies in, to be marked on the board.
    pub fn marked_cells(&self) -> Vec<Cell> {
        let clashing = self.clashes.iter().flat_map(|clash| clash.cells);
        let mistaken = self.mistakes.iter().map(|mistake| mistake.cell);
        let listed = self.conflict.iter().chain(&self.differing).copied();
        let broken = self.variant.iter().flat_map(|it| &it.broken);
        let breaking = broken.flat_map(|breach| &breach.digits).map(|digit| digit.cell);
        clashing.chain(breaking).chain(listed).chain(mistaken).collect()
    }
}

impl FoundMistake {
    fn of(mistake: &Mistake, reveal: bool) -> Self {
        let (kind, entered) = match mistake.kind {
            MistakeKind::WrongEntry(digit) => ("wrong-entry", Some(digit)),
            _ => ("erased-candidate", None),
        };
        Self { cell: mistake.cell, kind, entered, right: reveal.then_some(mistake.right) }
    }
}

impl SuggestedRepair {
    fn of(Repair { edit, puzzle, restores, .. }: Repair) -> Self {
        let (removed, added) = (edit.removed(), edit.added());
        Self { puzzle, text: edit.to_string(), removed, added, restores, edit }
    }
}

fn clashes<S: Serializer>(clashes: &[Clash], to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Keys {
        digit: Digit,
        house: House,
        cells: [Cell; 2],
    }

    to.collect_seq(clashes.iter().map(|&Clash { digit, house, cells, .. }| Keys {
        digit,
        house,
        cells,
    }))
}
