use sudoku_core::{Grid, Position, Shape};

use crate::record::Record;

/// A record whose reading another thread can finish. A bare 9×9 line is checked, but nothing is
/// allocated for it yet, so that one reader can feed many solvers.
#[derive(Clone, Debug)]
pub struct RawRecord(Raw);

#[derive(Clone, Debug)]
enum Raw {
    /// `1`-`9`, `.` and `0`.
    Bare {
        cells: [u8; 81],
        line: u64,
    },
    Read(Box<Record>),
}

impl RawRecord {
    /// The record of a line, if its cells are digits and one kind of blank, so that they can be
    /// read only one way.
    #[inline]
    pub(crate) fn bare(cells: &[u8; 81], line: u64) -> Option<Self> {
        // Folds without an early exit compile to vector instructions.
        let all_digits_or = |blank| {
            let is_cell = |cell: u8| (cell.wrapping_sub(b'1') < 9) | (cell == blank);
            cells.iter().fold(true, |all, &cell| all & is_cell(cell))
        };
        (all_digits_or(b'.') || all_digits_or(b'0'))
            .then_some(Self(Raw::Bare { cells: *cells, line }))
    }

    /// The size of the board.
    #[inline]
    pub fn shape(&self) -> Shape {
        match &self.0 {
            Raw::Bare { .. } => Shape::CLASSIC,
            Raw::Read(record) => record.position.shape(),
        }
    }

    /// Finishes the reading.
    #[inline]
    pub fn finish(self) -> Record {
        match self.0 {
            Raw::Bare { cells: mut values, line } => {
                values.iter_mut().for_each(|symbol| *symbol = symbol.saturating_sub(b'0'));
                let grid = Grid::from_values(Shape::CLASSIC, &values).expect("the line is checked");
                Record { line, ..Position::new(grid).into() }
            }
            Raw::Read(record) => *record,
        }
    }
}

impl From<Record> for RawRecord {
    fn from(record: Record) -> Self {
        Self(Raw::Read(Box::new(record)))
    }
}
