//! The base64 form of lz-string, in which links carry f-puzzles JSON.
//!
//! The crate that packs it cannot cap what it unpacks, and a short link can stand for gigabytes.

use std::ops::Range;

/// Why a text cannot be unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    CutShort,
    Damaged,
    TooLong,
}

#[derive(Debug)]
pub struct Unpacked {
    pub text: String,
    /// How many characters of the packed text it took. What follows them is not looked at.
    pub used: usize,
}

pub fn pack(text: &str) -> String {
    // A reader needs no padding, and programs that make links of text leave it out of them.
    lz_str::compress_to_base64(text).trim_end_matches('=').to_owned()
}

/// The six bits of a character. A query turns `+` into a space; lz-string's form for URIs has `-`.
pub fn sextet(character: u8) -> Option<u8> {
    match character {
        b'A'..=b'Z' => Some(character - b'A'),
        b'a'..=b'z' => Some(character - b'a' + 26),
        b'0'..=b'9' => Some(character - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

/// Unpacks the start of a text into at most `limit` units of UTF-16.
pub fn unpack(packed: &str, limit: usize) -> Result<Unpacked, Fault> {
    const FIRST_PHRASE: usize = 3;
    let mut bits = Bits { packed: packed.as_bytes(), taken: 0 };
    // Each phrase has occurred in the output, so its place there is all that is kept.
    let (mut units, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let mut previous: Option<Range<usize>> = None;
    loop {
        // The previous phrase and the next unit make a phrase, which this code may already name.
        let pending = previous.map(|previous| previous.start..previous.end + 1);
        let highest_code = FIRST_PHRASE + phrases.len() - usize::from(pending.is_none());
        let start = units.len();
        match bits.take(highest_code.ilog2() + 1)? {
            code @ (0 | 1) => {
                units.push(bits.take(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => {
                let text = String::from_utf16_lossy(&units);
                return Ok(Unpacked { text, used: bits.taken.div_ceil(6) });
            }
            code => {
                let is_pending = code - FIRST_PHRASE == phrases.len();
                let known = phrases.get(code - FIRST_PHRASE);
                let phrase = known.or(pending.as_ref().filter(|_| is_pending));
                for place in phrase.ok_or(Fault::Damaged)?.clone() {
                    units.push(units[place]);
                }
            }
        }
        if units.len() > limit {
            return Err(Fault::TooLong);
        }
        phrases.extend(pending);
        previous = Some(start..units.len());
    }
}

struct Bits<'a> {
    packed: &'a [u8],
    taken: usize,
}

impl Bits<'_> {
    /// A character gives its highest bit first, and a number takes its lowest first.
    fn take(&mut self, count: u32) -> Result<usize, Fault> {
        (0..count).try_fold(0, |number, place| {
            let six = self.packed.get(self.taken / 6).and_then(|&character| sextet(character));
            let bit = six.ok_or(Fault::CutShort)? >> (5 - self.taken % 6) & 1;
            self.taken += 1;
            Ok(number | usize::from(bit) << place)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacks_what_the_crate_packs_and_no_prefix_of_it() {
        let mixed: String = (0..3000u32).filter_map(|n| char::from_u32(n * n % 701 + 32)).collect();
        for text in ["", "a", "aaaaaaaaaaaaaaaaaaaa", "abababab", "é𝄞数独é𝄞", &mixed] {
            let packed = pack(text);
            let Unpacked { text: back, used } =
                unpack(&format!("{packed} and so on"), 9999).unwrap();
            assert_eq!(back, text);
            assert_eq!(unpack(&packed[..used], 9999).unwrap().text, text);
            assert_eq!(unpack(&packed[..used - 1], 9999).unwrap_err(), Fault::CutShort);
        }
    }

    #[test]
    fn the_limit_is_exact() {
        let packed = pack(&"x".repeat(5000));
        assert_eq!(unpack(&packed, 5000).unwrap().text.len(), 5000);
        assert_eq!(unpack(&packed, 4999).unwrap_err(), Fault::TooLong);
    }
}
