//! Each kind of clue allows as many fillings as arithmetic says, and names itself.

use super::*;
use crate::rules::Clue::*;
use crate::rules::Direction::*;

/// Clues on a 9×9 board, each with its words and the number of ways to fill its cells if houses
/// are left aside.
fn local_clues() -> Vec<(Clue, &'static str, usize)> {
    let (two, three, four) =
        (pair("r1c2 r1c1"), cells("r1c2 r1c3 r1c4"), cells("r1c1 r1c2 r2c2 r2c1"));
    let line = || three.clone();
    vec![
        (Cage { cells: line(), sum: Some(15) }, "the cage of 15 at r1c2", 8 * 6),
        (Cage { cells: line(), sum: Some(25) }, "the cage of 25 at r1c2", 0),
        (Cage { cells: line(), sum: None }, "the cage at r1c2", 9 * 8 * 7),
        (ExtraRegion { cells: line() }, "the extra region at r1c2", 9 * 8 * 7),
        (Difference { cells: two, value: 1 }, "the white dot between r1c1 and r1c2", 16),
        (Difference { cells: two, value: 7 }, "the white dot of 7 between r1c1 and r1c2", 4),
        (Ratio { cells: two, value: 2 }, "the black dot between r1c1 and r1c2", 8),
        (Ratio { cells: two, value: 3 }, "the black dot of 3 between r1c1 and r1c2", 6),
        (Xv { cells: two, sum: 10 }, "the X between r1c1 and r1c2", 9),
        (Xv { cells: two, sum: 5 }, "the V between r1c1 and r1c2", 4),
        (
            Quadruple { cells: four.clone(), digits: digits(&[1, 1, 2]) },
            "the quadruple at r1c1",
            7 * 12 + 4 + 6,
        ),
        (Clones { cells: cells("r1c1 r1c2"), copies: cells("r5c5 r5c6") }, "the clone at r1c1", 81),
        (Arrow { bulb: cells("r1c2"), lines: vec![line()] }, "the arrow from r1c2 to r1c4", 36),
        (
            Arrow { bulb: cells("r1c2"), lines: vec![line(), cells("r1c2 r2c2")] },
            "the arrow at r1c2",
            36,
        ),
        (
            Arrow { bulb: cells("r1c1 r1c2"), lines: vec![line()] },
            "the arrow from r1c1 to r1c4",
            36,
        ),
        (Odd { cell: cell("r3c4") }, "the odd cell at r3c4", 5),
        (Even { cell: cell("r3c4") }, "the even cell at r3c4", 4),
        (
            LittleKiller { start: cell("r1c3"), direction: DownLeft, sum: 6 },
            "the little killer of 6 down and left from r1c3",
            10,
        ),
        (Thermometer { cells: line() }, "the thermometer from r1c2 to r1c4", 84),
        (SlowThermometer { cells: line() }, "the slow thermometer from r1c2 to r1c4", 165),
        (Palindrome { cells: line() }, "the palindrome from r1c2 to r1c4", 81),
        (Renban { cells: line() }, "the renban line from r1c2 to r1c4", 7 * 6),
        (Nabner { cells: line() }, "the nabner line from r1c2 to r1c4", 35 * 6),
        (
            Whispers { cells: line(), gap: 5 },
            "the whispers line from r1c2 to r1c4",
            2 * (1 + 4 + 9 + 16),
        ),
        (
            Whispers { cells: cells("r1c1 r1c2 r2c2 r1c1"), gap: 4 },
            "the whispers line from r1c1 to r1c1",
            6,
        ),
        (RegionSum { cells: line() }, "the region sum line from r1c2 to r1c4", 36),
        (RegionSum { cells: cells("r1c3 r1c4 r2c3") }, "the region sum line from r1c3 to r2c3", 9),
        (Between { cells: line() }, "the between line from r1c2 to r1c4", 2 * 84),
        (Between { cells: two.to_vec() }, "the between line from r1c2 to r1c1", 81),
        (Lockout { cells: line() }, "the lockout line from r1c2 to r1c4", 40 + 24 + 12 + 4),
        (DoubleArrow { cells: line() }, "the double arrow from r1c2 to r1c4", 36),
        (Zipper { cells: line() }, "the zipper line from r1c2 to r1c4", 36),
        (Zipper { cells: four.clone() }, "the zipper line from r1c1 to r2c1", 2 * 204 + 81),
        (Entropic { cells: four.clone() }, "the entropic line from r1c1 to r2c1", 9 * 6 * 3 * 3),
        (Modular { cells: two.to_vec() }, "the modular line from r1c2 to r1c1", 9 * 6),
    ]
}

