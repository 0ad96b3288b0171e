//! Pictures of steps, and the page. `.ci/check-page` tries the page in a browser.

use sudoku_core::text::Symbols;
use sudoku_core::{Grid, HouseMark, PathStatus, Position, Puzzle, Role, Step};
use sudoku_render::{page, step_svg};

use crate::samples::{JIGSAW, MEDIUM, jigsaw};
use crate::svg::Svg;

fn medium() -> Position {
    MEDIUM.parse::<Grid>().unwrap().into()
}

#[test]
fn a_stored_steps_words_stay_text() {
    let mut step = Step::new("<b>&");
    step.text = "</text><script>\u{1b}\u{ffff}".to_owned();
    let svg = step_svg(&medium(), &step, Symbols::STANDARD);
    let captions = Svg::parse(&svg).labels("caption").join("|");
    assert_eq!(captions, "&lt;b&gt;&amp;|&lt;/text&gt;&lt;script&gt;\u{fffd}\u{fffd}");
}

#[test]
fn a_shaded_region_follows_its_border() {
    let (position, mut step) = (jigsaw(JIGSAW, []), Step::new("hidden-single"));
    let cross = position.rules().region_of("r3c3".parse().unwrap()).unwrap();
    step.houses.push(HouseMark::new(cross, Role::Base));
    let svg = Svg::parse(&step_svg(&position, &step, Symbols::STANDARD));
    assert_eq!(svg.class("shade base")[0].get("d").matches('C').count(), 12);
}

#[test]
fn the_page_ends_with_a_sentence_that_names_no_command() {
    let path = sudoku_techniques::explain(&".".repeat(81).parse::<Grid>().unwrap());
    assert_eq!(path.status, PathStatus::Multiple);
    let article = page::article("Empty", &path, Symbols::STANDARD);
    assert!(article.contains("<p>The puzzle has multiple solutions.</p>"));
}
