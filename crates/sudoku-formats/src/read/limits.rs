//! The sizes past which input is refused, so that memory stays bounded.

/// No puzzle takes fewer characters.
pub const SHORTEST_PUZZLE: usize = 16;
/// The longest line of text, row of CSV, or tag or text of XML.
pub const MAX_LINE: usize = 1 << 20;
/// An input is given up if a line that is too long goes on for this much more.
pub const MAX_SKIPPED: u64 = 64 << 20;
/// The largest JSON record.
pub const MAX_RECORD: usize = 64 << 20;
