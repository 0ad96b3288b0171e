//! The walk-through: one HTML file that shows solve paths step by step and needs no network.
//!
//! Each board is drawn once. Every element says at which steps it shows, so the file grows with
//! the path and not with the path times the board, and the script only hides and reveals.

use std::collections::BTreeMap;

use sudoku_core::text::Symbols;
use sudoku_core::{Candidate, Puzzle, SolvePath, Step};

use crate::pattern::{Pattern, conclusion, ending, heading, is_single};
use crate::picture::overlay::{self, Key};
use crate::picture::plan::{Plan, Point};
use crate::picture::{self, board, escape};

/// What comes before the first [`article`].
pub fn head() -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Sudoku, step by step</title>
<style>
{}{}</style>
</head>
<body>
<noscript><p>Stepping through the solution needs JavaScript.</p></noscript>
"#,
        picture::STYLE,
        include_str!("style.css")
    )
}

/// What comes after the last [`article`].
pub const fn foot() -> &'static str {
    concat!("<script>\n", include_str!("script.js"), "</script>\n</body>\n</html>\n")
}

/// The part of the page that walks through one puzzle.
pub fn article(title: &str, path: &SolvePath, symbols: Symbols) -> String {
    let patterns: Vec<_> = path.steps.iter().map(Pattern::of).collect();
    let (mut reasons, mut list) = (String::new(), String::new());
    for (index, (step, pattern)) in path.steps.iter().zip(&patterns).enumerate() {
        reasons += &reason(index, step, pattern);
        let class = if is_single(step) { r#" class="single""# } else { "" };
        list += &format!(
            "<li{class}><button><b>{}</b> {}</button></li>\n",
            escape(heading(step)),
            escape(&conclusion(step, symbols))
        );
    }
    format!(
        r#"<article>
<h1>{title}</h1>
{board}
<nav>
<button class="previous" title="Left arrow, or p">‹ Previous</button>
<output></output>
<button class="next" title="Right arrow, or n">Next ›</button>
<div class="aids">
<label title="s"><input type="checkbox" autocomplete="off"> Skip the singles</label>
<label title="Comma and full stop"><input type="range" min="1" autocomplete="off"> <span></span></label>
</div>
</nav>
<div class="reasons" aria-live="polite">
{reasons}<section {last}><h2>The end</h2><p>{ending}</p></section>
</div>
<ol>
{list}<li><button><b>The end</b></button></li>
</ol>
</article>
"#,
        title = escape(title),
        board = picture(path, symbols, &patterns),
        last = shown(path.steps.len(), path.steps.len()),
        ending = escape(ending(path.status)),
    )
}

/// The attributes of an element that shows from one step to another, both included.
fn shown(first: usize, last: usize) -> String {
    let hidden = if first > 0 { " hidden" } else { "" };
    format!(r#"data-steps="{first} {last}"{hidden}"#)
}

fn reason(index: usize, step: &Step, pattern: &Pattern) -> String {
    let notation = step.notation.as_ref().map(|chain| format!("<code>{}</code>", escape(chain)));
    let key = |key: Key| {
        let (sign, (name, meaning)) = (key.sign(Point::new(16.0, 12.0)), key.words());
        format!(
            r#"<li><svg class="sudoku" viewBox="0 0 32 24" aria-hidden="true">{sign}</svg><span><b>{name}</b>: {meaning}</span></li>"#
        )
    };
    format!(
        "<section {}><h2>{}</h2><p>{}</p>{}<ul>{}</ul></section>\n",
        shown(index, index),
        escape(heading(step)),
        escape(&step.text),
        notation.unwrap_or_default(),
        Key::all_in(step, pattern).into_iter().map(key).collect::<String>(),
    )
}

fn picture(path: &SolvePath, symbols: Symbols, patterns: &[Pattern]) -> String {
    let plan = Plan::of(path.start.shape(), symbols);
    let for_each_step = |draw: fn(Plan, &Step, &Pattern) -> String| -> String {
        let steps = path.steps.iter().zip(patterns).enumerate();
        steps
            .map(|(at, (step, pattern))| {
                format!("<g {}>{}</g>\n", shown(at, at), draw(plan, step, pattern))
            })
            .collect()
    };
    let (lead, side) = (board::LABEL_ROOM, plan.side());
    format!(
        r#"<svg class="sudoku board" role="img" aria-label="The board" viewBox="-{lead} -{lead} {size} {size}">
<rect class="paper" width="{side}" height="{side}"/>
{}{}{}{}
{}</svg>"#,
        for_each_step(overlay::shading),
        board::lines(plan),
        board::labels(plan),
        contents(plan, path),
        for_each_step(overlay::badges),
        size = lead + side + 3.0,
    )
}

/// Every digit and candidate that the board ever shows.
fn contents(plan: Plan, path: &SolvePath) -> String {
    let end = path.steps.len();
    let digit = |attributes: &str, filled: Candidate| board::digit(plan, attributes, filled);
    let mut svg: String =
        path.start.givens().clues().map(|given| digit(r#"class="given""#, given)).collect();
    let entries = path.start.entries().into_iter().flat_map(|entries| entries.clues());
    svg.extend(entries.map(|entry| digit(r#"class="entry""#, entry)));
    for (index, step) in path.steps.iter().enumerate() {
        let attributes = format!(r#"class="entry" {}"#, shown(index + 1, end));
        svg.extend(step.placements.iter().map(|&placed| digit(&attributes, placed)));
    }
    for (candidate, last) in last_steps(path) {
        svg += &board::candidate(plan, &shown(0, last), candidate);
    }
    svg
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
            let peers = shape.houses_of(cell).into_iter().flat_map(|house| shape.cells_of(house));
            let in_cell = shape.digits().iter().map(move |digit| Candidate::new(cell, digit));
            peers.map(move |peer| Candidate::new(peer, digit)).chain(in_cell)
        });
        for candidate in cleared.chain(step.eliminations.iter().copied()) {
            last.entry(candidate).and_modify(|last| *last = index.min(*last));
        }
    }
    last
}
