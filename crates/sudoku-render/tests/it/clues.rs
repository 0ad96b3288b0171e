//! The clues of variants in SVG.

use std::collections::BTreeSet;

use sudoku_core::rules::{Clue, Direction};
use sudoku_core::{Cell, Digit, Grid, Position, Puzzle, Shape};

use crate::samples::{JIGSAW, cage, cells, every_kind, jigsaw, variant, with_one_restricted_cell};
use crate::svg::{Element, Svg};

/// The clue alone on each board that can have it.
fn boards(clue: &Clue) -> impl Iterator<Item = Position> {
    (4..=16).filter_map(|side| {
        Position::new(Grid::empty(Shape::with_any_side(side).ok()?)).with_clues([clue.clone()]).ok()
    })
}

#[test]
fn every_kind_is_drawn_or_stated_and_stays_in_view() {
    for clue in every_kind() {
        assert!(boards(&clue).count() >= 3, "{clue}");
        for position in boards(&clue) {
            let svg = Svg::of(&position);
            let is_drawn = !svg.class(clue.name()).is_empty();
            assert_eq!(is_drawn, !clue.cells(position.rules()).is_empty(), "{clue}");
            assert!(is_drawn || svg.words().contains(&clue.rule(position.shape())), "{clue}");
            assert!(!svg.words().contains("not drawn"), "{clue}");

            let [left, top, width, height] = svg.0[0].numbers("viewBox")[..] else { panic!() };
            for [x, y] in svg.0.iter().flat_map(Element::points) {
                let is_inside =
                    (left..left + width).contains(&x) && (top..top + height).contains(&y);
                assert!(is_inside, "{clue} on {}", position.shape());
            }
        }
    }
}

#[test]
fn no_two_kinds_differ_by_colour_alone() {
    let mut seen = BTreeSet::new();
    for clue in every_kind() {
        let svg = Svg::of(&variant(9, [clue.clone()]));
        let forms = svg.class(clue.name()).into_iter().map(|element| {
            let form = ["d", "stroke-width", "stroke-dasharray"].map(|name| element.get(name));
            format!("{form:?} {} {}", element.text, element.get("fill") == "#ffffff")
        });
        let forms: Vec<_> = forms.collect();
        assert!(forms.is_empty() || seen.insert(forms), "{clue}");
    }
}

#[test]
fn digits_are_painted_over_every_clue() {
    let mut position = variant(9, every_kind());
    position.enter(Cell::new(0, 0), Digit::new(5)).unwrap();
    let svg = Svg::of(&position);
    let last_clue = svg.0.iter().rposition(|it| Clue::NAMES.contains(&it.get("class")));
    assert!(last_clue.unwrap() < svg.0.iter().position(|it| it.get("class") == "entry").unwrap());
}

#[test]
fn heavy_lines_run_exactly_between_regions() {
    let svg = Svg::of(&jigsaw(JIGSAW, []));
    let (size, rows) = (svg.cell(5), JIGSAW.split(' ').map(str::as_bytes).collect::<Vec<_>>());
    let lines = svg.class("thick")[0].points();
    let is_heavy = |x: f32, y: f32| {
        let covers =
            |line: &[[f32; 2]], axis: usize, at: f32| (line[0][axis]..=line[1][axis]).contains(&at);
        lines.chunks(2).any(|line| covers(line, 0, x * size) && covers(line, 1, y * size))
    };
    for (a, b) in (0..5).flat_map(|a| (1..5).map(move |b| (a, b))) {
        assert_eq!(is_heavy(b as f32, a as f32 + 0.5), rows[a][b - 1] != rows[a][b]);
        assert_eq!(is_heavy(a as f32 + 0.5, b as f32), rows[b - 1][a] != rows[b][a]);
    }
}

#[test]
fn a_board_without_boxes_has_only_its_rim() {
    for position in [variant(7, []), jigsaw("AAAA BBBB CCCC DDDD", [])] {
        assert_eq!(Svg::of(&position).class("thick")[0].get("d").matches('M').count(), 4);
    }
}

#[test]
fn regions_that_borders_cannot_show_are_lettered_or_listed() {
    let svg = Svg::of(&jigsaw("AABB CCBB CC.. ..AA", []));
    assert_eq!(svg.labels("region"), ["a", "a"]);
    assert!(svg.words().contains("in no region: r3c3 r3c4 r4c1 r4c2"));
}

#[test]
fn cages_that_overlap_keep_apart_and_parts_share_a_letter() {
    let clues = [cage("r1c1 r1c2", 3), cage("r1c1 r2c1", 4), cage("r5c5 r6c6", 17)];
    let svg = Svg::of(&variant(9, clues));
    assert_eq!(svg.labels("cage"), ["3", "4", "17a", "a"]);
    let cages = svg.class("cage");
    let top_left = |cage: &Element| cage.numbers("d").into_iter().fold(f32::MAX, f32::min);
    assert!(top_left(cages[1]) > top_left(cages[0]) + 3.0);
    let sums: Vec<_> =
        cages.iter().filter(|it| it.text.len() == 1).map(|it| it.points()[0]).collect();
    assert!((sums[0][0] - sums[1][0]).hypot(sums[0][1] - sums[1][1]) > 12.0);
}

