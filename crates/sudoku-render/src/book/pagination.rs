//! What stands on which page.

use std::ops::Range;

use super::description::Book;
use super::paper::Tiling;
use crate::pattern::capitalized;

/// One page of the book. The ranges are places in [`Book::entries`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Contents,
    Puzzles(Range<usize>),
    Solutions(Range<usize>),
    Blank,
}

/// A run of puzzles of one level, or the solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    /// The places of its puzzles in [`Book::entries`].
    pub entries: Range<usize>,
    /// The number of its first page.
    pub page: usize,
}

/// A book divided into pages, which count from 1.
#[derive(Debug)]
pub struct Pagination {
    pub pages: Vec<Page>,
    /// The solutions come last.
    pub sections: Vec<Section>,
    pub puzzles: Tiling,
    pub solutions: Tiling,
}

impl Pagination {
    pub fn of(book: &Book) -> Self {
        let shapes = book.entries.iter().map(|entry| entry.shape());
        let largest = shapes.max_by_key(|shape| shape.side()).unwrap_or_default();
        let mut this = Self {
            pages: vec![Page::Title, Page::Contents],
            sections: Vec::new(),
            puzzles: book.tiling.unwrap_or_else(|| Tiling::for_puzzles(book.paper, largest)),
            solutions: Tiling::for_solutions(book.paper, largest),
        };
        let all = 0..book.entries.len();
        if book.entries.is_sorted_by_key(|entry| entry.level) {
            let mut start = 0;
            for level in book.entries.chunk_by(|a, b| a.level == b.level) {
                let entries = start..start + level.len();
                this.add(capitalized(level[0].level.name()), entries, this.puzzles, Page::Puzzles);
                start += level.len();
            }
        } else {
            this.add("Puzzles".to_owned(), all.clone(), this.puzzles, Page::Puzzles);
        }
        // No solution may face a puzzle, and a printer needs both sides of the last sheet.
        this.pad_to_even_count();
        this.add("Solutions".to_owned(), all, this.solutions, Page::Solutions);
        this.pad_to_even_count();
        this
    }

    fn add(
        &mut self,
        name: String,
        entries: Range<usize>,
        tiling: Tiling,
        page: fn(Range<usize>) -> Page,
    ) {
        if entries.is_empty() {
            return;
        }
        let starts = entries.clone().step_by(tiling.count());
        self.sections.push(Section { name, entries: entries.clone(), page: self.pages.len() + 1 });
        self.pages.extend(starts.map(|start| page(start..entries.end.min(start + tiling.count()))));
    }

    fn pad_to_even_count(&mut self) {
        if self.pages.len() % 2 == 1 {
            self.pages.push(Page::Blank);
        }
    }
}
