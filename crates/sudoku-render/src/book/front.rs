//! The title page and the contents.

use super::description::{Book, Entry};
use super::ink::{THINNEST_LINE, black, grey, rule};
use super::pagination::Section;
use crate::frame::{Frame, Item};
use crate::geometry::{Area, Point};
use crate::pdf::error::Result;
use crate::pdf::fonts::Fonts;
use crate::style::{Anchor, FontChoice, TextStyle};

const LEADING: f32 = 1.25;

/// The title above a rule; beneath it the subtitle, and at the foot the author.
pub fn title_page(book: &Book, body: Area, fonts: &mut Fonts<'_>) -> Result<Frame> {
    let (unit, middle) = (body.width / 30.0, body.centre().x);
    let rule_at = body.top + 0.4 * body.height;
    let room = |share: f32| Area { height: share * body.height, ..body };
    let mut frame = vec![rule(middle - 3.0 * unit, middle + 3.0 * unit, rule_at, 1.5)];
    let mut write = |(lines, style): (Vec<String>, TextStyle), first_baseline: f32| {
        for (index, line) in lines.iter().enumerate() {
            let y = first_baseline + index as f32 * LEADING * style.size;
            frame.push(Item::text(line, style, Anchor::Middle, Point::new(middle, y)));
        }
    };

    let (lines, style) = fit(fonts, &book.title, FontChoice::OwnBold, 3.0 * unit, room(0.3))?;
    let first = rule_at - 2.0 * unit - LEADING * style.size * (lines.len() as f32 - 1.0);
    write((lines, style), first);

    let subtitle = book.subtitle.clone().unwrap_or_else(|| summary(book));
    let subtitle = fit(fonts, &subtitle, FontChoice::OwnRegular, 1.2 * unit, room(0.25))?;
    write(subtitle, rule_at + 2.8 * unit);

    let author = book.author.as_deref().unwrap_or_default();
    let author = fit(fonts, author, FontChoice::OwnRegular, 1.1 * unit, room(0.12))?;
    write(author, body.top + 0.85 * body.height);
    Ok(frame)
}

/// Such as `200 puzzles, from easy to expert`.
fn summary(book: &Book) -> String {
    let levels = || book.entries.iter().map(|entry| entry.level);
    match (book.entries.len(), levels().min(), levels().max()) {
        (1, Some(level), _) => format!("One {level} puzzle"),
        (count, Some(low), Some(high)) if low == high => format!("{count} {low} puzzles"),
        (count, Some(low), Some(high)) => format!("{count} puzzles, from {low} to {high}"),
        _ => String::new(),
    }
}

/// The lines of a text at the largest size up to `largest` at which it fills no more than the room.
fn fit(
    fonts: &mut Fonts<'_>,
    text: &str,
    font: FontChoice,
    largest: f32,
    room: Area,
) -> Result<(Vec<String>, TextStyle)> {
    let mut size = largest;
    loop {
        let lines = fonts.wrap(text, font, room.width / size)?;
        let words = |line: &str| line.split(' ').filter(|word| !word.is_empty()).count();
        let splits_a_word = lines.iter().map(|line| words(line)).sum::<usize>() > words(text);
        // Scripts that are written without spaces would otherwise shrink to nothing.
        let too_wide = splits_a_word && size > 0.6 * largest;
        if !too_wide && lines.len() as f32 * LEADING * size <= room.height {
            return Ok((lines, black(font, size)));
        }
        size *= 0.9;
    }
}

/// The sections with their pages, and the rules of the game.
pub fn contents(
    book: &Book,
    sections: &[Section],
    body: Area,
    fonts: &mut Fonts<'_>,
) -> Result<Frame> {
    let size = 7.5 + body.width / 110.0;
    let (left, right) = (body.left + 0.1 * body.width, body.right() - 0.1 * body.width);
    let (heading, plain) = (black(FontChoice::Bold, 1.5 * size), black(FontChoice::Regular, size));
    let text = |text: &str, style, x, y| Item::text(text, style, Anchor::Left, Point::new(x, y));
    let mut y = body.top + 0.14 * body.height;

    let mut frame = vec![text("Contents", heading, left, y)];
    y += 1.2 * size;
    frame.push(rule(left, right, y, THINNEST_LINE));
    for Section { name, entries, page } in sections {
        y += 1.6 * size;
        let puzzles = match entries.len() {
            1 => format!("Puzzle {}", entries.end),
            _ => format!("Puzzles {}–{}", entries.start + 1, entries.end),
        };
        frame.push(text(name, black(FontChoice::Bold, size), left, y));
        frame.push(text(&puzzles, grey(FontChoice::Regular, size), left + 8.0 * size, y));
        frame.push(Item::text(page, plain, Anchor::Right, Point::new(right, y)));
        y += 0.9 * size;
        frame.push(rule(left, right, y, THINNEST_LINE));
    }

    y += 5.0 * size;
    frame.push(text("How to play", heading, left, y));
    y += 0.6 * size;
    for line in fonts.wrap(&rules(book), FontChoice::Regular, (right - left) / size)? {
        y += 1.5 * size;
        frame.push(text(&line, plain, left, y));
    }
    Ok(frame)
}

fn rules(book: &Book) -> String {
    let mut alphabets = book.entries.iter().map(alphabet);
    let symbols = match alphabets.next() {
        Some(first) if alphabets.all(|other| other == first) => first,
        _ => "the puzzle’s symbols".to_owned(),
    };
    format!(
        "Fill the empty cells so that every row, every column and every outlined box holds each of \
         {symbols} exactly once. Every puzzle has one solution. In the solutions at the back, the \
         givens are in bold."
    )
}

/// A puzzle's symbols in words.
fn alphabet(entry: &Entry) -> String {
    let digits = entry.shape().digits().iter();
    let symbols: Vec<_> = digits.map(|digit| entry.symbols.symbol(digit).to_string()).collect();
    if symbols.iter().zip(1..).all(|(symbol, number)| symbol.parse() == Ok(number)) {
        format!("the numbers from 1 to {}", symbols.len())
    } else {
        format!("the symbols {}", symbols.join(" "))
    }
}
