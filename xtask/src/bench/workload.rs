//! The puzzles that a race is run on.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sudoku_core::{Grid, Isomorphism};

use crate::answers::leading_grid;

/// Which puzzles of a file to take, and in what disguise.
#[derive(clap::Args)]
pub struct Selection {
    /// Take only the first N puzzles of each file or family
    #[arg(long, value_name = "N")]
    pub first: Option<usize>,
    /// Go through a file again, freshly scrambled, until there are N puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    at_least: usize,
    /// Leave the puzzles as they are, and do not scramble them by random isomorphisms
    #[arg(long)]
    no_scramble: bool,
    /// The seed of the scrambling
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub struct Workload {
    pub name: String,
    pub puzzles: Vec<Grid>,
}

impl Workload {
    pub fn nothing() -> Self {
        Self { name: "no input".into(), puzzles: Vec::new() }
    }

    pub fn read(path: &Path, selection: &Selection) -> Result<Self> {
        let shown = path.display();
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {shown}"))?;
        let originals: Vec<Grid> = (text.lines().zip(1..))
            .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
            .take(selection.first.unwrap_or(usize::MAX))
            .map(|(line, number)| leading_grid(line).with_context(|| format!("{shown}:{number}")))
            .collect::<Result<_>>()?;
        ensure!(!originals.is_empty(), "{shown} gives no puzzle");

        let mut random = ChaCha8Rng::seed_from_u64(selection.seed);
        let scramble = |puzzle: &Grid| match selection.no_scramble {
            true => Ok(puzzle.clone()),
            false => Isomorphism::random(puzzle.shape(), || random.next_u64()).apply(puzzle),
        };
        let count = originals.len().max(selection.at_least);
        Ok(Self {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            puzzles: originals
                .iter()
                .cycle()
                .take(count)
                .map(scramble)
                .collect::<Result<_, _>>()?,
        })
    }

    /// A puzzle on each line.
    pub fn text(&self) -> String {
        self.puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect()
    }
}
