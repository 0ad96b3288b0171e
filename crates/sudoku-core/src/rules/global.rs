use core::fmt;
use core::str::FromStr;

use super::Clue;
use crate::NameError;

/// A rule that needs no clues on the board, and so can be added to any grid by its name.
///
/// ```
/// use sudoku_core::rules::GlobalRule;
/// use sudoku_core::{Grid, Position, Puzzle, Shape};
///
/// let rule: GlobalRule = "diagonal".parse()?;
/// let sudoku_x = Position::new(Grid::empty(Shape::CLASSIC)).with_clues(rule.clues())?;
/// assert_eq!(sudoku_x.rules().houses().count(), 29);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GlobalRule {
    /// Both [`Clue::RisingDiagonal`] and [`Clue::FallingDiagonal`]: Sudoku X.
    Diagonal,
    /// [`Clue::Windoku`].
    Windoku,
    /// [`Clue::DisjointGroups`].
    Disjoint,
    /// [`Clue::AntiKnight`].
    AntiKnight,
    /// [`Clue::AntiKing`].
    AntiKing,
    /// [`Clue::NonConsecutive`].
    NonConsecutive,
}

impl GlobalRule {
    /// Every one of them.
    pub const ALL: &'static [Self] = &[
        Self::Diagonal,
        Self::Windoku,
        Self::Disjoint,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
    ];

    /// The name that it is read from.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// The clues that state it.
    pub fn clues(self) -> impl Iterator<Item = Clue> + Clone {
        self.row().1.iter().cloned()
    }

    const fn row(self) -> (&'static str, &'static [Clue]) {
        match self {
            Self::Diagonal => ("diagonal", &[Clue::RisingDiagonal, Clue::FallingDiagonal]),
            Self::Windoku => ("windoku", &[Clue::Windoku]),
            Self::Disjoint => ("disjoint", &[Clue::DisjointGroups]),
            Self::AntiKnight => ("anti-knight", &[Clue::AntiKnight]),
            Self::AntiKing => ("anti-king", &[Clue::AntiKing]),
            Self::NonConsecutive => ("non-consecutive", &[Clue::NonConsecutive]),
        }
    }
}

impl fmt::Display for GlobalRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GlobalRule {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let known =
            "one of diagonal, windoku, disjoint, anti-knight, anti-king and non-consecutive";
        (Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(text)))
            .ok_or_else(|| NameError::new(text, known))
    }
}
