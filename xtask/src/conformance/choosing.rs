//! The steps that paths and hints choose.

use anyhow::{Result, ensure};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde::Deserialize;
use sudoku_core::proof::Checker;
use sudoku_core::{Cell, Grid, HouseKind, Isomorphism, PencilMarks, SolvePath, Step};
use sudoku_techniques::{Level, Technique};

use super::Suite;
use crate::paths::{explain, moments};

const PUZZLES: usize = 500;
/// The registry's order takes eight steps to the next placement here.
const LONG_WAY_ROUND: &str =
    "3...4.....1.......84.93....63..7.1........2..2....5..7178.6.93..25....6..638..7..";

fn diabolical(suite: &Suite) -> Result<String> {
    let text = suite.read("corpora/diabolical.txt")?;
    Ok(text.lines().take(PUZZLES).flat_map(|line| [line, "\n"]).collect())
}

fn hints(suite: &Suite, grids: &[Grid]) -> Result<Vec<Vec<Step>>> {
    #[derive(Deserialize)]
    struct Answer {
        steps: Vec<Step>,
    }
    let input: String = grids.iter().map(|grid| format!("{grid}\n")).collect();
    let json = suite.product.answer(&["hint", "--format", "json"], &input)?;
    ensure!(json.lines().count() == grids.len(), "lines are missing");
    json.lines().map(|line| Ok(serde_json::from_str::<Answer>(line)?.steps)).collect()
}

/// The elimination steps that can be left out one at a time, with the path still verifying.
fn spare_steps(path: &SolvePath) -> Result<usize> {
    let (mut checker, mut spare) = (Checker::new(&path.start)?, 0);
    for (index, step) in path.steps.iter().enumerate() {
        let mut without = checker.clone();
        let mut holds = || path.steps[index + 1..].iter().all(|step| without.apply(step).is_ok());
        spare += usize::from(step.placements.is_empty() && holds());
        checker.apply(step)?;
    }
    Ok(spare)
}

pub fn lean_paths(suite: &Suite) -> Result<String> {
    let puzzles = diabolical(suite)?;
    let rated = suite.product.answer(&["rate", "--format", "line"], &puzzles)?;
    let (mut eliminations, mut spare) = (0, 0);
    for (path, rating) in explain(&suite.product, &puzzles)?.iter().zip(rated.lines()) {
        let level: Level = rating.rsplit(' ').next().unwrap_or_default().parse()?;
        for step in &path.steps {
            let technique: Technique = step.technique.parse()?;
            ensure!(technique.level() <= level, "{technique} is too hard for {rating}");
            eliminations += usize::from(step.placements.is_empty());
        }
        spare += spare_steps(path)?;
    }
    let summary = format!("{spare} of {eliminations} elimination steps can be deleted");
    ensure!(eliminations > 0 && spare * 100 <= eliminations, summary);
    Ok(format!("{summary}; no step is above its puzzle's level"))
}

/// The cells that a full house or the scan of a box fills.
fn plain_to_see(grid: &Grid) -> Vec<Cell> {
    let (shape, allowed) = (grid.shape(), PencilMarks::allowed_by(grid));
    let mut cells = Vec::new();
    for house in shape.houses() {
        let empty = || shape.cells_of(house).filter(|&cell| grid.get(cell).is_none());
        if house.kind() == HouseKind::Box || empty().count() == 1 {
            for digit in shape.digits() {
                let spots: Vec<_> = empty().filter(|&it| allowed.get(it).contains(digit)).collect();
                cells.extend(spots.first().filter(|_| spots.len() == 1));
            }
        }
    }
    cells
}

pub fn box_scans(suite: &Suite) -> Result<String> {
    let mut grids = Vec::new();
    for path in explain(&suite.product, &diabolical(suite)?)? {
        grids.extend(moments(&path)?.iter().map(|(position, _)| position.filled()));
    }
    grids.retain(|grid| !plain_to_see(grid).is_empty());
    for (grid, steps) in grids.iter().zip(hints(suite, &grids)?) {
        let is_plain = matches!(&steps[..], [step] if step.technique != "naked-single"
            && plain_to_see(grid).contains(&step.placements[0].cell)
            && (step.technique == "full-house" || step.houses[0].house.kind() == HouseKind::Box));
        ensure!(is_plain, "the hint for {grid} passes over a full house or a box scan");
    }
    Ok(format!("a full house or a box scan in all {} positions that have one", grids.len()))
}

pub fn short_route(suite: &Suite) -> Result<String> {
    let (puzzle, mut rng) = (LONG_WAY_ROUND.parse::<Grid>()?, ChaCha8Rng::seed_from_u64(16));
    let turned = |_| Isomorphism::random(puzzle.shape(), || rng.next_u64()).apply(&puzzle);
    let grids = (0..1000).map(turned).collect::<Result<Vec<_>, _>>()?;
    for (grid, steps) in grids.iter().zip(hints(suite, &grids)?) {
        ensure!((1..=2).contains(&steps.len()), "the hint for {grid} has {} steps", steps.len());
    }
    Ok(format!("{} isomorphs get two steps", grids.len()))
}
