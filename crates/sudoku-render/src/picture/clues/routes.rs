//! Where lines run, so that none hides another and two that meet do not look like one.

use std::collections::{BTreeMap, BTreeSet};

use sudoku_core::rules::Clue;
use sudoku_core::{Cell, Rules};

use super::drawing::NoPicture;
use super::figures::figures;
use super::line_styles::LineStyle;
use crate::geometry::Point;
use crate::picture::layout::BoardLayout;

/// The distance between lines that run side by side, in cells.
const LANE: f32 = 0.2;
const MOST_LANES: usize = 3;
/// How far short of the middle a line ends in a cell that has another, in cells.
const SHORTENING: f32 = 0.24;

/// The lines and arrows of a puzzle, in groups that are drawn as one figure.
#[derive(Debug, Default)]
pub struct Routes {
    /// For each clue, the index of the first clue of its group.
    groups: Vec<usize>,
    /// The groups that pass through each cell.
    in_cell: BTreeMap<Cell, BTreeSet<usize>>,
    /// The groups that join each pair of cells.
    on_step: BTreeMap<[Cell; 2], BTreeSet<usize>>,
}

/// The course of one line.
#[derive(Debug)]
pub struct Route {
    pub group: usize,
    /// One for each of its cells.
    pub points: Vec<Point>,
    /// Whether another group passes through one of its cells.
    pub meets_another: bool,
    /// Whether it runs beside another group, and so must be narrow.
    pub is_beside_another: bool,
}

impl Routes {
    pub fn of(rules: &Rules) -> Self {
        let mut routes = Self { groups: figures(rules.clues()), ..Self::default() };
        for (index, clue) in rules.clues().iter().enumerate() {
            let lines = match clue {
                Clue::Arrow { lines, .. } => lines.clone(),
                _ if LineStyle::of(clue, rules.shape()).is_some() => vec![clue.cells(rules)],
                _ => Vec::new(),
            };
            let group = routes.groups[index];
            // A line that ended in the middle of an odd cell's circle would look like a thermometer.
            if let &Clue::Odd { cell } = clue {
                routes.in_cell.entry(cell).or_default().insert(group);
            }
            for line in lines.iter().filter(|line| can_be_followed(line)) {
                for &cell in line {
                    routes.in_cell.entry(cell).or_default().insert(group);
                }
                for step in steps(line) {
                    routes.on_step.entry(step).or_default().insert(group);
                }
            }
        }
        routes
    }

    /// The course of a line of the clue with this index.
    pub fn route(
        &self,
        layout: BoardLayout<'_>,
        index: usize,
        line: &[Cell],
    ) -> Result<Route, NoPicture> {
        let group = self.groups[index];
        if !can_be_followed(line) || steps(line).any(|step| self.on_step[&step].len() > MOST_LANES)
        {
            return Err(NoPicture);
        }
        let lane = |step: [Cell; 2]| {
            let groups = &self.on_step[&step];
            let place = groups.range(..group).count() as f32 - (groups.len() - 1) as f32 / 2.0;
            let normal = (layout.centre(step[1]) - layout.centre(step[0])).unit().normal();
            (normal, place * LANE * layout.cell)
        };
        let lanes: Vec<_> = steps(line).map(lane).collect();
        let point = |(at, &cell): (usize, &Cell)| {
            let (before, after) = (lanes[at.saturating_sub(1)], lanes[at.min(lanes.len() - 1)]);
            layout.centre(cell) + crossing(before, after)
        };
        Ok(Route {
            group,
            points: line.iter().enumerate().map(point).collect(),
            meets_another: line.iter().any(|&cell| self.is_shared(cell)),
            is_beside_another: steps(line).any(|step| self.on_step[&step].len() > 1),
        })
    }

    /// How far short of its middle a line ends in this cell, in cells.
    pub fn shortening(&self, cell: Cell) -> f32 {
        if self.is_shared(cell) { SHORTENING } else { 0.0 }
    }

    fn is_shared(&self, cell: Cell) -> bool {
        self.in_cell.get(&cell).is_some_and(|groups| groups.len() > 1)
    }
}

/// Each pair of successive cells, the lesser first.
fn steps(line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    line.windows(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])])
}

/// A line that jumps would seem to hold the cells on its way, and one that doubles back would hide
/// a part of itself.
fn can_be_followed(line: &[Cell]) -> bool {
    let touch =
        |[a, b]: [Cell; 2]| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1;
    let mut seen = BTreeSet::new();
    line.len() > 1 && steps(line).all(|step| touch(step) && seen.insert(step))
}

/// Where two lines meet, each given by its unit normal and its distance from the origin.
fn crossing((a, from_a): (Point, f32), (b, from_b): (Point, f32)) -> Point {
    let determinant = a.x * b.y - a.y * b.x;
    if determinant.abs() < 0.1 {
        return if from_a.abs() > from_b.abs() { a * from_a } else { b * from_b };
    }
    Point::new(from_a * b.y - from_b * a.y, from_b * a.x - from_a * b.x) * (1.0 / determinant)
}
