//! Every puzzle meets its request, as judged by the solver, the grader and the rater.

use std::collections::BTreeSet;

use sudoku_core::{canonical, solve};
use sudoku_gen::{Generated, Level, Shape, Symmetry, Technique, TechniqueSet};
use sudoku_techniques::{Grader, effort, grade, rate};

use crate::{first, range, techniques};

/// Puzzles that are checked to be proper, and to come with their true solution and level.
fn checked(count: u64, text: &str) -> Vec<Generated> {
    let made = first(count, text);
    for Generated { puzzle, solution, level, .. } in &made {
        assert_eq!(solve(puzzle).into_unique().as_ref(), Some(solution), "{text}: {puzzle}");
        assert_eq!(grade(puzzle), Ok(*level), "{text}: {puzzle}");
    }
    made
}

#[test]
fn each_level_is_exact_and_no_two_puzzles_share_a_grid() {
    let mut grids = BTreeSet::new();
    for &level in Level::ALL {
        for made in checked(10, &format!("level {level}")) {
            assert_eq!(made.level, level);
            assert!(grids.insert(canonical(&made.solution).unwrap()));
        }
    }
}

#[test]
fn every_shape_has_puzzles() {
    let shapes = (2..13).flat_map(|r| (2..13).filter_map(move |c| Shape::new(r, c).ok()));
    for shape in shapes {
        let half = shape.cell_count() * 11 / 20;
        let made = &checked(1, &format!("box {shape} clues {half}"))[0];
        assert_eq!((made.puzzle.shape(), made.puzzle.clue_count()), (shape, half));
    }
}

#[test]
fn levels_are_exact_on_other_boards() {
    for shape in ["4x2", "2x5"] {
        for &level in Level::ALL {
            assert_eq!(checked(1, &format!("box {shape} level {level}"))[0].level, level);
        }
    }
}

#[test]
fn with_no_range_no_clue_can_be_spared() {
    for level in [Level::Easy, Level::Hard] {
        let puzzle = first(1, &format!("level {level}")).remove(0).puzzle;
        for clue in puzzle.clues() {
            let mut fewer = puzzle.clone();
            fewer.set(clue.cell, None).unwrap();
            assert!(!Grader::new(level).solves(&fewer), "{} of {puzzle}", clue.cell);
        }
    }
}

#[test]
fn clues_keep_their_symmetry() {
    for symmetry in Symmetry::ALL {
        for rest in ["level medium", "clues 35..45", "box 2x3", "box 3x4 level medium"] {
            let puzzle = checked(1, &format!("symmetry {symmetry} {rest}")).remove(0).puzzle;
            let mut images = puzzle.clues().flat_map(|it| symmetry.orbit(puzzle.shape(), it.cell));
            assert!(images.all(|cell| puzzle.get(cell).is_some()), "{symmetry}: {puzzle}");
        }
    }
}

#[test]
fn clues_stay_in_their_range() {
    for (level, clues) in [("easy", "20"), ("medium", "0..21"), ("hard", "36"), ("extreme", "40")] {
        for made in checked(2, &format!("level {level} clues {clues}")) {
            assert!(range(clues).contains(&made.puzzle.clue_count()), "{}", made.puzzle);
            assert_eq!(made.level.name(), level);
        }
    }
    let counts = checked(80, "clues 35..45").into_iter().map(|made| made.puzzle.clue_count());
    assert_eq!(counts.collect::<BTreeSet<_>>(), (35..=45).collect());
}

#[test]
fn ratings_stay_in_their_range() {
    for (ratings, rest) in
        [("1.2", ""), ("2.0..2.3", "clues 30..32"), ("4.2", "level expert"), ("6.6..7.2", "")]
    {
        for made in checked(2, &format!("rating {ratings} {rest}")) {
            assert!(range(ratings).contains(&rate(&made.puzzle).unwrap().er), "{}", made.puzzle);
        }
    }
}

#[test]
fn times_stay_in_their_range_beside_every_other_condition() {
    for (seconds, rest) in [
        ("120..240", ""),
        ("300", ""),
        ("360..600", "level medium symmetry rotate-90"),
        ("240..360", "clues 28..30"),
        ("400..900", "rating 4.2..4.5"),
        ("300..900", "require x-wing"),
        ("600..900", "techniques easy"),
        ("600..1800", "level extreme"),
        ("10..20", "box 2x2"),
        ("400..600", "box 3x4"),
    ] {
        for made in checked(2, &format!("seconds {seconds} {rest}")) {
            let (puzzle, found) = (&made.puzzle, effort(&made.puzzle).unwrap().seconds);
            assert!(range(seconds).contains(&found) && made.seconds == Some(found), "{puzzle}");
            let holds = match rest {
                "clues 28..30" => (28..=30).contains(&puzzle.clue_count()),
                "rating 4.2..4.5" => range("4.2..4.5").contains(&rate(puzzle).unwrap().er),
                "require x-wing" => made.level == Level::Hard,
                "techniques easy" => made.level == Level::Easy,
                _ => !rest.starts_with("level") || rest.contains(made.level.name()),
            };
            assert!(holds, "{rest}: {puzzle}");
        }
    }
}

#[test]
fn a_short_puzzle_is_open_throughout_and_a_long_one_has_several_hard_points() {
    for Generated { puzzle, level, .. } in checked(15, "minutes 2..4") {
        let found = effort(&puzzle).unwrap();
        assert!(level == Level::Easy && puzzle.clue_count() >= 28, "{puzzle}");
        assert!(found.opening_moves >= 8 && found.narrowest.unwrap().moves >= 3, "{puzzle}");
    }
    for Generated { puzzle, .. } in checked(15, "minutes 10..20") {
        assert!(effort(&puzzle).unwrap().hard_points >= 2, "{puzzle}");
    }
}

/// Some of these sets lack what their patterns shrink to as cells are filled.
#[test]
fn the_allowed_techniques_suffice() {
    for names in [
        "full-house",
        "naked-single",
        "hidden-single",
        "hidden-single,pointing",
        "easy,naked-quad,swordfish",
        "naked-single,finned-swordfish,unique-rectangle-4",
        "medium,aic",
    ] {
        for made in checked(4, &format!("techniques {names}")) {
            assert!(
                Grader::new(techniques(names)).solves(&made.puzzle),
                "{names}: {}",
                made.puzzle
            );
        }
    }
}

#[test]
fn a_required_technique_is_needed() {
    // These take too long here; `cargo xtask conformance` tries them.
    let rare = techniques("swordfish,jellyfish,avoidable-rectangle,unique-rectangle-5");
    let levels = Level::Medium..=Level::Master;
    for technique in
        Technique::all().filter(|&it| levels.contains(&it.level()) && !rare.contains(it))
    {
        needs(technique, technique.level().below().unwrap().into(), "");
    }
    let named = |name: &str| name.parse::<Technique>().unwrap();
    needs(named("pointing"), techniques("hard").without(named("pointing")), "level hard");
    needs(named("hidden-single"), techniques("naked-single"), "");
    needs(named("naked-single"), techniques("hidden-single"), "");
    needs(named("xy-wing"), Level::Easy.into(), "techniques easy");
    needs(named("xy-wing"), techniques("expert").without(named("xy-wing")), "techniques expert");
}

fn needs(technique: Technique, others: TechniqueSet, rest: &str) {
    let puzzle = checked(1, &format!("require {technique} {rest}")).remove(0).puzzle;
    assert!(Grader::new(others.with(technique)).solves(&puzzle), "{technique}: {puzzle}");
    assert!(!Grader::new(others).solves(&puzzle), "{technique}: {puzzle}");
}
