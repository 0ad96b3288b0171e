//! The readers and writers, through the crate's public functions.

mod data_sets;
mod notes;
mod pastes;
mod round_trips;
mod spaces;
mod support;
mod variants;
