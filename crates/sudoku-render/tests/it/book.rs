//! Books, read back through the text of their pages.

use sudoku_core::text::Symbols;
use sudoku_core::{Grid, Position, solve};
use sudoku_render::book::{Book, BookError, Entry, Fonts, Tiling};

use crate::pdf_text::pages;
use crate::samples::{MEDIUM, every_kind};

fn entry(line: &str) -> Entry {
    let puzzle: Grid = line.parse().unwrap();
    let (solution, level) = (solve(&puzzle).into_unique(), sudoku_techniques::grade(&puzzle));
    Entry::new(Position::new(puzzle), solution.unwrap(), level.unwrap(), Symbols::STANDARD)
}

fn pdf(book: &Book) -> Vec<u8> {
    book.pdf(Fonts::new(None).unwrap()).unwrap().0
}

#[test]
fn a_book_has_its_front_its_levels_in_rising_order_and_its_solutions() {
    let entries = vec![entry("0000002130040000"), entry(MEDIUM)];
    let mut book = Book::new("Судоку (Σουντόκου) \\ déjà", entries);
    (book.author, book.tiling) = (Some("A Press".into()), Tiling::of(2));
    let pdf = pdf(&book);
    insta::assert_snapshot!(pages(&pdf).join("\n========\n"));
}

#[test]
fn an_own_font_is_embedded_beside_the_built_in_ones() {
    let fonts = Fonts::new(Some(ttf_noto_sans::BOLD)).unwrap();
    let (pdf, _) = Book::new("Own", vec![entry(MEDIUM)]).pdf(fonts).unwrap();
    assert_eq!(memchr::memmem::find_iter(&pdf, b"/FontFile2").count(), 3);
    assert!(pages(&pdf)[0].starts_with("Own\n"));
}

#[test]
fn a_bad_font_and_a_missing_glyph_are_errors() {
    assert_eq!(Fonts::new(Some(b"text")).unwrap_err(), BookError::NotAFont);
    let error = Book::new("数独", Vec::new()).pdf(Fonts::new(None).unwrap()).unwrap_err();
    assert_eq!(error.to_string(), r#"no font has '数' (U+6570) of "数独""#);
}

#[test]
fn a_book_of_no_puzzles_is_its_front() {
    assert_eq!(pages(&pdf(&Book::new("None", Vec::new()))).len(), 2);
}

#[test]
fn every_kind_of_clue_can_be_printed() {
    let mut entry = entry(MEDIUM);
    entry.puzzle = entry.puzzle.with_clues(every_kind()).unwrap();
    let page = &pages(&pdf(&Book::new("All", vec![entry])))[2];
    assert!(page.contains("anti-knight: Cells") && page.contains("\n1 2\n"), "{page}");
}
