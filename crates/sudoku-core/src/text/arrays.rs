//! Arrays in JSON or in source code. Each innermost list becomes a line of its own, however the
//! text is wrapped, so that the readers of rows and of lines can do the rest.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::cells::is_blank_word;
use super::line::{Line, count, find, is_blank};
use crate::shape::MAX_SIDE;

/// What the reader is to take in place of a line.
#[derive(Debug)]
pub(super) enum Piece {
    /// A list of cells, one string of a list, or a line that is no part of an array.
    Line(Line),
    /// The end of a list of lists.
    End,
}

/// The state between the lines of an array.
#[derive(Debug, Default)]
pub(super) struct Arrays {
    /// The parts so far of a list that is still open, and has no list inside it.
    open: Option<Vec<Line>>,
    /// The items in those parts.
    items: usize,
    /// Whether some of them are holes, so that lines need not be rows.
    has_holes: bool,
    /// Whether the last bracket closed a list of cells.
    after_list: bool,
}

impl Arrays {
    pub fn push(&mut self, mut line: Line) -> Vec<Piece> {
        let is_bracket = |byte: &u8| b"[]{}()".contains(byte);
        let has_brackets = line.source.contains(['[', ']', '{', '}', '(', ')']);
        if self.open.is_none() && (!has_brackets || is_sentence(&line.view)) {
            return vec![Piece::Line(line)];
        }
        let original = line.clone();
        let comment = [find(&line.view, b" //"), find(&line.view, b",//"), find(&line.view, b" #")];
        if let Some(start) = comment.into_iter().flatten().min() {
            line.view.truncate(start + 1);
        }
        let (mut pieces, mut is_data, mut start) = (Vec::new(), false, 0);
        for segment in line.view.split_inclusive(is_bracket) {
            let bracket = segment.last().copied().filter(is_bracket);
            let end = start + segment.len() - usize::from(bracket.is_some());
            is_data |= self.extend_list(line.part(start..end), bracket, &mut pieces);
            start += segment.len();
        }
        // If taking the lists apart would lose a one-line puzzle, the line is kept whole instead.
        let lines = pieces.iter().filter_map(|piece| match piece {
            Piece::Line(line) => Some(line),
            Piece::End => None,
        });
        if lines.map(long_runs).sum::<usize>() < long_runs(&original) {
            pieces.retain(|piece| matches!(piece, Piece::Line(list) if list.number < line.number));
            (is_data, self.open) = (false, None);
        }
        let is_punctuation =
            line.view.iter().all(|byte| is_bracket(byte) || b" \t,;".contains(byte));
        let has_lists = pieces
            .iter()
            .any(|piece| matches!(piece, Piece::Line(list) if list.number == line.number));
        if !is_data && !has_lists && !(is_punctuation && (has_brackets || self.open.is_some())) {
            pieces.push(Piece::Line(original));
        }
        pieces
    }

    /// Passes on the parts of an unclosed list as plain lines.
    pub fn finish(&mut self) -> Vec<Piece> {
        self.open.take().unwrap_or_default().into_iter().map(Piece::Line).collect()
    }

    /// Takes the text up to a bracket, and that bracket. Returns whether the text was cells.
    fn extend_list(&mut self, part: Line, bracket: Option<u8>, pieces: &mut Vec<Piece>) -> bool {
        if matches!(bracket, Some(b'[' | b'{' | b'(')) {
            pieces.extend(self.finish());
            (self.open, self.items, self.has_holes) = (Some(Vec::new()), 0, false);
            return false;
        }
        let is_closed = bracket.is_some();
        let Some(parts) = &mut self.open else {
            if is_closed && mem::take(&mut self.after_list) {
                pieces.push(Piece::End);
            }
            return false;
        };
        let items = items(&part.view);
        // JavaScript leaves a hole where two commas meet.
        let fields = part.view.split(|&byte| byte == b',');
        let holes = fields.filter(|field| field.trim_ascii().is_empty()).count().saturating_sub(2);
        let mut is_data = !items.is_empty() || holes > 0;
        if !items.is_empty() && items.iter().all(|item| is_row_string(item)) {
            for item in items {
                let start = part.offset_of(item);
                pieces.push(Piece::Line(part.part(start + 1..start + item.len() - 1)));
            }
            pieces.extend(is_closed.then_some(Piece::End));
        } else if is_code(&items) || self.items > MAX_SIDE * MAX_SIDE {
            pieces.extend(self.finish());
            return false;
        } else if is_data {
            self.items += items.len() + holes;
            self.has_holes |= holes > 0;
            // `(12)` and `[9]` are no rows, unless they stand among rows.
            is_data = !is_closed || self.items >= 4 || (self.after_list && self.items > 1);
            if is_data {
                parts.push(part);
            }
        }
        if is_closed {
            self.close(pieces);
        }
        is_data
    }

