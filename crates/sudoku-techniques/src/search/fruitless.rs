//! Where each technique last found nothing, so that it need look only at what has changed since.

use std::cell::RefCell;

use sudoku_core::Board;
use sudoku_core::geometry::Geometry;

use super::CandidateSet;
use crate::Technique;

/// For some techniques, the candidates of the last board on which each found nothing.
pub(super) struct Fruitless<G: Geometry>(RefCell<Vec<(Technique, CandidateSet<G>)>>);

impl<G: Geometry> Fruitless<G> {
    pub fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn record(&self, technique: Technique, board: &Board<G>) {
        let (mut boards, candidates) = (self.0.borrow_mut(), CandidateSet::open_on(board));
        match boards.iter_mut().find(|(known, _)| *known == technique) {
            Some((_, old)) => *old = candidates,
            None => boards.push((technique, candidates)),
        }
    }

    /// The candidates that only one of this board and the recorded one has. With no record, the
    /// board's own: nothing can be found without candidates.
    pub fn changes(&self, technique: Technique, board: &Board<G>) -> CandidateSet<G> {
        let mut changes = CandidateSet::open_on(board);
        if let Some((_, old)) = self.0.borrow().iter().find(|(known, _)| *known == technique) {
            let shared = changes.shared_with(old);
            changes.add_all(old);
            changes.remove_all(&shared);
        }
        changes
    }
}
