//! Minlex forms.

mod seen;

use serde::Serialize;
use sudoku_core::geometry::Classic;
use sudoku_core::{Board, Grid, Position, Puzzle, canonical};

pub use self::seen::SeenForms;
use crate::error::classic;
use crate::{Error, Record, json};

/// The form that all isomorphs of a puzzle share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CanonAnswer {
    /// The puzzle as it came.
    #[serde(flatten, serialize_with = "json::puzzle")]
    pub puzzle: Position,
    /// Its minlex form.
    #[serde(serialize_with = "json::text")]
    pub canonical: Grid,
}

/// The minlex form of a 9×9 puzzle. [`SeenForms`] tells which forms are new.
///
/// ```
/// use sudoku_api::{Record, SeenForms, canon};
///
/// let line = "..639.........7...379.6.....2...467.4.8...5.1.612...8.....5.468...1.........831..";
/// let turned: String = line.chars().rev().collect();
/// let mut seen = SeenForms::default();
/// for (text, is_new) in [(line, true), (&turned, false)] {
///     let answer = canon(&Record::from(text.parse::<sudoku_core::Position>()?))?;
///     assert_eq!(seen.insert(&answer.canonical), is_new);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the puzzle is of another size, a variant, or defined by its pencil marks.
pub fn canon(puzzle: &Record) -> Result<CanonAnswer, Error> {
    Ok(CanonAnswer { canonical: form_of(&puzzle.position)?, puzzle: puzzle.position.clone() })
}

/// The minlex form of a puzzle's givens, or why that would not stand for the puzzle.
pub(crate) fn form_of(position: &Position) -> Result<Grid, Error> {
    let givens = classic(position)?.into_inner().givens();
    let form = canonical(givens).map_err(|_| Error::NoFormForShape(givens.shape()))?;
    let narrows = || Board::new(Classic, position) != Board::new(Classic, givens);
    if position.starting_candidates().is_some() && narrows() {
        return Err(Error::NoFormForMarks);
    }
    Ok(form)
}
