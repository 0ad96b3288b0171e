//! Clues in words, for a view that cannot draw them.

use std::fmt::Display;

use sudoku_core::rules::Clue;
use sudoku_core::text::Symbols;
use sudoku_core::{Cell, Rules};

/// The items with a separator between them.
pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A clue's name with all that the name leaves out: `the cage of 9 at r1c1: r1c1 r1c2`.
pub fn in_full(clue: &Clue, rules: &Rules, symbols: Symbols) -> String {
    let list = |cells: &[Cell]| joined(cells, " ");
    let details = match clue {
        Clue::Windoku => {
            let cells = clue.cells(rules);
            let span = |window: &[Cell]| format!("{} to {}", window[0], window[window.len() - 1]);
            joined(cells.chunks(rules.shape().side()).map(span), ", ")
        }
        Clue::Quadruple { cells, digits } => {
            let digits = digits.iter().map(|&digit| symbols.symbol(digit));
            format!("{} in {}", joined(digits, " "), list(cells))
        }
        Clue::Clones { cells, copies } => {
            joined(cells.iter().zip(copies).map(|(cell, copy)| format!("{cell}={copy}")), " ")
        }
        Clue::Arrow { bulb, lines } => {
            let sums = lines.iter().map(|line| joined(&line[1..], " + "));
            format!("{} = {}", list(bulb), joined(sums, " = "))
        }
        Clue::Difference { .. } | Clue::Ratio { .. } | Clue::Xv { .. } => return clue.to_string(),
        Clue::Odd { .. } | Clue::Even { .. } => return clue.to_string(),
        Clue::Maximum { .. } | Clue::Minimum { .. } => return clue.to_string(),
        Clue::LittleKiller { .. } | Clue::Sandwich { .. } => return clue.to_string(),
        Clue::XSum { .. } | Clue::Skyscraper { .. } => return clue.to_string(),
        _ if clue.is_global() => return clue.to_string(),
        _ => list(&clue.cells(rules)),
    };
    format!("{clue}: {details}")
}
