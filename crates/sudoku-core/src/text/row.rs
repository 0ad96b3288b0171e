//! What one line could be in a drawn grid, judged without its neighbours.

use alloc::vec::Vec;

use super::cells::Reading;
use super::labels::{is_counting, label_of};
use super::line::{
    FOREIGN, Line, count, find, has_capitalised_word, is_blank, is_hash, is_symbol, number,
};
use super::split::is_separator;
use crate::shape::MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing but space.
    Gap,
    /// Part of a frame.
    Rule,
    /// No digit: an empty row or part of a frame, as `---------` can be.
    BlankRow,
    /// Certainly cells: it is an error if they are part of no grid.
    Sure,
    /// Cells if they fit a grid, and otherwise a title: `0034`, `SUDOKU 12`.
    Doubtful,
    /// A date, which may fit a grid by chance.
    Date,
    /// The numbers or letters of the columns, or a row that happens to count upwards.
    Ruler,
    /// Words.
    Prose,
}

#[derive(Debug)]
pub(super) struct Row {
    pub line: Line,
    pub kind: Kind,
    /// The puzzle that the line is if no grid takes it.
    pub alone: Option<Reading>,
}

impl Row {
    pub fn new(mut line: Line, alone: Option<Reading>) -> Self {
        blank_remarks(&mut line.view);
        Self { kind: classify(&line.view), line, alone }
    }

    /// Whether the line has cells by which to measure the width of its grid.
    pub fn has_cells(&self) -> bool {
        match self.kind {
            Kind::Gap | Kind::Rule | Kind::Prose => false,
            Kind::BlankRow => self.line.view.iter().any(|byte| b".xX?".contains(byte)),
            _ => true,
        }
    }
}

/// Blanks what stands beside the cells: `Row 1:`, `r1`, `grid = "`, `// a comment`, `<- here`.
fn blank_remarks(view: &mut [u8]) {
    let indent = view.len() - view.trim_ascii_start().len();
    let text = view[indent..].to_ascii_lowercase();
    let name = text.strip_prefix(b"row").or_else(|| text.strip_prefix(b"r"));
    if let Some(rest) = name.map(<[u8]>::trim_ascii_start) {
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if (1..=2).contains(&digits)
            && rest.get(digits).is_some_and(|byte| b": |,;\t".contains(byte))
        {
            let end = view.len() - rest.len() + digits + usize::from(rest[digits] != b'|');
            view[..end].fill(b' ');
        }
    }
    if let Some(equals) = view.iter().position(|&byte| byte == b'=')
        && view[equals + 1..].trim_ascii_start().starts_with(b"\"")
        && !text.starts_with(b"<")
    {
        view[..=equals].fill(b' ');
    }
    let comment = find(view, b"# ").filter(|_| count(view, |byte| byte == b'#') == 1);
    let after_frame =
        view.iter().rposition(|&byte| byte == b'|').map(|bar| bar + 1).filter(|&end| {
            let (row, rest) = view.split_at(end);
            count(row, |byte| byte == b'|') >= 3
                && !row.iter().any(|&byte| is_symbol(byte) && byte > b'9')
                && rest.windows(4).any(|word| word.iter().all(u8::is_ascii_lowercase))
                && count(rest, is_blank) < 2
        });
    let remarks = [
        find(view, b"//"),
        find(view, b"<-"),
        comment.filter(|&at| view[..at].ends_with(b" ")),
        after_frame,
    ];
    if let Some(start) = remarks.into_iter().flatten().min() {
        view[start..].fill(b' ');
    }
}

