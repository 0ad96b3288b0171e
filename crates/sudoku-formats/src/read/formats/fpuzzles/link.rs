//! Links that carry a packed f-puzzles object: those of f-puzzles itself and of SudokuPad.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use sudoku_core::text::ReadOptions;

use crate::fpuzzles::lz_string::{Fault, sextet, unpack};
use crate::fpuzzles::{MAX_LENGTH, PACKED_START};
use crate::read::formats::Outcome;
use crate::read::formats::link::Link;
use crate::read::json::unique_members;

/// The hosts that SudokuPad has had.
pub const SUDOKUPAD: &[&str] =
    &["sudokupad.app", "app.crackingthecryptic.com", "sudokupad.svencodes.com"];

const ON_A_SERVER: &str = "it only names a puzzle that is kept on the site's server; \
                           the long link that holds the puzzle itself is needed";

pub fn fpuzzles(link: &Link, options: ReadOptions) -> Option<Outcome> {
    match link.parameter("load") {
        Some(packed) => Some(read(packed, options)),
        None => link.parameter("id").map(|_| Err(ON_A_SERVER.to_owned())),
    }
}

pub fn sudokupad(link: &Link, options: ReadOptions) -> Option<Outcome> {
    let path = link.path();
    let id = ["sudoku/", "puzzle/"].iter().find_map(|it| path.strip_prefix(it)).unwrap_or(path);
    let id = link.parameter("puzzleid").unwrap_or(id);
    let refusal = match without_prefix(id) {
        Some(packed) => return Some(read(packed, options)),
        None if !id.contains(char::is_alphanumeric) => return None,
        None if id.len() > 40 && (id.starts_with("scl") || id.starts_with("ctc")) => {
            "its coding (`scl` or `ctc`) holds a drawing of the puzzle, and not its rules; \
             a link whose path starts with `fpuzzles` is needed"
        }
        None if id.len() > 20 && id.starts_with("scf") => "its coding `scf` is not supported",
        None => ON_A_SERVER,
    };
    Some(Err(refusal.to_owned()))
}

/// The packed part of a link, pasted alone.
pub fn word(word: &str, options: ReadOptions) -> Option<Outcome> {
    let packed = without_prefix(word).filter(|packed| packed.starts_with(PACKED_START));
    // Without a prefix, `{"` is asked for. A line of a large board may start alike, in one case.
    let is_bare = || word.starts_with("N4I") && word.contains(|c: char| c.is_ascii_lowercase());
    let packed = packed.or_else(|| is_bare().then_some(word))?;
    Some(read(&percent_decode_str(packed).decode_utf8_lossy(), options))
}

/// The line with a `+` again wherever one in a packed object was turned into a space.
pub fn with_plus_signs(line: &str) -> Cow<'_, str> {
    let (mut mended, mut from) = (Cow::Borrowed(line), 0);
    while let Some(start) = line[from..].find(PACKED_START).map(|offset| from + offset) {
        let is_packed = |byte: &u8| sextet(*byte).is_some() || *byte == b'%';
        from = start + line.as_bytes()[start..].iter().take_while(|byte| is_packed(byte)).count();
        let run = &line[start..from];
        if !run.contains(' ') {
            continue;
        }
        // The packing marks its own end, which tells its spaces from those of the text after it.
        let decoded = percent_decode_str(run).decode_utf8_lossy();
        if let Ok(unpacked) = unpack(&decoded, MAX_LENGTH)
            && unpacked.text.trim_end().ends_with('}')
        {
            let spaces = decoded[..unpacked.used].matches(' ').count();
            mended.to_mut().replace_range(start..from, &run.replacen(' ', "+", spaces));
        }
    }
    mended
}

fn without_prefix(id: &str) -> Option<&str> {
    id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz"))
}

fn read(packed: &str, options: ReadOptions) -> Outcome {
    let unpacked = unpack(packed, MAX_LENGTH).map_err(|fault| match fault {
        Fault::CutShort => "it is cut short; copy all of it, on one line",
        Fault::Damaged => "it is damaged; copy it again",
        Fault::TooLong => "it unpacks to more than the limit of 1 MiB",
    })?;
    let object = unique_members(&unpacked.text)
        .map_err(|cause| format!("it unpacks to damaged JSON ({cause})"))?;
    super::puzzle(&object, options)
}
