use sudoku_core::diagnosis::{Mistake, mistakes};
use sudoku_core::geometry::Geometry;
use sudoku_core::proof::Checker;
use sudoku_core::{Board, BudgetSpent, House, Position, Puzzle, Role, Shape, Step};

use crate::explainer::apply;
use crate::improper::unique_solution;
use crate::search::{SearchContext, houses, with_geometry};
use crate::{Explainer, Improper};

/// What to tell a player who asks for help.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// What can be done next. There is at least one step.
    Steps(Vec<Step>),
    /// The position is wrong in these cells, and no step would help.
    Mistakes(Vec<Mistake>),
    /// Every cell is filled, and rightly.
    Solved,
    /// None of the allowed techniques applies.
    Stuck,
}

/// The easiest next step from a player's position, or the mistakes in that position.
///
/// A player with pencil marks gets one step. One without them has nowhere to note an elimination,
/// and gets the next placement together with the eliminations that it needs.
///
/// ```
/// use sudoku_core::Grid;
/// use sudoku_techniques::{Hint, hint};
///
/// let puzzle: Grid = "0000002130040000".parse()?;
/// let Hint::Steps(steps) = hint(&puzzle)? else { panic!("the puzzle is easy") };
/// assert_eq!(steps[0].placements[0].to_string(), "r1c4=3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the puzzle is not proper, or a budget ran out.
pub fn hint(puzzle: &impl Puzzle) -> Result<Hint, Improper> {
    Explainer::new().hint(puzzle)
}

/// A sentence that points a player towards a step, and names neither its technique nor a digit.
///
/// ```
/// let puzzle: sudoku_core::Grid = "0000002130040000".parse()?;
/// let first = &sudoku_techniques::explain(&puzzle).steps[0];
/// assert!(sudoku_techniques::where_to_look(first, puzzle.shape()).starts_with("Look at"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn where_to_look(step: &Step, shape: Shape) -> String {
    format!("Look at {}.", houses(&houses_to_look_at(step, shape)))
}

/// The houses that [`where_to_look`] names, for a view that highlights them.
pub fn houses_to_look_at(step: &Step, shape: Shape) -> Vec<House> {
    let with_role =
        |role| step.houses.iter().filter(move |mark| mark.role == role).map(|mark| mark.house);
    let mut places: Vec<House> = with_role(Role::Base).collect();
    if places.is_empty() {
        places.extend(with_role(Role::Cover));
    }
    if places.is_empty() {
        let pivots = step.marks.iter().filter(|mark| mark.role == Role::Pivot);
        places.extend(pivots.chain(&step.marks).map(|mark| shape.houses_of(mark.cell)[2]).take(1));
    }
    places
}

#[derive(Clone, Copy)]
enum Ask {
    Next,
    All,
}

impl Explainer {
    /// Like [`hint`].
    ///
    /// # Errors
    /// If the puzzle is not proper, or a budget ran out.
    pub fn hint(&self, puzzle: &impl Puzzle) -> Result<Hint, Improper> {
        self.advise(&Position::of(puzzle), Ask::Next)
    }

    /// Every step that the allowed techniques can take now, easiest first, with one pattern for
    /// each different effect. They are alternatives, not a sequence.
    ///
    /// ```
    /// use sudoku_techniques::{Explainer, Hint, Level};
    ///
    /// let puzzle: sudoku_core::Grid = "0000002130040000".parse()?;
    /// let singles = Explainer::new().with_techniques(Level::Easy).all_hints(&puzzle)?;
    /// assert!(matches!(singles, Hint::Steps(steps) if steps.len() > 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle is not proper, or a budget ran out.
    pub fn all_hints(&self, puzzle: &impl Puzzle) -> Result<Hint, Improper> {
        self.advise(&Position::of(puzzle), Ask::All)
    }

    fn advise(&self, position: &Position, ask: Ask) -> Result<Hint, Improper> {
        let solution = match unique_solution(position) {
            Err(Improper::NoSolution) => {
                return erased_candidates(position).ok_or(Improper::NoSolution);
            }
            solution => solution?,
        };
        let mistakes = mistakes(position, &solution);
        if !mistakes.is_empty() {
            return Ok(Hint::Mistakes(mistakes));
        }
        let has_marks = position.marks().is_some() || position.starting_candidates().is_some();
        let steps = with_geometry!(position.shape(), |geometry| {
            let (context, board) = self.prepare(geometry, position, Some(&solution))?;
            match ask {
                _ if board.is_solved() => return Ok(Hint::Solved),
                Ask::All => context.every_step(&board)?,
                Ask::Next if has_marks => Vec::from_iter(context.first_step(&board)?),
                Ask::Next => needed_only(position, up_to_placement(&context, board)?),
            }
        });
        Ok(if steps.is_empty() { Hint::Stuck } else { Hint::Steps(steps) })
    }
}

/// A pencil-mark grid with no solution may be a proper puzzle from which a player erased too much.
fn erased_candidates(position: &Position) -> Option<Hint> {
    let marks = position.starting_candidates()?.clone();
    let as_played = Position::new(position.givens().clone()).with_marks(marks).ok()?;
    let mistakes = mistakes(&as_played, &unique_solution(&as_played).ok()?);
    (!mistakes.is_empty()).then_some(Hint::Mistakes(mistakes))
}

/// The steps up to the first placement; or just the first step, if none leads to a placement.
fn up_to_placement<G: Geometry>(
    context: &SearchContext<G>,
    mut board: Board<G>,
) -> Result<Vec<Step>, BudgetSpent> {
    let mut steps = Vec::new();
    while let Some(step) = context.first_step(&board)? {
        apply(&step, &mut board);
        let places = !step.placements.is_empty();
        steps.push(step);
        if places {
            return Ok(steps);
        }
    }
    steps.truncate(1);
    Ok(steps)
}

/// Drops each step without which the later ones still hold.
fn needed_only(position: &Position, mut steps: Vec<Step>) -> Vec<Step> {
    let Some(Ok(mut checker)) = (steps.len() > 1).then(|| Checker::new(position)) else {
        return steps;
    };
    let mut before = Vec::new();
    for step in &steps {
        before.push(checker.clone());
        checker.apply(step).ok();
    }
    for (index, mut checker) in before.into_iter().enumerate().rev().skip(1) {
        if steps[index + 1..].iter().all(|step| checker.apply(step).is_ok()) {
            steps.remove(index);
        }
    }
    steps
}
