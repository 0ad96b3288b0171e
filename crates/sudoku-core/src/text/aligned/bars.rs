//! Places cells between bars: the space from one bar to the next is shared evenly among them.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::lattice::on_lattice;
use super::placement::{Aligned, is_bar, is_rule, words};
use crate::Shape;
use crate::shape::MAX_SIDE;
use crate::text::labels::{is_counting, label_of};
use crate::text::line::is_symbol;
use crate::text::row::{Kind, Row};

/// A row cut at its bars.
struct Barred<'a> {
    before: &'a [u8],
    inner: Vec<&'a [u8]>,
    after: &'a [u8],
}

/// The text of one row in one box.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a [u8],
    /// The width of the box, and the place of the text in it.
    width: usize,
    offset: usize,
}

pub fn find(lines: &[Row], side: Option<usize>) -> Option<Aligned<'_>> {
    let (mut indices, mut rows) = (Vec::new(), Vec::<Barred>::new());
    // The numbers of rows after which a gap or the end comes.
    let mut ends = Vec::new();
    for (index, row) in lines.iter().enumerate().take(4 * MAX_SIDE) {
        let is_alike =
            |it: &Barred| rows.first().is_none_or(|first| first.widths().eq(it.widths()));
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
    sides.into_iter().filter(is_whole).find_map(|side| {
        let (cells, box_columns) = cells(&rows[..side])?;
        Some(Aligned { rows: indices[..side].to_vec(), cells, box_columns: Some(box_columns) })
    })
}

impl<'a> Barred<'a> {
    /// `None` unless the bars are about evenly spaced. Two together count as one.
    fn of(view: &'a [u8]) -> Option<Self> {
        let mut parts = view.split(|&byte| is_bar(byte));
        let (before, after) = (parts.next()?, parts.next_back()?);
        let inner: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        let is_even = inner.iter().all(|part| part.len().abs_diff(inner[0].len()) <= 1);
        is_even.then_some(Self { before, inner, after })
    }

    fn widths(&self) -> impl Iterator<Item = usize> {
        self.inner.iter().map(|part| part.len())
    }
}

/// The cells of as many rows as make a board, and the columns of a box. The outer bars may be a
/// frame, with labels outside it, or may part the outer boxes from the rest.
fn cells<'a>(rows: &[Barred<'a>]) -> Option<(Vec<&'a [u8]>, usize)> {
    let (side, inner) = (rows.len(), rows[0].inner.len());
    let is_margin = |of: &dyn Fn(&Barred<'a>) -> &'a [u8]| {
        let texts = || rows.iter().map(|row| of(row).trim_ascii());
        let label = |text: &[u8]| label_of(text.strip_suffix(b":").unwrap_or(text));
        texts().all(<[u8]>::is_empty)
            || texts().map(label).collect::<Option<Vec<_>>>().is_some_and(|all| is_counting(&all))
    };
    let is_framed = inner > 0
        && side.is_multiple_of(inner)
        && is_margin(&|row| row.before)
        && is_margin(&|row| row.after);
    let boxes = if is_framed { inner } else { inner + 2 };
    let columns = Some(side / boxes).filter(|columns| columns * boxes == side)?;
    let width = rows[0].widths().next().or_else(|| outer_width(rows))?;
    let mut parts = Vec::new();
    for Barred { before, inner, after } in rows {
        let before = before.trim_ascii_start();
        if !is_framed {
            parts.push(Part { text: before, width, offset: width.checked_sub(before.len())? });
        }
        parts.extend(inner.iter().map(|&text| Part { text, width: text.len(), offset: 0 }));
        parts.extend((!is_framed).then_some(Part { text: after, width, offset: 0 }));
    }
    let cells = match boxes {
        1 => on_lattice(&parts.iter().map(|part| part.text).collect::<Vec<_>>())?,
        _ if width + 1 < 2 * columns => place(&parts, boxes, columns, true)?,
        // On a small board, digits that touch are cells if they can be, and otherwise candidates.
        _ if side <= 9 => {
            place(&parts, boxes, columns, true).or_else(|| place(&parts, boxes, columns, false))?
        }
        _ => place(&parts, boxes, columns, false)?,
    };

    let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
    // Without a frame, only many blanks and no other kind tell a space from a lost cell.
    let is_digit = |cell: &&[u8]| cell.iter().all(|&byte| is_symbol(byte)) && *cell != b"0";
    let are_blanks =
        if is_framed { blanks > 0 } else { blanks >= side && cells.iter().all(is_digit) };
    // A width that was measured from the digits is right only if an outer column has some.
    let is_used =
        |column: usize| cells.iter().skip(column).step_by(columns).any(|it| !it.is_empty());
    (are_blanks && (inner > 0 || (0..columns).all(is_used))).then_some((cells, columns))
}

/// The width of the two boxes of rows that have one bar, as far as their digits reach.
fn outer_width(rows: &[Barred]) -> Option<usize> {
    let reach =
        |row: &Barred| row.before.trim_ascii_start().len().max(row.after.trim_ascii_end().len());
    let is_padded = rows.iter().all(|row| row.after.first().is_none_or(|&byte| byte == b' '));
    Some(rows.iter().map(reach).max()? + usize::from(is_padded))
}

/// The cells, if the words in each column of the board share a column of the text.
fn place<'a>(
    parts: &[Part<'a>],
    boxes: usize,
    columns: usize,
    cells_touch: bool,
) -> Option<Vec<&'a [u8]>> {
    let mut cells = Vec::new();
    let mut shared = vec![None::<Range<usize>>; boxes * columns];
    for (index, &Part { text, width, offset }) in parts.iter().enumerate() {
        let start = cells.len();
        cells.resize(start + columns, &text[..0]);
        for word in words(text, cells_touch) {
            let span = word.start + offset..word.end + offset;
            let middle = (span.start + span.end) * columns;
            let column = middle.checked_div(2 * width).filter(|&column| column < columns)?;
            let common = shared[index % boxes * columns + column].get_or_insert(span.clone());
            *common = common.start.max(span.start)..common.end.min(span.end);
            let is_between_cells = middle.is_multiple_of(2 * width);
            if is_between_cells || common.start >= common.end || !cells[start + column].is_empty() {
                return None;
            }
            cells[start + column] = &text[word];
        }
    }
    Some(cells)
}
