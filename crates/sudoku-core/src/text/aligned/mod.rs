//! Grids whose blanks are spaces. A cell's place comes from the column in which it stands.

mod bars;
mod lattice;
mod placement;

pub(super) use self::placement::Aligned;
use self::placement::{is_bar, is_rule};
use super::line::is_symbol;
use super::row::{Kind, Row};

/// Finds such a grid at the start of the lines. `side` is the one that the user gave.
pub(super) fn find(lines: &[Row], side: Option<usize>) -> Option<Aligned<'_>> {
    let first = lines.iter().take(3).find(|row| !is_rule(row))?;
    match side {
        _ if first.line.view.iter().any(|&byte| is_bar(byte)) => bars::find(lines, side),
        Some(side) => lattice::find(lines, side),
        // Any four short lines could pass for a 4×4 board.
        None => [9, 16, 6].into_iter().find_map(|side| lattice::find(lines, side)),
    }
}

/// The number of lines at the start that look like such a grid, whether or not its columns can be
/// told: short rows of uneven length, with no sign for a blank.
pub(super) fn likely_extent(lines: &[Row], starts_grid: impl Fn(usize) -> bool) -> Option<usize> {
    let (mut lengths, mut end, mut has_spaces) = (alloc::vec::Vec::new(), 0, false);
    for (index, row) in lines.iter().enumerate().take(64) {
        if index > 0 && (row.kind == Kind::Gap || is_rule(row)) {
            continue;
        }
        let view = row.line.view.trim_ascii_end();
        let has_bars = view.iter().any(|&byte| is_bar(byte));
        let cells = || view.iter().filter(|&&byte| byte != b' ' && !is_bar(byte));
        let is_spelled = view.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
        let is_digit = |&byte: &u8| is_symbol(byte) && byte != b'0' && (has_bars || !is_spelled);
        if !cells().all(is_digit) || cells().count() > 25 || index > 0 && starts_grid(index) {
            break;
        }
        lengths.push(cells().count());
        (end, has_spaces) = (index + 1, has_spaces || view.contains(&b' '));
    }
    // Where most rows are as long as the longest, the others have only lost a cell.
    let longest = *lengths.iter().max()?;
    let short = lengths.iter().filter(|&&length| length < longest).count();
    let is_sparse = longest <= lengths.len() + 2 && (longest < 4 || 3 * short > lengths.len());
    let is_spread = |row: &Row| row.line.trimmed().windows(2).any(|pair| pair == b"  ");
    let enough = if lines[..end].iter().any(is_spread) { 2 } else { 3 };
    (lengths.len() >= enough && has_spaces && is_sparse).then_some(end)
}
