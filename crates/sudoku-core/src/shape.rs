use core::fmt;
use core::str::FromStr;

use crate::{Cell, DigitSet, GridError, House, HouseKind, NameError};

/// The size of a board, given by the rows and columns of one box.
///
/// ```
/// use sudoku_core::Shape;
///
/// let shape = Shape::with_side(6)?;
/// assert_eq!((shape.box_rows(), shape.box_columns()), (2, 3));
/// assert_eq!(shape.to_string(), "2x3");
/// # Ok::<(), sudoku_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
}

/// The longest side of any board; it sizes every fixed table.
pub(crate) const MAX_SIDE: usize = 25;

impl Shape {
    /// The 9×9 board.
    pub const CLASSIC: Self = Self { box_rows: 3, box_columns: 3 };

    /// The board whose boxes have this many rows and columns.
    ///
    /// # Errors
    /// Unless both are at least 2 and their product is at most 25.
    pub const fn new(box_rows: usize, box_columns: usize) -> Result<Self, GridError> {
        if box_rows < 2 || box_columns < 2 || box_rows.saturating_mul(box_columns) > MAX_SIDE {
            return Err(GridError::UnsupportedBox(box_rows, box_columns));
        }
        Ok(Self::unchecked(box_rows, box_columns))
    }

    pub(crate) const fn unchecked(box_rows: usize, box_columns: usize) -> Self {
        Self { box_rows: box_rows as u8, box_columns: box_columns as u8 }
    }

    /// The board of this side with the squarest boxes, which are no taller than wide.
    ///
    /// # Errors
    /// If the side is a prime or lies outside 4 to 25.
    pub fn with_side(side: usize) -> Result<Self, GridError> {
        (2..=side.min(MAX_SIDE).isqrt())
            .rev()
            .find(|&rows| side.is_multiple_of(rows))
            .and_then(|rows| Self::new(rows, side / rows).ok())
            .ok_or(GridError::UnsupportedSide(side))
    }

    /// Like [`Shape::with_side`], but a prime side up to 13 is allowed too, as jigsaws need. Each
    /// box of such a board is a row, and no puzzle on it is [classic](crate::Rules::is_classic).
    ///
    /// ```
    /// use sudoku_core::Shape;
    ///
    /// assert_eq!(Shape::with_any_side(7)?.to_string(), "1x7");
    /// assert_eq!(Shape::with_any_side(9)?, Shape::CLASSIC);
    /// # Ok::<(), sudoku_core::GridError>(())
    /// ```
    ///
    /// # Errors
    /// If the side is a larger prime or lies outside 4 to 25.
    pub fn with_any_side(side: usize) -> Result<Self, GridError> {
        match side {
            5 | 7 | 11 | 13 => Ok(Self::unchecked(1, side)),
            _ => Self::with_side(side),
        }
    }

