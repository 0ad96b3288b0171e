//! Finds where JSON values start and end, without parsing them.

use std::ops::Range;

use crate::read::bytes::Bytes;

/// Why a value is not cut out, if it goes on past its limit.
pub const TOO_LARGE: &str = "this JSON record is larger than the limit of 64 MiB";

/// It leaves room for the deepest proof.
pub const MAX_DEPTH: usize = 120;
/// The start of a value is judged within this many bytes.
const LOOKAHEAD: usize = 4096;
/// A string this long is a puzzle, and no row.
const LONG_STRING: usize = 36;

/// What a line opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Object,
    /// An array of objects, of grids or of whole puzzles.
    Array,
    /// An object after this many bytes of code, such as `window.data = ` or `ipuz(`.
    Wrapped(usize),
}

/// Whether JSON records start at the next line. It waits for as much as it needs to tell.
pub fn starts(bytes: &mut Bytes) -> Option<Start> {
    loop {
        let pending = bytes.pending();
        let text = &pending[..pending.len().min(LOOKAHEAD)];
        let start = match text.iter().find(|byte| !b" \t".contains(byte)) {
            Some(b'{') => opens_object(text).map(|yes| yes.then_some(Start::Object)),
            Some(b'[') => opens_records(text).map(|yes| yes.then_some(Start::Array)),
            Some(b'a'..=b'z' | b'A'..=b'Z' | b'<' | b'_' | b'$') => {
                let offset = wrapper_length(text)?;
                opens_object(&text[offset..]).map(|yes| yes.then_some(Start::Wrapped(offset)))
            }
            _ => return None,
        };
        match start {
            Some(start) => return start,
            None if text.len() == LOOKAHEAD || !bytes.fill() => return None,
            None => {}
        }
    }
}

/// The length of the code before a `{` on the first line, if it assigns or passes what follows.
fn wrapper_length(text: &[u8]) -> Option<usize> {
    let length = memchr::memchr3(b'{', b'\n', b'\r', text)?;
    let code = text[..length].trim_ascii_end();
    let has_cells = || code.iter().filter(|byte| byte.is_ascii_digit()).count() > 8;
    (text[length] == b'{' && matches!(code, [.., b'=' | b'(']) && !has_cells()).then_some(length)
}

/// `None` if the text ends too soon to tell, here and below.
fn opens_object(text: &[u8]) -> Option<bool> {
    let inside = text.trim_ascii_start()[1..].trim_ascii_start();
    if *inside.first()? != b'"' {
        return Some(false);
    }
    let length = inside[1..].iter().position(|byte| b"\"\n".contains(byte))?;
    Some(*inside[length + 2..].trim_ascii_start().first()? == b':')
}

pub fn opens_records(text: &[u8]) -> Option<bool> {
    let inside = text.trim_ascii_start()[1..].trim_ascii_start();
    match inside.first()? {
        b'{' => opens_object(inside),
        b'"' => match inside[1..].iter().take(LONG_STRING).position(|byte| b"\" |,".contains(byte))
        {
            Some(_) => Some(false),
            None => (inside.len() > LONG_STRING).then_some(true),
        },
        b'[' => Some(*inside[1..].trim_ascii_start().first()? == b'['),
        _ => Some(false),
    }
}

/// The length of the value at an offset, once all of it is pending. A broken one ends with its line.
pub fn value_length(bytes: &mut Bytes, offset: usize, limit: usize) -> Result<usize, &'static str> {
    let (mut depth, mut in_string, mut is_escaped, mut is_first_line) = (0, false, false, true);
    let mut last_mark = 0;
    for index in 0..limit {
        while offset + index >= bytes.pending().len() {
            if !bytes.fill() {
                return Ok(index);
            }
        }
        let byte = bytes.pending()[offset + index];
        let is_wrapped = !is_first_line || b"{[,:".contains(&last_mark);
        match byte {
            b'\n' | b'\r' if in_string || depth == 0 || !is_wrapped => return Ok(index.max(1)),
            _ if is_escaped => is_escaped = false,
            b'\\' if in_string => is_escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            // No value can start here, so the last line was cut short and this is the next record.
            b'{' if depth == 1 && last_mark != b':' && bytes.pending()[offset] == b'{' => {
                return Ok(index);
            }
            b'{' | b'[' if depth == MAX_DEPTH => {
                return Err("this JSON is nested more than 120 deep");
            }
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 1 => return Ok(index + 1),
            b'}' | b']' | b',' if depth == 0 => return Ok(index.max(1)),
            b'}' | b']' => depth -= 1,
            b'\n' | b'\r' => is_first_line = false,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last_mark = byte;
        }
    }
    Err(TOO_LARGE)
}

/// The places of a member in the text of an object.
#[derive(Debug)]
pub struct Member {
    /// Where the member before it ends, or else the brace.
    pub after_previous: usize,
    pub key: Range<usize>,
    pub value: usize,
}

/// The last member whose value starts in the first part of an object.
pub fn last_member(text: &[u8]) -> Option<Member> {
    text.starts_with(b"{").then_some(())?;
    let (mut depth, mut in_string, mut is_escaped) = (0, false, false);
    let (mut comma, mut last) = (0, None);
    for (index, &byte) in text.iter().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' if in_string => is_escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' | b'[' => depth += 1,
            b'}' | b']' => depth -= 1,
            b',' if depth == 1 => comma = index,
            b':' if depth == 1 => last = Some((comma, index)),
            _ => {}
        }
    }
    let (comma, colon) = last?;
    let value = text.len() - text[colon + 1..].trim_ascii_start().len();
    Some(Member { after_previous: comma.max(1), key: comma + 1..colon, value })
}

/// Where in its input a value that starts on `first_line` went wrong, and the cause without a place.
pub fn line_and_cause(error: &serde_json::Error, first_line: u64) -> (u64, String) {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    (first_line + error.line().saturating_sub(1) as u64, cause.to_owned())
}
