//! Grids whose blanks are spaces. A cell's place comes from the column in which it stands.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::labels::{is_counting, label_of};
use super::line::{count, is_blank, is_symbol};
use super::row::{Kind, Row};
use crate::shape::MAX_SIDE;
use crate::{Grid, Shape};

/// Lines that make a grid with spaces for blanks.
#[derive(Debug)]
pub(super) struct Aligned<'a> {
    /// The indices of the lines that are rows.
    pub rows: Vec<usize>,
    /// The cells in reading order, empty for a blank; `None` if the digits do not line up.
    pub cells: Option<Vec<&'a [u8]>>,
    /// The columns of a box, if bars show them.
    pub box_columns: Option<usize>,
}

/// Finds such a grid at the start of the lines. `side` is the one that the user gave.
pub(super) fn find(lines: &[Row], side: Option<usize>) -> Option<Aligned<'_>> {
    let first = lines.iter().take(3).find(|row| !is_rule(row))?;
    if first.line.view.iter().any(|&byte| is_bar(byte)) {
        between_bars(lines, side)
    } else {
        without_bars(lines, side.unwrap_or(9)).or_else(|| {
            [6, 4]
                .into_iter()
                .find_map(|side| without_bars(lines, side))
                .filter(|it| it.cells.is_some())
        })
    }
}

const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!')
}

fn is_rule(row: &Row) -> bool {
    let view = &row.line.view;
    matches!(row.kind, Kind::Rule | Kind::BlankRow) && view.iter().any(|c| b"-=+_*~#".contains(c))
}

/// A row cut at its bars.
struct Barred<'a> {
    before: &'a [u8],
    inner: Vec<&'a [u8]>,
    after: &'a [u8],
}

impl<'a> Barred<'a> {
    /// `None` unless the bars are evenly spaced. Two together count as one.
    fn of(view: &'a [u8]) -> Option<Self> {
        let mut parts = view.split(|&byte| is_bar(byte));
        let (before, after) = (parts.next()?, parts.next_back()?);
        let inner: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        inner.iter().all(|part| part.len() == inner[0].len()).then_some(Self {
            before,
            inner,
            after,
        })
    }

    fn spacing(&self) -> (usize, usize) {
        (self.inner.len(), self.inner.first().map_or(0, |part| part.len()))
    }
}

fn between_bars(lines: &[Row], side: Option<usize>) -> Option<Aligned<'_>> {
    let (mut indices, mut rows) = (Vec::new(), Vec::<Barred>::new());
    // The numbers of rows after which a gap or the end comes.
    let mut ends = Vec::new();
    for (index, row) in lines.iter().enumerate().take(4 * MAX_SIDE) {
        let is_alike =
            |it: &Barred| rows.first().is_none_or(|first| first.spacing() == it.spacing());
        if row.kind == Kind::Gap && !rows.is_empty() {
            ends.push(rows.len());
        } else if is_rule(row) {
            // Two rules together close one frame and open the next.
            ends.extend((index > 0 && is_rule(&lines[index - 1])).then_some(rows.len()));
        } else if let Some(barred) = Barred::of(&row.line.view).filter(is_alike) {
            indices.push(index);
            rows.push(barred);
        } else {
            break;
        }
    }
    ends.push(rows.len());
    let is_whole = |&side: &usize| {
        Shape::with_side(side).is_ok()
            && (ends.contains(&side) || side == 9 && ends[0] > 0 && ends[0].is_multiple_of(side))
    };
    let sides = side.map_or_else(|| [&[9][..], &ends].concat(), |side| vec![side]);
    let mut unplaced = None;
    for side in sides.into_iter().filter(is_whole) {
        let found =
            |cells, box_columns| Aligned { rows: indices[..side].to_vec(), cells, box_columns };
        let Some(boxes) = boxes(&rows[..side]) else { continue };
        let box_columns = side / boxes.per_row;
        match boxes.place(box_columns) {
            // Without a frame, only many blanks and no other kind tell a space from a lost cell.
            Some(cells)
                if cells.iter().any(|cell| cell.is_empty())
                    && (boxes.is_framed || boxes.has_only_digits(side)) =>
            {
                return Some(found(Some(cells), Some(box_columns)));
            }
            Some(_) => {}
            None if boxes.has_only_digits(side) => unplaced = unplaced.or(Some(found(None, None))),
            None => {}
        }
    }
    unplaced
}

