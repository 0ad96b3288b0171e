//! Finds where a grid ends, and which of its lines are rows rather than frame.

use alloc::vec::Vec;

use super::cells::is_blank_word;
use super::line::is_symbol;
use super::row::{Kind, Row};
use super::split::Style;
use crate::Shape;

/// The lines at the start of a text that one style takes for grids of one side.
#[derive(Debug)]
pub(super) struct Extent {
    /// The indices of the rows.
    pub rows: Vec<usize>,
    /// How many of them have the right number of cells.
    pub fitting: usize,
    /// The index of the first line that is left for later.
    pub end: usize,
    /// Whether the rows make whole grids.
    pub is_whole: bool,
}

/// A line that is, or may be, a row.
#[derive(Clone, Copy, Debug)]
struct Slot {
    index: usize,
    fits: bool,
    /// Whether it may also be a rule or a spreadsheet's spare row.
    optional: bool,
}

/// Tells rows from rules and titles, for one style and side.
struct RowSorter<'a> {
    lines: &'a [Row],
    style: Style,
    side: usize,
    /// The blanks that the rows with digits use; a space stands for an empty cell.
    blanks: Vec<u8>,
}

/// Finds the first grid. If `has_more`, lines may yet follow the last.
pub(super) fn find(lines: &[Row], style: Style, side: usize, has_more: bool) -> Extent {
    let sorter = RowSorter::new(lines, style, side);
    let (mut slots, mut end) = (Vec::new(), 0);
    let mut band_gap = None;
    loop {
        let gap = lines[end..].iter().take_while(|row| row.kind == Kind::Gap).count();
        let (more, stop) = sorter.paragraph(end + gap, required(&slots));
        if stop == end + gap {
            break;
        }
        if required(&slots) == 0 && slots.len() < side && required(&more) >= side {
            slots.clear();
        }
        if !slots.is_empty() {
            // Bands are parted evenly, so a wider gap starts another grid.
            let is_wider = slots.len() > 1 && more.len() > 1 && gap > *band_gap.get_or_insert(gap);
            let (have, total) = (required(&slots), required(&slots) + required(&more));
            // Rows that would overfill the grid start the next one, unless the excess is the smaller error.
            let is_foreign = total > side && (more.len() >= side || total + have >= 2 * side);
            if is_wider || is_foreign {
                break;
            }
        }
        slots.extend(more);
        end = stop;
        if has_more && end == lines.len() && slots.len() > 2 * side {
            slots.truncate((slots.len() / side - 1) * side);
            end = slots[slots.len() - 1].index + 1;
        }
        if let Some(rows) = choose_rows(&slots, side) {
            let is_cut_short =
                slots.iter().any(|slot| !slot.optional && slot.index > rows[rows.len() - 1].index);
            let end = if is_cut_short { rows[rows.len() - 1].index + 1 } else { end };
            return extent(&rows, end, true);
        }
    }
    extent(&slots, end, false)
}

fn extent(slots: &[Slot], end: usize, is_whole: bool) -> Extent {
    let fitting = slots.iter().filter(|slot| slot.fits && (is_whole || !slot.optional)).count();
    Extent { rows: slots.iter().map(|slot| slot.index).collect(), fitting, end, is_whole }
}

fn required(slots: &[Slot]) -> usize {
    slots.iter().filter(|slot| !slot.optional).count()
}

/// The slots that are rows, if there is just one sensible way to make whole grids of them.
fn choose_rows(slots: &[Slot], side: usize) -> Option<Vec<Slot>> {
    let certain = || slots.iter().copied().filter(|slot| !slot.optional).collect();
    if required(slots) == side {
        return Some(certain());
    }
    if slots.len() <= side {
        return (slots.len() == side).then(|| slots.to_vec());
    }
    if let Some(rows) = without_band_rules(slots, side) {
        return Some(rows);
    }
    // A Markdown table has an empty header, and a rule under it.
    if let [header, rows @ ..] = slots
        && header.optional
        && rows.len() == side
        && rows.iter().map(|row| row.index).eq(header.index + 2..header.index + 2 + side)
    {
        return Some(rows.to_vec());
    }
    let lead = slots.iter().take_while(|slot| slot.optional).count();
    let trail = slots.iter().rev().take_while(|slot| slot.optional).count();
    let excess = slots.len() - side;
    let stands_clear = slots.get(lead + side - 1).is_some_and(|last| !last.optional)
        && slots.get(lead + side).is_none_or(|next| next.optional);
    let start = if stands_clear {
        lead
    } else if lead == 0 && trail >= excess {
        0
    } else if trail == 0 && lead >= excess {
        excess
    } else if slots.len().is_multiple_of(side) {
        return Some(slots.to_vec());
    } else {
        return None;
    };
    Some(slots[start..start + side].to_vec())
}

