//! A book of puzzles as a PDF that is ready to print.
//!
//! Nothing here reads a clock or the system's fonts, so the same book is always the same bytes.

mod canvas;
mod error;
mod fonts;
mod front;
mod grids;
mod layout;
mod objects;
mod pages;
mod typeface;

use pdf_writer::types::PageLayout;
use pdf_writer::{Finish, Name, Rect, Ref, TextStr};
use sudoku_core::text::Symbols;
use sudoku_core::{Grid, Position, Shape};
use sudoku_techniques::Level;

use self::canvas::{Canvas, font_name};
pub use self::error::BookError;
pub use self::fonts::Fonts;
pub use self::layout::{Paper, Tiling};
use self::objects::Objects;
use self::pages::{Pages, Section};

/// A proper puzzle, with what the book says of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle. A player's work on it is not printed.
    pub puzzle: Position,
    /// Its one solution.
    pub solution: Grid,
    /// Its level.
    pub level: Level,
    /// How its digits are written.
    pub symbols: Symbols,
}

impl Entry {
    /// An entry from what the caller has found out: this crate neither solves nor grades.
    pub fn new(puzzle: Position, solution: Grid, level: Level, symbols: Symbols) -> Self {
        Self { puzzle, solution, level, symbols }
    }

    fn shape(&self) -> Shape {
        self.puzzle.shape()
    }
}

/// All that is in a book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Book {
    /// On the title page and at the head of every page.
    pub title: String,
    /// `None` for a count of the puzzles and their levels.
    pub subtitle: Option<String>,
    /// At the foot of the title page.
    pub author: Option<String>,
    /// The size of the pages.
    pub paper: Paper,
    /// `None` for as many puzzles on a page as leave room to write.
    pub tiling: Option<Tiling>,
    /// The puzzles, in order.
    pub entries: Vec<Entry>,
}

impl Book {
    /// A book on A4 paper. The other fields may be set afterwards.
    pub fn new(title: impl Into<String>, entries: Vec<Entry>) -> Self {
        let title = title.into();
        Self { title, subtitle: None, author: None, paper: Paper::A4, tiling: None, entries }
    }

    /// The file, and its number of pages.
    pub fn pdf(&self, mut fonts: Fonts<'_>) -> Result<(Vec<u8>, usize), BookError> {
        let (width, height) = self.paper.size();
        let sheet = Rect::new(0.0, 0.0, width, height);
        let pages = Pages::of(self);
        let mut objects = Objects::new();
        let [catalog, tree, resources, about] = [(); 4].map(|()| objects.reserve());

        let mut page_ids = Vec::new();
        for number in 1..=pages.count() {
            let mut canvas = Canvas::new(&mut fonts, height);
            pages.draw(number, &mut canvas)?;
            let (content, id) = (objects.stream(&canvas.finish(), |_| {}), objects.reserve());
            let mut page = objects.pdf.page(id);
            page.parent(tree).media_box(sheet).trim_box(sheet).contents(content);
            page.pair(Name(b"Resources"), resources);
            page_ids.push(id);
        }
        objects.pdf.pages(tree).kids(page_ids.iter().copied()).count(page_ids.len() as i32);

        let embedded = fonts.embed(&mut objects)?;
        let mut dictionary = objects.pdf.indirect(resources).dict();
        let mut names = dictionary.insert(Name(b"Font")).dict();
        for (number, id) in embedded {
            names.pair(Name(font_name(number).as_bytes()), id);
        }
        names.finish();
        dictionary.finish();

        let outline = bookmarks(&mut objects, &pages.sections, &page_ids);
        (objects.pdf.catalog(catalog).pages(tree))
            .outlines(outline)
            .page_layout(PageLayout::TwoPageRight);
        let mut info = objects.pdf.document_info(about);
        info.title(TextStr(&self.title)).creator(TextStr("sudoku"));
        if let Some(author) = &self.author {
            info.author(TextStr(author));
        }
        info.finish();
        Ok((objects.pdf.finish(), page_ids.len()))
    }
}

/// Writes a bookmark for each section, and gives their root.
fn bookmarks(objects: &mut Objects, sections: &[Section], page_ids: &[Ref]) -> Ref {
    let root = objects.reserve();
    let ids: Vec<_> = sections.iter().map(|_| objects.reserve()).collect();
    for (index, section) in sections.iter().enumerate() {
        let mut item = objects.pdf.outline_item(ids[index]);
        item.title(TextStr(&section.name)).parent(root);
        if let Some(&previous) = ids[..index].last() {
            item.prev(previous);
        }
        if let Some(&next) = ids.get(index + 1) {
            item.next(next);
        }
        item.dest().page(page_ids[section.page - 1]).fit();
    }
    let mut outline = objects.pdf.outline(root);
    if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
        outline.first(first).last(last).count(ids.len() as i32);
    }
    root
}
