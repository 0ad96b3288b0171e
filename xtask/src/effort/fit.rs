//! Fits the effort model's numbers to the logarithms of people's times, by Gauss-Newton steps.
//!
//! Which moves the simulated players make depends on the numbers, in jumps. So their moves are
//! held fixed while the numbers are improved, and are then simulated again.

use anyhow::Result;
use sudoku_core::Position;
use sudoku_techniques::fitting::{Parameters, Simulation};

use super::times::Timed;

const COUNT: usize = 7;

/// The logarithms of the parameters, which keeps those above 0.
type Logs = [f64; COUNT];

/// Round numbers that owe nothing to the data, so that no fold learns from its test puzzles.
const START: [f64; COUNT] = [1.0, 1.0, 1.0, 0.1, 0.1, 0.1, 1.0];

const SIMULATIONS: usize = 4;
const STEPS_PER_SIMULATION: usize = 5;

/// An error of this size, in the logarithm, counts half. One player who left the clock running can
/// multiply a mean.
const OUTLIER: f64 = 0.3;

fn parameters(logs: Logs) -> Parameters {
    let [entry, per_empty_cell, per_pair, pointed, line, naked, fallback] = logs.map(f64::exp);
    Parameters { entry, per_empty_cell, per_pair, pointed, line, naked, fallback }
}

pub fn fit(data: &[&Timed]) -> Result<Parameters> {
    let mut logs = START.map(f64::ln);
    for _ in 0..SIMULATIONS {
        let simulations = simulate(data, &parameters(logs))?;
        for _ in 0..STEPS_PER_SIMULATION {
            logs = improved(logs, data, &simulations);
        }
    }
    Ok(parameters(logs))
}

/// The seconds that the model gives each puzzle.
pub fn predict(data: &[&Timed], parameters: &Parameters) -> Result<Vec<f64>> {
    Ok(simulate(data, parameters)?.iter().map(|it| it.seconds(parameters)).collect())
}

fn simulate(data: &[&Timed], parameters: &Parameters) -> Result<Vec<Simulation>> {
    data.iter().map(|timed| Ok(parameters.simulate(&Position::of(&timed.puzzle))?)).collect()
}

fn improved(logs: Logs, data: &[&Timed], simulations: &[Simulation]) -> Logs {
    const NUDGE: f64 = 1e-5;
    // The normal equations, damped so that a number that the data hardly touches moves slowly.
    let mut matrix: [Logs; COUNT] =
        std::array::from_fn(|row| std::array::from_fn(|column| f64::from(row == column) * 0.1));
    let mut target = [0.0; COUNT];
    for (timed, simulation) in data.iter().zip(simulations) {
        let predicted = |logs| simulation.seconds(&parameters(logs)).ln();
        let now = predicted(logs);
        let slopes: Logs = std::array::from_fn(|index| {
            let mut nudged = logs;
            nudged[index] += NUDGE;
            (predicted(nudged) - now) / NUDGE
        });
        let error = timed.seconds.ln() - now;
        let weight = timed.players / (1.0 + (error / OUTLIER).powi(2));
        for row in 0..COUNT {
            target[row] += weight * slopes[row] * error;
            for column in 0..COUNT {
                matrix[row][column] += weight * slopes[row] * slopes[column];
            }
        }
    }
    let step = solve(matrix, target);
    let longest = step.iter().fold(1.0, |longest: f64, part| longest.max(part.abs()));
    std::array::from_fn(|index| logs[index] + step[index] / longest)
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [Logs; COUNT], mut target: Logs) -> Logs {
    for pivot in 0..COUNT {
        for row in (0..COUNT).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = std::array::from_fn(|at| matrix[row][at] - factor * matrix[pivot][at]);
            target[row] -= factor * target[pivot];
        }
    }
    std::array::from_fn(|row| target[row] / matrix[row][row])
}