    /// Whether its boxes are more than its rows, which they are unless the side is a prime.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.box_rows > 1
    }

    /// The number of rows in a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The number of columns in a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of rows, which is also that of columns, boxes and digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// All digits of the board.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// Whether the cell lies on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.side() && cell.column() < self.side()
    }

    /// The cell's place in reading order, counted from 0, if it lies on the board.
    #[inline]
    pub const fn index_of(self, cell: Cell) -> Option<usize> {
        if self.contains(cell) { Some(cell.row() * self.side() + cell.column()) } else { None }
    }

    /// The cell at this place in reading order, if there is one.
    #[inline]
    pub const fn cell_at(self, index: usize) -> Option<Cell> {
        if index < self.cell_count() { Some(self.nth_cell(index)) } else { None }
    }

    #[inline]
    pub(crate) const fn nth_cell(self, index: usize) -> Cell {
        Cell::new((index / self.side()) as u8, (index % self.side()) as u8)
    }

    /// All cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let side = self.side() as u8;
        (0..side).flat_map(move |row| (0..side).map(move |column| Cell::new(row, column)))
    }

    /// The cell so many rows down and columns to the right, if it lies on the board.
    pub(crate) fn step(self, cell: Cell, (down, right): (i8, i8)) -> Option<Cell> {
        let row = (cell.row() as u8).checked_add_signed(down)?;
        let column = (cell.column() as u8).checked_add_signed(right)?;
        Some(Cell::new(row, column)).filter(|&cell| self.contains(cell))
    }

    /// Each cell with each cell that one of the steps leads to.
    pub(crate) fn pairs(self, steps: &[(i8, i8)]) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]))
        })
    }

    /// The houses of the classic rules: rows, then columns, then boxes. Those of a puzzle are
    /// [`Rules::houses`](crate::Rules::houses).
    pub fn houses(self) -> impl Iterator<Item = House> + Clone {
        let side = self.side() as u8;
        [HouseKind::Row, HouseKind::Column, HouseKind::Box]
            .into_iter()
            .flat_map(move |kind| (0..side).map(move |index| House::new(kind, index)))
    }

    /// The row, the column and the box of a cell.
    #[inline]
    pub const fn houses_of(self, cell: Cell) -> [House; 3] {
        let (row, column) = (cell.row(), cell.column());
        let in_box = row / self.box_rows() * self.box_rows() + column / self.box_columns();
        [
            House::new(HouseKind::Row, row as u8),
            House::new(HouseKind::Column, column as u8),
            House::new(HouseKind::Box, in_box as u8),
        ]
    }

    /// The cells of a house in reading order; none if the board has no such house.
    pub fn cells_of(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let length = if self.has_house(house) { self.side() } else { 0 };
        (0..length).map(move |place| self.nth_cell_of(house, place))
    }

    #[inline]
    pub(crate) const fn has_house(self, house: House) -> bool {
        matches!(house.kind(), HouseKind::Row | HouseKind::Column | HouseKind::Box)
            && house.index() < self.side()
    }

    /// The caller keeps to the houses of the classic rules.
    #[inline]
    pub(crate) const fn nth_cell_of(self, house: House, place: usize) -> Cell {
        let (rows, columns, index) = (self.box_rows(), self.box_columns(), house.index());
        let (row, column) = match house.kind() {
            HouseKind::Row => (index, place),
            HouseKind::Column => (place, index),
            _ => (index / rows * rows + place / columns, index % rows * columns + place % columns),
        };
        Cell::new(row as u8, column as u8)
    }

    /// Whether two different cells share a row, a column or a box.
    pub fn sees(self, a: Cell, b: Cell) -> bool {
        a != b && self.houses_of(a).iter().zip(self.houses_of(b)).any(|(&x, y)| x == y)
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// Writes the box as `RxC`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows, self.box_columns)
    }
}

impl FromStr for Shape {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        text.split_once(['x', 'X', '×'])
            .and_then(|(rows, columns)| Self::new(rows.parse().ok()?, columns.parse().ok()?).ok())
            .ok_or_else(|| NameError::new(text, "a box shape from 2x2 up to 25 cells, such as 2x3"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_boxes_are_the_squarest() {
        let named = |side| Shape::with_side(side).map(|shape| shape.to_string()).ok();
        assert_eq!(named(12).as_deref(), Some("3x4"));
        assert_eq!(named(22).as_deref(), Some("2x11"));
        assert_eq!(named(24).as_deref(), Some("4x6"));
        for side in [0, 1, 3, 7, 23, 26, 36, usize::MAX] {
            assert_eq!(named(side), None);
        }
    }

    #[test]
    fn houses_and_their_cells_agree_on_every_shape() {
        for shape in (2..13).flat_map(|r| (2..13).filter_map(move |c| Shape::new(r, c).ok())) {
            for house in shape.houses() {
                let members = shape.cells().filter(|&cell| shape.houses_of(cell).contains(&house));
                assert!(members.eq(shape.cells_of(house)), "{house} of {shape}");
            }
        }
    }
}
