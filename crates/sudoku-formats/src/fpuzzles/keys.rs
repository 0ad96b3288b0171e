//! The keys of f-puzzles that state rules, and the clues that they stand for.

use sudoku_core::Cell;
use sudoku_core::rules::Clue;

#[derive(Debug)]
pub struct Key {
    pub name: &'static str,
    /// The [`Clue::name`] of what it states.
    clue: &'static str,
    pub form: Form,
    /// The drawing that goes with it, if the site itself does not know the key.
    pub picture: Option<Picture>,
}

/// How a key's value is laid out. All but the first two are lists of objects.
#[derive(Debug)]
pub enum Form {
    /// `true`.
    Flag(Clue),
    /// This word in a list.
    Word(&'static str, Clue),
    Cell(fn(Cell) -> Clue),
    Cells(fn(Vec<Cell>) -> Clue),
    Lines(fn(Vec<Cell>) -> Clue),
    Whispers,
    Cage,
    /// Two cells and a value, which has this default.
    Dot(u8, fn([Cell; 2], u8) -> Clue),
    Xv,
    Quadruple,
    Clone,
    Arrow,
    LittleKiller,
    Sandwich,
    XSum,
    Skyscraper,
}

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// Its `fromConstraint`.
    pub tag: &'static str,
    pub colour: &'static str,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Line,
    /// A line with a circle on its first cell.
    Bulb,
    /// A line with a circle on each end.
    Circles,
    /// A line with a diamond on each end.
    Diamonds,
    Cage,
    /// This sign round a number outside the board.
    Sign(char),
}

impl Style {
    /// The ends of a line that bear a shape, each with the key that draws it.
    pub fn ends<T>(self, line: &[T]) -> impl Iterator<Item = (&'static str, &T)> {
        let (kind, count) = match self {
            Self::Bulb => ("circle", 1),
            Self::Circles => ("circle", 2),
            Self::Diamonds => ("rectangle", 2),
            _ => ("", 0),
        };
        line.first().into_iter().chain(line.last()).take(count).map(move |end| (kind, end))
    }
}

impl Key {
    const fn new(name: &'static str, clue: &'static str, form: Form) -> Self {
        Self { name, clue, form, picture: None }
    }

    const fn drawn(mut self, tag: &'static str, colour: &'static str, style: Style) -> Self {
        self.picture = Some(Picture { tag, colour, style });
        self
    }

    /// The key that states a clue.
    pub fn of(clue: &Clue) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.clue == clue.name())
    }
}

#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    Key::new("diagonal+", "rising-diagonal", Form::Flag(Clue::RisingDiagonal)),
    Key::new("diagonal-", "falling-diagonal", Form::Flag(Clue::FallingDiagonal)),
    Key::new("disjointgroups", "disjoint", Form::Flag(Clue::DisjointGroups)),
    Key::new("antiknight", "anti-knight", Form::Flag(Clue::AntiKnight)),
    Key::new("antiking", "anti-king", Form::Flag(Clue::AntiKing)),
    Key::new("nonconsecutive", "non-consecutive", Form::Flag(Clue::NonConsecutive)),
    Key::new("negative", "negative-ratio", Form::Word("ratio", Clue::NegativeRatio)),
    Key::new("negative", "negative-xv", Form::Word("xv", Clue::NegativeXv)),
    Key::new("killercage", "cage", Form::Cage),
    Key::new("extraregion", "extra-region", Form::Cells(|cells| Clue::ExtraRegion { cells })),
    Key::new("difference", "difference", Form::Dot(1, |cells, value| Clue::Difference { cells, value })),
    Key::new("ratio", "ratio", Form::Dot(2, |cells, value| Clue::Ratio { cells, value })),
    Key::new("xv", "xv", Form::Xv),
    Key::new("quadruple", "quadruple", Form::Quadruple),
    Key::new("clone", "clone", Form::Clone),
    Key::new("arrow", "arrow", Form::Arrow),
    Key::new("columnindexer", "column-indexer", Form::Cells(|cells| Clue::ColumnIndexer { cells }))
        .drawn("Column Indexer", "#C77C7C", Style::Cage),
    Key::new("rowindexer", "row-indexer", Form::Cells(|cells| Clue::RowIndexer { cells }))
        .drawn("Row Indexer", "#7CC77C", Style::Cage),
    Key::new("boxindexer", "box-indexer", Form::Cells(|cells| Clue::BoxIndexer { cells }))
        .drawn("Box Indexer", "#7C7CC7", Style::Cage),
    Key::new("odd", "odd", Form::Cell(|cell| Clue::Odd { cell })),
    Key::new("even", "even", Form::Cell(|cell| Clue::Even { cell })),
    Key::new("maximum", "maximum", Form::Cell(|cell| Clue::Maximum { cell })),
    Key::new("minimum", "minimum", Form::Cell(|cell| Clue::Minimum { cell })),
    Key::new("littlekillersum", "little-killer", Form::LittleKiller),
    Key::new("sandwichsum", "sandwich", Form::Sandwich),
    Key::new("xsum", "x-sum", Form::XSum).drawn("X Sum", "#000000", Style::Sign('◯')),
    Key::new("skyscraper", "skyscraper", Form::Skyscraper).drawn("Skyscraper", "#000000", Style::Sign('▯')),
    Key::new("thermometer", "thermometer", Form::Lines(|cells| Clue::Thermometer { cells })),
    Key::new("slowthermometer", "slow-thermometer", Form::Lines(|cells| Clue::SlowThermometer { cells }))
        .drawn("Slow Thermometer", "#6495ED", Style::Bulb),
    Key::new("palindrome", "palindrome", Form::Lines(|cells| Clue::Palindrome { cells })),
    Key::new("renban", "renban", Form::Lines(|cells| Clue::Renban { cells: each_once(cells) }))
        .drawn("Renban", "#F067F0", Style::Line),
    Key::new("nabner", "nabner", Form::Lines(|cells| Clue::Nabner { cells: each_once(cells) }))
        .drawn("Nabner", "#C9C883", Style::Line),
    Key::new("whispers", "whispers", Form::Whispers).drawn("Whispers", "#67F067", Style::Line),
    Key::new("regionsumline", "region-sum", Form::Lines(|cells| Clue::RegionSum { cells }))
        .drawn("Region Sum Line", "#2ECBFF", Style::Line),
    Key::new("betweenline", "between", Form::Lines(|cells| Clue::Between { cells })),
    Key::new("lockout", "lockout", Form::Lines(|cells| Clue::Lockout { cells }))
        .drawn("Lockout", "#AABEEF", Style::Diamonds),
    Key::new("doublearrow", "double-arrow", Form::Lines(|cells| Clue::DoubleArrow { cells }))
        .drawn("Double Arrow", "#C54B8B", Style::Circles),
    Key::new("zipperline", "zipper", Form::Lines(|cells| Clue::Zipper { cells }))
        .drawn("Zipper Line", "#CDB1EC", Style::Line),
    Key::new("entropicline", "entropic", Form::Lines(|cells| Clue::Entropic { cells }))
        .drawn("Entropic Line", "#FFCCAA", Style::Line),
    Key::new("modularline", "modular", Form::Lines(|cells| Clue::Modular { cells }))
        .drawn("Modular Line", "#33BBBB", Style::Line),
];

/// A line whose order does not matter may be drawn as a loop, or go back to make a branch.
fn each_once(line: Vec<Cell>) -> Vec<Cell> {
    let mut seen = std::collections::BTreeSet::new();
    line.into_iter().filter(|&cell| seen.insert(cell)).collect()
}
