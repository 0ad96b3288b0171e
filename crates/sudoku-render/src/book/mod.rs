//! A book of puzzles as a PDF that is ready to print.
//!
//! ```
//! use sudoku_core::text::Symbols;
//! use sudoku_core::{Grid, solve};
//! use sudoku_render::book::{Book, Entry, Fonts, Paper};
//!
//! let puzzle: Grid = "0000002130040000".parse()?;
//! let solution = solve(&puzzle).into_unique().ok_or("not a proper puzzle")?;
//! let level = sudoku_techniques::grade(&puzzle)?;
//! let entry = Entry::new(puzzle.into(), solution, level, Symbols::STANDARD);
//!
//! let mut book = Book::new("Sunday Sudoku", vec![entry]);
//! book.paper = Paper::Trade;
//! let (pdf, pages) = book.pdf(Fonts::new(None)?)?;
//! assert!(pdf.starts_with(b"%PDF-") && pages == 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod description;
mod front;
mod grids;
mod ink;
mod pages;
mod pagination;
mod paper;

pub use self::description::{Book, Entry};
use self::pagination::Pagination;
pub use self::paper::{Paper, Tiling};
use crate::pdf::Document;
pub use crate::pdf::error::BookError;
pub use crate::pdf::fonts::Fonts;

impl Book {
    /// The file, and its number of pages. The same book always gives the same bytes.
    pub fn pdf(&self, fonts: Fonts<'_>) -> Result<(Vec<u8>, usize), BookError> {
        let pagination = Pagination::of(self);
        let sections = pagination.sections.iter();
        let document = Document {
            title: &self.title,
            author: self.author.as_deref(),
            size: self.paper.size(),
            bookmarks: sections.map(|section| (section.name.as_str(), section.page)).collect(),
        };
        let count = pagination.pages.len();
        let lay_out = |number, fonts: &mut Fonts<'_>| pages::page(self, &pagination, number, fonts);
        Ok((document.write(fonts, count, lay_out)?, count))
    }
}
