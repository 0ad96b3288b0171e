//! The title page and the contents.

use super::canvas::{Anchor, Canvas, TextStyle};
use super::error::Result;
use super::fonts::FontChoice;
use super::layout::Area;
use super::pages::Section;
use super::{Book, Entry};

const LEADING: f32 = 1.25;

/// The title above a rule; beneath it the subtitle, and at the foot the author.
pub fn title_page(canvas: &mut Canvas<'_, '_>, book: &Book, body: Area) -> Result<()> {
    let unit = body.width / 30.0;
    let rule = body.top + 0.4 * body.height;
    let room = |height: f32| Area { height, ..body };

    let (lines, style) =
        fit(canvas, &book.title, FontChoice::OwnBold, 3.0 * unit, room(0.3 * body.height))?;
    let first = rule - 2.0 * unit - LEADING * style.size * (lines.len() as f32 - 1.0);
    centre(canvas, &lines, style, (body.middle(), first))?;
    canvas.rule((body.middle() - 3.0 * unit, rule), (body.middle() + 3.0 * unit, rule), 1.5);

    let subtitle = book.subtitle.clone().unwrap_or_else(|| summary(book));
    let (lines, style) =
        fit(canvas, &subtitle, FontChoice::OwnRegular, 1.2 * unit, room(0.25 * body.height))?;
    centre(canvas, &lines, style, (body.middle(), rule + 2.8 * unit))?;

    let author = book.author.as_deref().unwrap_or_default();
    let (lines, style) =
        fit(canvas, author, FontChoice::OwnRegular, 1.1 * unit, room(0.12 * body.height))?;
    centre(canvas, &lines, style, (body.middle(), body.top + 0.85 * body.height))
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

/// The lines of a text at the largest size up to `size` at which it fills no more than the room.
fn fit(
    canvas: &mut Canvas<'_, '_>,
    text: &str,
    choice: FontChoice,
    largest: f32,
    room: Area,
) -> Result<(Vec<String>, TextStyle)> {
    let mut size = largest;
    loop {
        let lines = canvas.fonts.wrap(text, choice, room.width / size)?;
        let words = |line: &str| line.split(' ').filter(|word| !word.is_empty()).count();
        let splits_a_word = lines.iter().map(|line| words(line)).sum::<usize>() > words(text);
        // Scripts that are written without spaces would otherwise shrink to nothing.
        let too_wide = splits_a_word && size > 0.6 * largest;
        if !too_wide && lines.len() as f32 * LEADING * size <= room.height {
            return Ok((lines, TextStyle::black(choice, size)));
        }
        size *= 0.9;
    }
}

fn centre(
    canvas: &mut Canvas<'_, '_>,
    lines: &[String],
    style: TextStyle,
    (x, y): (f32, f32),
) -> Result<()> {
    lines.iter().enumerate().try_for_each(|(index, line)| {
        canvas.text(line, style, Anchor::Middle, (x, y + index as f32 * LEADING * style.size))
    })
}

/// The sections with their pages, and the rules of the game.
pub fn contents(
    canvas: &mut Canvas<'_, '_>,
    book: &Book,
    sections: &[Section],
    body: Area,
) -> Result<()> {
    let size = 7.5 + body.width / 110.0;
    let (left, right) = (body.left + 0.1 * body.width, body.right() - 0.1 * body.width);
    let (heading, plain) = (
        TextStyle::black(FontChoice::Bold, 1.5 * size),
        TextStyle::black(FontChoice::Regular, size),
    );
    let mut y = body.top + 0.14 * body.height;

    canvas.text("Contents", heading, Anchor::Left, (left, y))?;
    y += 1.2 * size;
    canvas.rule((left, y), (right, y), 0.35);
    for Section { name, entries, page } in sections {
        y += 1.6 * size;
        let puzzles = match entries.len() {
            1 => format!("Puzzle {}", entries.end),
            _ => format!("Puzzles {}–{}", entries.start + 1, entries.end),
        };
        canvas.text(name, TextStyle::black(FontChoice::Bold, size), Anchor::Left, (left, y))?;
        canvas.text(
            &puzzles,
            TextStyle::grey(FontChoice::Regular, size),
            Anchor::Left,
            (left + 8.0 * size, y),
        )?;
        canvas.text(&page.to_string(), plain, Anchor::Right, (right, y))?;
        y += 0.9 * size;
        canvas.rule((left, y), (right, y), 0.35);
    }

    y += 5.0 * size;
    canvas.text("How to play", heading, Anchor::Left, (left, y))?;
    y += 0.6 * size;
    for line in canvas.fonts.wrap(&rules(book), FontChoice::Regular, (right - left) / size)? {
        y += 1.5 * size;
        canvas.text(&line, plain, Anchor::Left, (left, y))?;
    }
    Ok(())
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