    fn close(&mut self, pieces: &mut Vec<Piece>) {
        let parts = self.open.take().unwrap_or_default();
        self.after_list |= !parts.is_empty();
        // A flat list with a row on each line is read as rows, so that a short row is reported.
        let commas = |part: &Line| count(&part.view, |byte| byte == b',');
        let is_even = || parts.iter().all(|part| commas(part).abs_diff(commas(&parts[0])) <= 1);
        let are_rows = match self.has_holes {
            true => is_even() && !(80..=81).contains(&parts.iter().map(commas).sum::<usize>()),
            false => self.items.abs_diff(parts.len().pow(2)) < parts.len(),
        };
        if parts.len() >= 4 && are_rows {
            pieces.extend(parts.into_iter().map(Piece::Line).chain([Piece::End]));
        } else if let Some(joined) = parts.into_iter().reduce(|mut joined, part| {
            joined.append(&part);
            joined
        }) {
            pieces.push(Piece::Line(joined));
        }
    }
}

/// Whether the line is words with a few digits in brackets: `the quad (3, 5, 7, 9)`.
fn is_sentence(text: &[u8]) -> bool {
    text.first().is_some_and(u8::is_ascii_alphabetic)
        && count(text, |byte| b"[{(".contains(&byte)) == count(text, |byte| b"]})".contains(&byte))
        && count(text, |byte| byte.is_ascii_digit() || b".,".contains(&byte)) < 16
}

/// How many unbroken runs of cells in the line are long enough for a puzzle.
fn long_runs(line: &Line) -> usize {
    let runs = line.view.split(|&byte| !byte.is_ascii_alphanumeric() && !is_blank(byte));
    runs.filter(|run| run.len() >= 16 && count(run, |c| c.is_ascii_digit() || c == b'.') >= 4)
        .count()
}

/// Whether the items are something other than cells with a slip or two among them.
fn is_code(items: &[&[u8]]) -> bool {
    items.iter().filter(|item| !is_cell(item)).count() * 4 > items.len()
}

/// The words and quoted strings of a list.
fn items(mut text: &[u8]) -> Vec<&[u8]> {
    let parts = |byte: &u8| b" \t,;".contains(byte);
    let mut items = Vec::new();
    while let Some(start) = text.iter().position(|byte| !parts(byte)) {
        text = &text[start..];
        let length = match text[0] {
            quote @ (b'"' | b'\'') => {
                text[1..].iter().position(|&byte| byte == quote).map(|at| at + 2)
            }
            _ => text.iter().position(parts),
        };
        let (item, rest) = text.split_at(length.unwrap_or(text.len()));
        items.push(item);
        text = rest;
    }
    items
}

fn is_cell(item: &[u8]) -> bool {
    match item {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner.len() <= 2,
        [_] => item[0].is_ascii_alphanumeric() || is_blank(item[0]),
        [b'0'..=b'9', ..] => {
            item.len() <= 4 && item.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
        }
        _ => is_blank_word(item),
    }
}

fn is_row_string(item: &[u8]) -> bool {
    matches!(item, [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] if inner.len() > 2)
}
