//! HoDoKu's library line: `:technique:digits:grid:deleted:eliminations:placements:extra`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::cells::{Reading, from_characters, shape_for, wrong_length};
use super::error::ParseError;
use super::line::{Line, count};
use super::reading::ReadOptions;
use crate::{Cell, Digit, PencilMarks, Position, Puzzle, Shape};

/// Writes a position as a line of HoDoKu's library: givens, entries and deleted candidates.
///
/// ```
/// use sudoku_core::{Position, text::hodoku_line};
///
/// let position: Position = ":0000:x:+2.....213..4....:312:::".parse()?;
/// assert_eq!(hodoku_line(&position), ":0000:x:+2.....213..4....:312:::");
/// # Ok::<(), sudoku_core::text::ParseError>(())
/// ```
pub fn hodoku_line(position: &Position) -> String {
    let (filled, candidates) = (position.filled(), position.candidates());
    let allowed = PencilMarks::allowed_by(&filled);
    let (mut grid, mut deleted) = (String::new(), Vec::new());
    for cell in position.shape().cells() {
        if filled.get(cell) != position.givens().get(cell) {
            grid.push('+');
        }
        grid.push(filled.get(cell).map_or('.', Digit::symbol));
        let [row, column] = [cell.row(), cell.column()].map(|index| Digit::from_index(index as u8));
        for digit in allowed.get(cell) - candidates.get(cell) {
            deleted.push(format!("{digit}{row}{column}"));
        }
    }
    format!(":0000:x:{grid}:{}:::", deleted.join(" "))
}

/// Reads the line if it is a library line.
pub(super) fn read(line: &Line, options: ReadOptions) -> Option<Result<Reading, ParseError>> {
    let mut fields = line.trimmed().strip_prefix(b":")?.split(|&byte| byte == b':');
    let (technique, grid) = (fields.next()?, fields.nth(1)?);
    let is_library_line = technique.first().is_some_and(u8::is_ascii_alphanumeric)
        && grid.len() >= 15
        && !grid.contains(&b' ');
    is_library_line.then(|| {
        let reading = read_grid(line, grid, options)?;
        delete_candidates(reading, line, fields.next().unwrap_or_default())
    })
}

/// Reads a run of cells, and the deleted candidates that may follow it after a colon, as in
/// `..+6…:741 746`. Where no `+` shows a game, one such number alone could be anything.
pub(super) fn read_with_tail(
    line: &Line,
    run: &[u8],
    options: ReadOptions,
) -> Result<Reading, ParseError> {
    let reading = read_grid(line, run, options)?;
    let Some(tail) = line.view[line.offset_of(run) + run.len()..].strip_prefix(b":") else {
        return Ok(reading);
    };
    let deleted = tail.split(|byte| b":#\t,;\"".contains(byte)).next().unwrap_or_default();
    let triples = || deleted.split(|&byte| byte == b' ').filter(|triple| !triple.is_empty());
    let is_game = run.contains(&b'+') || triples().count() > 1 || tail.trim_ascii().ends_with(b":");
    let shape = reading.position.shape();
    match is_game && triples().next().is_some_and(|triple| candidate(triple, shape).is_some()) {
        true if triples().all(|triple| candidate(triple, shape).is_some())
            || run.contains(&b'+') =>
        {
            delete_candidates(reading, line, deleted)
        }
        _ => Ok(reading),
    }
}

/// Reads a run of cells, in which `+` may precede a player's entry.
fn read_grid(line: &Line, run: &[u8], options: ReadOptions) -> Result<Reading, ParseError> {
    let length = run.len() - count(run, |byte| byte == b'+');
    if length.isqrt().pow(2) != length {
        return Err(wrong_length(line, run, length, options));
    }
    let shape =
        shape_for(length.isqrt(), None, options).map_err(|error| error.locate(line, run))?;
    let places = (0..run.len()).filter(|&at| run[at] != b'+');
    let read = |cells: &[u8], options| {
        from_characters(cells, shape, options).map_err(|error| {
            let at = error.cell.and_then(|cell| places.clone().nth(cell));
            error.locate(line, at.map_or(run, |at| &run[at..=at]))
        })
    };
    if length == run.len() {
        return read(run, options);
    }
    let filled = read(&places.clone().map(|at| run[at]).collect::<Vec<_>>(), options)?;
    let mut givens = filled.position.givens().clone();
    for (cell, at) in shape.cells().zip(places) {
        if run[..at].ends_with(b"+")
            && (givens.get(cell).is_none() || givens.set(cell, None).is_err())
        {
            return Err(line.error(&run[at - 1..=at], "`+` must stand before a player's digit"));
        }
    }
    let position = Position::new(givens).with_entries(filled.position.givens());
    let position = position.map_err(|error| line.error(run, format!("{error}")))?;
    Ok(Reading { position, ..filled })
}

fn delete_candidates(reading: Reading, line: &Line, deleted: &[u8]) -> Result<Reading, ParseError> {
    if deleted.trim_ascii().is_empty() {
        return Ok(reading);
    }
    let mut marks = reading.position.candidates();
    for triple in deleted.split(|&byte| byte == b' ').filter(|triple| !triple.is_empty()) {
        let erased = candidate(triple, marks.shape())
            .and_then(|(digit, cell)| marks.set(cell, marks.get(cell).without(digit)).ok());
        if erased.is_none() {
            return Err(line.error(triple, "a deleted candidate is a digit, a row and a column"));
        }
    }
    let position = reading.position.with_marks(marks);
    let position = position.map_err(|error| line.error(deleted, format!("{error}")))?;
    Ok(Reading { position, ..reading })
}

fn candidate(triple: &[u8], shape: Shape) -> Option<(Digit, Cell)> {
    let read =
        |symbol: u8| Digit::from_symbol(symbol.into()).filter(|&d| shape.digits().contains(d));
    let [digit, row, column] = <[u8; 3]>::try_from(triple).ok()?.map(read);
    Some((digit?, Cell::new(row?.index() as u8, column?.index() as u8)))
}
