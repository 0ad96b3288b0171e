//! The threads that grade or make a book's puzzles.

use std::convert::Infallible;
use std::ops::ControlFlow;

use sudoku_api::Workers;

use crate::parallel;
use crate::progress::Progress;

pub struct Threads<'a> {
    pub count: usize,
    pub progress: &'a Progress,
}

impl Workers for Threads<'_> {
    fn map<R: Send>(&self, count: usize, work: impl Fn(usize) -> R + Sync) -> Vec<R> {
        let mut results = Vec::with_capacity(count);
        let ControlFlow::Continue(()) =
            parallel::map_in_order(self.count, 0..count, work, |result| {
                self.progress.advance(1);
                results.push(result);
                ControlFlow::<Infallible>::Continue(())
            });
        results
    }
}