/// Clues on a 4×4 board, each with its words and how many of the 288 solution grids obey it. Each
/// order of the digits in a house stands in 12 of those.
fn wide_clues() -> Vec<(Clue, &'static str, usize)> {
    let corner = cell("r1c1");
    vec![
        (RisingDiagonal, "the rising diagonal", 48),
        (FallingDiagonal, "the falling diagonal", 48),
        (Windoku, "the windoku rule", 168),
        (DisjointGroups, "the disjoint groups rule", 168),
        (AntiKnight, "the anti-knight rule", 24),
        (AntiKing, "the anti-king rule", 0),
        (NonConsecutive, "the non-consecutive rule", 0),
        (NegativeRatio, "the rule that all black dots are given", 0),
        (NegativeXv, "the rule that every X and V is given", 8),
        (ColumnIndexer { cells: cells("r1c2") }, "the column indexer at r1c2", 12 * 12),
        (RowIndexer { cells: cells("r1c2") }, "the row indexer at r1c2", 12 * 12),
        (BoxIndexer { cells: cells("r1c2") }, "the box indexer at r1c2", 12 * 12),
        (Maximum { cell: corner }, "the maximum at r1c1", 288 / 3),
        (Minimum { cell: corner }, "the minimum at r1c1", 288 / 3),
        (
            Sandwich { start: corner, direction: Down, sum: 0 },
            "the sandwich of 0 above column 1",
            12 * 12,
        ),
        (
            Sandwich { start: corner, direction: Right, sum: 5 },
            "the sandwich of 5 left of row 1",
            4 * 12,
        ),
        (
            XSum { start: cell("r2c4"), direction: Left, sum: 6 },
            "the X-sum of 6 right of row 2",
            4 * 12,
        ),
        (
            Skyscraper { start: cell("r4c2"), direction: Up, count: 2 },
            "the skyscraper clue of 2 below column 2",
            11 * 12,
        ),
    ]
}

/// A clue of every kind, each with the side of its board.
pub(super) fn every_kind() -> impl Iterator<Item = (usize, Clue)> {
    let on = |side| move |(clue, _, _)| (side, clue);
    local_clues().into_iter().map(on(9)).chain(wide_clues().into_iter().map(on(4)))
}

fn breaks(rules: &Rules, grid: &Grid) -> bool {
    rules.breaches(grid).next().is_some()
}

#[test]
fn every_kind_is_sampled_and_has_its_words() {
    let sampled: Vec<_> = every_kind().map(|(_, clue)| clue.name()).collect();
    assert_eq!(Clue::NAMES.iter().find(|name| !sampled.contains(name)), None);
    for (clue, words, _) in local_clues().into_iter().chain(wide_clues()) {
        assert_eq!(clue.to_string(), words);
        let rule = clue.rule(shape(9));
        assert!(rule.starts_with(char::is_uppercase) && rule.ends_with('.'), "{rule}");
    }
}

#[test]
fn local_clues_allow_their_fillings_and_every_part_of_one() {
    for (clue, words, expected) in local_clues() {
        let rules = rules(9, [clue.clone()]);
        let mut cells = clue.cells(&rules);
        cells.sort();
        cells.dedup();
        let filling = |number: usize, shown: usize| {
            Grid::from_fn(shape(9), |cell| {
                let place =
                    cells.iter().position(|&it| it == cell).filter(|it| shown >> it & 1 != 0)?;
                Digit::new((number / 9usize.pow(place as u32) % 9 + 1) as u8)
            })
        };
        let all = 0..9usize.pow(cells.len() as u32);
        let allowed: Vec<_> = all.filter(|&it| !breaks(&rules, &filling(it, usize::MAX))).collect();
        assert_eq!(allowed.len(), expected, "{words}");
        for number in allowed {
            for part in (0..1 << cells.len()).map(|shown| filling(number, shown)) {
                assert!(!breaks(&rules, &part), "{words}: {part}");
            }
        }
    }
}

