//! JSON: objects, one after another, in an array, or in a list inside an object.
//!
//! `stream` cuts the input into records, so that memory stays constant and a broken record loses
//! no other, and `search` finds the puzzles in each. An array that is one grid is left to the
//! reader of plain text.

mod context;
mod cut;
pub mod own;
mod search;
mod stream;
mod unique;

pub use self::cut::{line_and_cause, value_length};
pub use self::stream::Stream;
pub use self::unique::unique_members;
