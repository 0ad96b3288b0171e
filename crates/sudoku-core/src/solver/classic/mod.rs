//! The 9×9 engine: sixteen boards searched at once, one in each lane of a vector.

mod choice;
mod lanes;
mod layout;
mod search;
mod sweep;

pub(super) use lanes::{LaneSet, Lanes, Row};
pub(super) use layout::Start;
pub(super) use search::{Leaf, Search};
pub(super) use sweep::{Events, advance};
