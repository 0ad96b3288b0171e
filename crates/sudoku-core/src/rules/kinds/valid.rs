//! The checks that kinds of clue have in common.

use core::ops::RangeInclusive;

use super::{ClueError, Direction, Rules};
use crate::Cell;

type Checked = Result<(), ClueError>;

fn cells(rules: &Rules, cells: &[Cell], count: RangeInclusive<usize>) -> Checked {
    if !count.contains(&cells.len()) {
        let (least, most) = count.into_inner();
        return Err(ClueError::CellCount { found: cells.len(), least, most });
    }
    match cells.iter().find(|&&cell| !rules.shape().contains(cell)) {
        Some(&cell) => Err(ClueError::CellOffBoard(cell)),
        None => Ok(()),
    }
}

/// At least so many cells on the board.
pub(super) fn line(rules: &Rules, line: &[Cell], least: usize) -> Checked {
    cells(rules, line, least..=Rules::MAX_CELLS)
}

/// At most so many cells on the board, each listed once.
pub(super) fn set(rules: &Rules, set: &[Cell], most: usize) -> Checked {
    cells(rules, set, 1..=most)?;
    match set.iter().enumerate().find(|&(place, cell)| set[..place].contains(cell)) {
        Some((_, &cell)) => Err(ClueError::CellTwice(cell)),
        None => Ok(()),
    }
}

/// Cells whose digits must all differ, so no more of them than there are digits.
pub(super) fn group(rules: &Rules, group: &[Cell]) -> Checked {
    set(rules, group, rules.shape().side())
}

pub(super) fn number(found: impl Into<usize>, allowed: RangeInclusive<usize>) -> Checked {
    let (found, (least, most)) = (found.into(), allowed.into_inner());
    if (least..=most).contains(&found) {
        Ok(())
    } else {
        Err(ClueError::Value { found, least, most })
    }
}

pub(super) fn needs(holds: bool, what: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(ClueError::Needs(what)) }
}

/// A clue outside the board that looks along a row or a column.
pub(super) fn straight(rules: &Rules, start: Cell, direction: Direction) -> Checked {
    needs(!is_diagonal(direction), "a direction along a row or a column")?;
    outside(rules, start, direction)
}

/// A clue outside the board that looks along a diagonal.
pub(super) fn diagonal(rules: &Rules, start: Cell, direction: Direction) -> Checked {
    needs(is_diagonal(direction), "a diagonal direction")?;
    outside(rules, start, direction)
}

fn is_diagonal(direction: Direction) -> bool {
    !matches!(direction.step(), (0, _) | (_, 0))
}

fn outside(rules: &Rules, start: Cell, direction: Direction) -> Checked {
    line(rules, &[start], 1)?;
    let (down, right) = direction.step();
    let behind = rules.shape().step(start, (-down, -right));
    needs(behind.is_none(), "to start at the edge of the board and point inwards")
}
