//! Clues in the margin of the board. Lengths are in cells.

use sudoku_core::Cell;
use sudoku_core::rules::{Clue, Direction};

use super::drawing::{Drawing, Layer, NoPicture};
use crate::borders::{Place, place_of};
use crate::frame::Item;
use crate::geometry::{Area, Path, Point};
use crate::picture::layout::vector;
use crate::style::{Color, FontChoice, Stroke, TextStyle};

const ORIGIN: Point = Point::new(0.0, 0.0);
const STROKE: Stroke = Stroke::round(Color::BLACK, 0.022);
/// How many clues may stand one behind the other.
const DEEPEST: i32 = 4;

/// The place so many steps before `start`, which is off the board.
fn behind(start: Cell, direction: Direction, steps: i32) -> Place {
    let ((row, column), (down, right)) = (place_of(start), direction.step());
    (row - steps * i32::from(down), column - steps * i32::from(right))
}

fn number(value: u16, size: f32, at: Point) -> Item {
    let size = if value > 99 { 0.8 * size } else { size };
    Item::centred(value, TextStyle::new(FontChoice::Regular, size, Color::BLACK), at)
}

/// A number with an arrow, both on the line of their diagonal.
pub fn little_killer(
    drawing: &mut Drawing<'_>,
    start: Cell,
    direction: Direction,
    sum: u16,
) -> Result<(), NoPicture> {
    let place = behind(start, direction, 1);
    let here = drawing.layout.rules.clues().iter().filter_map(|clue| match *clue {
        Clue::LittleKiller { start, direction, .. } if behind(start, direction, 1) == place => {
            Some(direction)
        }
        _ => None,
    });
    if here.clone().filter(|&other| other == direction).count() > 1 {
        return Err(NoPicture);
    }
    // Two diagonals may start from one place. Each then keeps to its own half of it.
    let scale = if here.count() > 1 { 0.62 } else { 1.0 };
    let back = vector(place) - vector(place_of(start));
    let (tail, tip) = (back * 0.28, back * 0.07);
    let arrow = [Path::line([tail, tip]), Path::chevron(tip, (tip - tail).unit(), 0.1, 0.065)];
    let stroke = STROKE.scaled(1.0 / scale);
    let items = [Item::stroke(arrow.into_iter().collect(), stroke), number(sum, 0.38, back * 0.5)];
    let corner = drawing.layout.centre(start) + back * (0.5 * drawing.layout.cell);
    drawing.stamp(Layer::Label, corner, items.map(|item| item.placed(scale, ORIGIN)));
    occupy(drawing, place, corner + back * (0.5 * drawing.layout.cell));
    Ok(())
}

/// A number in line with its row or column: bare for a sandwich, in a circle for an X-sum, and in
/// a square for a skyscraper.
pub fn straight(
    drawing: &mut Drawing<'_>,
    clue: &Clue,
    start: Cell,
    direction: Direction,
    value: u16,
) -> Result<(), NoPicture> {
    let is_free = |&steps: &i32| !drawing.outside.contains(&behind(start, direction, steps));
    let steps = (1..=DEEPEST).find(is_free).ok_or(NoPicture)?;
    let place = behind(start, direction, steps);
    let back = (vector(place) - vector(place_of(start))).unit();
    let at =
        drawing.layout.centre(start) + back * ((0.2 + 0.75 * steps as f32) * drawing.layout.cell);
    occupy(drawing, place, at);
    let border = match clue {
        Clue::XSum { .. } => Some(Path::circle(ORIGIN, 0.34)),
        Clue::Skyscraper { .. } => Some(Path::rectangle(Area::around(ORIGIN, 0.3))),
        _ => None,
    };
    let border = border.map(|path| Item::stroke(path, STROKE));
    drawing.stamp(
        Layer::Label,
        at,
        border.clone().into_iter().chain([number(value, 0.38, ORIGIN)]),
    );

    let border = border.map(|item| item.placed(34.0, ORIGIN));
    let any_number =
        Item::centred('#', TextStyle::new(FontChoice::Regular, 14.0, Color::BLACK), ORIGIN);
    drawing.explain(clue, border.into_iter().chain([any_number]).collect(), 24.0);
    Ok(())
}

/// Takes a place, and widens the margin to hold a clue there.
fn occupy(drawing: &mut Drawing<'_>, place: Place, middle: Point) {
    drawing.outside.insert(place);
    drawing.bounds = drawing.bounds.union(Area::around(middle, 0.36 * drawing.layout.cell));
}
