//! The board itself: its lines, its labels, its digits and its candidates.

use sudoku_core::{Candidate, Digit};

use super::plan::{Plan, Point};

/// The room to the left of the board and above it that the labels need.
pub const LABEL_ROOM: f32 = 30.0;

/// Centred text. Few SVG programs know `dominant-baseline`, so the size sets the baseline.
fn text(attributes: &str, at: Point, size: f32, content: impl std::fmt::Display) -> String {
    let (x, y) = (at.x, (at.y + size * 0.36).round());
    format!(r#"<text {attributes} x="{x}" y="{y}" font-size="{size}">{content}</text>"#)
}

/// The thin lines between cells, and the thick ones round boxes.
pub fn lines(plan: Plan) -> String {
    let (shape, side) = (plan.shape, plan.side());
    let (mut thin, mut thick) = (String::new(), String::new());
    for line in 1..shape.side() {
        let at = line as f32 * plan.cell;
        let across = if line % shape.box_rows() == 0 { &mut thick } else { &mut thin };
        *across += &format!("M0 {at}H{side}");
        let down = if line % shape.box_columns() == 0 { &mut thick } else { &mut thin };
        *down += &format!("M{at} 0V{side}");
    }
    format!(
        r#"<path class="thin" d="{thin}"/><path class="thick" d="{thick}M0 0H{side}V{side}H0z"/>"#
    )
}

/// The names of the rows and columns.
pub fn labels(plan: Plan) -> String {
    let label = |number: usize| {
        let (along, beside) = ((number as f32 - 0.5) * plan.cell, -LABEL_ROOM / 2.0);
        text(r#"class="label""#, Point::new(along, beside), 14.0, format_args!("c{number}"))
            + &text(r#"class="label""#, Point::new(beside, along), 14.0, format_args!("r{number}"))
    };
    (1..=plan.shape.side()).map(label).collect()
}

/// The digit of a filled cell.
pub fn digit(plan: Plan, attributes: &str, filled: Candidate) -> String {
    let size = (plan.cell * 0.6).round();
    text(attributes, plan.centre(filled.cell), size, symbol(plan, filled.digit))
}

/// One pencil mark.
pub fn candidate(plan: Plan, attributes: &str, candidate: Candidate) -> String {
    let size = if plan.symbols.width(plan.shape) > 1 { 12.0 } else { 15.0 };
    text(attributes, plan.spot(candidate), size, symbol(plan, candidate.digit))
}

fn symbol(plan: Plan, digit: Digit) -> String {
    super::escape(&plan.symbols.symbol(digit).to_string())
}
