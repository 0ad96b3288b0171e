//! Checking a stored solve path.

use serde::Serialize;
use sudoku_core::{PathStatus, Position, SolvePath};

use crate::{Outcome, json};

/// Whether a path holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct VerifyAnswer {
    /// Where the path starts.
    #[serde(flatten, serialize_with = "json::puzzle")]
    pub puzzle: Position,
    /// What the checker found.
    #[serde(flatten)]
    pub verdict: PathVerdict,
}

/// What the checker found. The variant is the key `status`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
#[non_exhaustive]
pub enum PathVerdict {
    /// Every step holds, and so does the path's status.
    #[non_exhaustive]
    Ok {
        /// How the path ends.
        #[serde(serialize_with = "json::text")]
        path_status: PathStatus,
        /// Whether a step holds only because the puzzle has a single solution.
        relies_on_uniqueness: bool,
    },
    /// Something does not hold.
    #[non_exhaustive]
    Bad {
        /// The first bad step, counted from 1; `None` if the fault lies in no one step.
        step: Option<usize>,
        /// What is wrong.
        text: String,
    },
}

impl VerifyAnswer {
    /// Positive if the path holds.
    pub fn outcome(&self) -> Outcome {
        match self.verdict {
            PathVerdict::Ok { .. } => Outcome::Positive,
            PathVerdict::Bad { .. } => Outcome::Negative,
        }
    }
}

/// Replays a path through the proof checker.
///
/// ```
/// use sudoku_api::{Outcome, verify};
///
/// let mut path = sudoku_techniques::explain(&"0000002130040000".parse::<sudoku_core::Grid>()?);
/// assert_eq!(verify(&path).outcome(), Outcome::Positive);
/// path.steps[0].proof.clear();
/// assert_eq!(verify(&path).outcome(), Outcome::Negative);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verify(path: &SolvePath) -> VerifyAnswer {
    let verdict = match path.verify() {
        Ok(verified) => PathVerdict::Ok {
            path_status: path.status,
            relies_on_uniqueness: verified.relies_on_uniqueness,
        },
        Err(error) => PathVerdict::Bad {
            step: error.step.map(|index| index + 1),
            text: error.flaw.to_string(),
        },
    };
    VerifyAnswer { puzzle: path.start.clone(), verdict }
}