/// The parts of some rows between their bars, all of one width.
struct Boxes<'a> {
    /// Each with the place of its first character in that width.
    parts: Vec<(&'a [u8], usize)>,
    per_row: usize,
    width: usize,
    is_framed: bool,
    /// Whether the width was measured from the digits, for want of two bars.
    is_guessed: bool,
}

/// The outer bars may be a frame, with labels outside it, or may part the outer boxes from the rest.
fn boxes<'a>(rows: &[Barred<'a>]) -> Option<Boxes<'a>> {
    let (side, (inner, mut width)) = (rows.len(), rows[0].spacing());
    let is_margin = |of: &dyn Fn(&Barred<'a>) -> &'a [u8]| {
        let texts = || rows.iter().map(|row| of(row).trim_ascii());
        let label = |text: &[u8]| label_of(text.strip_suffix(b":").unwrap_or(text));
        texts().all(<[u8]>::is_empty)
            || texts().map(label).collect::<Option<Vec<_>>>().is_some_and(|all| is_counting(&all))
    };
    let is_framed = inner > 0 && is_margin(&|row| row.before) && is_margin(&|row| row.after);
    let per_row = if is_framed { inner } else { inner + 2 };
    if !side.is_multiple_of(per_row) {
        return None;
    }
    if inner == 0 {
        let reach = |row: &Barred| {
            row.before.trim_ascii_start().len().max(row.after.trim_ascii_end().len())
        };
        let is_padded = rows.iter().all(|row| row.after.first().is_none_or(|&byte| byte == b' '));
        width = rows.iter().map(reach).max()? + usize::from(is_padded);
    }
    let mut parts = Vec::new();
    for row in rows {
        let before = row.before.trim_ascii_start();
        if !is_framed {
            parts.push((before, width.checked_sub(before.len())?));
        }
        parts.extend(row.inner.iter().map(|&part| (part, 0)));
        parts.extend((!is_framed).then_some((row.after, 0)));
    }
    Some(Boxes { parts, per_row, width, is_framed, is_guessed: inner == 0 })
}

impl<'a> Boxes<'a> {
    /// The cells, if the words of each column of cells share a column of text.
    fn place(&self, columns: usize) -> Option<Vec<&'a [u8]>> {
        let mut cells = Vec::new();
        let mut shared = vec![None::<Range<usize>>; columns];
        for &(part, offset) in &self.parts {
            let start = cells.len();
            cells.resize(start + columns, &part[..0]);
            for word in words(part, self.width + 1 < 2 * columns) {
                let span = word.start + offset..word.end + offset;
                let column = (span.start + span.end) * columns / (2 * self.width).max(1);
                let common = shared.get_mut(column)?.get_or_insert(span.clone());
                *common = common.start.max(span.start)..common.end.min(span.end);
                if common.start >= common.end || !cells[start + column].is_empty() {
                    return None;
                }
                cells[start + column] = &part[word];
            }
        }
        (!self.is_guessed || shared.iter().all(Option::is_some)).then_some(cells)
    }

    /// Whether there are too few digits for a full board, and nothing else.
    fn has_only_digits(&self, side: usize) -> bool {
        let text = || self.parts.iter().flat_map(|(part, _)| part.iter().copied());
        text().all(|byte| byte == b' ' || is_symbol(byte) && byte != b'0')
            && text().filter(|&byte| byte != b' ').count() <= side * (side - 1)
    }
}

/// The places of the words of a text, or of its single characters if cells touch.
fn words(text: &[u8], cells_touch: bool) -> impl Iterator<Item = Range<usize>> {
    let runs = text.chunk_by(move |a, b| !cells_touch && *a != b' ' && *b != b' ');
    let spans = runs.scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    });
    spans.filter(|span| text[span.start] != b' ')
}