/// The completions of a grid whose first cells are filled, pruned by the test on partial grids.
fn completions(rules: &Rules, grid: &Grid) -> Vec<Grid> {
    if rules.is_broken_by(grid) {
        return Vec::new();
    }
    let Some(cell) = grid.shape().cell_at(grid.clue_count()) else { return vec![grid.clone()] };
    let with = |digit| {
        Grid::from_fn(grid.shape(), |it| if it == cell { Some(digit) } else { grid.get(it) })
    };
    grid.shape().digits().iter().flat_map(|digit| completions(rules, &with(digit))).collect()
}

#[test]
fn wide_clues_allow_their_share_of_the_small_grids() {
    let empty = Grid::empty(shape(4));
    let all = completions(&rules(4, []), &empty);
    assert_eq!(all.len(), 288);
    assert_eq!(completions(&jigsaw("................", []), &empty).len(), 576);
    for (clue, words, expected) in wide_clues() {
        let rules = rules(4, [clue]);
        let obeying: Vec<_> = all.iter().filter(|it| !breaks(&rules, it)).cloned().collect();
        assert_eq!(obeying.len(), expected, "{words}");
        assert_eq!(completions(&rules, &empty), obeying, "{words}");
        for (solution, cell) in obeying.iter().zip(shape(4).cells().cycle()) {
            let part = Grid::from_fn(shape(4), |it| solution.get(it).filter(|_| it != cell));
            assert!(!breaks(&rules, &part), "{words}: {part}");
        }
    }
}

/// A count cannot tell a rule from its mirror image, so each such kind has a grid either way.
#[test]
fn clues_are_read_the_right_way_round() {
    let (line, corner) = (|| cells("r1c1 r1c2 r1c3"), cell("r1c1"));
    let cases = [
        (RisingDiagonal, "r1c1=5 r9c9=5", "r9c1=5 r1c9=5"),
        (FallingDiagonal, "r9c1=5 r1c9=5", "r1c1=5 r9c9=5"),
        (AntiKing, "r3c3=5 r4c5=5", "r3c4=5 r4c3=5"),
        (NonConsecutive, "r1c1=4 r2c2=5", "r1c1=4 r2c1=5"),
        (NegativeRatio, "r1c1=3 r1c2=9", "r1c1=6 r1c2=3"),
        (NegativeXv, "r1c1=3 r2c2=7", "r1c1=3 r1c2=7"),
        (Thermometer { cells: line() }, "r1c1=1 r1c3=3", "r1c1=1 r1c3=2"),
        (SlowThermometer { cells: line() }, "r1c1=1 r1c3=2", "r1c1=2 r1c3=1"),
        (DoubleArrow { cells: line() }, "r1c1=1 r1c2=3 r1c3=2", "r1c1=3 r1c2=1 r1c3=2"),
        (Zipper { cells: line() }, "r1c1=1 r1c2=3 r1c3=2", "r1c1=3 r1c2=1 r1c3=2"),
        (Entropic { cells: line() }, "r1c1=1 r1c3=4", "r1c1=4 r1c3=6"),
        (Modular { cells: line() }, "r1c1=4 r1c3=6", "r1c1=1 r1c3=4"),
        (Maximum { cell: corner }, "r1c1=5 r2c1=4", "r1c1=5 r2c1=6"),
        (Minimum { cell: corner }, "r1c1=5 r2c1=6", "r1c1=5 r2c1=4"),
        (ColumnIndexer { cells: cells("r2c3") }, "r2c3=7 r2c7=3", "r2c3=7 r2c7=2"),
        (RowIndexer { cells: cells("r2c3") }, "r2c3=7 r7c3=2", "r2c3=7 r7c3=3"),
        (BoxIndexer { cells: cells("r2c3") }, "r2c3=7 r3c1=6", "r2c3=7 r3c1=8"),
        (XSum { start: cell("r1c9"), direction: Left, sum: 7 }, "r1c9=2 r1c8=5", "r1c9=2 r1c8=4"),
        (Skyscraper { start: cell("r9c1"), direction: Up, count: 1 }, "r9c1=9", "r9c1=1 r8c1=9"),
        (
            Arrow { bulb: cells("r1c2 r1c1"), lines: vec![cells("r1c2 r2c3 r2c4")] },
            "r1c2=1 r1c1=7 r2c3=8 r2c4=9",
            "r1c1=1 r1c2=7 r2c3=8 r2c4=9",
        ),
    ];
    for (clue, good, bad) in cases {
        let rules = rules(9, [clue]);
        assert!(!rules.is_broken_by(&grid(9, good)), "{rules}: {good}");
        assert!(breaks(&rules, &grid(9, bad)), "{rules}: {bad}");
    }
}

