use alloc::string::ToString;
use alloc::vec;
use alloc::vec::Vec;

use super::draft::Draft;
use super::item::Item;
use super::*;
use crate::rules::Clue;
use crate::{Digit, Shape, Solver};

fn cells(names: &str) -> Vec<Cell> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn cage(names: &str, sum: u16) -> Clue {
    Clue::Cage { cells: cells(names), sum: Some(sum) }
}

fn puzzle(line: &str, clues: Vec<Clue>) -> Position {
    let givens = Grid::from_line(Shape::with_side(4).unwrap(), line).unwrap();
    Position::new(givens).with_clues(clues).unwrap()
}

fn count(puzzle: &impl Puzzle) -> u64 {
    Solver::new().count(puzzle, 1000).unwrap()
}

#[test]
fn the_clue_that_givens_or_entries_break_is_named() {
    let broken = diagnose(&puzzle("13..............", vec![cage("r1c1 r1c2", 3)]));
    assert_eq!(broken.finding, Finding::Broken);
    assert_eq!(broken.breaches[0].to_string(), "r1c1=1 and r1c2=3 break the cage of 3 at r1c1");

    let mut played = puzzle("1...............", vec![Clue::FallingDiagonal]);
    played.enter(Cell::new(3, 3), Digit::new(1)).unwrap();
    let diagnosis = diagnose(&played);
    assert!(matches!(diagnosis.finding, Finding::Multiple { .. }));
    assert_eq!(diagnosis.breaches[0].clue, Clue::FallingDiagonal);
}

#[test]
fn a_conflict_is_a_smallest_one() {
    let all = [
        cage("r1c1 r1c2", 3),
        cage("r1c3 r2c3", 4),
        cage("r2c1 r3c1", 6),
        cage("r3c3 r3c4 r4c4", 8),
        Clue::Thermometer { cells: cells("r4c1 r4c2 r4c3") },
        Clue::Odd { cell: Cell::new(1, 1) },
        Clue::Even { cell: Cell::new(0, 3) },
        Clue::RisingDiagonal,
    ];
    let mut conflicts = 0;
    for line in [".2.....1..3.....", "...2.3.......4..", "2..........4...1", ".......3.1..3..."] {
        let puzzle = puzzle(line, all.to_vec());
        let Finding::NoSolution { conflict, clues } = diagnose(&puzzle).finding else { continue };
        let (draft, found) = (Draft::of(&puzzle), conflict.len() + clues.len());
        let named = conflict.into_iter().map(Item::Cell).chain(clues.into_iter().map(Item::Clue));
        assert_eq!(count(&draft.keeping(&named.collect::<Vec<_>>())), 0);
        let items = Item::all_of(&draft);
        for mask in (0..1_u32 << items.len()).filter(|it| it.count_ones() as usize == found - 1) {
            let kept: Vec<_> = crate::bits(mask).map(|index| items[index]).collect();
            assert!(count(&draft.keeping(&kept)) > 0, "{line}: {kept:?}");
        }
        conflicts += 1;
    }
    assert!(conflicts >= 2);
}

#[test]
fn several_solutions_give_the_digits_of_each_cell() {
    // The second has more solutions than are counted.
    let wide = Position::new(Grid::empty(Shape::with_side(6).unwrap()));
    for puzzle in [puzzle(&".".repeat(16), vec![]), wide] {
        let puzzle = puzzle.with_clues([cage("r1c1 r1c2", 3), cage("r2c1 r3c1", 7)]).unwrap();
        let Finding::Multiple { digits: Some(digits), .. } = diagnose(&puzzle).finding else {
            panic!("it has several solutions");
        };
        assert_eq!(digits.get(Cell::new(0, 0)).to_string(), "12");
        for cell in puzzle.shape().cells() {
            for digit in puzzle.shape().digits() {
                let tried = Draft::of(&puzzle).giving(Candidate::new(cell, digit));
                let has_solution = Solver::new().first(&tried).unwrap().is_some();
                assert_eq!(digits.get(cell).contains(digit), has_solution, "{cell}={digit}");
            }
        }
    }
}

#[test]
fn a_proper_puzzle_lists_what_it_does_not_need() {
    // The first cage stands in for a given, and the second says what the givens say.
    let puzzle = puzzle("......213.......", vec![cage("r3c4", 4), cage("r2c3 r2c4", 3)]);
    let Finding::Proper { spare_clues, spare_givens, .. } = diagnose(&puzzle).finding else {
        panic!("it is proper");
    };
    assert_eq!(spare_clues, [1]);
    assert_eq!(
        spare_givens.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["r2c3=2", "r2c4=1"]
    );
}

#[test]
fn a_dot_that_is_left_out_still_exempts_its_cells() {
    let dot = Clue::Difference { cells: [Cell::new(0, 0), Cell::new(0, 1)], value: 1 };
    let rules = crate::Rules::new(Shape::CLASSIC, [Clue::NonConsecutive, dot]).unwrap();
    let grid = Grid::from_line(Shape::CLASSIC, &("12".to_string() + &".".repeat(79))).unwrap();
    assert!(!rules.keeping(|index| index == 0).is_broken_by(&grid));
}

#[test]
fn a_dot_is_needed_where_all_dots_are_given() {
    let solution = Grid::from_line(Shape::with_side(4).unwrap(), "2143432132141432").unwrap();
    let value = |cell| solution.get(cell).unwrap().get();
    let pairs = solution.shape().pairs(&[(0, 1), (1, 0)]);
    let dots = pairs.filter(|&[a, b]| value(a).abs_diff(value(b)) == 1);
    let clues =
        dots.map(|cells| Clue::Difference { cells, value: 1 }).chain([Clue::NonConsecutive]);
    let finding = diagnose(&Position::new(solution.clone()).with_clues(clues).unwrap()).finding;
    assert!(matches!(finding, Finding::Proper { spare_clues, .. } if spare_clues == [0]));
}
