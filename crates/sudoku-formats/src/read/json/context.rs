//! What the objects round a puzzle say of it.

use sudoku_core::Shape;
use sudoku_core::text::ReadOptions;

use super::own::string;
use crate::read::formats::JsonObject;
use crate::read::keys::Beside;

#[derive(Clone, Debug)]
pub struct Context {
    pub options: ReadOptions,
    pub beside: Beside,
}

impl Context {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, beside: Beside::default() }
    }

    /// The context inside an object.
    pub fn inside(&self, object: &JsonObject) -> Self {
        let mut inner = self.clone();
        let shape = || string(object, "box")?.parse::<Shape>().ok();
        inner.options.shape = self.options.shape.or_else(shape);
        for (key, value) in object {
            inner.beside.consider(key, value.get());
        }
        inner
    }
}
