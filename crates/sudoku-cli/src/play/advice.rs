//! A hint, which gives more away each time it is asked for.

use sudoku_core::diagnosis::{Mistake, MistakeKind};
use sudoku_core::{Cell, House, Role, Step};
use sudoku_render::pattern::heading;
use sudoku_techniques::{Hint, Technique, hint};

use super::game::Game;

/// How much of a hint is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Where,
    What,
    Why,
}

impl Depth {
    /// `None` once there is nothing left but to act on the hint.
    pub fn deeper(self) -> Option<Self> {
        match self {
            Self::Where => Some(Self::What),
            Self::What => Some(Self::Why),
            Self::Why => None,
        }
    }
}

/// The next thing to do.
#[derive(Debug)]
pub struct Advice {
    finding: Finding,
    /// Where to look.
    house: House,
    pub depth: Depth,
}

#[derive(Debug)]
enum Finding {
    Step(Box<Step>),
    /// No step can be trusted while this stands.
    Mistake(Mistake),
}

impl Advice {
    /// The first mistake, or else the easiest step, if there is one.
    pub fn on(game: &Game, depth: Depth) -> Option<Self> {
        let box_of = |cell| game.shape().houses_of(cell)[2];
        if let Some(&mistake) = game.mistakes().first() {
            return Some(Self {
                finding: Finding::Mistake(mistake),
                house: box_of(mistake.cell),
                depth,
            });
        }
        let Ok(Hint::Steps(steps)) = hint(game.position()) else { return None };
        let step = steps.into_iter().next()?;
        let first_cell = step.marks.first().map(|mark| mark.cell).or(concluded(&step))?;
        let house = step.houses.first().map_or(box_of(first_cell), |mark| mark.house);
        Some(Self { finding: Finding::Step(step.into()), house, depth })
    }

    /// Makes the step, or mends the mistake.
    pub fn apply(&self, game: &mut Game) {
        match &self.finding {
            Finding::Step(step) => game.apply(step),
            Finding::Mistake(mistake) => game.mend(mistake),
        }
    }

    /// The first cell that would change.
    pub fn target(&self) -> Option<Cell> {
        match &self.finding {
            Finding::Step(step) => concluded(step),
            Finding::Mistake(mistake) => Some(mistake.cell),
        }
    }

    /// The step, once it is shown in full.
    pub fn shown_step(&self) -> Option<&Step> {
        match &self.finding {
            Finding::Step(step) if self.depth == Depth::Why => Some(step),
            _ => None,
        }
    }

    /// The cell of the mistake, once it is shown in full.
    pub fn shown_mistake(&self) -> Option<Cell> {
        match &self.finding {
            Finding::Mistake(mistake) if self.depth == Depth::Why => Some(mistake.cell),
            _ => None,
        }
    }

    /// The houses to light.
    pub fn houses(&self) -> Vec<(House, Role)> {
        match self.shown_step() {
            Some(step) => step.houses.iter().map(|mark| (mark.house, mark.role)).collect(),
            None => vec![(self.house, Role::Base)],
        }
    }

    /// A heading and a text.
    pub fn words(&self) -> (String, String) {
        let house = self.house;
        match (&self.finding, self.depth) {
            (Finding::Step(_), Depth::Where) => ("Hint".into(), format!("Look at {house}.")),
            (Finding::Step(step), Depth::What) => {
                let idea = step.technique.parse().map_or("", Technique::idea);
                (heading(step).into(), format!("Look at {house}. {idea}"))
            }
            (Finding::Step(step), Depth::Why) => (heading(step).into(), step.text.clone()),
            (Finding::Mistake(Mistake { cell, kind, .. }), depth) => {
                let text = match (kind, depth) {
                    (_, Depth::Where) => format!("Something is wrong in {house}."),
                    (MistakeKind::WrongEntry(_), Depth::What) => {
                        format!("A digit in {house} is wrong.")
                    }
                    (MistakeKind::WrongEntry(digit), _) => format!("{cell} is not {digit}."),
                    (_, Depth::What) => format!("A cell in {house} lacks a mark."),
                    _ => format!("The marks in {cell} leave out its digit."),
                };
                ("Mistake".into(), text)
            }
        }
    }

    /// What the next key will do.
    pub fn prompt(&self) -> &'static str {
        match (&self.finding, self.depth) {
            (_, Depth::Where | Depth::What) => "i: tell me more",
            (Finding::Step(_), Depth::Why) => "i or n: do it",
            (Finding::Mistake(_), Depth::Why) => "i or n: mend it",
        }
    }
}

fn concluded(step: &Step) -> Option<Cell> {
    step.placements.first().or(step.eliminations.first()).map(|candidate| candidate.cell)
}
