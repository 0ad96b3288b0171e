//! One board for a whole path.
//!
//! Every element says at which steps it shows, so the file grows with the path and not with the
//! path times the board, and the script only hides and reveals.

use std::collections::BTreeMap;

use sudoku_core::{Candidate, Puzzle, SolvePath, Step};

use crate::frame::{Frame, Item};
use crate::pattern::Pattern;
use crate::picture::clues::ClueLayers;
use crate::picture::layout::BoardLayout;
use crate::picture::theme::Theme;
use crate::picture::{Picture, board, overlay};
use crate::svg;

/// The attributes of an element that shows from one step to another, both included.
pub fn shown(first: usize, last: usize) -> String {
    let hidden = if first > 0 { " hidden" } else { "" };
    format!(r#"data-steps="{first} {last}"{hidden}"#)
}

fn group(first: usize, last: usize, frame: &[Item]) -> String {
    format!("<g {}>{}</g>\n", shown(first, last), svg::elements(frame))
}

/// The `svg` element of the board.
pub fn board(
    layout: BoardLayout<'_>,
    clues: &ClueLayers,
    path: &SolvePath,
    patterns: &[Pattern],
) -> String {
    let for_each_step = |draw: fn(BoardLayout<'_>, &Step, &Pattern) -> Frame| -> String {
        let steps = path.steps.iter().zip(patterns).enumerate();
        steps.map(|(at, (step, pattern))| group(at, at, &draw(layout, step, pattern))).collect()
    };
    let theme = &Theme::screen(layout.rules);
    let start = board::digits(layout, theme, path.start.givens(), &path.start.filled(), None);
    let fixed = Picture::board(layout, theme, clues, start).labelled(layout);
    format!(
        r##"<svg class="sudoku board{class}" role="img" aria-label="The board" {root}>
<rect class="paper" width="{side}" height="{side}" fill="#fff"/>
{}{}
{}{}</svg>"##,
        for_each_step(overlay::shading),
        svg::elements(&fixed.frame),
        changing_digits(layout, theme, path),
        for_each_step(overlay::badges),
        class = if layout.rules.is_classic() { "" } else { " variant" },
        root = svg::root_attributes(fixed.bounds.grown(theme.thick.width)),
        side = layout.side(),
    )
}

/// The digits that the steps place, and the candidates that they remove.
fn changing_digits(layout: BoardLayout<'_>, theme: &Theme, path: &SolvePath) -> String {
    let mut spans = BTreeMap::<_, Frame>::new();
    for (index, step) in path.steps.iter().enumerate() {
        for &placed in &step.placements {
            let span = spans.entry((index + 1, path.steps.len())).or_default();
            span.push(board::digit(layout, theme, placed, false));
        }
    }
    for (candidate, last) in last_steps(path) {
        spans.entry((0, last)).or_default().push(board::candidate(layout, theme.mark, candidate));
    }
    spans.iter().map(|(&(first, last), frame)| group(first, last, frame)).collect()
}

/// For each candidate at the start, the last step at which it still stands.
fn last_steps(path: &SolvePath) -> BTreeMap<Candidate, usize> {
    let (shape, filled, candidates) =
        (path.start.shape(), path.start.filled(), path.start.candidates());
    let mut last: BTreeMap<_, _> = (shape.cells().filter(|&cell| filled.get(cell).is_none()))
        .flat_map(|cell| candidates.get(cell).iter().map(move |digit| Candidate::new(cell, digit)))
        .map(|candidate| (candidate, path.steps.len()))
        .collect();
    for (index, step) in path.steps.iter().enumerate() {
        let cleared = step.placements.iter().flat_map(|&Candidate { cell, digit }| {
            let peers = path.start.rules().peers(cell);
            let in_cell = shape.digits().iter().map(move |digit| Candidate::new(cell, digit));
            peers.map(move |peer| Candidate::new(peer, digit)).chain(in_cell)
        });
        for candidate in cleared.chain(step.eliminations.iter().copied()) {
            last.entry(candidate).and_modify(|last| *last = index.min(*last));
        }
    }
    last
}
