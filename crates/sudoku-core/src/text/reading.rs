//! What the readers are told, and what they give back.

use alloc::string::String;
use core::num::NonZeroUsize;

use super::symbols::Symbols;
use crate::{Position, Shape};

/// What a text does not say about itself. Start from the default, and set what you know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The shape of the boxes; otherwise the one that is drawn, or else the squarest.
    pub shape: Option<Shape>,
    /// The symbols of the digits; otherwise they are told from each puzzle.
    pub symbols: Option<Symbols>,
    /// Which field of a line holds the puzzle, counted from 1, where several could.
    pub field: Option<NonZeroUsize>,
}

/// One puzzle of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle, with whatever work its form carries.
    pub position: Position,
    /// The symbols in which it was written.
    pub symbols: Symbols,
    /// The line of text above it.
    pub title: Option<String>,
    /// The line on which its cells start, counted from 1.
    pub line: u64,
    /// Set where other symbols would fit as well as the standard ones that were taken.
    pub doubt: Option<&'static str>,
}
