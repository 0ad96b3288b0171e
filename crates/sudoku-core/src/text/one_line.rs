//! A whole puzzle on one line, perhaps among other fields or inside a link.

use alloc::format;
use alloc::vec::Vec;

use super::cells::{
    CellError, Reading, from_characters, from_sukaku, from_words, is_blank_word, shape_for,
};
use super::error::{ParseError, Setting, counted};
use super::hodoku;
use super::line::{Line, count, find, has_capitalised_word, is_blank, is_hash, is_symbol};
use super::reading::ReadOptions;
use super::solo;
use super::split::{is_sukaku_row, unquote};
use super::variants::variant_named;
use super::work::extends;
use crate::shape::MAX_SIDE;
use crate::{Puzzle, Shape};

/// The cells of the smallest board. A line of this many can also be a row of a 16×16 one.
const SMALLEST: usize = 16;

/// What a line is, taken alone.
#[derive(Debug)]
pub(super) enum Alone {
    /// A puzzle, or something that can only have been meant as one.
    Puzzle(Result<Reading, ParseError>),
    /// A puzzle, unless the lines round it make it a row.
    Perhaps(Reading),
    /// No puzzle.
    Nothing,
}

pub(super) fn read(line: &Line, options: ReadOptions) -> Alone {
    if let Some(read) = hodoku::read(line, options).or_else(|| solo::read(line, options)) {
        return Alone::Puzzle(read);
    }
    if line.view.len() < SMALLEST {
        return Alone::Nothing;
    }
    if let Some(reading) = read_spaced(line, options) {
        return Alone::Perhaps(reading);
    }
    let is_link = line.source.contains("://");
    let parts_fields = |byte: &u8| match byte {
        b'.' | b'0'..=b'9' => false,
        b'?' => is_link,
        _ => b" \t,;:|=\"'`&/()[]{}<>#!".contains(byte),
    };
    let fields: Vec<&[u8]> =
        line.view.split(parts_fields).filter(|field| !field.is_empty()).collect();
    if let Some(refusal) = refusal(line, &fields) {
        return Alone::Puzzle(Err(refusal));
    }
    let (read, is_bare) = match read_parted(line, &fields, options) {
        Some(read) => (read, true),
        None => match read_run(line, &fields, options) {
            Some(read) => (read, fields.len() == 1),
            None if is_link && find(&line.view, b"?bd=").is_some() => {
                let message = "this link does not hold its puzzle as 81 digits";
                return Alone::Puzzle(Err(line.error(line.trimmed(), message)));
            }
            None => return Alone::Nothing,
        },
    };
    match read {
        Ok(reading) if is_bare && could_be_a_row(line, &reading, options) => {
            Alone::Perhaps(reading)
        }
        read => Alone::Puzzle(read),
    }
}

/// The fault of a line that would be misread as a plain puzzle.
fn refusal(line: &Line, fields: &[&[u8]]) -> Option<ParseError> {
    if fields.len() < 2 {
        return None;
    }
    if is_triples(fields) {
        let message = "these seem to be triples of a row, a column and a digit, in an order that \
                       they do not state; write the grid instead";
        return Some(line.error(line.trimmed(), message));
    }
    // One pass with no early exit, which is quick, clears nearly every line.
    line.view
        .iter()
        .fold(false, |any, byte| any | matches!(byte, b'/' | b'?' | b'k'))
        .then_some(())?;
    line.view.split(|byte| b" \t,;\"'()<>".contains(byte)).find_map(|word| {
        let kind = if matches!(word, [b'0'..=b'9', b'x', ..]) && find(word, b":k:").is_some() {
            "killer"
        } else {
            word.iter().find(|byte| matches!(byte, b'/' | b'?'))?;
            // A host may be named after a variant, and have classic puzzles too.
            let address = find(word, b"://").map_or(word, |at| &word[at + 3..]);
            let path = &address[address.iter().position(|byte| b"/?".contains(byte))?..];
            path.split(|byte| b"/?&=#".contains(byte)).find(|part| resembles_cells(part))?;
            variant_named(str::from_utf8(path).ok()?)?
        };
        Some(
            line.error(
                word,
                format!("this is a variant ({kind}), whose rules are not read from here"),
            ),
        )
    })
}

/// Whether the fields are three digits each, or come in threes, and rise as a list of clues does.
fn is_triples(fields: &[&[u8]]) -> bool {
    let length = fields[0].len();
    let is_digits =
        |field: &&[u8]| field.len() == length && field.iter().all(|c| matches!(c, b'1'..=b'9'));
    if ![1, 3].contains(&length) || fields.len() * length < 3 * 17 || !fields.iter().all(is_digits)
    {
        return false;
    }
    let digits = fields.concat();
    digits.len().is_multiple_of(3) && digits.chunks(3).is_sorted_by(|a, b| a < b)
}

