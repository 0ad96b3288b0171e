//! Text cut into lines.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::terminal::sanitize;

/// Any text, cut into lines of this width.
pub fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width));
    lines.iter().map(|line| Line::styled(sanitize(line).into_owned(), style)).collect()
}
