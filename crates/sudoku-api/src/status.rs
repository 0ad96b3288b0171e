//! The one word that sums up an answer.

use std::fmt;

use serde::{Serialize, Serializer};
use sudoku_core::{PathStatus, Verdict};

/// The key `status` of an answer. Each job uses some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The puzzle has exactly one solution.
    Unique,
    /// A solution was found and no other was sought; or the player has filled every cell.
    Solved,
    /// There is a step to take.
    Hint,
    /// The puzzle has a level and a Sudoku Explainer rating.
    Rated,
    /// The puzzle has a level, and its board has no rating or none was asked for.
    Graded,
    /// The rating lies above the highest that was asked for.
    AboveCap,
    /// The puzzle has several solutions.
    Multiple,
    /// The givens keep the rules, and yet nothing fits.
    NoSolution,
    /// The givens break a rule.
    Invalid,
    /// The player's work contradicts the solution.
    Mistake,
    /// None of the allowed techniques applies.
    Stuck,
    /// The work budget ran out.
    Unknown,
}

/// Whether an answer is good news. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The job found what was asked for.
    Positive,
    /// It found that there is none, or found a mistake.
    Negative,
    /// Its work budget ran out.
    BudgetSpent,
}

impl Status {
    /// The word in JSON, such as `above-cap`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Solved => "solved",
            Self::Hint => "hint",
            Self::Rated => "rated",
            Self::Graded => "graded",
            Self::AboveCap => "above-cap",
            Self::Multiple => "multiple",
            Self::NoSolution => "none",
            Self::Invalid => "invalid",
            Self::Mistake => "mistake",
            Self::Stuck => "stuck",
            Self::Unknown => "unknown",
        }
    }

    /// Whether it is good news.
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Unknown => Outcome::BudgetSpent,
            Self::Multiple | Self::NoSolution | Self::Invalid | Self::Mistake | Self::Stuck => {
                Outcome::Negative
            }
            _ => Outcome::Positive,
        }
    }
}

impl From<&Verdict> for Status {
    #[inline]
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unique(_) => Self::Unique,
            Verdict::Multiple(..) => Self::Multiple,
            Verdict::NoSolution => Self::NoSolution,
            Verdict::Invalid(_) | Verdict::Broken(_) => Self::Invalid,
            _ => Self::Unknown,
        }
    }
}

impl From<PathStatus> for Status {
    fn from(status: PathStatus) -> Self {
        match status {
            PathStatus::Solved => Self::Solved,
            PathStatus::Stuck => Self::Stuck,
            PathStatus::Mistake => Self::Mistake,
            PathStatus::Multiple => Self::Multiple,
            PathStatus::NoSolution => Self::NoSolution,
            PathStatus::Invalid => Self::Invalid,
            _ => Self::Unknown,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