fn could_be_a_row(line: &Line, reading: &Reading, options: ReadOptions) -> bool {
    let givens = reading.position.givens();
    match givens.shape().side() {
        4 if reading.position.starting_candidates().is_none() => {
            let repeats = |digit| count(givens.values(), |value| value == digit) > 1;
            options.shape.is_none() && !(1..=4).any(repeats)
        }
        9 if givens.clue_count() == 0 => is_rule(line.trimmed()),
        9 => is_sukaku_row(givens.values().iter().map(|&value| value + b'0')),
        _ => false,
    }
}

fn is_rule(text: &[u8]) -> bool {
    !text.iter().any(|&byte| is_symbol(byte)) && text.iter().any(|byte| b"-_*+~".contains(byte))
}

/// The side of the board that has this many cells.
fn side_with(cells: usize) -> Option<usize> {
    let side = cells.isqrt();
    (side * side == cells && Shape::with_side(side).is_ok()).then_some(side)
}

/// Reads a line of just 81 numerals and spaces, with a space for each blank. Its givens must not
/// clash, as those of a padded row of numbers or candidates nearly always would.
fn read_spaced(line: &Line, options: ReadOptions) -> Option<Reading> {
    let is_spaced = line.view.len() == 81
        && line.view.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && (17..=64).contains(&count(&line.view, |byte| byte != b' '));
    let dotted = |&byte: &u8| if byte == b' ' { b'.' } else { byte };
    let cells: Vec<u8> = is_spaced.then(|| line.view.iter().map(dotted).collect())?;
    let reading = from_characters(&cells, shape_for(9, None, options).ok()?, options).ok()?;
    let clashes = reading.position.givens().clashes().next().is_some();
    (!clashes).then_some(reading)
}

/// Reads a puzzle whose cells, boxes or rows are parted from each other.
fn read_parted(
    line: &Line,
    fields: &[&[u8]],
    options: ReadOptions,
) -> Option<Result<Reading, ParseError>> {
    if fields.len() < 3 && count(&line.view, |byte| b",;\t".contains(&byte)) < SMALLEST - 1 {
        return None;
    }
    line.view.iter().find(|&&byte| is_symbol(byte) || byte == b'.')?;
    let cells = delimited_cells(line)
        .or_else(|| grouped_cells(fields))
        .or_else(|| word_cells(fields))
        .or_else(|| unwrapped_cells(fields))?;
    let read = shape_for(cells.len().isqrt(), None, options)
        .and_then(|shape| from_words(&cells, shape, options))
        .map_err(|error| {
            let part = error.cell.map_or(line.trimmed(), |cell| cells[cell]);
            error.locate(line, part)
        });
    if cells.len() == SMALLEST {
        let is_framed = line.trimmed().starts_with(b"|");
        let has_groups = cells.iter().any(|cell| cell.len() > 1 && !is_blank_word(cell));
        return read.ok().filter(|_| !is_framed && !has_groups).map(Ok);
    }
    Some(uneven_rows(line).map_or(read, Err))
}

/// The cells of `,,6,3,9,,,,…`, where an empty field is a blank.
fn delimited_cells(line: &Line) -> Option<Vec<&[u8]>> {
    b",;\t".iter().find_map(|delimiter| {
        let mut cells: Vec<&[u8]> =
            line.view.split(|byte| byte == delimiter).map(unquote).collect();
        if side_with(cells.len()).is_none() {
            cells.pop_if(|last| last.is_empty());
        }
        side_with(cells.len())?;
        cells.iter().all(|cell| cell.len() <= 2 || is_blank_word(cell)).then_some(cells)
    })
}

/// The cells of `..6 39. ... …`: groups of one length, with a few other fields at the most.
fn grouped_cells<'a>(fields: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    let runs = fields.chunk_by(|a, b| a.len() == b.len());
    let run = runs.max_by_key(|run| run.len() * run[0].len()).filter(|run| run.len() > 2)?;
    let (length, others) = (run[0].len(), fields.len() - run.len());
    let side = side_with(run.len() * length)?;
    let is_regular = side.is_multiple_of(length) || length.is_multiple_of(side);
    let are_candidates =
        length > 1 && run.iter().all(|group| group.is_sorted_by(|a, b| a < b) && group[0] > b'0');
    let are_cells = run.iter().all(|group| !has_capitalised_word(group) && !is_rule_piece(group))
        && (length != 2 || side < 10);
    (is_regular && are_cells && !are_candidates && others <= if side == 4 { 0 } else { 6 })
        .then(|| run.iter().flat_map(|group| group.chunks(1)).collect())
}

fn is_rule_piece(group: &[u8]) -> bool {
    group.contains(&b'+')
}

/// The cells of `10 . 3 16 …` or of `1258 1458 6 …`.
fn word_cells<'a>(fields: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    if fields.len() == 81 && fields.chunks(9).all(|row| is_sukaku_row(row.concat().into_iter())) {
        return Some(fields.to_vec());
    }
    let is_cell = |field: &&[u8]| is_blank_word(field) || field.iter().all(u8::is_ascii_digit);
    let cells = &fields[fields.iter().position(is_cell)?..=fields.iter().rposition(is_cell)?];
    side_with(cells.len())?;
    let is_whole = cells.len() > SMALLEST || cells.len() == fields.len();
    (is_whole && cells.iter().all(is_cell)).then(|| cells.to_vec())
}

