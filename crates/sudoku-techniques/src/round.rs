//! One round of grading, for a caller that keeps its own board.

use sudoku_core::geometry::{CellSet, Geometry};
use sudoku_core::{Board, Candidate, Grid, PencilMarks};

use crate::TechniqueSet;
use crate::search::{SearchContext, Sink, with_geometry};

/// A puzzle part of the way through its solve.
#[derive(Clone, Copy, Debug)]
pub struct Midway<'a> {
    givens: &'a Grid,
    filled: &'a Grid,
    candidates: &'a PencilMarks,
    solution: Option<&'a Grid>,
}

/// All that one technique concludes in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conclusions {
    /// The candidates that are true.
    pub placements: Vec<Candidate>,
    /// The candidates that are false.
    pub eliminations: Vec<Candidate>,
}

impl<'a> Midway<'a> {
    /// The position with these cells filled, and no more than these candidates in the others.
    pub const fn new(givens: &'a Grid, filled: &'a Grid, candidates: &'a PencilMarks) -> Self {
        Self { givens, filled, candidates, solution: None }
    }

    /// Declares that the givens have this solution and no other, which lets the techniques that
    /// assume so run. If it is not true, their conclusions can be wrong.
    #[must_use]
    pub const fn proven_unique(self, solution: &'a Grid) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// What a [`Grader`](crate::Grader) would conclude in its next round: everything that the first
    /// of the techniques to find anything finds. `None` if none does, the position breaks a rule,
    /// or its parts differ in shape.
    pub fn round(&self, techniques: TechniqueSet) -> Option<Conclusions> {
        with_geometry!(self.givens.shape(), |geometry| self.round_on(geometry, techniques))
    }

    fn round_on<G: Geometry>(&self, geometry: G, techniques: TechniqueSet) -> Option<Conclusions> {
        let shapes = [
            self.filled.shape(),
            self.candidates.shape(),
            self.solution.unwrap_or(self.givens).shape(),
        ];
        (shapes == [self.givens.shape(); 3]).then_some(())?;
        let start = Board::new(geometry, self.givens).ok()?;
        let mut board = start.clone();
        for cell in start.open_cells().iter() {
            match self.filled.get(cell) {
                Some(digit) => board.place(Candidate::new(cell, digit)).then_some(())?,
                None => board.restrict(cell, self.candidates.get(cell)),
            }
        }
        let mut context = SearchContext::new(start, techniques);
        if let Some(solution) = self.solution {
            context.prove_unique(solution);
        }
        let (cache, mut sink) = (context.cache(&board), Sink::grading());
        techniques.iter().find(|&technique| {
            // What was found before a budget ran out is still sound.
            context.run(technique, &cache, &mut sink).ok();
            sink.has_findings()
        })?;
        Some(Conclusions {
            placements: sink.sum.placements.iter().collect(),
            eliminations: sink.sum.eliminations.iter().collect(),
        })
    }
}
