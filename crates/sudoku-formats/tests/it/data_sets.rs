//! CSV, JSON and XML, and the encodings that they come in.

use std::io::Read;

use sudoku_core::Puzzle;
use sudoku_formats::{ReadOptions, Reader};

use crate::support::{PUZZLE, SOLUTION, brief, found, only};

#[test]
fn a_windows_title_comes_back_whole() {
    let title = b"C\x9cur de \x8a\xe1rka".as_slice();
    let forms = [
        ("", format!("\n{PUZZLE}")),
        ("title,puzzle\n", format!(",{PUZZLE}")),
        ("{\"title\":\"", format!("\",\"puzzle\":\"{PUZZLE}\"}}")),
        ("<opensudoku><game note='", format!("' data='{PUZZLE}'/></opensudoku>")),
    ];
    for (before, after) in forms {
        let record = only([before.as_bytes(), title, after.as_bytes()].concat());
        assert_eq!(record.title.as_deref(), Some("Cœur de Šárka"));
    }
}

#[test]
fn lines_of_utf_8_and_of_latin_1_may_alternate() {
    let input =
        [b"Caf\xe9\n", PUZZLE.as_bytes(), "\nCafé\n".as_bytes(), PUZZLE.as_bytes()].concat();
    let titles: Vec<_> = found(input).into_iter().map(|it| it.unwrap().title.unwrap()).collect();
    assert_eq!(titles, ["Café"; 2]);
}

#[test]
fn a_header_is_no_title() {
    for text in [
        format!("puzzle\n{PUZZLE}\n"),
        format!("\"quizzes\"\n(81 cells)\n{PUZZLE}\n"),
        format!("id,puzzle,rating\n-,text,SE\n1,{PUZZLE},2.3\n"),
        format!("Week 3\n\nPuzzle;Time\n;(s)\n\n{PUZZLE};12\n"),
    ] {
        assert_eq!(only(&text).title, None, "{text}");
    }
    assert_eq!(only(format!("Sudoku\n{PUZZLE}")).title.as_deref(), Some("Sudoku"));
    assert_eq!(brief(format!("id,puzzle\n1,{}\n2,{PUZZLE}", &PUZZLE[1..])), "error P");
}

#[test]
fn a_link_in_a_field_is_read_by_its_format() {
    let link = format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}");
    for text in [
        format!("puzzle,title\n{link},Monday"),
        format!("{{\"puzzle\": \"{link}\"}}"),
        format!("<puzzles><puzzle>{link}</puzzle></puzzles>"),
    ] {
        assert!(!only(text).position.rules().is_classic());
    }
}

#[test]
fn a_count_under_a_table_is_no_record() {
    assert_eq!(brief(format!("Time,Puzzle\n1,{PUZZLE}\n\"\",\"1 puzzle generated in 2 s\"")), "P");
}

#[test]
fn a_full_stop_after_a_link_is_no_cell() {
    let digits = PUZZLE.replace('.', "0");
    assert_eq!(brief(format!("It is at sudokuwiki.org/sudoku.htm?bd={digits}.")), "P");
}

#[test]
fn text_after_xml_is_read() {
    assert_eq!(brief(format!("<puzzle>{PUZZLE}</puzzle>\n\n{PUZZLE}")), "P P");
}

#[test]
fn a_list_inside_an_object_streams() {
    let record = format!("{{\"puzzle\":\"{PUZZLE}\",\"remark\":\"{}\"}},", "so ".repeat(2000));
    let list = record.repeat(600);
    let text = format!("{{\"count\":1,\"data\":{{\"puzzles\":[{list}");
    let mut reader =
        Reader::new(text.as_bytes().chain(std::io::repeat(b' ')), &ReadOptions::default());
    assert_eq!(reader.next().unwrap().unwrap().position.givens().to_string(), PUZZLE);
    assert!(reader.bytes_read() < 100_000, "{}", reader.bytes_read());
}

#[test]
fn a_large_object_gives_what_a_small_one_does() {
    let padding = " ".repeat(1 << 19);
    let list = |cells: &str| format!("[\"{cells}\",@\"{cells}\",@\"{cells}\",@\"{cells}\"]");
    let (puzzles, solutions) = (list(PUZZLE), list(SOLUTION));
    let steps = "[{\"a\":1},@{\"a\":2},@{\"a\":3}@]";
    let cases = [
        (format!("{{\"puzzles\":{puzzles},\"solutions\":{solutions}}}\n{PUZZLE}"), 5),
        (format!("{{\"n\":8,\"sets\":{{\"easy\":{puzzles},\n\"hard\":{puzzles}}},\"end\":1}}"), 8),
        (format!("{{\"log\":{steps},\"puzzles\":{puzzles}}}"), 4),
        (format!("{{\"puzzle\":\"{PUZZLE}\",\"steps\":{steps}}}"), 1),
        (format!("{{\"steps\":{steps},\"puzzle\":\"{PUZZLE}\"}}"), 1),
        (format!("[{{\"puzzles\":{puzzles}}},\"{PUZZLE}\"]"), 5),
    ];
    for (text, count) in cases {
        for padding in ["", &padding] {
            assert_eq!(brief(text.replace('@', padding)), vec!["P"; count].join(" "), "{text}");
        }
    }
    let small = list("1...............2...............3...").replace('@', &padding);
    let shapes = found(format!("{{\"box\":\"3x2\",\"puzzles\":{small}}}"));
    assert!(shapes.iter().all(|it| it.as_ref().unwrap().position.shape().box_rows() == 3));
    assert_eq!(brief(format!("{{\"puzzles\":{}", puzzles.replace('@', &padding))), "P P P P error");
    assert_eq!(brief(format!("{{\"log\":{}}}\n{PUZZLE}", steps.replace('@', &padding))), "error P");
}
