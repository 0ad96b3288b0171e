//! SudokuWiki's links, and the packed strings that they carry under `bd`.

use sudoku_core::rules::{Clue, GlobalRule};
use sudoku_core::text::{ReadOptions, variant_named};
use sudoku_core::{DigitSet, PencilMarks, Position, Puzzle, Rules, Shape};

use super::board::{Content, cause, digit, from_text, position};
use super::link::Link;
use super::signature::Outcome;
use crate::record::Record;

/// A packed string has two characters for each cell.
const PACKED: usize = 162;

pub fn link(link: &Link, options: ReadOptions) -> Option<Outcome> {
    let board = link.parameter("bd")?;
    Some(rules_of_page(link).and_then(|rules| {
        let cells = board.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let record = match with_header(cells) {
            Some(position) => position?.into(),
            None if cells.len() == PACKED => without_header(cells)?.into(),
            // A full stop after 81 digits ends a sentence.
            None if cells.len() == 81 => from_text(cells, options)?,
            None => from_text(board, options)?,
        };
        if rules.is_classic() || *record.position.rules() == rules {
            return Ok(record);
        }
        if !record.position.rules().is_classic() {
            return Err("its page and its string name different rules".to_owned());
        }
        Ok(Record { position: record.position.with_rules(rules).map_err(cause)?, ..record })
    }))
}

pub fn word(word: &str, _: ReadOptions) -> Option<Outcome> {
    if word.len() < PACKED {
        return None;
    }
    word.split([',', ';']).find_map(|field| {
        // Without a header, only a string that decodes and has givens is surely one.
        let is_packed = field.len() == PACKED && field.contains(|c: char| c.is_ascii_lowercase());
        let bare = || without_header(field).ok().filter(|it| it.starting_candidates().is_none());
        let found = with_header(field).or_else(|| is_packed.then(bare)?.map(Ok))?;
        Some(found.map(Record::from))
    })
}

/// The rules of the solver that a link leads to.
fn rules_of_page(link: &Link) -> Result<Rules, String> {
    let page = link.path().to_ascii_lowercase().replace(['_', '-'], "");
    let unread =
        ["killer", "kenken", "kendoku", "str8ts", "colour", "color", "kakuro", "futoshiki"];
    if let Some(kind) = unread.iter().find(|kind| page.contains(*kind)) {
        return Err(format!("its {kind} puzzles are variants in a coding that is not supported"));
    }
    if let Some(map) = link.parameter("jigmap") {
        let regions: Vec<_> = map.bytes().take_while(u8::is_ascii_digit).map(Some).collect();
        return Rules::with_regions(Shape::CLASSIC, &regions, []).map_err(cause);
    }
    if page.contains("jigsaw") || link.parameter("shape").is_some() {
        let cause = "it is a jigsaw variant, and does not list its regions under `jigmap`";
        return Err(cause.to_owned());
    }
    let clues: Vec<Clue> = if page.contains("sudokux") {
        GlobalRule::Diagonal.clues().collect()
    } else if page.contains("windoku") {
        GlobalRule::Windoku.clues().collect()
    } else if let Some(kind) = variant_named(link.path()) {
        return Err(format!("its {kind} puzzles are variants that are not supported"));
    } else {
        Vec::new()
    };
    Rules::new(Shape::CLASSIC, clues).map_err(cause)
}

/// Reads a string such as `S9B…`, whose header is its kind, its side and the version of its coding.
/// In base 36, 1 to 9 is a given, 10 to 18 an entry, and more is 18 plus a mask of candidates.
fn with_header(text: &str) -> Option<Result<Position, String>> {
    let (&[kind, b'9', b'B' | b'b'], cells) = text.as_bytes().split_first_chunk()? else {
        return None;
    };
    let unread =
        |kind| Some(Err(format!("its {kind} variants are in a coding that is not supported")));
    let rule = match kind.to_ascii_uppercase() {
        _ if cells.len() < 100 || text.len() == PACKED && !kind.is_ascii_uppercase() => {
            return None;
        }
        _ if !cells.iter().all(u8::is_ascii_alphanumeric) => return None,
        b'S' => None,
        b'X' => Some(GlobalRule::Diagonal),
        b'W' => Some(GlobalRule::Windoku),
        // On a large board a plain line may start with such letters.
        _ if text.len().isqrt().pow(2) == text.len() => return None,
        b'J' => return unread("jigsaw"),
        b'L' | b'M' => return unread("killer"),
        b'K' | b'D' => return unread("KenKen"),
        b'T' => return unread("Str8ts"),
        _ => return None,
    };
    let content = |value| match value {
        0..=9 => Content::new(value, true, DigitSet::EMPTY),
        10..=18 => Ok(Content::Entry(digit(value - 9)?)),
        _ => Ok(Content::Marks(DigitSet::from_bits(value - 18))),
    };
    Some(pairs(&text[3..], 36).and_then(|values| {
        let cells: Vec<Content> = values.into_iter().map(content).collect::<Result<_, _>>()?;
        let clues = rule.into_iter().flat_map(GlobalRule::clues);
        position(Shape::CLASSIC, &cells)?.with_clues(clues).map_err(cause)
    }))
}

/// Reads the older string. In base 32, a cell is twice the mask of its candidates, plus 1 for a
/// given. The site shows a lone candidate as a solved cell.
fn without_header(text: &str) -> Result<Position, String> {
    let values = pairs(text, 32)?;
    let digits = |value: u32| DigitSet::from_bits(value >> 1);
    if values.iter().all(|value| value & 1 == 0) {
        let of = |cell: sudoku_core::Cell| digits(values[cell.row() * 9 + cell.column()]);
        return Ok(Position::from_candidates(PencilMarks::from_fn(Shape::CLASSIC, of)));
    }
    let content = |value: u32| match (digits(value).single(), value & 1 == 1) {
        (Some(digit), true) => Ok(Content::Given(digit)),
        (Some(digit), false) => Ok(Content::Entry(digit)),
        (None, false) => Ok(Content::Marks(digits(value))),
        (None, true) => Err("one of its givens is not one digit".to_owned()),
    };
    position(Shape::CLASSIC, &values.into_iter().map(content).collect::<Result<Vec<_>, _>>()?)
}

fn pairs(text: &str, base: u32) -> Result<Vec<u32>, String> {
    if text.len() != PACKED {
        return Err(format!("its cells take {} characters, where {PACKED} are needed", text.len()));
    }
    let value = |pair: &[u8]| {
        pair.iter().try_fold(0, |sum, &byte| Some(sum * base + char::from(byte).to_digit(base)?))
    };
    let values: Option<_> = text.as_bytes().chunks(2).map(value).collect();
    values.ok_or_else(|| format!("its cells are not numbers in base {base}"))
}
