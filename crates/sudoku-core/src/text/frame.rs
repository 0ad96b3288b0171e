//! Blanks the text that stands beside a framed grid, such as a game's panel of keys.

use core::ops::Range;

use super::line::{count, is_blank};

/// The columns of the frame that the last lines were part of.
#[derive(Debug, Default)]
pub(super) struct Frame(Option<Range<usize>>);

impl Frame {
    pub fn crop(&mut self, view: &mut [u8]) {
        let is_edge = |at: usize| view.get(at).is_some_and(|byte| b"|=+*:.'#!".contains(byte));
        self.0.take_if(|frame| !is_edge(frame.start) || !is_edge(frame.end - 1));
        let Some(frame) = self.0.clone().or_else(|| top_edge(view)) else { return };
        self.0 = Some(frame.clone());
        let (before, rest) = view.split_at_mut(frame.start);
        let after = &mut rest[frame.len()..];
        if has_word(before) && is_remark(before) {
            before.fill(b' ');
        }
        if (has_word(after) || after.starts_with(b"  ")) && is_remark(after) {
            after.fill(b' ');
        }
    }
}

/// The first run such as `+-----+-----+` that is long enough for a frame.
fn top_edge(view: &[u8]) -> Option<Range<usize>> {
    view.iter().find(|byte| matches!(byte, b'-' | b'='))?;
    let is_edge = |word: &&[u8]| {
        matches!(word, [b'+' | b'=' | b'*' | b'.', b'-' | b'=', .., b'+' | b'=' | b'*' | b'.'])
            && word.len() >= 7
            && word.iter().all(|byte| b"+=*.-".contains(byte))
    };
    let edge = view.split(|&byte| byte == b' ').find(is_edge)?;
    let start = edge.as_ptr().addr() - view.as_ptr().addr();
    Some(start..start + edge.len())
}

fn has_word(text: &[u8]) -> bool {
    text.windows(3).any(|three| {
        three[0].is_ascii_alphabetic()
            && three[1..].iter().all(|&c| c.is_ascii_lowercase() && !is_blank(c))
    })
}

/// Whether the text cannot be the row of another grid, or a whole puzzle.
fn is_remark(text: &[u8]) -> bool {
    let is_cell = |byte: u8| byte.is_ascii_digit() || byte == b'.';
    let is_row = count(text, is_cell) >= 9 || count(text, |byte| byte == b'|') >= 3;
    (has_word(text) || !is_row) && text.split(|&byte| !is_cell(byte)).all(|run| run.len() < 16)
}
