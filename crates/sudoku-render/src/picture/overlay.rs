//! A step on the board: shaded houses beneath the lines; badges, strikes and arrows above them.

use sudoku_core::{Cell, Role, Step, Strength};

use super::plan::{BADGE, Plan, Point};
use super::{arrows, board};
use crate::pattern::{Part, Pattern};

/// The tint of the pattern's houses and of the cells that play a role as a whole. A pattern without
/// houses is made of cells, so those are tinted.
pub fn shading(plan: Plan, step: &Step, pattern: &Pattern) -> String {
    let houses = step.houses.iter().filter_map(|mark| {
        let cells = plan.shape.cells_of(mark.house);
        Some(shade(plan, cells.clone().next()?, cells.last()?, mark.role))
    });
    let mut cells = pattern.cells.clone();
    if step.houses.is_empty() {
        for mark in step.marks.iter().filter(|mark| !matches!(mark.role, Role::On | Role::Off)) {
            cells.entry(mark.cell).or_insert(mark.role);
        }
    }
    let cells = cells.into_iter().map(|(cell, role)| shade(plan, cell, cell, role));
    houses.chain(cells).collect::<String>() + &arrows::groups(plan, &step.links)
}

fn shade(plan: Plan, first: Cell, last: Cell, role: Role) -> String {
    const INSET: f32 = 2.5;
    let corner = plan.corner(first) + Point::new(INSET, INSET);
    let size = plan.corner(last) - corner + Point::new(plan.cell - INSET, plan.cell - INSET);
    format!(
        r#"<rect class="shade {}" x="{}" y="{}" width="{}" height="{}" rx="5"/>"#,
        role.name(),
        corner.x,
        corner.y,
        size.x,
        size.y
    )
}

/// The arrows, and over them each candidate of the pattern on its badge.
pub fn badges(plan: Plan, step: &Step, pattern: &Pattern) -> String {
    let spots: Vec<_> = pattern.candidates.keys().map(|&candidate| plan.spot(candidate)).collect();
    let mut svg = arrows::arrows(plan, &step.links, &spots);
    for (&candidate, parts) in &pattern.candidates {
        let at = plan.spot(candidate);
        // A second part shows as a rim behind the last.
        if let [.., behind, _] = parts[..] {
            svg += &badge(at, behind, BADGE + 3.0);
        }
        svg.extend(parts.last().map(|&part| badge(at, part, BADGE)));
        if parts.contains(&Part::Removed) {
            svg += &strike(at);
        }
        svg += &board::candidate(plan, r#"class="marked""#, candidate);
    }
    svg
}

/// Each part has its own outline, so that colour is never the only sign of it.
fn badge(at: Point, part: Part, radius: f32) -> String {
    let polygon = |corners: &[(f32, f32)]| {
        let corners = corners.iter().map(|&(x, y)| (at + Point::new(x, y) * radius).to_string());
        format!("M{}z", corners.collect::<Vec<_>>().join("L"))
    };
    let outline = match part {
        Part::Role(Role::Cover | Role::Off) => {
            polygon(&[(-0.95, -0.95), (0.95, -0.95), (0.95, 0.95), (-0.95, 0.95)])
        }
        Part::Role(Role::Fin) => polygon(&[(0.0, -1.3), (1.2, 0.0), (0.0, 1.3), (-1.2, 0.0)]),
        Part::Role(Role::Pivot) => {
            polygon(&[(0.0, -1.2), (1.0, -0.6), (1.0, 0.6), (0.0, 1.2), (-1.0, 0.6), (-1.0, -0.6)])
        }
        _ => {
            let (left, across) = (at - Point::new(radius, 0.0), 2.0 * radius);
            format!("M{left}a{radius} {radius} 0 0 0 {across} 0a{radius} {radius} 0 0 0-{across} 0")
        }
    };
    format!(r#"<path class="badge {}" d="{outline}"/>"#, part.name())
}

fn strike(at: Point) -> String {
    let reach = Point::new(BADGE, -BADGE);
    format!(r#"<path class="strike" d="M{}L{}"/>"#, at - reach, at + reach)
}

/// One line of a legend.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// A badge.
    Part(Part),
    /// An arrow.
    Link(Strength),
}

impl Key {
    /// The lines that a step needs.
    pub fn all_in(step: &Step, pattern: &Pattern) -> Vec<Self> {
        let links = [Strength::Strong, Strength::Weak]
            .into_iter()
            .filter(|&strength| step.links.iter().any(|link| link.strength == strength));
        pattern.legend.iter().map(|&part| Self::Part(part)).chain(links.map(Self::Link)).collect()
    }

    /// Its sign, centred on a place.
    pub fn sign(self, at: Point) -> String {
        match self {
            Self::Part(Part::Removed) => badge(at, Part::Removed, BADGE) + &strike(at),
            Self::Part(part) => badge(at, part, BADGE),
            Self::Link(strength) => arrows::sample(at, strength),
        }
    }

    /// Its name and its meaning.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Part(part) => (part.name(), part.meaning()),
            Self::Link(Strength::Strong) => ("strong link", "if not this, then that"),
            Self::Link(Strength::Weak) => ("weak link", "if this, then not that"),
        }
    }
}