/// The rows that are left if a rule parts each band from the next, and perhaps lies outside too.
fn without_band_rules(slots: &[Slot], side: usize) -> Option<Vec<Slot>> {
    let height = Shape::with_side(side).ok()?.box_rows();
    let inner = match slots {
        _ if slots.len() == side + side / height - 1 => slots,
        [top, inner @ .., bottom] if top.optional && bottom.optional => inner,
        _ => return None,
    };
    let bands = inner.chunks(height + 1);
    let is_ruled = bands.clone().all(|band| band.get(height).is_none_or(|rule| rule.optional));
    let rows: Vec<Slot> = bands.flat_map(|band| band.iter().take(height)).copied().collect();
    (is_ruled && rows.len() == side).then_some(rows)
}

impl<'a> RowSorter<'a> {
    fn new(lines: &'a [Row], style: Style, side: usize) -> Self {
        let mut blanks = Vec::new();
        if lines.iter().take(4 * side).any(|row| row.kind == Kind::BlankRow) {
            let rows = lines.iter().filter(|row| row.has_cells() && row.kind != Kind::BlankRow);
            let cells = rows.take(side).flat_map(|row| style.cells(&row.line.view));
            blanks.extend(cells.filter(|cell| is_blank_word(cell) || *cell == b"0").map(blank_of));
        }
        Self { lines, style, side, blanks }
    }

    /// The slots from `start` up to the next gap, title or closing rule, and where they stop.
    fn paragraph(&self, start: usize, rows_before: usize) -> (Vec<Slot>, usize) {
        let mut slots = Vec::new();
        let mut rows = rows_before;
        for (index, row) in self.lines.iter().enumerate().skip(start) {
            let is_complete = rows == self.side && index > start;
            let cells = match row.kind {
                Kind::Gap | Kind::Prose => return (slots, index),
                Kind::Rule => Vec::new(),
                _ => self.style.cells(&row.line.view),
            };
            let fits = cells.len() == self.side && self.style.split.suits(&cells);
            let optional = match row.kind {
                Kind::Sure => false,
                Kind::Date | Kind::Ruler if is_complete && !self.follows_on(index) => {
                    return (slots, index);
                }
                Kind::Date if rows > 0 && (!fits || index == start) => return (slots, index),
                Kind::Doubtful if rows > 0 && self.is_title(&cells, fits, is_complete) => {
                    return (slots, index);
                }
                Kind::Rule | Kind::BlankRow => match self.empty_row(&cells).filter(|_| fits) {
                    Some(optional) => optional,
                    None if is_complete => return (slots, index + 1),
                    None => continue,
                },
                _ => false,
            };
            slots.push(Slot { index, fits, optional });
            rows += usize::from(!optional);
        }
        (slots, self.lines.len())
    }

    /// Whether a line that looks like column labels is the first row of a grid that follows directly.
    fn follows_on(&self, index: usize) -> bool {
        let rest = self.lines[index..].iter().take_while(|row| row.has_cells());
        rest.count().is_multiple_of(self.side)
    }

    fn is_title(&self, cells: &[&[u8]], fits: bool, is_complete: bool) -> bool {
        let symbols = || cells.iter().flat_map(|cell| cell.iter()).filter(|&&byte| is_symbol(byte));
        let has_letters = symbols().any(u8::is_ascii_alphabetic);
        let is_mixed =
            self.side <= 9 && has_letters && symbols().any(|byte| matches!(byte, b'1'..=b'9'));
        if fits {
            is_mixed && is_complete
        } else {
            is_complete || (has_letters && self.side <= 9 && cells.len() != self.side)
        }
    }

    /// For a line without digits: whether it is optional as a row, or `None` if it is no row.
    fn empty_row(&self, cells: &[&[u8]]) -> Option<bool> {
        let blank = blank_of(cells.first()?);
        let is_used = self.blanks.is_empty() || self.blanks.contains(&blank);
        match blank {
            b'.' | b'x' | b'X' | b'?' => Some(!is_used),
            b' ' => (is_used && self.style.split.has_empty_cells()).then_some(true),
            _ => is_used.then_some(true),
        }
    }
}

fn blank_of(cell: &[u8]) -> u8 {
    cell.first().copied().unwrap_or(b' ')
}
