use sudoku_core::geometry::AnyShape;
use sudoku_core::{Board, Solver};
use sudoku_techniques::{Grader, Level, TechniqueSet};

use super::*;
use crate::fill::random_grid;
use crate::random::Random;
use crate::tier::named;

/// Digs random grids for as long as they stay proper, and compares every answer on the way.
fn agrees_with_grader_and_solver<W: Word, const N: usize>(shape: &str, digs: u64, every: usize) {
    let shape: Shape = shape.parse().unwrap();
    let geometry = AnyShape::new(shape);
    for dig in 0..digs {
        let mut random = Random::new(5, 0, dig);
        let grid = random_grid(shape, &mut random);
        let solution = Solution::<W, N>::new(&grid);
        let solved = solution.board;
        let mut cells: Vec<Cell> = shape.cells().collect();
        random.shuffle(&mut cells);
        let mut puzzle = solved;
        for (turn, &cell) in cells.iter().enumerate() {
            let trial = puzzle.without(&[cell]);
            let second = trial.second_solution(&[cell], &solved, &mut 20);
            puzzle = if second == SecondSolution::None { trial } else { puzzle };
            if turn < cells.len() / 2 || turn % every != 0 {
                continue;
            }
            let grid = trial.to_grid(&solution);
            if second != SecondSolution::Unknown {
                assert_eq!(
                    Solver::new().count(&grid, 2) == Ok(1),
                    second == SecondSolution::None,
                    "{grid:?}"
                );
            }
            assert!(
                !solution.has_swap_at(cell, &trial) || second != SecondSolution::None,
                "{grid:?}"
            );
            let start = Board::new(geometry.clone(), &grid).unwrap();
            for (basics, techniques) in [
                (Basics::NakedSingles, named("naked-single").into()),
                (Basics::HiddenSingles, named("hidden-single").into()),
                (Basics::Singles, Level::Easy.into()),
                (Basics::Pairs, Level::Medium.into()),
                (Basics::Quads, Level::Hard.into()),
                (Basics::Swordfish, TechniqueSet::from(Level::Hard).with(named("swordfish"))),
            ] {
                let mut board = trial;
                board.deduce(basics, &solution, |_| false);
                let graded = Grader::new(techniques).advance(&start);
                assert_eq!(board.to_marks(), graded.to_marks(), "{basics:?} on {grid:?}");
            }
        }
    }
}

#[test]
fn the_classic_board_is_exact() {
    agrees_with_grader_and_solver::<u16, 9>("3x3", 100, 1);
}

#[test]
fn boards_of_other_shapes_are_exact() {
    for shape in ["2x2", "2x3", "3x2", "2x4", "5x2"] {
        agrees_with_grader_and_solver::<u16, 16>(shape, 4, 1);
    }
    agrees_with_grader_and_solver::<u16, 16>("4x4", 1, 9);
    agrees_with_grader_and_solver::<u32, 25>("2x9", 1, 40);
}