/// The cells of a drawn 9×9 grid that has lost its line ends.
fn unwrapped_cells<'a>(fields: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    let is_cell = |field: &&[u8]| find(field, b"---").is_none() || !is_rule(field);
    let cells: Vec<&[u8]> = fields.iter().copied().filter(is_cell).collect();
    (cells.len() < fields.len()).then(|| word_cells(&cells))?.filter(|cells| cells.len() == 81)
}

/// The fault of a line whose cells add up, but whose rows, parted by `;` or `/`, do not.
fn uneven_rows(line: &Line) -> Option<ParseError> {
    let words =
        |row: &[u8]| row.split(|byte| b" ,".contains(byte)).filter(|w| !w.is_empty()).count();
    let rows: Vec<&[u8]> =
        line.view.split(|byte| b";/".contains(byte)).filter(|row| words(row) > 3).collect();
    let row =
        rows.iter().skip(1).find(|row| rows.len() > 5 && words(row).abs_diff(rows.len()) == 1)?;
    let message =
        format!("this row has {}, where {} are needed", counted(words(row), "cell"), rows.len());
    Some(line.error(row.trim_ascii(), message))
}

/// Reads the puzzle that stands in one field, as an unbroken run of cells.
fn read_run(
    line: &Line,
    fields: &[&[u8]],
    options: ReadOptions,
) -> Option<Result<Reading, ParseError>> {
    if let Some(wanted) =
        options.field.filter(|_| fields.iter().any(|field| resembles_cells(field)))
    {
        return Some(match fields.get(wanted.get() - 1) {
            Some(field) => read_field(line, field, options),
            None => Err(line.error(line.trimmed(), format!("this line has no field {wanted}"))),
        });
    }
    let mut found = Vec::new();
    for (index, &field) in fields.iter().enumerate().filter(|(_, field)| field.len() >= SMALLEST) {
        if is_rule(field)
            && (field.len() != 81 || line.trimmed().iter().any(|&byte| byte != field[0]))
        {
            continue;
        }
        match read_field(line, field, options) {
            Err(_) if !resembles_cells(field) => {}
            read => found.push((index, field.len(), read)),
        }
    }
    // Much shorter runs are numbers or hashes.
    let longest = found.iter().map(|(_, length, _)| *length).max()?;
    found.retain(|(_, length, _)| length * 5 > longest * 4 || *length >= 81);
    let is_solution =
        |read: &Result<Reading, _>| read.as_ref().is_ok_and(|r| r.position.givens().is_full());
    if found.iter().all(|(.., read)| is_solution(read)) && found.len() <= 2 {
        found.truncate(1);
    } else if found.iter().any(|(.., read)| !is_solution(read)) {
        found.retain(|(.., read)| !is_solution(read));
    }
    let mut found = found.into_iter();
    let (first_index, _, first) = found.next()?;
    let second = found.find(|(.., other)| match (&first, other) {
        (Ok(first), Ok(other)) => !extends(other.position.givens(), first.position.givens()),
        _ => false,
    });
    Some(match second {
        Some((index, ..)) => {
            let message =
                format!("fields {} and {} could each be the puzzle", first_index + 1, index + 1);
            Err(line.error(fields[index], message).with_setting(Some(Setting::Field)))
        }
        None => first,
    })
}

fn read_field(line: &Line, field: &[u8], options: ReadOptions) -> Result<Reading, ParseError> {
    let Some(side) = (4..=MAX_SIDE).find(|side| side.pow(3) == field.len()) else {
        return hodoku::read_with_tail(line, field, options);
    };
    let sukaku =
        shape_for(side, None, options).and_then(|shape| from_sukaku(field, shape, options));
    let locate = |error: CellError| {
        let part = error.cell.map_or(field, |at| &field[at..=at]);
        error.locate(line, part)
    };
    // 64 characters are also an 8×8 grid, in which more than eight such digits would clash.
    if side == 4 && (sukaku.is_err() || count(field, |c| is_symbol(c) && c != b'0') <= 8) {
        let shape = shape_for(8, None, options);
        return shape.and_then(|shape| from_characters(field, shape, options)).map_err(locate);
    }
    sukaku.map_err(locate)
}

/// Whether a field that is too long for a row was meant as cells, and is no hash or address.
fn resembles_cells(field: &[u8]) -> bool {
    let plain = count(field, |byte| byte.is_ascii_digit() || is_blank(byte));
    let is_mostly_cells = plain * 100 >= field.len() * 85 || find(field, b"..").is_some();
    field.len() > MAX_SIDE
        && !is_hash(field)
        && if has_capitalised_word(field) {
            plain >= 70 && !field.starts_with(b"---")
        } else {
            is_mostly_cells || (field.len() >= 70 && field.iter().all(u8::is_ascii_alphanumeric))
        }
}
