//! The stored form of steps, solve paths and rules.

mod names;
mod path;
mod rules;
