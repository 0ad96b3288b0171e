//! Ratings as JSON.

use serde::Serialize;
use sudoku_core::{Candidate, Verdict};
use sudoku_techniques::{RatedStep, Rating};

use super::{Report, Score};
use crate::input::Record;
use crate::json::{PuzzleKeys, status};

#[derive(Serialize)]
pub(super) struct Json<'a> {
    #[serde(flatten)]
    puzzle: PuzzleKeys,
    status: &'static str,
    difficulty: Option<String>,
    er: Option<f64>,
    ep: Option<f64>,
    ed: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    canonical: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step<'a>>>,
}

#[derive(Serialize)]
struct Step<'a> {
    technique: &'static str,
    rating: f64,
    complexity: Option<u32>,
    placements: &'a [Candidate],
    eliminations: &'a [Candidate],
}

/// The nearest float, which is written with exactly one decimal.
fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

fn step(step: &RatedStep) -> Step<'_> {
    Step {
        technique: step.technique,
        rating: number(step.rating),
        complexity: step.complexity,
        placements: step.placement.as_slice(),
        eliminations: &step.eliminations,
    }
}

pub(super) fn of_report<'a>(record: &Record, report: &'a Report) -> Json<'a> {
    let (status, ratings, path) = match &report.score {
        Score::Rated(ratings, path) => ("rated", Some(ratings), path.as_ref()),
        Score::AboveCap(_) => ("above-cap", None, None),
        Score::BudgetSpent(_) => ("unknown", None, None),
        Score::OffScale => ("graded", None, None),
    };
    Json {
        puzzle: PuzzleKeys::of(&record.puzzle.position),
        status,
        difficulty: Some(report.level.to_string()),
        er: ratings.map(|ratings| number(ratings.er)),
        ep: ratings.map(|ratings| number(ratings.ep)),
        ed: ratings.map(|ratings| number(ratings.ed)),
        canonical: report.form.as_ref().map(ToString::to_string),
        steps: path.map(|path| path.steps.iter().map(step).collect()),
    }
}

pub(super) fn of_improper(record: &Record, verdict: &Verdict) -> Json<'static> {
    Json {
        puzzle: PuzzleKeys::of(&record.puzzle.position),
        status: status(verdict),
        difficulty: None,
        er: None,
        ep: None,
        ed: None,
        canonical: None,
        steps: None,
    }
}
