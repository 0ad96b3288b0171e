use crate::sealed::Sealed;
use crate::{Candidate, Cell, Digit, DigitSet, Grid, PencilMarks, Position, Puzzle, Rules, Shape};

/// A puzzle under trial edits. Every cell and digit passed to it lies on its board.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    rules: Rules,
    givens: Grid,
    candidates: Option<PencilMarks>,
}

impl Draft {
    pub fn of(puzzle: &impl Puzzle) -> Self {
        Self {
            rules: puzzle.rules().clone(),
            givens: puzzle.givens().clone(),
            candidates: puzzle.starting_candidates().cloned(),
        }
    }

    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// The digits that the puzzle lets a cell hold, whatever its peers hold.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        match (self.givens.get(cell), &self.candidates) {
            (Some(given), _) => given.into(),
            (None, Some(candidates)) => candidates.get(cell),
            (None, None) => self.shape().digits(),
        }
    }

    /// The same puzzle with nothing said about a cell.
    pub fn freeing(&self, cell: Cell) -> Self {
        self.freeing_all([cell])
    }

    pub fn freeing_all(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let digits = self.shape().digits();
        cells.into_iter().fold(self.clone(), |draft, cell| draft.set(cell, None, digits))
    }

    /// The same givens under other rules of the same shape.
    pub fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub fn giving(&self, given: Candidate) -> Self {
        self.clone().set(given.cell, Some(given.digit), given.digit.into())
    }

    /// The same puzzle with one digit ruled out of a blank.
    pub fn forbidding(&self, candidate: Candidate) -> Self {
        let shape = self.shape();
        let mut draft = self.clone();
        draft.candidates.get_or_insert_with(|| PencilMarks::from_fn(shape, |_| shape.digits()));
        draft.set(candidate.cell, None, self.allowed(candidate.cell).without(candidate.digit))
    }

    pub fn into_position(self) -> Position {
        let position =
            self.candidates.map_or_else(|| Position::new(self.givens), Position::from_candidates);
        position.with_rules(self.rules).expect("a draft keeps the shape of its rules")
    }

    fn set(mut self, cell: Cell, given: Option<Digit>, allowed: DigitSet) -> Self {
        let written = self.givens.set(cell, given);
        let marked = self.candidates.as_mut().map_or(Ok(()), |marks| marks.set(cell, allowed));
        debug_assert!(written.is_ok() && marked.is_ok());
        self
    }
}

impl Sealed for Draft {}

impl Puzzle for Draft {
    fn givens(&self) -> &Grid {
        &self.givens
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn starting_candidates(&self) -> Option<&PencilMarks> {
        self.candidates.as_ref()
    }
}
