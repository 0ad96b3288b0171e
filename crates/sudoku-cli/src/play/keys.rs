//! What the player can ask for, and the keys that ask for it.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use sudoku_api::game::Action;
use sudoku_core::Digit;

/// A request, by key or by mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Something on the board.
    Board(Action),
    /// Scrolls a long explanation by this many lines.
    Scroll(i8),
    /// Takes this line of the menu, or else the one under its cursor.
    Choose(Option<usize>),
    Close,
    Keys,
    Games,
    Theme,
    Quit,
}

/// The list that `?` shows.
pub const KEYS: &[(&str, &str)] = &[
    ("arrows h j k l", "move; or click a cell"),
    ("Tab", "go to the next blank"),
    ("1-9", "write a digit (A-P: with Shift)"),
    ("0 x Del", "erase the digit, or else the marks"),
    ("m Space", "pick up or put down the pencil"),
    ("Alt+digit", "mark a digit without the pencil"),
    ("f", "fill in the candidates, or erase all"),
    ("a", "your marks are notes, or all candidates"),
    ("u r", "undo, redo"),
    ("i", "hint: where, what, why, then do it"),
    ("c", "check for mistakes"),
    ("n p", "next and previous step of the solver"),
    ("PgUp PgDn", "scroll a long explanation"),
    ("g", "start a game, or take up a saved one"),
    ("t", "light or dark board"),
    ("Esc", "close this list, a menu or a hint"),
    ("q", "save and leave"),
];

/// The buttons at the foot of the screen. Those at the end are dropped where it is narrow.
pub const BUTTONS: &[(char, &str)] = &[
    ('?', "keys"),
    ('q', "quit"),
    ('m', "pencil"),
    ('f', "fill"),
    ('u', "undo"),
    ('i', "hint"),
    ('c', "check"),
    ('n', "next"),
    ('p', "back"),
    ('g', "games"),
    ('r', "redo"),
];

impl Command {
    /// What a key asks for.
    pub fn of_key(key: KeyEvent) -> Option<Self> {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        Some(match key.code {
            KeyCode::Char('c') if control => Self::Quit,
            KeyCode::Char('z') if control => Self::Board(Action::Undo),
            KeyCode::Char('y' | 'r') if control => Self::Board(Action::Redo),
            KeyCode::Char('h') if control => Self::Board(Action::Erase),
            KeyCode::Char(_) if control => return None,
            KeyCode::Char(character) => match Self::of_character(character)? {
                Self::Board(Action::Write(digit)) if key.modifiers.contains(KeyModifiers::ALT) => {
                    Self::Board(Action::Mark(digit))
                }
                command => command,
            },
            KeyCode::Left => Self::Board(Action::Move(0, -1)),
            KeyCode::Down => Self::Board(Action::Move(1, 0)),
            KeyCode::Up => Self::Board(Action::Move(-1, 0)),
            KeyCode::Right => Self::Board(Action::Move(0, 1)),
            KeyCode::Tab => Self::Board(Action::NextBlank),
            KeyCode::Backspace | KeyCode::Delete => Self::Board(Action::Erase),
            KeyCode::PageUp => Self::Scroll(-5),
            KeyCode::PageDown => Self::Scroll(5),
            KeyCode::Enter => Self::Choose(None),
            KeyCode::Esc => Self::Close,
            KeyCode::F(1) => Self::Keys,
            _ => return None,
        })
    }

    /// What a plain character asks for. Small letters command, and capitals are digits.
    pub fn of_character(character: char) -> Option<Self> {
        Some(match character {
            'h' => Self::Board(Action::Move(0, -1)),
            'j' => Self::Board(Action::Move(1, 0)),
            'k' => Self::Board(Action::Move(-1, 0)),
            'l' => Self::Board(Action::Move(0, 1)),
            '1'..='9' | 'A'..='P' => Self::Board(Action::Write(Digit::from_symbol(character)?)),
            '0' | 'x' | '.' => Self::Board(Action::Erase),
            'm' | ' ' => Self::Board(Action::Pencil),
            'f' => Self::Board(Action::FillMarks),
            'a' => Self::Board(Action::SwitchMarks),
            'u' => Self::Board(Action::Undo),
            'r' => Self::Board(Action::Redo),
            'i' => Self::Board(Action::Hint),
            'c' => Self::Board(Action::Check),
            'n' => Self::Board(Action::NextStep),
            'p' => Self::Board(Action::PreviousStep),
            '?' => Self::Keys,
            'g' => Self::Games,
            't' => Self::Theme,
            'q' | 'Q' => Self::Quit,
            _ => return None,
        })
    }
}
