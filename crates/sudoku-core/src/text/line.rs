//! One line of text, with an ASCII view in which look-alike characters are all the same.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::error::ParseError;

/// Stands in the view for a character that has no ASCII look-alike.
pub(super) const FOREIGN: u8 = 0x7f;

/// Markup that forums and web pages put round a puzzle.
const TAGS: [&[u8]; 7] = [b"code", b"pre", b"quote", b"br", b"tt", b"font", b"color"];

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub number: u64,
    /// The characters before this text, where it is only a part of its line.
    indent: usize,
    /// What errors and titles show.
    pub source: String,
    /// One byte for each character of the source. Parts that hold no cells may be blanked.
    pub view: Vec<u8>,
}

impl Line {
    pub fn new(number: u64, text: &str) -> Self {
        let is_plain = text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~'));
        let source = if is_plain { text.into() } else { visible(text) };
        let view = if is_plain { text.into() } else { source.chars().map(look_alike).collect() };
        let mut line = Self { number, indent: 0, source, view };
        line.blank_markup();
        line
    }

    /// A part of this line as a line of its own.
    pub fn part(&self, range: Range<usize>) -> Self {
        let view = self.view[range.clone()].to_vec();
        let shown =
            |&byte: &u8| if byte == FOREIGN { char::REPLACEMENT_CHARACTER } else { byte.into() };
        let source = view.iter().map(shown).collect();
        Self { number: self.number, indent: self.indent + range.start, source, view }
    }

    /// Adds a later line to the end of this one.
    pub fn append(&mut self, later: &Self) {
        self.source.push(' ');
        self.source.push_str(&later.source);
        self.view.push(b' ');
        self.view.extend_from_slice(&later.view);
    }

    /// The view without the space round it.
    pub fn trimmed(&self) -> &[u8] {
        self.view.trim_ascii()
    }

    /// Where a slice of the view starts.
    pub fn offset_of(&self, part: &[u8]) -> usize {
        part.as_ptr().addr().saturating_sub(self.view.as_ptr().addr()).min(self.view.len())
    }

    /// An error that points at a slice of the view.
    pub fn error(&self, part: &[u8], message: impl Into<String>) -> ParseError {
        let start = self.offset_of(part);
        let span = start..start + part.len();
        ParseError::new(self.number, self.indent, &self.source, span, message.into())
    }

    /// Blanks the `>` of quoted mail, and tags such as `[code]`, `<br/>` and `\hline`.
    fn blank_markup(&mut self) {
        if self.view.trim_ascii_start().starts_with(b">") {
            let quoted = self.view.iter().take_while(|byte| b"> ".contains(byte)).count();
            self.view[..quoted].fill(b' ');
        }
        if !['[', '<', '\\'].iter().any(|&opener| self.source.contains(opener)) {
            return;
        }
        self.blank_cell_brackets();
        self.rewrite_bold();
        for start in 0..self.view.len() {
            let rest = &self.view[start..];
            if let Some(length) =
                tag_length(rest).or_else(|| command_length(rest)).or_else(|| index_length(rest))
            {
                self.view[start..start + length].fill(b' ');
            }
        }
    }

    /// Rewrites `<b>5</b>` and its like as Markdown's `**5**`.
    fn rewrite_bold(&mut self) {
        for (open, close) in [("<b>", "</b>"), ("[b]", "[/b]"), ("\\textbf{", "}")] {
            let mut start = 0;
            while let Some(at) = find(&self.view[start..], open.as_bytes()) {
                start += at + open.len();
                let length =
                    self.view[start..].iter().take(2).take_while(|&&c| is_symbol(c)).count();
                if length > 0 && self.view[start + length..].starts_with(close.as_bytes()) {
                    let bold = [b"**", &self.view[start..start + length], b"**"].concat();
                    let whole = &mut self.view[start - open.len()..start + length + close.len()];
                    whole.fill(b' ');
                    whole[1..=bold.len()].copy_from_slice(&bold);
                }
            }
        }
    }

    /// Rewrites `[5][ ][3]`, where the brackets are a frame and no array, as ` 5  .  3 `.
    fn blank_cell_brackets(&mut self) {
        let is_cell = |three: &[u8]| matches!(three, [b'[', _, b']']);
        if self.view.windows(3).filter(|three| is_cell(three)).count() < 4 {
            return;
        }
        for start in 0..self.view.len() - 2 {
            if let three @ [b'[', _, b']'] = &mut self.view[start..start + 3] {
                let cell = if three[1] == b' ' { b'.' } else { three[1] };
                three.copy_from_slice(&[b' ', cell, b' ']);
            }
        }
    }
}

