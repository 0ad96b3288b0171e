//! Sudoku boards and steps as SVG pictures, web pages and PDF books.
//!
//! ```
//! use sudoku_core::text::Symbols;
//! use sudoku_core::{Grid, Position};
//!
//! let puzzle = Position::new("0000002130040000".parse::<Grid>()?);
//! let svg = sudoku_render::puzzle_svg(&puzzle, Symbols::STANDARD);
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), sudoku_core::text::ParseError>(())
//! ```

#[cfg(feature = "pdf")]
pub mod book;
pub mod page;
pub mod pattern;
mod picture;

pub use picture::{puzzle_svg, step_svg};
