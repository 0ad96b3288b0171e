//! SVG pictures of a puzzle and of any step, drawn from its marks, houses and links alone.

mod arrows;
pub mod board;
pub mod overlay;
pub mod plan;

use sudoku_core::text::Symbols;
use sudoku_core::{Candidate, PencilMarks, Position, Puzzle, Step};

use crate::pattern::{Pattern, heading};
use overlay::Key;
use plan::{Plan, Point};

/// The colours, after Okabe and Ito's palette for the colour-blind.
pub const STYLE: &str = include_str!("style.css");

const MARGIN: f32 = 12.0;
const CAPTION_SIZE: f32 = 16.0;
const CAPTION_LEADING: f32 = 23.0;
/// SVG cannot wrap text, so lines are cut to suit a wide typeface.
const WIDEST_AVERAGE_LETTER: f32 = 0.54 * CAPTION_SIZE;
const NARROWEST_CAPTION: f32 = 460.0;

/// A puzzle with whatever entries and pencil marks it came with.
pub fn puzzle_svg(position: &Position, symbols: Symbols) -> String {
    let plan = Plan::of(position.shape(), symbols);
    let pencilled = position.marks().or(position.starting_candidates());
    let body = board::lines(plan) + &contents(plan, position, pencilled);
    document("Sudoku", MARGIN, Point::new(plan.side(), plan.side()), &body)
}

/// A step on the position that it applies to, above its reason and a legend.
pub fn step_svg(position: &Position, step: &Step, symbols: Symbols) -> String {
    let (plan, pattern) = (Plan::of(position.shape(), symbols), Pattern::of(step));
    let width = plan.side().max(NARROWEST_CAPTION);
    let (caption, bottom) = caption(step, &pattern, width, plan.side());
    let layers = [
        overlay::shading(plan, step, &pattern),
        board::lines(plan),
        board::labels(plan),
        contents(plan, position, Some(&position.candidates())),
        overlay::badges(plan, step, &pattern),
        caption,
    ];
    let size = Point::new(width, bottom);
    document(heading(step), board::LABEL_ROOM + 4.0, size, &layers.join("\n"))
}

/// Makes any text safe between the tags or in the attributes of XML and HTML.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '&' => escaped += "&amp;",
            '"' => escaped += "&quot;",
            // XML has no way to write most control characters.
            _ if character.is_control() && character != '\n' => escaped.push('\u{fffd}'),
            _ => escaped.push(character),
        }
    }
    escaped
}

fn contents(plan: Plan, position: &Position, pencilled: Option<&PencilMarks>) -> String {
    let filled = position.filled();
    let mut svg = String::new();
    for cell in plan.shape.cells() {
        if let Some(digit) = filled.get(cell) {
            let given = position.givens().get(cell).is_some();
            let class = if given { r#"class="given""# } else { r#"class="entry""# };
            svg += &board::digit(plan, class, Candidate::new(cell, digit));
        } else if let Some(pencilled) = pencilled {
            for digit in pencilled.get(cell) {
                svg += &board::candidate(plan, "", Candidate::new(cell, digit));
            }
        }
    }
    svg
}

/// The words beneath a board that ends at `top`, and where they end.
fn caption(step: &Step, pattern: &Pattern, width: f32, top: f32) -> (String, f32) {
    let line = |x: f32, y: f32, markup: &str| {
        format!(
            r#"<text class="caption" x="{x}" y="{y}" font-size="{CAPTION_SIZE}">{markup}</text>"#
        )
    };
    let bold = |text: &str| format!(r#"<tspan font-weight="700">{}</tspan>"#, escape(text));
    let mut y = top + 32.0;
    let mut svg = line(0.0, y, &bold(heading(step)));
    for paragraph in [Some(&step.text), step.notation.as_ref()].into_iter().flatten() {
        for words in textwrap::wrap(paragraph, (width / WIDEST_AVERAGE_LETTER) as usize) {
            y += CAPTION_LEADING;
            svg += &line(0.0, y, &escape(&words));
        }
        y += 6.0;
    }
    for key in Key::all_in(step, pattern) {
        y += CAPTION_LEADING + 2.0;
        let (name, meaning) = key.words();
        svg += &key.sign(Point::new(15.0, y - 5.5));
        svg += &line(40.0, y, &format!("{}: {meaning}", bold(name)));
    }
    (svg, y + 6.0)
}

/// A whole file, whose contents reach from the origin to `size`, with `lead` above and to the left.
fn document(title: &str, lead: f32, size: Point, body: &str) -> String {
    let (width, height) = (lead + size.x + MARGIN, lead + size.y + MARGIN);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="sudoku" role="img" width="{width}" height="{height}" viewBox="-{lead} -{lead} {width} {height}">
<title>{title}</title>
<style>
{STYLE}</style>
<rect class="paper" x="-{lead}" y="-{lead}" width="{width}" height="{height}"/>
{body}
</svg>
"#,
        title = escape(title)
    )
}