fn classify(view: &[u8]) -> Kind {
    let text = view.trim_ascii();
    let symbols = count(text, is_symbol);
    if symbols == 0 {
        return classify_without_digits(view);
    }
    let marks = count(text, |byte| !is_separator(byte));
    let plain = count(text, |byte| byte.is_ascii_digit() || is_blank(byte));
    let is_dense = plain > MAX_SIDE && plain * 10 >= marks * 8;
    let words: Vec<&[u8]> =
        text.split(|&byte| is_separator(byte)).filter(|w| !w.is_empty()).collect();
    let has_foreign_word = text.windows(2).any(|pair| pair == [FOREIGN; 2]);
    let is_wordy = words.iter().any(|w| has_capitalised_word(w) && !super::cells::is_blank_word(w));
    let is_text = is_wordy || has_foreign_word || text.contains(&b'=');
    if (is_text && !is_dense) || words.iter().any(|word| is_hash(word)) {
        return Kind::Prose;
    }
    let blanks = count(text, is_blank);
    let mut letter_runs = text.windows(if blanks < 2 { 2 } else { 3 });
    let has_long_word = letter_runs.any(|run| run.iter().all(|&c| is_symbol(c) && c > b'9'));
    let is_bare_number = plain == marks && blanks == 0 && words.len() <= 2 && marks < 9;
    if is_ruler(&words) {
        Kind::Ruler
    } else if is_date(text) {
        Kind::Date
    } else if is_dense
        || (marks >= 4 && plain * 3 >= marks * 2 && !has_long_word && !is_bare_number)
        || (marks >= 9 && blanks * 4 >= marks && text.iter().all(|&c| c != b':'))
        || count(text, |byte| b"|,;\t".contains(&byte)) >= 3
            && words.iter().all(|word| word.len() == 1)
    {
        Kind::Sure
    } else {
        Kind::Doubtful
    }
}

fn classify_without_digits(view: &[u8]) -> Kind {
    let has = |set: &[u8]| view.iter().any(|byte| set.contains(byte));
    let is_corner = |pair: &[u8]| pair.contains(&b'-') && pair.iter().any(|c| b"+.*:".contains(c));
    if view.trim_ascii().is_empty() && count(view, |byte| byte == b'\t') < 3 {
        Kind::Gap
    } else if has(b"=") || view.windows(2).any(is_corner) || !has(b".-*_xX?|,;\t") {
        Kind::Rule
    } else {
        Kind::BlankRow
    }
}

/// Whether the words, or their characters, count upwards from 0, 1, A or `c1`.
fn is_ruler(words: &[&[u8]]) -> bool {
    let counts_up = |labels: &mut dyn Iterator<Item = &[u8]>| {
        let ordinals: Option<Vec<usize>> = labels.map(label_of).collect();
        ordinals.is_some_and(|all| all.len() >= 4 && is_counting(&all))
    };
    match words.first().copied().unwrap_or_default() {
        [b'0' | b'1' | b'a' | b'A', ..] if counts_up(&mut words.iter().copied()) => true,
        [b'0' | b'1', ..] | [b'a' | b'A', b'b' | b'B', ..] => {
            counts_up(&mut words.iter().flat_map(|word| word.chunks(1)))
        }
        [name @ .., b'0' | b'1'] if name.first().is_some_and(u8::is_ascii_alphabetic) => {
            counts_up(&mut words.iter().map(|word| word.strip_prefix(name).unwrap_or_default()))
        }
        _ => false,
    }
}

/// Whether the text starts with a date or is a rating such as `7.2/1.2/1.2`.
fn is_date(text: &[u8]) -> bool {
    let first = text.split(|byte| b" ,;\t".contains(byte)).next().unwrap_or(text);
    let rest_is_empty = text[first.len()..].iter().all(|byte| b" ,;\t".contains(byte));
    let is_rating = first
        .split(|&byte| byte == b'/')
        .all(|part| matches!(part, [.., b'0'..=b'9', b'.', b'0'..=b'9'] if part.len() <= 4));
    let is_day = b"-./".iter().any(|mark| {
        let parts: Option<Vec<usize>> = first.split(|byte| byte == mark).map(number).collect();
        match parts.as_deref() {
            Some([1900..=2199, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..=2199]) => true,
            Some([1..=31, 1..=31, _]) => first.len() == 8,
            _ => false,
        }
    });
    (is_rating && rest_is_empty && first.contains(&b'/'))
        || (is_day && (rest_is_empty || text.contains(&b':')))
}
