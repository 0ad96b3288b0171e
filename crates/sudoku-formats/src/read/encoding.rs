//! Turns bytes into text. All decoding is `encoding_rs`'s.
//!
//! Two forms that released versions read must stay readable, and no library tells them: UTF-16
//! without a byte-order mark, and files in which UTF-8 and Windows-1252 lines alternate. Each has
//! one test below, and nothing else is guessed.

use std::borrow::Cow;

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The decoder for a stream that starts with these bytes, unless [`decode`] can take its lines.
pub fn decoder_for(start: &[u8]) -> Option<Decoder> {
    let encoding = match start {
        [9..=126, 0, 9..=126, 0, ..] => UTF_16LE,
        [0, 9..=126, 0, 9..=126, ..] => UTF_16BE,
        _ => Encoding::for_bom(start)?.0,
    };
    (encoding != UTF_8).then(|| encoding.new_decoder())
}

/// A line or a record as text.
pub fn decode(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
}