#[test]
fn areas_that_touch_and_clones_that_are_turned_are_lettered() {
    let clues = [
        Clue::ExtraRegion { cells: cells("r1c1 r1c2") },
        Clue::ExtraRegion { cells: cells("r2c1 r2c2") },
        Clue::ExtraRegion { cells: cells("r9c1 r9c2") },
        Clue::Clones { cells: cells("r4c1 r4c2"), copies: cells("r4c5 r4c6") },
        Clue::Clones { cells: cells("r4c9 r4c8"), copies: cells("r4c6 r4c5") },
        Clue::Clones { cells: cells("r6c1 r6c2"), copies: cells("r6c6 r6c5") },
    ];
    let svg = Svg::of(&variant(9, clues));
    assert_eq!(svg.labels("extra-region"), ["a", "b"]);
    assert_eq!(svg.labels("clone"), ["=c", "=c", "=c", "=d1", "=d2", "=d1", "=d2"]);
}

#[test]
fn lines_on_the_same_cells_run_side_by_side() {
    let line = || cells("r1c1 r1c2 r1c3");
    let svg =
        Svg::of(&variant(9, [Clue::Renban { cells: line() }, Clue::Palindrome { cells: line() }]));
    let [(a, a_width), (b, b_width)] = ["renban", "palindrome"].map(|kind| {
        let line = *svg.class(kind).last().unwrap();
        (line.points()[1][1], line.numbers("stroke-width")[0])
    });
    assert!((a - b).abs() > (a_width + b_width) / 2.0);
}

#[test]
fn clues_in_one_place_do_not_cover_each_other() {
    let (start, pair) = (Cell::new(0, 4), [Cell::new(3, 3), Cell::new(3, 4)]);
    let position = variant(
        9,
        [
            Clue::Difference { cells: pair, value: 4 },
            Clue::Xv { cells: [pair[1], pair[0]], sum: 10 },
            Clue::LittleKiller { start: Cell::new(0, 3), direction: Direction::DownLeft, sum: 20 },
            Clue::LittleKiller { start: Cell::new(0, 5), direction: Direction::DownRight, sum: 21 },
            Clue::Sandwich { start, direction: Direction::Down, sum: 0 },
            Clue::XSum { start, direction: Direction::Down, sum: 22 },
        ],
    );
    let svg = Svg::of(&position);
    let is_number = |it: &&Element| Clue::NAMES.contains(&it.get("class")) && !it.text.is_empty();
    let places: Vec<_> = svg.0.iter().filter(is_number).map(|it| it.points()[0]).collect();
    assert_eq!(places.len(), 6);
    for (index, a) in places.iter().enumerate() {
        assert!(places[..index].iter().all(|b| (a[0] - b[0]).hypot(a[1] - b[1]) > 20.0));
    }
}

#[test]
fn a_clue_whose_picture_would_mislead_is_written_out() {
    let (bulb, lines) = (cells("r1c2 r1c1"), vec![cells("r1c1 r2c1 r3c1")]);
    let digits = vec![Digit::new(7).unwrap()];
    for (clue, words) in [
        (Clue::Renban { cells: cells("r1c1 r1c3 r1c4") }, "from r1c1 to r1c4: r1c1 r1c3 r1c4"),
        (Clue::Zipper { cells: cells("r1c1 r1c2 r1c1") }, ": r1c1 r1c2 r1c1"),
        (Clue::Thermometer { cells: cells("r1c1") }, "at r1c1"),
        (Clue::Xv { cells: [Cell::new(0, 0), Cell::new(4, 4)], sum: 5 }, "V between r1c1 and r5c5"),
        (Clue::Quadruple { cells: cells("r1c1 r1c2"), digits }, "7 in r1c1 r1c2"),
        (Clue::Arrow { bulb, lines }, "r1c2 r1c1 = r2c1 + r3c1"),
    ] {
        let position = variant(9, [clue.clone()]);
        let (svg, rule) = (Svg::of(&position), clue.rule(position.rules().shape()));
        assert!(svg.class(clue.name()).is_empty(), "{clue}");
        assert!(svg.words().contains(words) && svg.words().contains(&rule), "{}", svg.words());
    }
}

#[test]
fn a_cage_too_many_on_one_cell_is_written_out() {
    let svg = Svg::of(&variant(9, (3..7).map(|sum| cage("r1c1 r1c2", sum))));
    assert_eq!(svg.labels("cage"), ["3", "4", "5"]);
    assert!(svg.words().contains("the cage of 6 at r1c1: r1c1 r1c2"));
}

#[test]
fn no_label_leaves_the_board_however_many_clues_share_a_cell() {
    let clues = [
        Clue::ExtraRegion { cells: cells("r1c1 r3c3") },
        Clue::Clones { cells: cells("r1c1 r1c2"), copies: cells("r6c6 r6c5") },
        Clue::RowIndexer { cells: cells("r1c1") },
    ];
    let svg = Svg::of(&variant(9, clues.iter().cycle().take(300).cloned()));
    assert_eq!(svg.labels("row-indexer"), ["R"]);
    assert!(svg.class("clone").is_empty() && svg.class("extra-region").is_empty());
    assert!(svg.words().contains("r1c1=r6c6 r1c2=r6c5") && svg.words().contains("r1c1 r3c3"));
}

#[test]
fn only_restricted_cells_have_marks() {
    assert!(Svg::of(&with_one_restricted_cell()).words().starts_with("Sudoku 2 7 anti-knight"));
}
