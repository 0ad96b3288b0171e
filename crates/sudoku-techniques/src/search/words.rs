//! The phrases that explanations share.

use std::fmt::{self, Display, Write};

use sudoku_core::geometry::{CellSet, Geometry};
use sudoku_core::text::Symbols;
use sudoku_core::{Digit, DigitSet, House, HouseKind};

use super::{CandidateSet, Effect};

/// `a, b and c`.
pub(crate) fn list<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    joined(items, " and ")
}

/// `a, b or c`.
pub(crate) fn either<T: Display>(items: impl Iterator<Item = T> + Clone) -> impl Display {
    joined(items, " or ")
}

fn joined<T: Display>(
    items: impl Iterator<Item = T> + Clone,
    last_gap: &'static str,
) -> impl Display {
    fmt::from_fn(move |f| {
        let mut items = items.clone().enumerate().peekable();
        while let Some((index, item)) = items.next() {
            if index > 0 {
                f.write_str(if items.peek().is_some() { ", " } else { last_gap })?;
            }
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// `rows 2 and 6`, or `row 2 and box 6` for houses of several kinds.
pub(crate) fn houses(houses: &[House]) -> String {
    match houses {
        [first, others @ ..]
            if !others.is_empty() && others.iter().all(|other| other.kind() == first.kind()) =>
        {
            let ending = if first.kind() == HouseKind::Box { "es" } else { "s" };
            let numbers = list(houses.iter().map(|house| house.index() + 1));
            format!("{}{ending} {numbers}", first.kind().name())
        }
        _ => list(houses.iter()).to_string(),
    }
}

/// Names digits in the reader's symbols.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Words(pub Symbols);

impl Words {
    pub fn digit(self, digit: Digit) -> impl Display {
        self.0.symbol(digit)
    }

    /// `1, 2 and 3`.
    pub fn all(self, digits: DigitSet) -> impl Display {
        list(digits.iter().map(move |digit| self.digit(digit)))
    }

    /// `1, 2 or 3`.
    pub fn any(self, digits: DigitSet) -> impl Display {
        either(digits.iter().map(move |digit| self.digit(digit)))
    }

    /// `123`.
    pub fn run(self, digits: DigitSet) -> String {
        self.0.group(digits)
    }

    /// Adds the sentence that ends every step.
    pub fn conclude<G: Geometry>(self, effect: &Effect<G>, text: &mut String) -> fmt::Result {
        for (index, (digit, cells)) in effect.placements.planes().enumerate() {
            let opening = if index == 0 { " Place" } else { ";" };
            write!(text, "{opening} {} in {}", self.digit(digit), list(cells.iter()))?;
        }
        if !effect.placements.is_empty() {
            text.push('.');
        }
        if !effect.eliminations.is_empty() {
            write!(text, " Remove {}.", self.removals(&effect.eliminations))?;
        }
        Ok(())
    }

    /// `1 and 2 from r1c1; 3 from r2c2 and r2c3`.
    pub fn removals<G: Geometry>(self, removed: &CandidateSet<G>) -> impl Display {
        fmt::from_fn(move |f| {
            let mut told = DigitSet::EMPTY;
            for (digit, cells) in removed.planes() {
                if told.contains(digit) {
                    continue;
                }
                let alike: DigitSet =
                    removed.planes().filter(|other| other.1 == cells).map(|it| it.0).collect();
                let gap = if told.is_empty() { "" } else { "; " };
                write!(f, "{gap}{} from {}", self.all(alike), list(cells.iter()))?;
                told |= alike;
            }
            Ok(())
        })
    }
}

/// `1 link` or `2 links`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
