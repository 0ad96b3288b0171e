//! Puzzles with the time that people took.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sudoku_core::Grid;

pub struct Timed {
    pub puzzle: Grid,
    /// The mean of the players who finished.
    pub seconds: f64,
    pub players: f64,
}

/// Reads lines of a puzzle, its mean seconds and its number of players. `#` starts a comment.
pub fn read(path: &Path) -> Result<Vec<Timed>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = (1..).zip(text.lines());
    lines
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(number, line)| parse(line).with_context(|| format!("{}:{number}", path.display())))
        .collect()
}

fn parse(line: &str) -> Result<Timed> {
    let [puzzle, seconds, players] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        bail!("expected a puzzle, its mean seconds and its number of players");
    };
    let timed =
        Timed { puzzle: puzzle.parse()?, seconds: seconds.parse()?, players: players.parse()? };
    ensure!(timed.seconds > 0.0 && timed.players > 0.0, "both numbers must be above 0");
    sudoku_techniques::grade(&timed.puzzle)?;
    Ok(timed)
}
