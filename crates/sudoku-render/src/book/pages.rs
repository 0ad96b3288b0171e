//! Lays out one page of a book.

use std::ops::Range;

use super::description::{Book, Entry};
use super::ink::{THINNEST_LINE, black, grey, rule};
use super::pagination::{Page, Pagination};
use super::paper::Tiling;
use super::{front, grids};
use crate::frame::{Frame, Item};
use crate::geometry::{Area, Point};
use crate::pattern::capitalized;
use crate::pdf::error::Result;
use crate::pdf::fonts::Fonts;
use crate::style::{Anchor, FontChoice};

/// The page with this number.
pub fn page(
    book: &Book,
    pagination: &Pagination,
    number: usize,
    fonts: &mut Fonts<'_>,
) -> Result<Frame> {
    let body = book.paper.body(number);
    let mut frame = match pagination.pages[number - 1].clone() {
        Page::Title => return front::title_page(book, body, fonts),
        Page::Contents => return front::contents(book, &pagination.sections, body, fonts),
        Page::Blank => return Ok(Frame::new()),
        Page::Puzzles(entries) => tile(book, entries, pagination.puzzles, body, grids::puzzle),
        Page::Solutions(entries) => {
            tile(book, entries, pagination.solutions, body, grids::solution)
        }
    };
    frame.extend(head_and_foot(book, pagination, number, fonts)?);
    Ok(frame)
}

/// Some entries' grids, each beneath its number and level.
fn tile(
    book: &Book,
    entries: Range<usize>,
    tiling: Tiling,
    body: Area,
    grid: fn(&Entry, Area) -> Frame,
) -> Frame {
    let mut frame = Frame::new();
    for (place, index) in entries.enumerate() {
        let (square, size) = (tiling.grid(body, place), tiling.caption_size(body));
        let at = |x| Point::new(x, square.top - 0.6 * size);
        let entry = &book.entries[index];
        let (number, level) = (format!("Puzzle {}", index + 1), capitalized(entry.level.name()));
        let (bold, faint) = (black(FontChoice::Bold, size), grey(FontChoice::Regular, 0.9 * size));
        frame.push(Item::text(number, bold, Anchor::Left, at(square.left)));
        frame.push(Item::text(level, faint, Anchor::Right, at(square.right())));
        frame.extend(grid(entry, square));
    }
    frame
}

/// The section and the page number at the outer edge, and at the spine the book's title and where
/// to find the solutions.
fn head_and_foot(
    book: &Book,
    pagination: &Pagination,
    number: usize,
    fonts: &mut Fonts<'_>,
) -> Result<Frame> {
    const SIZE: f32 = 8.5;
    let body = book.paper.body(number);
    let (left, right) = ((Anchor::Left, body.left), (Anchor::Right, body.right()));
    let (inner, outer) = if number % 2 == 1 { (left, right) } else { (right, left) };
    let (head, foot) = (body.top - 20.0, body.bottom() + 26.0);
    let mut frame = vec![rule(body.left, body.right(), head + 5.0, THINNEST_LINE)];
    let mut write = |text: &str, style, (anchor, x), y| {
        frame.push(Item::text(text, style, anchor, Point::new(x, y)));
    };

    if let Some(section) = pagination.sections.iter().rfind(|section| section.page <= number) {
        write(&section.name, black(FontChoice::Bold, SIZE), outer, head);
    }
    let room = body.width / SIZE - 8.0;
    if let [first, rest @ ..] = &fonts.wrap(&book.title, FontChoice::OwnRegular, room)?[..] {
        let title = if rest.is_empty() { first.clone() } else { format!("{first}…") };
        write(&title, grey(FontChoice::OwnRegular, SIZE), inner, head);
    }
    write(&number.to_string(), black(FontChoice::Bold, 10.0), outer, foot);
    if let Page::Puzzles(entries) = &pagination.pages[number - 1] {
        let pointer = pointer_to_solutions(pagination, entries);
        write(&pointer, grey(FontChoice::Regular, SIZE), inner, foot);
    }
    Ok(frame)
}

fn pointer_to_solutions(pagination: &Pagination, entries: &Range<usize>) -> String {
    let start = pagination.sections.last().map_or(0, |solutions| solutions.page);
    let [first, last] =
        [entries.start, entries.end - 1].map(|at| start + at / pagination.solutions.count());
    match entries.len() {
        1 => format!("Solution on page {first}"),
        _ if first == last => format!("Solutions on page {first}"),
        _ => format!("Solutions on pages {first}–{last}"),
    }
}
