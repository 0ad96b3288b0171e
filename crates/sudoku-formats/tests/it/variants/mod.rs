//! Variant puzzles: f-puzzles objects and links, Solo IDs and our own JSON.

mod files;
mod fpuzzles;
mod own_json;
mod round_trips;
mod solo;

use crate::support::found;

/// A 4×4 f-puzzles object with these further members, whose r1c1 has these.
fn object_with(first_cell: &str, members: &str) -> String {
    let (row, comma) = ("[{},{},{},{}]", if members.is_empty() { "" } else { "," });
    format!(
        r#"{{"size":4,"grid":[[{{{first_cell}}},{{}},{{}},{{}}],{row},{row},{row}]{comma}{members}}}"#
    )
}

fn object(members: &str) -> String {
    object_with("", members)
}

#[track_caller]
fn assert_refused(input: &str, cause: &str) {
    match &found(input)[..] {
        [Err(error)] if error.message().contains(cause) && error.line().is_some() => {}
        other => panic!("{input:.400} should be refused with {cause:?}, but gives {other:?}"),
    }
}
