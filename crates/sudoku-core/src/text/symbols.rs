use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::shape::MAX_SIDE;
use crate::{Digit, DigitSet, Grid, NameError, Shape};

/// How the digits of a board are written.
///
/// ```
/// use sudoku_core::{Grid, text::Symbols};
///
/// let grid: Grid = "0000002130040000".parse()?;
/// assert_eq!(Symbols::LETTERS.line(&grid), "......BAC..D....");
/// assert_eq!("0-9A-F".parse::<Symbols>()?.line(&grid), "......102..3....");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbols {
    /// The ASCII character of each digit, then zeros. Decimal numbers have none.
    alphabet: [u8; MAX_SIDE],
}

impl Symbols {
    /// `1`-`9`, then `A`-`P`.
    pub const STANDARD: Self = Self { alphabet: *b"123456789ABCDEFGHIJKLMNOP" };
    /// `0`-`9`, then `A`-`O`: on a 16×16 board, the hexadecimal digits.
    pub const FROM_ZERO: Self = Self { alphabet: *b"0123456789ABCDEFGHIJKLMNO" };
    /// `A`-`Y`.
    pub const LETTERS: Self = Self { alphabet: *b"ABCDEFGHIJKLMNOPQRSTUVWXY" };
    /// The decimal numbers from 1, with spaces between them.
    pub const NUMBERS: Self = Self { alphabet: [0; MAX_SIDE] };

    /// The same symbols with small letters.
    #[must_use]
    pub const fn lowercase(mut self) -> Self {
        self.alphabet.make_ascii_lowercase();
        self
    }

    /// How many characters the widest digit of this board takes.
    pub fn width(self, shape: Shape) -> usize {
        if self == Self::NUMBERS && shape.side() > 9 { 2 } else { 1 }
    }

    /// The text of one digit, or `.` for a blank. It honours width and alignment.
    pub fn symbol(self, digit: impl Into<Option<Digit>>) -> impl fmt::Display {
        let digit = digit.into();
        fmt::from_fn(move |f| match digit {
            None => f.pad("."),
            Some(digit) if self == Self::NUMBERS => fmt::Display::fmt(&digit.get(), f),
            Some(digit) => fmt::Display::fmt(&self.character(digit), f),
        })
    }

    /// The digits side by side, as in a pencil-mark grid. Decimal numbers would run together, so
    /// they give way to the standard symbols.
    pub fn group(self, digits: DigitSet) -> String {
        digits.iter().map(|digit| self.character(digit)).collect()
    }

    /// The cells of a grid on one line, with `.` for a blank.
    pub fn line(self, grid: &Grid) -> String {
        // Written this way, the commonest case compiles to vector instructions.
        if self == Self::STANDARD && grid.shape().side() <= 9 {
            let bytes = grid.values().iter().map(|&it| if it == 0 { b'.' } else { b'0' + it });
            return String::from_utf8(bytes.collect()).unwrap_or_default();
        }
        let digits = grid.values().iter().map(|&value| Digit::new(value));
        if self.width(grid.shape()) == 1 {
            return digits.map(|digit| digit.map_or('.', |digit| self.character(digit))).collect();
        }
        let mut line = String::new();
        for digit in digits {
            let _ = write!(line, "{} ", self.symbol(digit));
        }
        line.pop();
        line
    }

    /// The digit that a character stands for, in either letter case.
    pub fn digit(self, symbol: char) -> Option<Digit> {
        match symbol {
            _ if self.alphabet[0] == 0 => Digit::from_symbol(symbol),
            '1'..='9' if self.alphabet[symbol as usize - '1' as usize] == symbol as u8 => {
                Digit::from_symbol(symbol)
            }
            '0' if self.alphabet == Self::STANDARD.alphabet => None,
            _ => self.index_of(symbol).map(|index| Digit::from_index(index as u8)),
        }
    }

    /// Whether there is a symbol for every digit of the board.
    pub(super) fn covers(self, shape: Shape) -> bool {
        self == Self::NUMBERS || self.alphabet[shape.side() - 1] != 0
    }

    fn index_of(self, symbol: char) -> Option<usize> {
        let mut known = self.alphabet.iter().take_while(|&&known| known != 0);
        known.position(|&known| symbol.eq_ignore_ascii_case(&known.into()))
    }

    fn character(self, digit: Digit) -> char {
        match self.alphabet[digit.index()] {
            0 => digit.symbol(),
            symbol => symbol.into(),
        }
    }

    /// Expands `1-9A-G` and `0-F` into every character that they cover.
    fn expand(text: &str) -> Option<Vec<u8>> {
        let (mut alphabet, mut rest) = (Vec::new(), text.as_bytes());
        while alphabet.len() <= MAX_SIDE {
            rest = match rest {
                [] => return Some(alphabet),
                [b',' | b' ', rest @ ..] => rest,
                [first, b'-', last, rest @ ..] | [first, b'.', b'.', last, rest @ ..] => {
                    let value = |symbol: &u8| char::from(*symbol).to_digit(36);
                    let (from, to) = (value(first)?, value(last)?);
                    let range = (from..=to).filter_map(|value| char::from_digit(value, 36));
                    alphabet.extend(range.map(|symbol| match last.is_ascii_lowercase() {
                        true => symbol as u8,
                        false => symbol.to_ascii_uppercase() as u8,
                    }));
                    rest
                }
                [symbol, rest @ ..] if symbol.is_ascii_alphanumeric() => {
                    alphabet.push(*symbol);
                    rest
                }
                _ => return None,
            };
        }
        None
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// Writes the characters in order, or `numbers`.
impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NUMBERS {
            return f.write_str("numbers");
        }
        let mut symbols = self.alphabet.iter().take_while(|&&symbol| symbol != 0);
        symbols.try_for_each(|&symbol| f.write_char(symbol.into()))
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Symbols({self})")
    }
}

/// Reads `standard`, `hex`, `letters` or `numbers`, or the characters in order, with ranges:
/// `0-F`, `1-9A-G`, `WORDGAMES`.
impl FromStr for Symbols {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let listed = || {
            let listed = Self::expand(text).filter(|listed| listed.len() >= 4)?;
            let mut symbols = Self::NUMBERS;
            for (index, &symbol) in listed.iter().enumerate() {
                if symbols.index_of(symbol.into()).is_some() {
                    return None;
                }
                symbols.alphabet[index] = symbol;
            }
            Some(symbols)
        };
        let is_range_of_numbers = text.strip_prefix("1-").is_some_and(|last| {
            last.parse().is_ok_and(|last: usize| (10..=MAX_SIDE).contains(&last))
        });
        match text {
            "standard" => Ok(Self::STANDARD),
            "hex" => Ok(Self::FROM_ZERO),
            "letters" => Ok(Self::LETTERS),
            "numbers" | "decimal" => Ok(Self::NUMBERS),
            _ if is_range_of_numbers => Ok(Self::NUMBERS),
            _ => listed().ok_or_else(|| {
                NameError::new(text, "4 to 25 different symbols (such as 0-F or A-P) or `numbers`")
            }),
        }
    }
}
