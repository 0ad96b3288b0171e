//! One HTML file that shows solve paths step by step and needs no network.
//!
//! A page is [`head`], an [`article`] for each puzzle, and [`foot`], so it can be written as the
//! paths come in.
//!
//! ```
//! use sudoku_core::Grid;
//! use sudoku_core::text::Symbols;
//! use sudoku_render::page;
//!
//! let path = sudoku_techniques::explain(&"0000002130040000".parse::<Grid>()?);
//! let html = page::head() + &page::article("Tom & Ann", &path, Symbols::STANDARD) + page::foot();
//! assert!(html.contains("<h1>Tom &amp; Ann</h1>"));
//! # Ok::<(), sudoku_core::text::ParseError>(())
//! ```

mod timeline;

use sudoku_core::text::Symbols;
use sudoku_core::{Puzzle, SolvePath, Step};

use self::timeline::shown;
use crate::geometry::Area;
use crate::pattern::{Pattern, conclusion, ending, heading, is_single};
use crate::picture::caption::Key;
use crate::picture::clues::ClueLayers;
use crate::picture::layout::BoardLayout;
use crate::picture::overlay;
use crate::svg::{self, escape};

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
{}</style>
</head>
<body>
<noscript><p>Stepping through the solution needs JavaScript.</p></noscript>
"#,
        include_str!("style.css")
    )
}

/// What comes after the last [`article`].
pub const fn foot() -> &'static str {
    concat!("<script>\n", include_str!("script.js"), "</script>\n</body>\n</html>\n")
}

/// The part of the page that walks through one puzzle.
pub fn article(title: &str, path: &SolvePath, symbols: Symbols) -> String {
    let layout = BoardLayout::new(path.start.rules(), symbols);
    let clues = ClueLayers::of(layout);
    let patterns: Vec<_> = path.steps.iter().map(Pattern::of).collect();
    let (mut reasons, mut list) = (String::new(), String::new());
    for (index, (step, pattern)) in path.steps.iter().zip(&patterns).enumerate() {
        reasons += &reason(index, step, pattern, &clues.legend);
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
        board = timeline::board(layout, &clues, path, &patterns),
        last = shown(path.steps.len(), path.steps.len()),
        ending = escape(ending(path.status)),
    )
}

fn reason(index: usize, step: &Step, pattern: &Pattern, clues: &[Key]) -> String {
    let notation = step.notation.as_ref().map(|chain| format!("<code>{}</code>", escape(chain)));
    format!(
        "<section {}><h2>{}</h2><p>{}</p>{}<ul>{}</ul></section>\n",
        shown(index, index),
        escape(heading(step)),
        escape(&step.text),
        notation.unwrap_or_default(),
        overlay::legend(step, pattern).iter().chain(clues).map(legend_item).collect::<String>(),
    )
}

fn legend_item(key: &Key) -> String {
    let width = key.width + 2.0;
    format!(
        r#"<li><svg class="sudoku" aria-hidden="true" {}>{}</svg><span><b>{}</b>: {}</span></li>"#,
        svg::root_attributes(Area { left: -width / 2.0, top: -12.0, width, height: 24.0 }),
        svg::elements(&key.sign),
        escape(&key.name),
        escape(&key.meaning),
    )
}
