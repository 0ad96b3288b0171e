//! A book's puzzles from the input.

use std::convert::Infallible;
use std::ops::ControlFlow;

use anyhow::Result;
use sudoku_render::book::Entry;

use super::collection::Collection;
use crate::args::Global;
use crate::exit::Exit;
use crate::graded::solution_and_level;
use crate::input::{Fault, InputArgs, Inputs, Item, Origin, Record};
use crate::output::Output;
use crate::{parallel, terminal};

/// The proper puzzles of the input. Each record that is left out is reported.
pub fn collect(input: &InputArgs, global: &Global, output: &Output) -> Result<Collection> {
    let progress = output.progress();
    let mut inputs = Inputs::new(input, progress.clone());
    if !inputs.is_typed() {
        progress.show();
    }
    let (mut collection, mut origins) = (Collection::default(), Vec::new());
    let items = std::iter::from_fn(|| inputs.take(1).pop());
    let ControlFlow::Continue(()) =
        parallel::map_in_order(global.threads(), items, examine, |examined| {
            progress.advance(1);
            let added = examined.and_then(|(origin, entry)| match collection.add(entry) {
                Ok(()) => Ok(origin),
                Err(first) => {
                    let cause = format!("it is the puzzle of {}, or an isomorph", origins[first]);
                    Err(Omission::new(origin, cause, Exit::Success))
                }
            });
            match added {
                Ok(origin) => origins.push(origin),
                Err(Omission { message, exit }) => {
                    collection.exit = collection.exit.max(exit);
                    progress.suspend(|| terminal::write_stderr(&message));
                }
            }
            ControlFlow::<Infallible>::Continue(())
        });
    Ok(collection)
}

/// Why a record is not in the book.
struct Omission {
    message: String,
    exit: Exit,
}

impl Omission {
    fn new(origin: Origin, cause: impl std::fmt::Display, exit: Exit) -> Self {
        let message = terminal::sanitize(&format!("{origin}: left out: {cause}")).into_owned();
        Self { message: message + "\n", exit }
    }
}

fn examine(item: Item) -> Result<(Origin, Entry), Omission> {
    let unreadable = |fault: Box<Fault>| Omission { message: fault.render(), exit: Exit::BadInput };
    let Record { puzzle, origin, .. } = item.into_record().map_err(unreadable)?;
    let sudoku_formats::Record { position, symbols, .. } = puzzle;
    let (solution, level) = solution_and_level(&position)
        .map_err(|improper| Omission::new(origin, improper, improper.status().into()))?;
    Ok((origin, Entry::new(position, solution, level, symbols)))
}
