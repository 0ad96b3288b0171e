//! What a format can hold, and what a record therefore loses in it.

use std::fmt;

use sudoku_core::{PencilMarks, Puzzle, Shape};

use crate::record::Record;

/// A part of a record that a format leaves out. It is written as a noun: "the title".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The candidates that define a pencil-mark puzzle, so that it may gain solutions.
    StartingCandidates,
    /// The shape of the boxes, where it is not the default for the side.
    Shape,
    /// The player's entries.
    Entries,
    /// The player's pencil marks.
    Marks,
    /// The player's notes.
    Notes,
    /// Which digits and eliminations are the puzzle's own: all become so.
    Givens,
    /// The title.
    Title,
    /// Nothing that this crate reads, but the program that owns the format takes only 9×9 boards.
    Size,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::StartingCandidates => "the candidates that define this pencil-mark puzzle",
            Self::Shape => "the shape of the boxes",
            Self::Entries => "the player's entries",
            Self::Marks => "the eliminated candidates",
            Self::Notes => "the player's notes",
            Self::Givens => "the difference between the givens and what was worked out",
            Self::Title => "the title",
            Self::Size => "boards other than 9x9, once its own program imports the file",
        })
    }
}

/// What a format can hold beside the givens.
#[derive(Clone, Copy, Debug)]
pub struct Holds {
    pub work: Work,
    pub notes: bool,
    pub shape: bool,
    pub title: bool,
    pub sizes: Sizes,
    /// Whether it has a place for regions and clues. Its writer refuses those that it cannot hold.
    pub rules: bool,
}

/// The boards that a format takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    Any,
    /// Any can be written and read back, but its own program takes only 9×9.
    MeantForNine,
    OnlyNine,
}

/// How much a format holds of a player's work and of a puzzle's own candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    None,
    Entries,
    /// Entries, and the candidates that the marks leave.
    EntriesAndMarks,
    /// One set of candidates, which reads back as a pencil-mark puzzle.
    CandidatesOnly,
    All,
}

impl Holds {
    pub const GIVENS: Self = Self {
        work: Work::None,
        notes: false,
        shape: false,
        title: false,
        sizes: Sizes::Any,
        rules: false,
    };
    pub const ALL: Self = Self {
        work: Work::All,
        notes: true,
        shape: true,
        title: true,
        sizes: Sizes::Any,
        rules: true,
    };

    /// What the record loses, the gravest first; or why the format cannot take it.
    pub fn losses(self, record: &Record) -> Result<Vec<Loss>, String> {
        let position = &record.position;
        let (shape, givens) = (position.shape(), position.givens());
        if !self.rules && !position.rules().is_classic() {
            return Err(format!(
                "cannot hold this puzzle's rules ({}); json, fpuzzles and sudokupad can",
                position.rules()
            ));
        }
        if self.sizes == Sizes::OnlyNine && shape != Shape::CLASSIC {
            return Err(format!("takes only 9x9 puzzles, and this one is {0}x{0}", shape.side()));
        }
        let restricts = |start: &PencilMarks| {
            let allowed = PencilMarks::allowed_by(givens);
            shape.cells().any(|cell| !(allowed.get(cell) - start.get(cell)).is_empty())
        };
        // The cells whose marks eliminate something, with the candidates that are left.
        let marked = || {
            let (left, allowed) =
                (position.candidates(), PencilMarks::allowed_by(&position.filled()));
            let start = position.starting_candidates();
            let before = move |cell| allowed.get(cell) & start.unwrap_or(&allowed).get(cell);
            let cells = shape.cells().map(move |cell| (left.get(cell), before(cell)));
            cells.filter(|(left, before)| !(*before - *left).is_empty()).map(|(left, _)| left)
        };
        let (has_entries, has_marks) = (position.entries().is_some(), position.marks().is_some());
        let eliminates = || has_marks && marked().next().is_some();
        let lost = |loss| match (loss, self.work) {
            (Loss::Shape, _) => !self.shape && Shape::with_side(shape.side()) != Ok(shape),
            (Loss::Title, _) => !self.title && record.title.is_some(),
            (Loss::Notes, _) => !self.notes && position.notes().is_some(),
            (Loss::Size, _) => self.sizes == Sizes::MeantForNine && shape != Shape::CLASSIC,
            (_, Work::All) => false,
            (Loss::Givens, Work::CandidatesOnly) => {
                let is_as_it_came = position.starting_candidates().is_some() && !has_marks;
                has_entries
                    || eliminates()
                    || (!is_as_it_came && position.candidates().singles() != *givens)
            }
            (_, Work::CandidatesOnly) | (Loss::Givens, _) => false,
            (Loss::StartingCandidates, _) => position.starting_candidates().is_some_and(restricts),
            (Loss::Entries, work) => has_entries && work == Work::None,
            // A cell without a candidate reads back as one that is not yet pencilled in.
            (Loss::Marks, Work::EntriesAndMarks) => {
                has_marks && marked().any(|left| left.is_empty())
            }
            (Loss::Marks, _) => eliminates(),
        };
        use Loss::{Entries, Givens, Marks, Notes, Size, StartingCandidates, Title};
        let all = [Size, StartingCandidates, Loss::Shape, Entries, Marks, Notes, Givens, Title];
        Ok(all.into_iter().filter(|&loss| lost(loss)).collect())
    }
}
