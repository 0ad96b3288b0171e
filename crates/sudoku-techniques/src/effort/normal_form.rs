//! One form for all isomorphs of a 9×9 puzzle, since random choices depend on the order of cells.

use sudoku_core::geometry::Classic;
use sudoku_core::{Board, Cell, Digit, Grid, PencilMarks, Position, Puzzle, Shape, canonical};

const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The minlex form, or that of the solution where marks define the puzzle. `None` unless it is 9×9.
pub(super) fn normal_form(puzzle: &Position, solution: &Grid) -> Option<Position> {
    let marks_matter = || Board::new(Classic, puzzle) != Board::new(Classic, puzzle.givens());
    match puzzle.starting_candidates().filter(|_| marks_matter()) {
        Some(marks) => arranged_as(&canonical(solution).ok()?, solution, marks),
        None => canonical(puzzle.givens()).ok().map(Position::new),
    }
}

/// The marks under an isomorphism that turns `solution` into `minlex`; the lowest, if several do.
fn arranged_as(minlex: &Grid, solution: &Grid, marks: &PencilMarks) -> Option<Position> {
    let mut images = Vec::new();
    for (transposed, columns) in column_orders().flat_map(|it| [(false, it), (true, it)]) {
        let source = |row: u8, place: usize| match transposed {
            false => Cell::new(row, columns[place]),
            true => Cell::new(columns[place], row),
        };
        let value = |cell: Cell| usize::from(solution.values()[cell.row() * 9 + cell.column()]);
        for top in 0..9 {
            // The top row of a minlex solution reads 1 to 9, which fixes the new digits.
            let mut renamed = [0; 10];
            (0..9).for_each(|place| renamed[value(source(top, place))] = place as u8 + 1);
            let row_reading = |wanted: &[u8]| {
                (0..9).find(|&row| (0..9).all(|at| renamed[value(source(row, at))] == wanted[at]))
            };
            let rows: Option<Vec<u8>> = minlex.values().chunks(9).map(row_reading).collect();
            let is_band = |band: &[u8]| band.iter().all(|row| row / 3 == band[0] / 3);
            let Some(rows) = rows.filter(|rows| rows.chunks(3).all(is_band)) else { continue };
            images.push(PencilMarks::from_fn(Shape::CLASSIC, |cell| {
                let digits = marks.get(source(rows[cell.row()], cell.column())).iter();
                digits.filter_map(|digit| Digit::new(renamed[digit.index() + 1])).collect()
            }));
        }
    }
    let reading = |marks: &PencilMarks| -> Vec<u32> {
        Shape::CLASSIC.cells().map(|cell| marks.get(cell).bits()).collect()
    };
    images.into_iter().min_by_key(reading).map(Position::from_candidates)
}

/// The 1,296 orders of the columns that keep each stack together.
fn column_orders() -> impl Iterator<Item = [u8; 9]> {
    (0..6 * 6 * 6 * 6).map(|number: usize| {
        let [stacks, within @ ..] = [1, 6, 36, 216].map(|unit| ORDERS[number / unit % 6]);
        std::array::from_fn(|place| 3 * stacks[place / 3] + within[place / 3][place % 3])
    })
}
