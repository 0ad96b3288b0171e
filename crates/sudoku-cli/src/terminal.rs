//! Colour, messages on standard error, and users' text made safe to show.

use std::fmt::{self, Display};
use std::io::{IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
pub use sudoku_formats::sanitize;

/// The style of the word `error`, and of the mark under its cause.
pub const ERROR: Style = AnsiColor::Red.on_default().bold();

/// The values of `--color`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Color {
    Auto,
    Always,
    Never,
}

impl Color {
    /// Makes this the choice of the whole process.
    pub fn apply(self) {
        let choice = match self {
            Self::Auto => ColorChoice::Auto,
            Self::Always => ColorChoice::Always,
            Self::Never => ColorChoice::Never,
        };
        choice.write_global();
    }
}

/// How text is shown at one destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Whether styles are written.
    pub colored: bool,
    /// Whether prose is wrapped. A file or a pipe gets one line for each paragraph.
    pub wraps: bool,
}

impl Palette {
    /// The palette of standard output.
    pub fn of_stdout() -> Self {
        // Making the stream also switches a Windows console to ANSI codes.
        let choice = AutoStream::auto(std::io::stdout()).current_choice();
        Self { colored: choice == ColorChoice::AlwaysAnsi, wraps: std::io::stdout().is_terminal() }
    }

    /// The palette of a file, which is coloured only by `--color always`.
    pub fn of_file() -> Self {
        Self { colored: ColorChoice::global() == ColorChoice::Always, wraps: false }
    }

    /// The text in this style, or plain where colour is off.
    pub fn paint(self, style: Style, text: impl Display) -> impl Display {
        let style = if self.colored { style } else { Style::new() };
        fmt::from_fn(move |f| write!(f, "{style}{text}{style:#}"))
    }
}

/// Writes text of our own on standard error, dropping its styles where colour is off.
pub fn write_stderr(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// Writes a one-line message, which may quote users' text, on standard error.
pub fn report(message: impl Display) {
    write_stderr(&format!("{}\n", sanitize(&message.to_string())));
}

/// Like [`report`], after the word `error`.
pub fn report_error(message: impl Display) {
    write_stderr(&format!("{ERROR}error{ERROR:#}: {}\n", sanitize(&message.to_string())));
}
