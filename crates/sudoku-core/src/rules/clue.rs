//! The table of clues: one row for each kind, which names its module in `kinds/`.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::kinds::{self, Kind};
use super::{Direction, Rules};
use crate::{Cell, Digit, Shape};

macro_rules! clues {
    ($(
        $(#[$doc:meta])*
        $name:literal in $module:ident: $variant:ident
        $({ $($(#[$field_meta:meta])* $field:ident: $type:ty),* $(,)? })?;
    )*) => {
        /// One rule of a variant puzzle, as its setter wrote it.
        ///
        /// Digits may repeat unless a kind says otherwise. *Adjacent* cells share an edge. A line
        /// lists its `cells` from end to end, and may pass a cell twice unless its digits must
        /// differ. A clue outside the board looks in a `direction` from `start`, its first cell on
        /// the board.
        ///
        /// ```
        /// use sudoku_core::Cell;
        /// use sudoku_core::rules::Clue;
        ///
        /// let cage = Clue::Cage { cells: vec![Cell::new(0, 0), Cell::new(1, 0)], sum: Some(15) };
        /// assert_eq!(cage.name(), "cage");
        /// assert_eq!(cage.to_string(), "the cage of 15 at r1c1");
        /// ```
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(deny_unknown_fields)
        )]
        #[non_exhaustive]
        pub enum Clue {$(
            $(#[$doc])*
            #[cfg_attr(feature = "serde", serde(rename = $name))]
            #[allow(missing_docs, reason = "the text of each kind names its fields")]
            $variant $({ $($(#[$field_meta])* $field: $type),* })?,
        )*}

        impl Clue {
            /// The name of every kind, in the order of the variants.
            pub const NAMES: &'static [&'static str] = &[$($name),*];

            /// The place of its kind in the table.
            pub(super) const fn rank(&self) -> usize {
                enum Rank { $($variant),* }
                match self { $(Self::$variant { .. } => Rank::$variant as usize),* }
            }

            /// Whether it is a rule of the whole board, which has no cells or numbers to state.
            pub const fn is_global(&self) -> bool {
                match self {
                    $(Self::$variant { .. } => stringify!($($($field)*)?).is_empty()),*
                }
            }

            /// Hands the clue to its module.
            pub(crate) fn with_kind<T>(&self, work: impl FnOnce(&dyn Kind) -> T) -> T {
                match self {$(
                    Self::$variant $({ $($field),* })? => {
                        work(&kinds::$module::$variant $({ $($field),* })?)
                    }
                )*}
            }
        }
    };
}

clues! {
    /// No digit repeats on the diagonal from the bottom left to the top right.
    "rising-diagonal" in diagonal: RisingDiagonal;
    /// No digit repeats on the diagonal from the top left to the bottom right.
    "falling-diagonal" in diagonal: FallingDiagonal;
    /// No digit repeats in a window. Windows have the size of a box, and keep one cell away from
    /// the edge and from each other, starting at r2c2.
    "windoku" in windoku: Windoku;
    /// The cells in the same place of their boxes or regions, in reading order, differ.
    "disjoint" in disjoint: DisjointGroups;
    /// Cells a knight's move apart differ.
    "anti-knight" in chess: AntiKnight;
    /// Cells a king's move apart differ.
    "anti-king" in chess: AntiKing;
    /// Adjacent cells do not differ by 1, unless a difference or ratio dot joins them.
    "non-consecutive" in negative: NonConsecutive;
    /// Adjacent cells with no difference or ratio dot are in none of the ratios that the dots use,
    /// nor in 1:2. With [`Clue::NonConsecutive`] it says that all Kropki dots are given.
    "negative-ratio" in negative: NegativeRatio;
    /// Adjacent cells with no X or V total neither 5 nor 10.
    "negative-xv" in negative: NegativeXv;
    /// A killer cage: its `cells` differ, and total `sum` if it has one.
    "cage" in cage: Cage {
        cells: Vec<Cell>,
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
        sum: Option<u16>,
    };
    /// The `cells` differ. If they are as many as a row's, they are a house.
    "extra-region" in extra_region: ExtraRegion { cells: Vec<Cell> };
    /// A white dot: the two `cells` differ by `value`.
    "difference" in difference: Difference { cells: [Cell; 2], value: u8 };
    /// A black dot: one of the two `cells` is `value` times the other.
    "ratio" in ratio: Ratio { cells: [Cell; 2], value: u8 };
    /// The two `cells` total `sum`, which is 10 for an X and 5 for a V.
    "xv" in xv: Xv { cells: [Cell; 2], sum: u8 };
    /// Each of the `digits` occurs in the `cells`, at least as often as it is listed.
    "quadruple" in quadruple: Quadruple { cells: Vec<Cell>, digits: Vec<Digit> };
    /// Each of the `cells` equals the cell in the same place of `copies`.
    "clone" in clones: Clones { cells: Vec<Cell>, copies: Vec<Cell> };
    /// Each of the `lines` starts in the `bulb`, and its other cells total the bulb. A bulb of
    /// several cells is a decimal number, read as listed.
    "arrow" in arrow: Arrow { bulb: Vec<Cell>, lines: Vec<Vec<Cell>> };
    /// The digit in each of the `cells` is the column in which its row has its column's number.
    "column-indexer" in indexer: ColumnIndexer { cells: Vec<Cell> };
    /// The digit in each of the `cells` is the row in which its column has its row's number.
    "row-indexer" in indexer: RowIndexer { cells: Vec<Cell> };
    /// The digit in each of the `cells` is the place in which its region has its place's number.
    "box-indexer" in indexer: BoxIndexer { cells: Vec<Cell> };
    /// The `cell` is odd.
    "odd" in parity: Odd { cell: Cell };
    /// The `cell` is even.
    "even" in parity: Even { cell: Cell };
    /// The `cell` is greater than each adjacent cell that is no maximum itself.
    "maximum" in extremum: Maximum { cell: Cell };
    /// The `cell` is less than each adjacent cell that is no minimum itself.
    "minimum" in extremum: Minimum { cell: Cell };
    /// The diagonal totals `sum`.
    "little-killer" in little_killer: LittleKiller { start: Cell, direction: Direction, sum: u16 };
    /// The digits between the lowest and the highest of the row or column total `sum`.
    "sandwich" in sandwich: Sandwich { start: Cell, direction: Direction, sum: u16 };
    /// The nearest X digits of the row or column total `sum`, where X is the first of them.
    "x-sum" in x_sum: XSum { start: Cell, direction: Direction, sum: u16 };
    /// Exactly `count` digits of the row or column exceed all nearer ones.
    "skyscraper" in skyscraper: Skyscraper { start: Cell, direction: Direction, count: u8 };
    /// The digits rise along the line. Each branch is a clue of its own.
    "thermometer" in thermometer: Thermometer { cells: Vec<Cell> };
    /// The digits never fall along the line.
    "slow-thermometer" in thermometer: SlowThermometer { cells: Vec<Cell> };
    /// The line reads the same from both ends.
    "palindrome" in palindrome: Palindrome { cells: Vec<Cell> };
    /// The digits of the line differ and are consecutive, in any order.
    "renban" in renban: Renban { cells: Vec<Cell> };
    /// No two digits of the line are equal or consecutive.
    "nabner" in nabner: Nabner { cells: Vec<Cell> };
    /// Successive digits of the line differ by at least `gap`: 5 is German, 4 Dutch.
    "whispers" in whispers: Whispers { cells: Vec<Cell>, gap: u8 };
    /// Every run of the line within one region has the same total. Cells in no region are skipped.
    "region-sum" in region_sum: RegionSum { cells: Vec<Cell> };
    /// The inner digits of the line lie strictly between its ends.
    "between" in between: Between { cells: Vec<Cell> };
    /// The ends of the line differ by at least half the side, rounded down, and its inner digits
    /// lie strictly outside their range.
    "lockout" in lockout: Lockout { cells: Vec<Cell> };
    /// The inner digits of the line total its two ends.
    "double-arrow" in double_arrow: DoubleArrow { cells: Vec<Cell> };
    /// Pairs equally far from the middle of the line have one total, which is the middle digit if
    /// there is one.
    "zipper" in zipper: Zipper { cells: Vec<Cell> };
    /// Any three successive digits of the line are a low, a middle and a high one.
    "entropic" in classes: Entropic { cells: Vec<Cell> };
    /// Any three successive digits of the line leave different remainders when divided by 3.
    "modular" in classes: Modular { cells: Vec<Cell> };
}

impl Clue {
    /// The name of its kind, such as `cage` or `anti-knight`, as in JSON.
    pub const fn name(&self) -> &'static str {
        Self::NAMES[self.rank()]
    }

    /// What this kind of clue demands, in a sentence for a player.
    pub fn rule(&self, shape: Shape) -> String {
        self.with_kind(|kind| kind.rule(shape))
    }

    /// The cells that the clue is drawn on or points along, in its own order. A rule that holds
    /// everywhere, such as anti-knight, has none.
    pub fn cells(&self, rules: &Rules) -> Vec<Cell> {
        self.with_kind(|kind| kind.cells(rules.shape()))
    }
}

/// Names this one clue: `the cage of 15 at r1c1`, `the anti-knight rule`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.with_kind(|kind| kind.describe()))
    }
}
