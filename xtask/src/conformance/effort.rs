//! The seconds of `rate`, against people's times and against levels and ratings.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::Suite;
use crate::effort::{cross_validate, times};
use crate::statistics::{median, spearman};

const TIMES: &str = "human/solving-times.tsv";
const LEAST_CORRELATION: f64 = 0.71;
const LEVELS: [&str; 6] = ["easy", "medium", "hard", "expert", "master", "extreme"];

/// A median of fewer puzzles says too little.
const FEWEST_IN_GROUP: usize = 10;

/// The seconds and the rank of the level of the puzzle that starts each line.
fn efforts(suite: &Suite, lines: &str) -> Result<Vec<(f64, usize)>> {
    let first_words = lines.lines().filter_map(|line| line.split_whitespace().next());
    let puzzles: String = first_words.filter(|&it| it != "#").map(|it| format!("{it}\n")).collect();
    let answers = suite.product.answer(&["rate", "--effort", "--format", "line"], &puzzles)?;
    ensure!(answers.lines().count() == puzzles.lines().count(), "lines are missing");
    let parse = |line: &str| {
        let [_, seconds, level] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
        Some((seconds.parse().ok()?, LEVELS.iter().position(|&known| known == level)?))
    };
    answers.lines().map(|line| parse(line).with_context(|| format!("bad line: {line}"))).collect()
}

pub fn timed_puzzles(suite: &Suite) -> Result<String> {
    let data = times::read(&suite.dir.join(TIMES))?;
    let observed: Vec<f64> = data.iter().map(|timed| timed.seconds).collect();
    let shipped: Vec<f64> = efforts(suite, &suite.read(TIMES)?)?.iter().map(|it| it.0).collect();
    let (shipped, validated) =
        (spearman(&shipped, &observed), spearman(&cross_validate(&data)?, &observed));
    let summary = format!("Spearman {validated:.3} by cross-validation, {shipped:.3} as fitted");
    ensure!(shipped.min(validated) >= LEAST_CORRELATION, "{summary}");
    Ok(summary)
}

pub fn medians(suite: &Suite) -> Result<String> {
    let rated = suite.read("ratings/se121.txt")? + &suite.read("ratings/hardest-published.txt")?;
    let (mut by_level, mut by_rating) = (Vec::new(), Vec::new());
    for (line, (seconds, level)) in rated.lines().zip(efforts(suite, &rated)?) {
        let (_, rating) = line.split_once(' ').context("a line has no rating")?;
        let (whole, _) = rating.trim_start_matches("ED=").split_once('.').context("bad rating")?;
        by_level.push((level, seconds));
        by_rating.push((whole.parse()?, seconds));
    }
    let (by_level, by_rating) = (rising_medians(by_level, 6)?, rising_medians(by_rating, 11)?);
    Ok(format!("by level {by_level:?}; by rating {by_rating:?}"))
}

fn rising_medians(values: Vec<(usize, f64)>, groups: usize) -> Result<Vec<u32>> {
    let mut grouped: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
    values.into_iter().for_each(|(group, value)| grouped.entry(group).or_default().push(value));
    let large = grouped.into_values().filter(|group| group.len() >= FEWEST_IN_GROUP);
    let medians: Vec<u32> = large.filter_map(median).map(|seconds| seconds as u32).collect();
    ensure!(medians.len() == groups, "{} groups in place of {groups}", medians.len());
    ensure!(medians.is_sorted_by(|a, b| a < b), "the medians do not rise: {medians:?}");
    Ok(medians)
}

pub fn isomorphs(suite: &Suite) -> Result<String> {
    let puzzles = suite.read("ratings/se121.txt")?;
    let grids: String =
        puzzles.lines().filter_map(|line| Some(format!("{}\n", line.get(..81)?))).collect();
    let reversed: String =
        grids.lines().flat_map(|line| line.chars().rev().chain(['\n'])).collect();
    let figures = efforts(suite, &grids)?;
    ensure!(!figures.is_empty() && figures == efforts(suite, &reversed)?, "the figures differ");
    Ok(format!("{} puzzles have the same figure when turned half round", figures.len()))
}

pub fn generated(suite: &Suite) -> Result<String> {
    const COUNT: usize = 200;
    for (least, most) in [(2, 4), (4, 6), (6, 10), (10, 20)] {
        let command = format!("gen --seed 7 --minutes {least}..{most} --count {COUNT}");
        let puzzles = suite.product.answer(&command.split(' ').collect::<Vec<_>>(), "")?;
        let range = f64::from(60 * least)..=f64::from(60 * most);
        let right = efforts(suite, &puzzles)?.iter().filter(|it| range.contains(&it.0)).count();
        ensure!(right == COUNT, "only {right} puzzles take {least} to {most} minutes");
    }
    Ok(format!("{COUNT} puzzles of each of four ranges lie in their range"))
}
