//! Nothing that could be a puzzle, a rule or a player's work is dropped without a word.

use sudoku_core::Puzzle;
use sudoku_formats::{Note, Setting};

use crate::support::{PUZZLE, SOLUTION, brief, found, only, rows};

fn notes(input: &str) -> Vec<Note> {
    found(input).into_iter().flat_map(|found| found.unwrap().notes).collect()
}

#[test]
fn a_variant_that_is_only_named_is_pointed_out() {
    for text in [
        format!("Sudoku X, week 3\n{}", rows(PUZZLE)),
        format!("{}\nBoth diagonals count too.", rows(PUZZLE)),
        format!("{PUZZLE}\n\nIt is a Sudoku X.\n"),
        format!("# anti-knight\n{PUZZLE}"),
        format!("{PUZZLE} windoku"),
        format!("{PUZZLE} https://sudokumaker.app/?puzzle=abc"),
        format!("puzzle,type\n{PUZZLE},Jigsaw"),
        format!("{{\"variant\":\"diagonal\",\"games\":[{{\"puzzle\":\"{PUZZLE}\"}}]}}"),
        format!("{{\"puzzle\":\"{PUZZLE}\",\"regions\":[[0,1,2]]}}"),
        format!("<puzzles><puzzle kind='killer'>{PUZZLE}</puzzle></puzzles>"),
    ] {
        assert!(matches!(notes(&text)[..], [Note::UnreadRule(_)]), "{text}: {:?}", notes(&text));
    }
    for text in [
        format!("Sudoku X-Wing practice\n{PUZZLE}"),
        format!("Symmetry: diagonal\n{PUZZLE}"),
        format!("{{\"puzzle\":\"{PUZZLE}\",\"cages\":[],\"diagonal\":false}}"),
        format!("https://www.sudokuwiki.org/X_Wing_Strategy\n{PUZZLE}"),
    ] {
        assert_eq!(notes(&text), [], "{text}");
    }
}

#[test]
fn a_field_of_rules_in_an_unknown_form_refuses_its_puzzle() {
    for (text, key) in [
        (format!("{{\"puzzle\":\"{PUZZLE}\",\"cages\":[[1,2]]}}"), "`cages`"),
        (format!("{{\"diagonal\":true,\"puzzles\":[\"{PUZZLE}\"]}}"), "`diagonal`"),
        (format!("puzzle,killer_cages\n{PUZZLE},3:a1a2"), "`killer_cages`"),
    ] {
        assert!(matches!(&found(&text)[..], [Err(it)] if it.message().contains(key)), "{text}");
    }
}

#[test]
fn a_link_that_may_hold_a_puzzle_is_no_silent_title() {
    assert_eq!(
        brief(format!("{PUZZLE}\nhttps://sudokuexchange.com/play/?s=AXBm6q\n{PUZZLE}")),
        "P error P"
    );
    let unknown = "https://example.org/?s=AXBm6qAb397QfVYqtAJ2iZ77nS";
    for text in [format!("{PUZZLE}\n{unknown}\n{PUZZLE}"), format!("{PUZZLE}\n{unknown}")] {
        let says_so =
            |found: &Result<sudoku_formats::Record, sudoku_formats::ReadError>| match found {
                Ok(record) => matches!(record.notes[..], [Note::Unread(_)]),
                Err(error) => error.message().contains("link"),
            };
        assert!(found(&text).iter().any(says_so), "{text}");
    }
    assert_eq!(brief(format!("# https://sudokuexchange.com/play/?s=AXBm6q\n{PUZZLE}")), "P");
}

#[test]
fn a_second_grid_is_progress_only_where_the_text_says_so() {
    let later = PUZZLE.replacen('.', "2", 1);
    let (first, second) = (rows(PUZZLE), rows(&later));
    for text in [
        format!("{first}\nMein Stand:\n{second}"),
        format!("Puzzle:\n{first}\nAfter 1 move I am stuck:\n{second}"),
        format!("start: {PUZZLE}\nnow: {later}"),
        format!("Original\n{PUZZLE}\nso far\n{later}"),
        second.replacen('2', "+2", 1),
    ] {
        let position = only(&text).position;
        assert_eq!(
            [position.givens(), &position.filled()].map(ToString::to_string),
            [PUZZLE, &later]
        );
    }
    for text in [format!("{first}\n{second}"), format!("Hard\n{first}\nEasy\n{second}")] {
        assert_eq!(brief(&text), format!("P {later}"));
        assert!(matches!(notes(&text)[..], [Note::Unread(_)]), "{text}");
    }
    assert!(matches!(notes(&format!("{first}\n{}", rows(SOLUTION)))[..], [Note::Unread(_)]));
}

#[test]
fn a_later_grid_beside_the_puzzle_is_pointed_out() {
    let later = PUZZLE.replacen('.', "2", 1);
    for text in [
        format!("{PUZZLE} {later}"),
        format!("{{\"board\":\"{later}\",\"puzzle\":\"{PUZZLE}\"}}"),
        format!("{{\"original\":\"{PUZZLE}\",\"current\":\"{later}\"}}"),
    ] {
        assert_eq!(brief(&text), "P");
        assert!(matches!(notes(&text)[..], [Note::Unread(_)]), "{text}");
    }
    assert_eq!(notes(&format!("{PUZZLE} {} {SOLUTION}", PUZZLE.replace('.', "0"))), []);
}

#[test]
fn one_number_after_a_colon_is_no_elimination() {
    let record = only(format!("{PUZZLE}:512"));
    assert!(record.position.marks().is_none() && matches!(record.notes[..], [Note::Unread(_)]));
    assert!(only(format!("{PUZZLE}:512:")).position.marks().is_some());
}

#[test]
fn givens_that_fit_only_other_boxes_say_which() {
    let notes = notes("1.......1...........................");
    assert_eq!(notes, [Note::Boxes("3x2".parse().unwrap())]);
    assert_eq!(notes[0].setting(), Some(Setting::Shape));
}
