//! Fits the effort model to timed puzzles, and judges the fit on puzzles that it has not seen.

mod fit;
pub mod times;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use sudoku_techniques::{grade, rate};

use self::fit::{fit, predict};
use self::times::Timed;
use crate::statistics::{median, spearman};

const FOLDS: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Lines of a 9x9 puzzle, the mean seconds of its players, and their number
    times: PathBuf,
    /// Judge the fit on these other timed puzzles, in place of cross-validation
    #[arg(long, value_name = "TIMES")]
    test: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let data = times::read(&options.times)?;
    ensure!(data.len() >= FOLDS, "a fit needs at least {FOLDS} puzzles");
    let parameters = fit(&Vec::from_iter(&data))?;
    println!("Fitted to {} puzzles: {parameters:#.3?}", data.len());
    let Some(path) = &options.test else {
        println!("By {FOLDS}-fold cross-validation:");
        return report(&data, &cross_validate(&data)?);
    };
    let test = times::read(path)?;
    println!("On the {} puzzles of {}:", test.len(), path.display());
    report(&test, &predict(&Vec::from_iter(&test), &parameters)?)
}

/// The seconds of each puzzle by a model fitted, from the start, without the puzzle's fold.
pub fn cross_validate(data: &[Timed]) -> Result<Vec<f64>> {
    let mut predicted = vec![0.0; data.len()];
    for fold in 0..FOLDS {
        let (test, train): (Vec<_>, Vec<_>) = (0..data.len()).partition(|at| at % FOLDS == fold);
        let rows = |indices: &[usize]| indices.iter().map(|&at| &data[at]).collect::<Vec<_>>();
        for (&at, seconds) in test.iter().zip(predict(&rows(&test), &fit(&rows(&train))?)?) {
            predicted[at] = seconds;
        }
    }
    Ok(predicted)
}

fn report(data: &[Timed], predicted: &[f64]) -> Result<()> {
    let observed: Vec<f64> = data.iter().map(|timed| timed.seconds).collect();
    let (mut levels, mut ratings, mut blanks) = (Vec::new(), Vec::new(), Vec::new());
    for Timed { puzzle, .. } in data {
        levels.push(f64::from(grade(puzzle)? as u8));
        ratings.push(f64::from(rate(puzzle)?.er.tenths()));
        blanks.push(-(puzzle.clue_count() as f64));
    }
    let predictors =
        [("effort", predicted), ("rating", &ratings), ("level", &levels), ("fewer clues", &blanks)];
    for (name, values) in predictors {
        println!("  Spearman correlation of {name}: {:.3}", spearman(values, &observed));
    }
    let mut ratios: Vec<f64> =
        observed.iter().zip(predicted).map(|(real, ours)| real / ours).collect();
    ratios.sort_by(f64::total_cmp);
    if let Some(middle) = median(ratios.clone()) {
        let (low, high) = (ratios[ratios.len() / 10], ratios[ratios.len() * 9 / 10]);
        println!("  mean time / effort: median {middle:.2}, 80% from {low:.2} to {high:.2}");
    }
    // The error of a mean falls with the root of its players. For a normal distribution the
    // standard deviation is 1.483 times the median one.
    let error =
        |(timed, ours): (&Timed, &f64)| (timed.seconds / ours).ln().abs() * timed.players.sqrt();
    if let Some(middle) = median(data.iter().zip(predicted).map(error).collect()) {
        println!("  one player's standard deviation: at most {:.2} of the mean", 1.483 * middle);
    }
    Ok(())
}