/// The length of a LaTeX command that frames a table, or of a line end written `\n`.
fn command_length(text: &[u8]) -> Option<usize> {
    let name = text.strip_prefix(b"\\")?;
    if name.starts_with(b"begin{") || name.starts_with(b"end{") {
        return Some(text.len());
    }
    let known = [&b"\\"[..], b"hline", b"n"].into_iter().find(|known| name.starts_with(known))?;
    let is_word = known != b"\\" && name.get(known.len()).is_some_and(u8::is_ascii_lowercase);
    (!is_word).then_some(1 + known.len())
}

/// The length of `[,3]` or `[3,]`, with which R labels the columns and rows of a matrix.
fn index_length(text: &[u8]) -> Option<usize> {
    let length = text.strip_prefix(b"[")?.iter().take(4).position(|&byte| byte == b']')?;
    let ([b',', index @ ..] | [index @ .., b',']) = &text[1..=length] else { return None };
    number(index).map(|_| length + 2)
}

fn tag_length(text: &[u8]) -> Option<usize> {
    let ([b'[' | b'<', b'/', rest @ ..] | [b'[' | b'<', rest @ ..]) = text else { return None };
    let name = &rest[..rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()];
    TAGS.iter().find(|tag| tag.eq_ignore_ascii_case(name))?;
    Some(1 + text.iter().take(80).position(|byte| b"]>".contains(byte))?)
}

/// The text without colour codes and characters of no width, and with `…` as the three dots that
/// a word processor made it of.
fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    let mut rest = text.chars();
    while let Some(character) = rest.next() {
        match character {
            '\u{1b}' if rest.as_str().starts_with('[') => {
                let code = rest.as_str()[1..].trim_start_matches(|c| matches!(c, '0'..='9' | ';'));
                match code.strip_prefix('m') {
                    Some(after) => rest = after.chars(),
                    None => shown.push(character),
                }
            }
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
            '…' => shown.push_str("..."),
            _ => shown.push(character),
        }
    }
    shown
}

fn look_alike(character: char) -> u8 {
    match character {
        '\t' | ' '..='~' => character as u8,
        _ if character.is_whitespace() => b' ',
        '\u{ff01}'..='\u{ff5e}' => (u32::from(character) - 0xfee0) as u8,
        '·' | '•' | '∙' | '⋅' | '・' | '‧' | '․' | '□' | '▢' | '◻' | '☐' | '○' | '◦' | '。' => {
            b'.'
        }
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '×' => b'x',
        '‘' | '’' | '´' => b'\'',
        '“' | '”' => b'"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' | '∣' | '█' => {
            b'|'
        }
        '\u{2500}'..='\u{259f}' | '¯' | '‾' => b'=',
        _ => FOREIGN,
    }
}

/// Whether the character can stand for an empty cell. So can `0`, which may also be a digit.
pub(super) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'-' | b'*' | b'_' | b'x' | b'X' | b'?')
}

/// Whether the character can stand for a digit.
pub(super) const fn is_symbol(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() && !is_blank(byte)
}

/// Whether the text holds a word such as `Grid`, which no run of cells resembles.
pub(super) fn has_capitalised_word(text: &[u8]) -> bool {
    text.windows(3).any(|three| {
        three[0].is_ascii_uppercase()
            && three[1..].iter().all(u8::is_ascii_lowercase)
            && three[1..] != *b"xx"
            && (three[1] != b'x' || three[0] == b'E')
            && three[2] != b'x'
    })
}

/// Whether the word is a UUID or a hash in hexadecimal.
pub(super) fn is_hash(word: &[u8]) -> bool {
    [32, 36, 40, 64].contains(&word.len())
        && word.iter().all(|&byte| byte.is_ascii_hexdigit() || byte == b'-')
        && count(word, |byte| byte.is_ascii_alphabetic()) > 1
}

/// How many characters of the text pass a test.
pub(super) fn count(text: &[u8], test: impl Fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| test(byte)).count()
}

/// Where a phrase first stands in the text.
pub(super) fn find(text: &[u8], phrase: &[u8]) -> Option<usize> {
    text.windows(phrase.len()).position(|window| window == phrase)
}

/// The value of a short run of decimal digits.
pub(super) fn number(text: &[u8]) -> Option<usize> {
    let is_number = (1..=4).contains(&text.len()) && text.iter().all(u8::is_ascii_digit);
    is_number.then(|| text.iter().fold(0, |value, digit| value * 10 + usize::from(digit - b'0')))
}
