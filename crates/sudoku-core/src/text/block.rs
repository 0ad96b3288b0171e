//! Reads the grid that a run of lines starts with, by trying each way to cut its rows.

use alloc::format;
use alloc::vec;
use alloc::vec::Vec;

use super::aligned::{self, Aligned};
use super::cells::{Reading, from_words, shape_for, wrong_length};
use super::error::{ParseError, Setting, counted};
use super::extent::{self, Extent};
use super::labels::{is_counting, slips_in_margins, strip_label};
use super::line::{Line, count};
use super::reading::ReadOptions;
use super::row::{Kind, Row};
use super::split::{Split, Style};
use super::work::{Emphasis, with_entries};
use crate::shape::MAX_SIDE;
use crate::{Puzzle, Shape};

/// What the lines at the start of a run turned out to be.
#[derive(Debug)]
pub(super) enum Block {
    /// Grids, each with the index of its first row, which take up this many lines.
    Grids(Vec<(usize, Result<Reading, ParseError>)>, usize),
    /// Something meant as a grid, which takes up this many lines.
    Fault(ParseError, usize),
    /// The first line is no part of a grid.
    Single,
}

/// One way of reading the first grid, and how well it went.
struct Attempt {
    style: Style,
    side: usize,
    extent: Extent,
    first: Result<Reading, ParseError>,
}

/// Reads the start of `lines`. If `has_more`, further lines may follow them.
pub(super) fn read(lines: &[Row], options: ReadOptions, has_more: bool) -> Block {
    let block = read_separated(lines, options, has_more);
    if matches!(block, Block::Grids(..)) || lines[0].alone.is_some() {
        return block;
    }
    let aligned_from =
        |start: usize| aligned::find(lines.get(start..)?, options.shape.map(Shape::side));
    if let Some(found) = aligned_from(0) {
        return read_aligned(lines, found, options);
    }
    let is_title = || lines[0].kind != Kind::Sure && aligned_from(1).is_some();
    if matches!(block, Block::Single) && !lines[0].has_cells() || is_title() {
        return Block::Single;
    }
    let starts_grid = |start: usize| {
        lines[start].alone.is_some()
            || lines[start - 1].kind == Kind::Gap && aligned_from(start).is_some()
            || best_attempt(&lines[start..], options, has_more).is_some_and(|it| it.first.is_ok())
    };
    let Some(end) = aligned::likely_extent(lines, starts_grid) else { return block };
    let message = "spaces seem to stand for the blanks of this grid, but its rows and columns \
                   cannot be told; write . in each blank cell";
    Block::Fault(lines[0].line.error(lines[0].line.trimmed(), message), end)
}

fn read_aligned(lines: &[Row], found: Aligned, options: ReadOptions) -> Block {
    let Aligned { rows, cells, box_columns } = found;
    let end = rows[rows.len() - 1] + 1;
    let drawn = box_columns.and_then(|columns| shape_of_bands(&rows, columns));
    Block::Grids(vec![(rows[0], read_cells(lines, &rows, &cells, drawn, options))], end)
}

/// Reads a grid whose cells are parted by separators, or are one character each.
fn read_separated(lines: &[Row], options: ReadOptions, has_more: bool) -> Block {
    let paragraph = lines.iter().take_while(|row| row.kind != Kind::Gap);
    let Some(front) = paragraph.clone().position(Row::has_cells) else {
        // Lines of only dashes or empty fields may be the empty first rows of a grid.
        let blank_rows = paragraph.filter(|row| row.kind == Kind::BlankRow).count();
        let attempt = (blank_rows > 1).then(|| best_attempt(lines, options, has_more)).flatten();
        return attempt
            .filter(|a| a.first.is_ok())
            .map_or(Block::Single, |a| grids(a, lines, options));
    };
    let kind = lines[front].kind;
    // A header may take several lines of a number or two.
    let is_brief = |row: &&Row| {
        row.kind == Kind::Doubtful
            && row.line.trimmed().len() < 4
            && count(&row.line.view, |c| c == b'\t') < 3
    };
    let after = front + 1 + lines[front + 1..].iter().take(3).take_while(is_brief).count();
    let rest =
        || best_attempt(&lines[after..], options, has_more).filter(|rest| rest.first.is_ok());
    // With labelled rows under it, a date would be the first row of a larger board.
    if kind == Kind::Ruler && stands_outside_frame(&lines[front..])
        || matches!(kind, Kind::Ruler | Kind::Date) && rest().is_some()
    {
        return Block::Single;
    }
    let attempt = match best_attempt(lines, options, has_more) {
        Some(attempt) if attempt.first.is_ok() => return grids(attempt, lines, options),
        attempt => attempt.filter(|attempt| attempt.extent.fitting >= 2),
    };
    let is_alone = |index: &usize| lines[*index].alone.is_some();
    let attempt = attempt.filter(|Attempt { extent, .. }| {
        extent.rows.iter().filter(|index| is_alone(index)).count() * 2 < extent.rows.len()
    });
    let is_title = |attempt: &Attempt| {
        let fits = attempt.style.cells(&lines[front].line.view).len() == attempt.side;
        let is_short = attempt.extent.rows.len() < attempt.side;
        match kind {
            Kind::Date => !fits,
            Kind::Doubtful if has_word(&lines[front].line) => {
                attempt.extent.fitting < 3 || (!fits && is_short) || rest().is_some()
            }
            Kind::Doubtful | Kind::BlankRow => !fits && (is_short || rest().is_some()),
            _ => false,
        }
    };
    let is_sure =
        kind == Kind::Sure || (kind == Kind::BlankRow && lines[front].line.trimmed().len() > 7);
    match attempt {
        Some(attempt) if is_title(&attempt) => Block::Single,
        Some(Attempt { first: Err(error), extent, .. }) => Block::Fault(error, extent.end),
        _ if is_sure && !is_alone(&front) => {
            Block::Fault(lone_row(&lines[front].line, options), front + 1)
        }
        _ => Block::Single,
    }
}

