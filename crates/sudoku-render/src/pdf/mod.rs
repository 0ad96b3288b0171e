//! Paints frames as the pages of a PDF file.
//!
//! The crate krilla would write these objects and embed the fonts for us, but it is too slow to
//! build. With its default features off, version 0.8.2 took 118 s of processor time in a clean
//! release build of a program that writes one page, against 19 s for pdf-writer, subsetter and
//! miniz_oxide. That program was 2.6 MB with krilla, and 0.8 MB without.

pub mod error;
pub mod fonts;
mod objects;
mod paint;
mod typeface;

use pdf_writer::types::PageLayout;
use pdf_writer::{Finish, Name, Rect, Ref, TextStr};

use self::error::Result;
use self::fonts::Fonts;
use self::objects::Objects;
use crate::frame::Frame;

/// What a file says besides its pages.
#[derive(Debug)]
pub struct Document<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    /// The width and height of every page, in points.
    pub size: (f32, f32),
    /// Each with the number of its page, counted from 1.
    pub bookmarks: Vec<(&'a str, usize)>,
}

impl Document<'_> {
    /// The file. Each page is laid out when it is due, so that a long book needs little memory.
    pub fn write(
        &self,
        mut fonts: Fonts<'_>,
        page_count: usize,
        lay_out: impl Fn(usize, &mut Fonts<'_>) -> Result<Frame>,
    ) -> Result<Vec<u8>> {
        let (width, height) = self.size;
        let sheet = Rect::new(0.0, 0.0, width, height);
        let mut objects = Objects::new();
        let [catalog, tree, resources, about] = [(); 4].map(|()| objects.reserve());

        let mut page_ids = Vec::new();
        for number in 1..=page_count {
            let content = paint::page(&lay_out(number, &mut fonts)?, height, &mut fonts)?;
            let (content, id) = (objects.stream(&content, |_| {}), objects.reserve());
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
            names.pair(Name(paint::font_name(number).as_bytes()), id);
        }
        names.finish();
        dictionary.finish();

        let outline = self.write_bookmarks(&mut objects, &page_ids);
        (objects.pdf.catalog(catalog).pages(tree))
            .outlines(outline)
            .page_layout(PageLayout::TwoPageRight);
        let mut info = objects.pdf.document_info(about);
        info.title(TextStr(self.title)).creator(TextStr("sudoku"));
        if let Some(author) = self.author {
            info.author(TextStr(author));
        }
        info.finish();
        Ok(objects.pdf.finish())
    }

    /// Gives the root of the outline.
    fn write_bookmarks(&self, objects: &mut Objects, page_ids: &[Ref]) -> Ref {
        let root = objects.reserve();
        let ids: Vec<_> = self.bookmarks.iter().map(|_| objects.reserve()).collect();
        for (index, &(name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = objects.pdf.outline_item(ids[index]);
            item.title(TextStr(name)).parent(root);
            if let Some(&previous) = ids[..index].last() {
                item.prev(previous);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
            item.dest().page(page_ids[page - 1]).fit();
        }
        let mut outline = objects.pdf.outline(root);
        if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
            outline.first(first).last(last).count(ids.len() as i32);
        }
        root
    }
}
