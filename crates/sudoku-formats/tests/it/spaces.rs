//! Seeded grids with spaces for blanks.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use sudoku_core::{Grid, Puzzle, Shape};

use crate::support::{PUZZLE, below, brief, found, solved_and_dug};

/// What stands before a row, between its cells, between its boxes and after it; and a rule's mark.
const STYLES: [(&str, &str, &str, &str, Option<&str>); 9] = [
    ("| ", " ", " | ", " |", Some("-")),
    ("|", " ", "|", "|", Some("-")),
    ("|", " ", " | ", "|", None),
    ("|", "", "|", "|", Some("=")),
    ("  | ", "   ", " || ", " |", Some("-")),
    ("", " ", " | ", "", Some("-")),
    (" ", "  ", " | ", "", None),
    ("", " ", " ", "", None),
    ("", " ", "  ", "", Some("")),
];

fn drawn(grid: &Grid, style: usize, is_trimmed: bool) -> String {
    let (before, between_cells, between_boxes, after, rule) = STYLES[style];
    let (shape, line) = (grid.shape(), grid.to_string().replace('.', " "));
    let cells: Vec<String> = line.chars().map(Into::into).collect();
    let mut text = String::new();
    for (index, row) in cells.chunks(shape.side()).enumerate() {
        let boxes: Vec<_> =
            row.chunks(shape.box_columns()).map(|it| it.join(between_cells)).collect();
        let row = format!("{before}{}{after}", boxes.join(between_boxes));
        if let Some(rule) = rule.filter(|_| index > 0 && index % shape.box_rows() == 0) {
            text += &(rule.repeat(row.len()) + "\n");
        }
        text += if is_trimmed { row.trim_end() } else { &row };
        text.push('\n');
    }
    text
}

/// Whether the text reads as the grid. It may be refused, but never read as another.
fn is_read(text: &str, grid: &Grid) -> bool {
    let found = found(text);
    let is_read = matches!(&found[..], [Ok(only)] if only.position.givens() == grid);
    assert!(is_read || found.iter().all(Result::is_err), "{text}\n{found:?}");
    is_read
}

#[test]
fn a_cell_is_placed_by_its_column_or_not_at_all() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut refused = 0;
    for round in 0..900 {
        let side = [9, 9, 9, 4, 6, 16, 12][below(&mut random, 7)];
        let percent = 25 + below(&mut random, 40);
        let grid = solved_and_dug(Shape::with_side(side).unwrap(), percent, &mut random).1;
        let style = round % STYLES.len();
        let text = drawn(&grid, style, below(&mut random, 2) == 0);
        let is_read = is_read(&text, &grid);
        assert!(is_read || style > 4, "{text}\n{:?}", found(&text));
        refused += usize::from(side == 9 && !is_read);
    }
    // Without a frame, an empty outer row or column leaves no trace in trimmed lines.
    assert!(refused < 20, "{refused}");
}

#[test]
fn a_few_spaced_digits_are_no_title() {
    assert_eq!(brief(format!("  4    2\n\n4    1\n\n{PUZZLE}")), "error P");
}

#[test]
fn a_spreadsheets_row_with_one_digit_is_no_header() {
    assert_eq!(brief("12\n\t\t3\t\n\t1\t\t2\n1\t\t\t\n\t2\t\t4\n"), "..3..1.21....2.4");
}

#[test]
fn collapsed_spaces_are_refused_with_their_cause() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for round in 0..300 {
        let grid = solved_and_dug(Shape::CLASSIC, 35, &mut random).1;
        let text = drawn(&grid, [0, 5, 7][round % 3], true);
        let collapsed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        assert!(!is_read(&text.lines().map(collapsed).collect::<String>(), &grid));
    }
    let error = &found("7 2 3 1\n5 4 6\n7\n8 1 5 7 4\n9\n9 8 3 6\n4 1\n1 9 7\n2 5\n")[..];
    assert!(matches!(error, [Err(error)] if error.message().contains("write . in each blank")));
}
