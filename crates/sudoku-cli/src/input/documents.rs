//! Inputs that hold JSON values other than puzzles.

use std::ffi::OsString;

use sudoku_formats::{Documents, ReadOptions};

use super::fault::Fault;
use super::stream::open;

/// The text of one JSON value, which may well be broken.
#[derive(Debug)]
pub struct Document {
    text: sudoku_formats::Document,
    source: &'static str,
}

impl Document {
    /// Reads the value as `what`, such as "a solve path".
    pub fn parse<T: serde::de::DeserializeOwned>(&self, what: &str) -> Result<T, Fault> {
        self.text.parse(what).map_err(|error| Fault::of_error(self.source, &error))
    }
}

/// The values of all inputs in order: one after another, or in arrays.
pub fn documents(arguments: &[OsString]) -> impl Iterator<Item = Result<Document, Fault>> + Send {
    let arguments = if arguments.is_empty() { vec!["-".into()] } else { arguments.to_vec() };
    (1..).zip(arguments).flat_map(|(number, argument)| {
        let opened = open(&argument, number, &ReadOptions::default());
        let fault = opened.as_ref().err().map(|message| Err(Fault::of_input(message.clone())));
        let documents = opened.into_iter().flat_map(|(source, stream)| {
            Documents::new(stream).named(source).map(move |text| match text {
                Ok(text) => Ok(Document { text, source }),
                Err(error) => Err(Fault::of_error(source, &error)),
            })
        });
        fault.into_iter().chain(documents)
    })
}
