//! JSON: objects, one after another or in an array of any length.
//!
//! This module only cuts the stream into records, so that memory stays constant and a broken
//! record loses no other. An array that is one grid is left to the reader of plain text.

mod cut;
mod object;

use sudoku_core::text::ReadOptions;

pub use self::cut::{Start, line_and_cause, starts, value_length};
use super::bytes::Bytes;
use super::encoding::decode;
use super::queue::Queue;

/// Reads an object, or enters an array.
pub fn begin(start: Start, bytes: &mut Bytes, options: ReadOptions, queue: &mut Queue) {
    bytes.skip(b" \t");
    match start {
        Start::Array => bytes.consume(1),
        Start::Object => _ = read_value(bytes, options, queue),
    }
}

/// Reads the next element of an array; false once the array has closed or is given up.
pub fn read_element(bytes: &mut Bytes, options: ReadOptions, queue: &mut Queue) -> bool {
    bytes.skip(b" \t\r\n,");
    match bytes.pending().first() {
        Some(b']') => {
            bytes.consume(1);
            false
        }
        Some(_) => read_value(bytes, options, queue),
        None => true,
    }
}

/// Returns false if the value is past a limit, so that the input is given up.
fn read_value(bytes: &mut Bytes, options: ReadOptions, queue: &mut Queue) -> bool {
    let line = bytes.line;
    match value_length(bytes) {
        Ok(length) => {
            object::read(&decode(&bytes.pending()[..length]), line, options, queue);
            bytes.consume(length);
            true
        }
        Err(cause) => {
            queue.refuse(line, format!("{cause}; the rest of {} is not read", queue.name));
            bytes.abandon();
            false
        }
    }
}