fn has_word(line: &Line) -> bool {
    line.view.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// Whether the first line lacks the bars of the row after it.
fn stands_outside_frame(lines: &[Row]) -> bool {
    let mut bars =
        lines.iter().filter(|row| row.has_cells()).map(|row| count(&row.line.view, |c| c == b'|'));
    bars.next() == Some(0) && bars.next().is_some_and(|bars| bars > 0)
}

/// The attempt that succeeds, or else the one with the most rows of the right length.
fn best_attempt(lines: &[Row], options: ReadOptions, has_more: bool) -> Option<Attempt> {
    let mut sample: Vec<&[u8]> =
        lines.iter().filter(|row| row.has_cells()).take(5).map(|row| &row.line.view[..]).collect();
    if sample.is_empty() {
        sample.extend(
            lines
                .iter()
                .filter(|row| row.kind == Kind::BlankRow)
                .take(5)
                .map(|row| &row.line.view[..]),
        );
    }
    let splits = Split::all_for(sample.get(1).or(sample.first())?);
    let labels: Option<Vec<usize>> =
        sample.iter().take(4).map(|row| Some(strip_label(row)?.0)).collect();
    let may_be_labelled = labels.is_some_and(|labels| is_counting(&labels));
    let styles = [false, true]
        .into_iter()
        .filter(|&labelled| !labelled || may_be_labelled)
        .flat_map(|labelled| splits.iter().map(move |&split| Style { split, labelled }));

    let mut best: Option<Attempt> = None;
    for style in styles {
        if best.as_ref().is_some_and(Attempt::is_convincing) {
            break;
        }
        let Some(side) = usual_width(&sample, style) else { continue };
        let extent = extent::find(lines, style, side, has_more);
        let Some(first) = read_first(lines, &extent, style, side, options) else { continue };
        let attempt = Attempt { style, side, extent, first };
        if best.as_ref().is_none_or(|best| attempt.rank() > best.rank()) {
            best = Some(attempt);
        }
    }
    best
}

impl Attempt {
    /// Empty cells can be counted in several ways: a spreadsheet's 9×9 grid with a spare row and
    /// column is also a 10×10 one that lacks its highest digit.
    fn is_convincing(&self) -> bool {
        let is_large =
            |reading: &Reading| reading.position.givens().values().iter().any(|&value| value > 9);
        let is_exact = self.side == 9 || !self.style.split.has_empty_cells();
        self.first.as_ref().is_ok_and(|reading| is_exact || is_large(reading))
    }

    fn rank(&self) -> (bool, bool, usize, bool) {
        let is_read = self.first.is_ok();
        let fitting = if is_read { 0 } else { self.extent.fitting.min(self.side) };
        (is_read, is_read && self.side == 9, fitting, !is_read && self.extent.is_whole)
    }
}

/// The number of cells that most of these rows have, if a row can be that long.
fn usual_width(sample: &[&[u8]], style: Style) -> Option<usize> {
    let widths: Vec<usize> = sample.iter().map(|row| style.cells(row).len()).collect();
    let usual =
        widths.iter().rev().max_by_key(|&width| widths.iter().filter(|&w| w == width).count());
    usual.copied().filter(|width| (4..=2 * MAX_SIDE).contains(width))
}

/// The first grid of an extent; `None` if it has no rows at all.
fn read_first(
    lines: &[Row],
    extent: &Extent,
    style: Style,
    side: usize,
    options: ReadOptions,
) -> Option<Result<Reading, ParseError>> {
    let first = &lines[*extent.rows.first()?].line;
    if extent.is_whole {
        return Some(read_grid(lines, &extent.rows[..side], style, options));
    }
    let found = extent.rows.len();
    // An empty row that is a cell short looks like a rule.
    let is_near_miss = |row: &Row| {
        row.kind == Kind::BlankRow
            && found < side
            && style.cells(&row.line.view).len().abs_diff(side) == 1
    };
    let rows = lines[..extent.end].iter().enumerate();
    let suspects =
        rows.filter(|(index, row)| extent.rows.binary_search(index).is_ok() || is_near_miss(row));
    let ragged = suspects.into_iter().find_map(|(_, row)| cells_of(&row.line, style, side).err());
    Some(Err(ragged.unwrap_or_else(|| {
        let message =
            format!("the grid that starts here has {} of {side} cells", counted(found, "row"));
        let remedy = if found > side { "; cannot tell which make the puzzle" } else { "" };
        first
            .error(first.trimmed(), format!("{message}, but needs as many rows as columns{remedy}"))
    })))
}

fn cells_of(line: &Line, style: Style, side: usize) -> Result<Vec<&[u8]>, ParseError> {
    let cells = style.cells(&line.view);
    if cells.len() != side {
        let margins = match style.split {
            Split::Fields { delimiter, .. } if cells.is_empty() => {
                Split::Fields { delimiter, margins: (0, 0) }
            }
            split => split,
        };
        let found = Style { split: margins, ..style }.cells(&line.view).len();
        let message = format!("this row has {}, where {side} are needed", counted(found, "cell"));
        return Err(line.error(line.trimmed(), message));
    }
    Ok(cells)
}

fn read_grid(
    lines: &[Row],
    rows: &[usize],
    style: Style,
    options: ReadOptions,
) -> Result<Reading, ParseError> {
    let side = rows.len();
    let line = |row: usize| &lines[rows[row]].line;
    let whole = |message: &str| line(0).error(line(0).trimmed(), message);
    let mut cells = Vec::with_capacity(side * side);
    for row in 0..side {
        let found = cells_of(line(row), style, side)?;
        if !style.split.suits(&found) {
            let odd = found.iter().max_by_key(|cell| cell.len()).unwrap_or(&found[0]);
            return Err(line(row).error(odd, format!("this is no cell of a {side}x{side} board")));
        }
        cells.extend(found);
    }
    if (0..side).all(|row| style.has_doubtful_gaps(&line(row).view)) {
        return Err(whole(
            "the empty columns may be margins or gaps between boxes; write . in each blank cell",
        ));
    }
    if style.labelled {
        let labels: Option<Vec<_>> =
            (0..side).map(|row| Some(strip_label(&line(row).view)?.0)).collect();
        if !labels.is_some_and(|labels| is_counting(&labels)) {
            return Err(whole("the labels of the rows that start here do not count upwards"));
        }
    }
    let reading =
        read_cells(lines, rows, &cells, drawn_shape(lines, rows, &cells[..side]), options)?;
    if options.shape.is_none()
        && let Some(cell) = mistyped_label(&cells, &reading)
    {
        let inner = side - 1;
        let message = format!(
            "this is a label out of order on a {inner}x{inner} puzzle, or a cell of a {side}x{side} one"
        );
        return Err(line(cell / side)
            .error(cells[cell], message)
            .with_setting(Some(Setting::Shape)));
    }
    Ok(reading)
}

/// Makes a position of the cells of these rows.
fn read_cells(
    lines: &[Row],
    rows: &[usize],
    cells: &[&[u8]],
    drawn: Option<Shape>,
    options: ReadOptions,
) -> Result<Reading, ParseError> {
    let side = rows.len();
    let line = |cell: usize| &lines[rows[cell / side]].line;
    let reading = shape_for(side, drawn, options)
        .and_then(|shape| from_words(cells, shape, options))
        .map_err(|error| match error.cell {
            Some(cell) => error.locate(line(cell), cells[cell]),
            None => error.locate(line(0), line(0).trimmed()),
        })?;
    // Only what stands between two cells counts: elsewhere `*` may be a blank, and `u` a digit.
    let emphasis = |index: usize| {
        let line = line(index);
        let previous = (!index.is_multiple_of(side)).then(|| cells[index - 1]);
        let start = previous.map_or(0, |cell| line.offset_of(cell) + cell.len());
        Emphasis::after(line.view.get(start..line.offset_of(cells[index])).unwrap_or_default())
    };
    let emphasis: Vec<_> = (0..cells.len()).map(emphasis).collect();
    Ok(Reading { position: with_entries(reading.position, &emphasis), ..reading })
}

/// The cell that is probably a mistyped label. With one, a labelled 9×9 grid reads as a 10×10 one.
fn mistyped_label(cells: &[&[u8]], reading: &Reading) -> Option<usize> {
    let givens = reading.position.givens();
    let side = givens.shape().side();
    Shape::with_side(side - 1).ok()?;
    let slips = slips_in_margins(cells, side);
    let is_labelled = slips.len() == 1 || (slips.len() <= 3 && givens.clashes().next().is_some());
    slips.first().copied().filter(|_| is_labelled)
}

/// The shape of the boxes, where the borders between both rows and columns show it.
fn drawn_shape(lines: &[Row], rows: &[usize], first_row: &[&[u8]]) -> Option<Shape> {
    let line = &lines[rows[0]].line;
    let between = |pair: &[&[u8]]| {
        let gap = line.view.get(line.offset_of(pair[0]) + pair[0].len()..line.offset_of(pair[1]));
        gap.unwrap_or_default()
    };
    let bars: Vec<usize> =
        first_row.windows(2).map(|pair| count(between(pair), |c| c == b'|')).collect();
    let spaces: Vec<usize> = first_row.windows(2).map(|pair| between(pair).len()).collect();
    let columns = period(if bars.iter().any(|&bars| bars > 0) { &bars } else { &spaces })?;
    shape_of_bands(rows, columns)
}

/// The shape of boxes this wide, where the lines between the rows show their height.
fn shape_of_bands(rows: &[usize], columns: usize) -> Option<Shape> {
    let bands: Vec<usize> = rows.windows(2).map(|pair| pair[1] - pair[0]).collect();
    Shape::new(period(&bands)?, columns).ok().filter(|shape| shape.side() == rows.len())
}

/// The length of the runs into which the strongest borders cut a side, if they are even.
fn period(borders: &[usize]) -> Option<usize> {
    let strongest = *borders.iter().max()?;
    let period = 1 + borders.iter().position(|&border| border == strongest)?;
    let is_due = |index: usize| (index + 1).is_multiple_of(period);
    (0..borders.len()).all(|i| (borders[i] == strongest) == is_due(i)).then_some(period)
}

fn grids(attempt: Attempt, lines: &[Row], options: ReadOptions) -> Block {
    let Attempt { style, side, extent, first } = attempt;
    let rows = &extent.rows[..side];
    if side == 16 && rows.iter().all(|&index| lines[index].alone.is_some()) {
        let clashes =
            first.is_ok_and(|reading| reading.position.givens().clashes().next().is_some());
        if clashes || extent.rows.len() > side {
            return Block::Single;
        }
        let line = &lines[rows[0]].line;
        let message = "these lines are sixteen 4x4 puzzles (box 2x2) or one 16x16 puzzle (box 4x4)";
        return Block::Fault(
            line.error(line.trimmed(), message).with_setting(Some(Setting::Shape)),
            extent.end,
        );
    }
    let mut found = vec![(rows[0], first)];
    let later = extent.rows.chunks(side).skip(1);
    found.extend(later.map(|rows| (rows[0], read_grid(lines, rows, style, options))));
    Block::Grids(found, extent.end)
}

/// The error for a line of cells that is part of no grid.
fn lone_row(line: &Line, options: ReadOptions) -> ParseError {
    let cut = |split| Style { split, labelled: false }.cells(&line.view);
    let words = cut(Split::Words { decorated: false });
    let characters = cut(Split::Characters { decorated: false });
    let cells = if words.iter().all(|word| word.len() <= 2) { words } else { characters };
    if cells.len() == 16
        && let Err(error) =
            shape_for(4, None, options).and_then(|shape| from_words(&cells, shape, options))
    {
        let part = error.cell.map_or(line.trimmed(), |cell| cells[cell]);
        return error.locate(line, part);
    }
    if cells.len() == 9 {
        return line.error(line.trimmed(), "this row of 9 cells has no grid round it");
    }
    wrong_length(line, line.trimmed(), cells.len(), options)
}