fn without_bars(lines: &[Row], side: usize) -> Option<Aligned<'_>> {
    let is_row = |row: &Row| {
        let is_cell = |&byte: &u8| {
            byte == b' ' || is_symbol(byte) && byte != b'0' && (side > 9 || byte <= b'9')
        };
        row.line.view.iter().all(is_cell) && count(&row.line.view, |c| c != b' ') <= side
    };
    let is_empty = |index: usize| lines[index].kind == Kind::Gap;
    // An empty line at either end is a row only if it still has its spaces.
    let can_be_outer = |index: usize| !is_empty(index) || lines[index].line.view.len() >= side;
    if !is_row(&lines[0]) || !can_be_outer(0) {
        return None;
    }
    let height = Shape::with_side(side).ok()?.box_rows();
    let banded = (0..side).map(|row| row + row / height).collect();
    let fits = |rows: &Vec<usize>| {
        let last = rows[side - 1];
        let is_part = |index: usize| match rows.contains(&index) {
            true => is_row(&lines[index]),
            false => is_empty(index) || is_rule(&lines[index]),
        };
        let has_blanks = |row: &Row| row.line.view.iter().any(|&c| is_blank(c) || c == b'0');
        let goes_on = |row: &Row| {
            row.kind != Kind::Gap
                && (is_row(row) || row.kind == Kind::Sure && has_blanks(row) && row.alone.is_none())
        };
        last < lines.len()
            && (0..=last).all(is_part)
            && can_be_outer(last)
            && !lines.get(last + 1).is_some_and(goes_on)
    };
    let rows = [banded, (0..side).collect()].into_iter().find(fits)?;
    let views: Vec<&[u8]> = rows.iter().map(|&index| &lines[index].line.view[..]).collect();
    let digits: usize = views.iter().map(|view| count(view, |byte| byte != b' ')).sum();
    let has_hole = views.iter().any(|view| view.trim_ascii().contains(&b' '));
    let is_grid = has_hole
        && (side..=side * (side - 1)).contains(&digits)
        && 3 * rows.iter().filter(|&&index| is_empty(index)).count() <= side;
    is_grid.then(|| Aligned { cells: on_lattice(&views), rows, box_columns: None })
}

/// The cells of rows without bars, if just one even spacing of columns fits their digits.
fn on_lattice<'a>(views: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    let side = views.len();
    let shape = Shape::with_side(side).ok()?;
    let mut used: Vec<usize> =
        views.iter().flat_map(|view| words(view, true)).map(|word| word.start).collect();
    used.sort_unstable();
    used.dedup();
    // Lines that were trimmed do not show an empty outer column.
    let is_padded = views.iter().all(|view| view.len() == views[0].len());
    let (first, width) = (*used.first()?, views.iter().map(|view| view.len()).max()?);
    let mut found: Option<Vec<&[u8]>> = None;
    for origin in if is_padded { first.saturating_sub(8) } else { first }..=first {
        for (pitch, gap) in (1..=4).flat_map(|pitch| (0..=4).map(move |gap| (pitch, gap))) {
            let columns =
                (0..side).map(|index| origin + index * pitch + index / shape.box_columns() * gap);
            let last = columns.clone().next_back()?;
            let is_inside = if is_padded { last < width } else { used.last() == Some(&last) };
            if !is_inside || !used.iter().all(|&at| columns.clone().any(|column| column == at)) {
                continue;
            }
            let cell =
                |view: &'a [u8], at: usize| view.get(at..=at).unwrap_or(&view[..0]).trim_ascii();
            let cells: Vec<_> = views
                .iter()
                .flat_map(|view| columns.clone().map(move |at| cell(view, at)))
                .collect();
            if *found.get_or_insert_with(|| cells.clone()) != cells {
                return None;
            }
        }
    }
    // Where the ends of lines were trimmed, spaces may have been lost at their starts too.
    let is_indented = views.iter().any(|view| view.len() > first && view[first] == b' ');
    found.filter(|cells| is_padded || is_indented && !clashes(cells, shape))
}

fn clashes(cells: &[&[u8]], shape: Shape) -> bool {
    let value =
        |cell: &&[u8]| cell.first().and_then(|&c| char::from(c).to_digit(36)).unwrap_or(0) as u8;
    let values: Vec<u8> = cells.iter().map(value).collect();
    Grid::from_values(shape, &values).is_ok_and(|grid| grid.clashes().next().is_some())
}
