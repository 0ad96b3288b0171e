//! Keeps users' text from being taken for commands by a terminal or a spreadsheet.

use std::borrow::Cow;

/// Characters that make a spreadsheet take a field for a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Users' text with every character that could steer a terminal replaced by `�`, and tabs by
/// spaces. The number of characters stays the same.
///
/// ```
/// assert_eq!(sudoku_formats::sanitize("a\tb\u{1b}[2J"), "a b\u{fffd}[2J");
/// ```
pub fn sanitize(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let shown = |c| match c {
        '\t' => ' ',
        _ if steers(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// A CSV field that every spreadsheet takes as text.
pub(crate) fn csv_field(text: &str) -> String {
    let guard = if text.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    match text.contains([',', '"', ';']) {
        true => format!("\"{guard}{}\"", text.replace('"', "\"\"")),
        false => format!("{guard}{text}"),
    }
}

/// A field's text without the apostrophe that kept it from being a formula.
pub(crate) fn unguard(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_STARTS)).unwrap_or(field).trim()
}

/// A text on one line, cut to at most `limit` characters and an ellipsis.
pub(crate) fn shortened(text: &str, limit: usize) -> String {
    let mut characters = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars()));
    let mut short: String = characters.by_ref().skip(1).take(limit).collect();
    short.extend(characters.next().map(|_| '…'));
    short
}
