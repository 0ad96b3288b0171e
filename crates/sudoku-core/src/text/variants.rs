//! Recognises the name of a variant, so that one is not taken for a classic puzzle.

const NAMES: [&str; 28] = [
    "killer",
    "killers",
    "killersudoku",
    "killercage",
    "killercages",
    "cages",
    "jigsaw",
    "jigsawsudoku",
    "jigmap",
    "squiggly",
    "irregular",
    "diagonal",
    "diagonals",
    "sudokux",
    "xsudoku",
    "windoku",
    "hypersudoku",
    "samurai",
    "thermo",
    "thermometers",
    "kropki",
    "renban",
    "antiknight",
    "antiking",
    "nonconsecutive",
    "kenken",
    "kendoku",
    "str8ts",
];

/// The variant that a title, a key or a link names, as one word or as two: `Sudoku X`.
#[doc(hidden)]
pub fn variant_named(text: &str) -> Option<&'static str> {
    let words = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    let (mut found, mut previous) = (None, &[][..]);
    for word in words.filter(|word| !word.is_empty()) {
        let is = |name: &str| word.eq_ignore_ascii_case(name.as_bytes());
        // A diagonal may be an axis of the givens, and an X part of a technique's name.
        if is("symmetry") || is("symmetric") {
            return None;
        }
        if previous.eq_ignore_ascii_case(b"x") && (is("wing") || is("chain") || is("cycle")) {
            found = found.filter(|name| *name != "sudokux");
        }
        let is_spelled = |name: &&str| {
            let start = name.len().checked_sub(word.len()).map(|at| name.as_bytes().split_at(at));
            start.is_some_and(|(start, end)| {
                (start.is_empty() || start.eq_ignore_ascii_case(previous))
                    && end.eq_ignore_ascii_case(word)
            })
        };
        if found.is_none() && word.len() <= 14 && word[0].is_ascii_alphabetic() {
            found = NAMES.into_iter().find(is_spelled);
        }
        previous = word;
    }
    found
}
