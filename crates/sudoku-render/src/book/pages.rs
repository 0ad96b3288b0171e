//! What stands on which page.

use std::ops::Range;

use super::canvas::{Anchor, Canvas, TextStyle};
use super::error::Result;
use super::fonts::FontChoice;
use super::layout::{Area, Tiling};
use super::{Book, front, grids};
use crate::pattern::capitalized;

/// One page of the book. The ranges are places in [`Book::entries`].
#[derive(Clone, Debug, PartialEq, Eq)]
enum Page {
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
pub struct Pages<'b> {
    book: &'b Book,
    pages: Vec<Page>,
    /// The solutions come last.
    pub sections: Vec<Section>,
    puzzles: Tiling,
    solutions: Tiling,
}

impl<'b> Pages<'b> {
    pub fn of(book: &'b Book) -> Self {
        let shapes = book.entries.iter().map(|entry| entry.shape());
        let largest = shapes.max_by_key(|shape| shape.side()).unwrap_or_default();
        let mut this = Self {
            book,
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
        // So that no solution faces a puzzle, and so that the last leaf has two sides.
        this.fill_the_leaf();
        this.add("Solutions".to_owned(), all, this.solutions, Page::Solutions);
        this.fill_the_leaf();
        this
    }

    fn add(
        &mut self,
        name: String,
        entries: Range<usize>,
        tiling: Tiling,
        page: fn(Range<usize>) -> Page,
    ) {
        let starts = entries.clone().step_by(tiling.count());
        self.sections.push(Section { name, entries: entries.clone(), page: self.pages.len() + 1 });
        self.pages.extend(starts.map(|start| page(start..entries.end.min(start + tiling.count()))));
    }

    fn fill_the_leaf(&mut self) {
        if self.pages.len() % 2 == 1 {
            self.pages.push(Page::Blank);
        }
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    /// Draws the page with this number.
    pub fn draw(&self, number: usize, canvas: &mut Canvas<'_, '_>) -> Result<()> {
        let body = self.book.paper.body(number);
        match self.pages[number - 1].clone() {
            Page::Title => front::title_page(canvas, self.book, body),
            Page::Contents => front::contents(canvas, self.book, &self.sections, body),
            Page::Blank => Ok(()),
            Page::Puzzles(entries) => {
                for (place, index) in entries.enumerate() {
                    let square = self.caption(canvas, self.puzzles, body, place, index)?;
                    grids::puzzle(canvas, &self.book.entries[index], square)?;
                }
                self.head_and_foot(canvas, number, body)
            }
            Page::Solutions(entries) => {
                for (place, index) in entries.enumerate() {
                    let square = self.caption(canvas, self.solutions, body, place, index)?;
                    grids::solution(canvas, &self.book.entries[index], square)?;
                }
                self.head_and_foot(canvas, number, body)
            }
        }
    }

    /// Writes a puzzle's number and level, and gives the square beneath them.
    fn caption(
        &self,
        canvas: &mut Canvas<'_, '_>,
        tiling: Tiling,
        body: Area,
        place: usize,
        index: usize,
    ) -> Result<Area> {
        let (square, size) = (tiling.grid(body, place), tiling.caption_size(body));
        let baseline = square.top - 0.6 * size;
        let number = format!("Puzzle {}", index + 1);
        canvas.text(
            &number,
            TextStyle::black(FontChoice::Bold, size),
            Anchor::Left,
            (square.left, baseline),
        )?;
        let level = capitalized(self.book.entries[index].level.name());
        let style = TextStyle::grey(FontChoice::Regular, 0.9 * size);
        canvas.text(&level, style, Anchor::Right, (square.right(), baseline))?;
        Ok(square)
    }

    /// The section and the page number at the outer edge, and at the spine the book's title and
    /// where to find the solutions.
    fn head_and_foot(&self, canvas: &mut Canvas<'_, '_>, number: usize, body: Area) -> Result<()> {
        const SIZE: f32 = 8.5;
        let (left, right) = ((Anchor::Left, body.left), (Anchor::Right, body.right()));
        let (inner, outer) = if number % 2 == 1 { (left, right) } else { (right, left) };
        let (head, foot) = (body.top - 20.0, body.bottom() + 26.0);
        let bold = TextStyle::black(FontChoice::Bold, SIZE);

        if let Some(section) = self.sections.iter().rfind(|section| section.page <= number) {
            canvas.text(&section.name, bold, outer.0, (outer.1, head))?;
        }
        let room = body.width / SIZE - 8.0;
        if let [first, rest @ ..] =
            &canvas.fonts.wrap(&self.book.title, FontChoice::OwnRegular, room)?[..]
        {
            let title = if rest.is_empty() { first.clone() } else { format!("{first}…") };
            canvas.text(
                &title,
                TextStyle::grey(FontChoice::OwnRegular, SIZE),
                inner.0,
                (inner.1, head),
            )?;
        }
        canvas.rule((body.left, head + 5.0), (body.right(), head + 5.0), 0.35);

        canvas.text(
            &number.to_string(),
            TextStyle { size: 10.0, ..bold },
            outer.0,
            (outer.1, foot),
        )?;
        if let Page::Puzzles(entries) = &self.pages[number - 1] {
            let pointer = self.pointer_to_solutions(entries);
            canvas.text(
                &pointer,
                TextStyle::grey(FontChoice::Regular, SIZE),
                inner.0,
                (inner.1, foot),
            )?;
        }
        Ok(())
    }

    fn pointer_to_solutions(&self, entries: &Range<usize>) -> String {
        let start = self.sections.last().map_or(0, |solutions| solutions.page);
        let [first, last] =
            [entries.start, entries.end - 1].map(|at| start + at / self.solutions.count());
        match entries.len() {
            1 => format!("Solution on page {first}"),
            _ if first == last => format!("Solutions on page {first}"),
            _ => format!("Solutions on pages {first}–{last}"),
        }
    }
}
