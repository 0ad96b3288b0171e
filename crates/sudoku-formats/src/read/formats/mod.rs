//! The formats that have a signature. Each is recognised by it, and read strictly by its own
//! module or refused by name. Only what matches no row reaches the tolerant readers.

mod board;
mod drawn_variant;
mod exchange;
mod fpuzzles;
mod gnome;
mod html;
mod ipuz;
mod killer_string;
mod ksudoku;
mod latex;
mod libresudoku;
mod link;
mod opensudoku;
mod own_variant;
mod signature;
mod solo_id;
mod solo_save;
mod sudokuwiki;
mod unsupported;

pub use self::fpuzzles::link::with_plus_signs;
pub use self::fpuzzles::states_rule;
pub use self::link::{decoded_link, has_opaque_link};
use self::signature::Signature::{Link, Object, Section, Tag, Word};
pub use self::signature::{End, Format, JsonObject, Outcome, Signature};

/// A new format is one module and one row. Of the rows that match, the first with an answer counts.
pub static FORMATS: &[Format] = &[
    Format::new("SudokuWiki link", Link(&["sudokuwiki.org", "scanraid.com"], sudokuwiki::link)),
    Format::new("Sudoku Exchange link", Link(&["sudokuexchange.com"], exchange::link)),
    Format::new("f-puzzles link", Link(&["f-puzzles.com"], fpuzzles::link::fpuzzles)),
    Format::new("SudokuPad link", Link(fpuzzles::link::SUDOKUPAD, fpuzzles::link::sudokupad)),
    Format::new("Sudoku Maker link", Link(&["sudokumaker.app"], unsupported::link)),
    Format::new("SudokuWiki string", Word(sudokuwiki::word)),
    Format::new("killer string", Word(killer_string::word)),
    Format::new("Solo ID", Word(solo_id::word)),
    Format::new("packed f-puzzles object", Word(fpuzzles::link::word)),
    Format::new("Sudoku Coach string", Word(unsupported::sudoku_coach)),
    Format::new("variant puzzle", Object(own_variant::matches, own_variant::read)),
    Format::new("f-puzzles object", Object(fpuzzles::matches, fpuzzles::read)),
    Format::new("ipuz file", Object(ipuz::matches, ipuz::read)),
    Format::new("LibreSudoku backup", Object(libresudoku::matches, libresudoku::read)),
    Format::new("GNOME Sudoku save", Object(gnome::matches, gnome::read)),
    Format::new("OpenSudoku game", Tag("game", opensudoku::game)),
    Format::new(
        "Solo save",
        Section(solo_save::opens, End::Before(solo_save::is_past), solo_save::read),
    ),
    Format::new("KSudoku save", Section(ksudoku::opens, End::Tag("ksudoku"), ksudoku::read)),
    Format::new("HTML table", Section(html::opens, End::Tag("table"), html::read)),
    Format::new("LaTeX grid", Section(latex::opens, End::With(latex::closes), latex::read)),
    Format::new(
        "drawing of a variant",
        Section(drawn_variant::opens, End::Before(drawn_variant::is_past), drawn_variant::read),
    ),
];
