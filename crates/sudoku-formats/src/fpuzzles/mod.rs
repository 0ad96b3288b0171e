//! What the reader and the writer of f-puzzles JSON share.

mod keys;
pub mod lz_string;

use sudoku_core::Rules;
use sudoku_core::rules::Clue;

pub use self::keys::{Form, KEYS, Key, Picture, Style};

/// The longest object, in bytes. Real ones have a few thousand.
pub const MAX_LENGTH: usize = 1 << 20;

/// What the brace of an object is packed as.
pub const PACKED_START: &str = "N4";

/// The `fromConstraint` of the extra regions that stand for windoku, which has no key.
pub const WINDOKU_TAG: &str = "Windoku";

/// Whether a text has the part of a link at which a packed object starts.
pub fn has_packed(text: &str) -> bool {
    let is_led = |before: &str| ["load=", "fpuzzles", "fpuz"].iter().any(|it| before.ends_with(it));
    text.match_indices(PACKED_START).any(|(start, _)| is_led(&text[..start]))
}

/// The `ruleset` that we write for a puzzle that came without one.
pub fn prose_of(rules: &Rules) -> String {
    let houses = match rules.has_own_regions() {
        _ if rules.is_boxless() => "row and column",
        true => "row, column and outlined region",
        false => "row, column and box",
    };
    let side = rules.shape().side();
    let mut sentences = vec![format!("Each {houses} holds the digits 1 to {side} once.")];
    for sentence in rules.clues().iter().map(|clue| clue.rule(rules.shape())) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences.join("\n\n")
}

/// The row and the column, counted from 1, at which a clue outside the board stands.
pub fn outside_place(clue: &Clue) -> Option<(i16, i16)> {
    let (Clue::LittleKiller { start, direction, .. }
    | Clue::Sandwich { start, direction, .. }
    | Clue::XSum { start, direction, .. }
    | Clue::Skyscraper { start, direction, .. }) = clue
    else {
        return None;
    };
    let (down, right) = direction.step();
    Some((start.row() as i16 + 1 - i16::from(down), start.column() as i16 + 1 - i16::from(right)))
}
