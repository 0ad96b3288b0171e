//! Notes on text that is not read, but could be a puzzle, a rule or a player's work.

use sudoku_core::rules::GlobalRule;
use sudoku_core::text::variant_named;
use sudoku_core::{Grid, Puzzle, Shape};

use super::formats::has_opaque_link;
use crate::record::{Note, Record};

/// No more notes than this wait for a puzzle.
const MAX_WAITING: usize = 4;
const OPAQUE_LINK: &str = "a link near this puzzle may hold another, in an unknown coding";

#[derive(Debug, Default)]
pub struct Remarks {
    /// Each with the line that caused it.
    waiting: Vec<(u64, Note)>,
    /// The givens of the last drawn grid.
    previous: Option<Grid>,
    has_noted_tail: bool,
    has_noted_second_grid: bool,
}

impl Remarks {
    /// Looks at a line that goes to the tolerant reader.
    pub fn scan(&mut self, number: u64, line: &str, is_comment: impl FnOnce() -> bool) {
        if !self.has_noted_second_grid && has_second_grid(line) {
            self.has_noted_second_grid = true;
            let note = "a second grid on this line may be a player's work, and is not read";
            self.waiting.push((number, Note::Unread(note.into())));
        }
        let is_worth_it = |byte: u8| byte.is_ascii_alphabetic() | (byte == b':');
        if self.waiting.len() >= MAX_WAITING
            || !line.bytes().fold(false, |any, byte| any | is_worth_it(byte))
        {
            return;
        }
        let note = if let Some(note) = rule_in(line) {
            note
        } else if has_opaque_link(line) && !is_comment() {
            Note::Unread(OPAQUE_LINK.into())
        } else if has_lone_tail(line) && !std::mem::replace(&mut self.has_noted_tail, true) {
            let note = "the number after the colon is not taken for a removed candidate; \
                        a second colon after it would say that it is one";
            Note::Unread(note.into())
        } else {
            return;
        };
        if !self.waiting.iter().any(|(_, waiting)| *waiting == note) {
            self.waiting.push((number, note));
        }
    }

    /// Gives a record the notes on the lines up to its own.
    pub fn attach(&mut self, record: &mut Record, is_drawn: bool) {
        let due = self.waiting.iter().take_while(|(line, _)| *line <= record.line).count();
        for (_, note) in self.waiting.drain(..due) {
            add(record, note);
        }
        let givens = record.position.givens();
        if std::mem::replace(&mut self.previous, is_drawn.then(|| givens.clone()))
            .is_some_and(|earlier| continues(givens, &earlier))
        {
            let note = "this grid continues the one before it, but is read as another puzzle; \
                        a line above it such as `Progress:` or `Solution:` would join them";
            record.notes.push(Note::Unread(note.to_owned()));
        }
    }

    /// Gives the last record of a text the notes on the lines after it. If that record has been
    /// passed on, returns the line of a link that may hold a puzzle.
    pub fn end(&mut self, last: Option<&mut Record>) -> Option<u64> {
        let (notes, _) = (std::mem::take(&mut self.waiting), self.previous.take());
        let Some(record) = last else {
            let is_link = |note: &Note| matches!(note, Note::Unread(text) if text == OPAQUE_LINK);
            return notes.iter().find(|(_, note)| is_link(note)).map(|(line, _)| *line);
        };
        notes.into_iter().for_each(|(_, note)| add(record, note));
        None
    }
}

/// Whether a grid has all the digits of one that is not empty, and more.
pub fn continues(later: &Grid, earlier: &Grid) -> bool {
    earlier.shape() == later.shape()
        && (1..later.clue_count()).contains(&earlier.clue_count())
        && earlier.clues().all(|clue| later.get(clue.cell) == Some(clue.digit))
}

/// The note on a title, a comment or a field that names a variant.
pub fn rule_in(text: &str) -> Option<Note> {
    let kind = variant_named(text)?;
    Some(Note::UnreadRule(format!(
        "the text with this puzzle says `{kind}`, but it is read as classic"
    )))
}

/// Whether a note only says that the text with a puzzle names this rule.
pub fn is_about(note: &Note, rule: GlobalRule) -> bool {
    let other_names: &[&str] = match rule {
        GlobalRule::Diagonal => &["diagonals", "sudoku x", "x sudoku"],
        GlobalRule::Windoku => &["hyper sudoku"],
        _ => &[],
    };
    other_names.iter().chain([&rule.name()]).any(|name| rule_in(name).as_ref() == Some(note))
}

/// Adds a note, unless it is there, or doubts the rules of a puzzle that came with its own.
pub fn add(record: &mut Record, note: Note) {
    let is_moot = matches!(note, Note::UnreadRule(_)) && !record.position.rules().is_classic();
    if !is_moot && !record.notes.contains(&note) {
        record.notes.push(note);
    }
}

/// The note on givens that clash only because their text does not show the boxes.
pub fn other_boxes(record: &Record) -> Option<Note> {
    let (givens, shape) = (record.position.givens(), record.position.shape());
    if shape.box_rows() == shape.box_columns() || !record.position.rules().is_classic() {
        return None;
    }
    givens.clashes().next()?;
    let side = shape.side();
    let shapes = (2..side).filter(|rows| side % rows == 0);
    let fits = |&other: &Shape| {
        Grid::from_values(other, givens.values()).is_ok_and(|grid| grid.clashes().next().is_none())
    };
    shapes.filter_map(|rows| Shape::new(rows, side / rows).ok()).find(fits).map(Note::Boxes)
}

/// Whether a line has a 9×9 grid, and after it one with more digits that is not full.
fn has_second_grid(line: &str) -> bool {
    if line.len() <= 2 * 81 {
        return false;
    }
    let runs = line.as_bytes().split(|&byte| !byte.is_ascii_digit() && byte != b'.');
    let mut grids = runs.filter(|run| run.len() == 81 && run.iter().any(|&byte| byte <= b'0'));
    let Some(first) = grids.next() else { return false };
    let pairs =
        |later: &[u8]| first.iter().zip(later.to_vec()).map(|(&a, b)| (a.max(b'0'), b.max(b'0')));
    grids.any(|it| pairs(it).all(|(a, b)| a == b'0' || a == b) && pairs(it).any(|(a, b)| a != b))
}

/// Whether a line is cells and one `:741`, which could be an elimination or just a number.
fn has_lone_tail(line: &str) -> bool {
    line.trim().split_once(':').is_some_and(|(cells, tail)| {
        cells.len() == 81 && tail.len() == 3 && tail.bytes().all(|c| matches!(c, b'1'..=b'9'))
    })
}
