//! Exit codes.

use std::process::ExitCode;

use sudoku_api::{Error, Outcome, Status};

/// How a command ended. Of several outcomes the highest counts, so combine them with `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Every puzzle got a positive answer.
    #[default]
    Success = 0,
    /// Clashing givens, no solution, several, stuck, a mistake found or a bad proof.
    Negative = 1,
    /// Wrong usage, input that could not be read, or input that holds no puzzle.
    BadInput = 2,
    /// A work budget ran out.
    BudgetSpent = 3,
}

impl From<Outcome> for Exit {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Positive => Self::Success,
            Outcome::BudgetSpent => Self::BudgetSpent,
            _ => Self::Negative,
        }
    }
}

impl Exit {
    /// The exit code of a verdict, or of how a path ends.
    pub fn of(status: impl Into<Status>) -> Self {
        status.into().outcome().into()
    }
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        match error {
            Error::Improper(improper) => Self::of(improper.status()),
            Error::GaveUp(..) => Self::BudgetSpent,
            _ => Self::BadInput,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
