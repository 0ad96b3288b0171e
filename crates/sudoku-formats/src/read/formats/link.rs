//! The parts of a link. It is never opened.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// A link from its host on, with its percent-encoding undone.
#[derive(Debug)]
pub struct Link<'a> {
    /// All that follows the slash after the host.
    pub rest: &'a str,
}

impl<'a> Link<'a> {
    /// The link to one of the hosts in a decoded word. It may lack its scheme, or stand inside
    /// another link, as it does after a redirection.
    pub fn to(hosts: &[&str], word: &'a str) -> Option<Self> {
        memchr::memchr2_iter(b'/', b'?', word.as_bytes()).find_map(|end| {
            let ends_in = |host: &&str| {
                let Some(start) = end.checked_sub(host.len()) else { return false };
                word.get(start..end).is_some_and(|it| it.eq_ignore_ascii_case(host))
                    && !word[..start].ends_with(|c: char| c.is_alphanumeric() || c == '-')
            };
            let rest = &word[end..];
            hosts.iter().any(ends_in).then(|| Self { rest: rest.strip_prefix('/').unwrap_or(rest) })
        })
    }

    /// The path, without the query and the fragment.
    pub fn path(&self) -> &'a str {
        self.rest.split(['?', '#']).next().unwrap_or_default()
    }

    /// The value of a parameter of the query.
    pub fn parameter(&self, name: &str) -> Option<&'a str> {
        self.rest.split(['?', '&', '#']).skip(1).find_map(|pair| {
            // A link copied from HTML has `&amp;`.
            let (key, value) = pair.strip_prefix("amp;").unwrap_or(pair).split_once('=')?;
            key.eq_ignore_ascii_case(name).then_some(value)
        })
    }
}

/// A word with its percent-encoding undone, if it is a link. One inside another is encoded twice.
pub fn decoded_link(word: &str) -> Cow<'_, str> {
    if !word.contains('%') {
        return word.into();
    }
    let once = percent_decode_str(word).decode_utf8_lossy();
    match once {
        Cow::Owned(once) if once.contains('/') => {
            percent_decode_str(&once).decode_utf8_lossy().into_owned().into()
        }
        _ => word.into(),
    }
}

/// Whether a line has a link with a part that is long and irregular enough to encode a puzzle.
pub fn has_opaque_link(line: &str) -> bool {
    let is_opaque = |part: &str| {
        let has = |test: fn(&u8) -> bool| part.as_bytes().iter().any(test);
        // A hash is only a key, and plain cells are read as they stand.
        part.len() >= 20
            && has(u8::is_ascii_digit)
            && has(|byte| byte.is_ascii_alphabetic() && !b"abcdefABCDEFGxX".contains(byte))
    };
    if !line.contains("://") {
        return false;
    }
    let mut links = line.split_whitespace().filter_map(|word| word.split_once("://"));
    links.any(|(_, link)| {
        link.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').any(is_opaque)
    })
}