#[test]
fn marks_exempt_their_cells_from_the_right_rules() {
    let two = pair("r1c2 r1c1");
    let (white, black) =
        (|value| Difference { cells: two, value }, |value| Ratio { cells: two, value });
    let maximum = |name| Maximum { cell: cell(name) };
    let cases = [
        (vec![NonConsecutive, black(2)], "r1c1=1 r1c2=2", false),
        (vec![NegativeRatio, white(1)], "r1c1=1 r1c2=2", false),
        (vec![NegativeXv, Xv { cells: two, sum: 5 }], "r1c1=2 r1c2=3", false),
        (vec![NegativeXv, white(1)], "r1c1=2 r1c2=3", true),
        (vec![NonConsecutive, Xv { cells: two, sum: 5 }], "r1c1=2 r1c2=3", true),
        (vec![NegativeRatio, black(2), black(3)], "r5c5=3 r5c6=9", true),
        (vec![maximum("r1c1"), maximum("r1c2")], "r1c1=8 r1c2=9", false),
        (vec![maximum("r1c1"), Minimum { cell: cell("r1c2") }], "r1c1=8 r1c2=9", true),
    ];
    for (clues, filled, broken) in cases {
        assert_eq!(rules(9, clues.clone()).is_broken_by(&grid(9, filled)), broken, "{clues:?}");
    }
}

#[test]
fn rules_follow_the_size_and_the_regions_of_the_board() {
    let entropic = || [Entropic { cells: cells("r1c1 r1c2") }];
    for (side, last_low, first_high) in [(4, 1, 4), (6, 2, 5), (8, 3, 6), (16, 5, 12)] {
        let next_shares = |low: &u8| {
            breaks(&rules(side, entropic()), &grid(side, &format!("r1c1={low} r1c2={}", low + 1)))
        };
        let borders: Vec<_> = (1..side as u8).filter(|low| !next_shares(low)).collect();
        assert_eq!(borders, [last_low, first_high - 1]);
    }
    let sandwich = rules(16, [Sandwich { start: cell("r1c1"), direction: Right, sum: 9 }]);
    assert!(!breaks(&sandwich, &grid(16, "r1c1=16 r1c2=9 r1c3=1")));
    assert!(breaks(&sandwich, &grid(16, "r1c1=16 r1c2=8 r1c3=1")));

    let skipping = jigsaw("A..BA..BA..BA..B", [RegionSum { cells: cells("r1c1 r2c2 r3c3 r4c4") }]);
    assert!(!breaks(&skipping, &grid(4, "r1c1=1 r2c2=2 r3c3=3 r4c4=1")));
    assert!(breaks(&skipping, &grid(4, "r1c1=1 r4c4=2")));
}

#[test]
fn a_breach_names_its_clue_and_its_digits() {
    let cage = |names, sum| Cage { cells: cells(names), sum: Some(sum) };
    let rules = rules(
        9,
        [Odd { cell: cell("r3c3") }, cage("r9c9", 10), cage("r1c1 r1c2 r1c3", 6), AntiKnight],
    );
    let grid = grid(9, "r1c1=1 r1c2=2 r1c3=4 r3c3=8 r4c5=8");
    let found: Vec<_> = rules.breaches(&grid).map(|it| format!("{}: {it}", it.index)).collect();
    assert_eq!(
        found,
        [
            "0: r3c3=8 and r4c5=8 break the anti-knight rule",
            "1: no digits can meet the cage of 10 at r9c9",
            "2: r1c1=1, r1c2=2 and r1c3=4 break the cage of 6 at r1c1",
            "3: r3c3=8 breaks the odd cell at r3c3",
        ]
    );
}
