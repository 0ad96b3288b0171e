//! Lines through cells: diagonals, arrows, thermometers and the coloured kinds.

use sudoku_core::Cell;
use sudoku_core::rules::Clue;

use super::drawing::{Drawing, Layer, NoPicture};
use super::line_styles::{ARROW, Ends, LineStyle};
use super::routes::{Route, Routes};
use crate::borders::{Place, are_adjacent, place_of};
use crate::frame::{Frame, Item};
use crate::geometry::{Area, Path, Point};
use crate::style::{Color, FontChoice, Stroke, TextStyle};

// Radii, in cells. They differ so that two in one cell both show.
const ARROW_BULB: f32 = 0.39;
const THERMOMETER_BULB: f32 = 0.345;
const END_CIRCLE: f32 = 0.35;
const END_DIAMOND: f32 = 0.46;

/// The width of a line that runs beside another, as a share of its usual width.
const NARROWED: f32 = 0.62;
const SIGN_WIDTH: f32 = 72.0;

/// From corner to corner of the board; the corners are given in sides of the board.
pub fn diagonal(drawing: &mut Drawing<'_>, corners: [Place; 2]) {
    let layout = drawing.layout;
    let path = Path::line(corners.map(|it| layout.grid_point(it) * layout.shape().side() as f32));
    let stroke = Stroke::new(Color::new(0x8fd0f0), 0.028 * layout.cell);
    drawing.add(Layer::Line { is_thin: true, group: 0, pass: 0 }, Item::stroke(path, stroke));
}

/// A circle or a pill, and a shaft with a head for each line.
pub fn arrow(
    drawing: &mut Drawing<'_>,
    routes: &Routes,
    index: usize,
    bulb: &[Cell],
    lines: &[Vec<Cell>],
) -> Result<(), NoPicture> {
    let (layout, first, last) = (drawing.layout, bulb[0], bulb[bulb.len() - 1]);
    let ((top, left), (bottom, right)) = (place_of(first), place_of(last));
    // A pill is read from the left or from the top.
    let is_legible = (top == bottom || left == right)
        && bulb.windows(2).all(|pair| pair[0] < pair[1] && are_adjacent(pair[0], pair[1]));
    if !is_legible || lines.iter().any(|line| bulb.contains(&line[1])) {
        return Err(NoPicture);
    }
    let shafts = lines.iter().map(|line| routes.route(layout, index, line));
    let shafts = shafts.collect::<Result<Vec<_>, _>>()?;

    let (size, radius) = (layout.cell, ARROW_BULB * layout.cell);
    let (from, to) = (layout.centre(first), layout.centre(last));
    let is_in_bulb = |point: Point| {
        let nearest = Point::new(point.x.clamp(from.x, to.x), point.y.clamp(from.y, to.y));
        (point - nearest).length() < radius
    };
    let pill = Area::around(from, radius).union(Area::around(to, radius));
    let mut paths = vec![Path::rounded(&pill.corners(), radius)];
    for (Route { mut points, .. }, line) in shafts.into_iter().zip(lines) {
        points[0] = exit(points[0], points[1], is_in_bulb);
        let end = points.len() - 1;
        let heading = (points[end] - points[end - 1]).unit();
        // The head shows beside a digit if it lies past the middle of its cell.
        let beyond = match routes.shortening(line[end]) {
            0.0 => 0.2,
            shortening => -0.5 * shortening,
        };
        points[end] = points[end] + heading * (beyond * size);
        paths.push(Path::chevron(points[end], heading, 0.14 * size, 0.13 * size));
        paths.push(Path::line(points));
    }
    let layer = Layer::Line { is_thin: true, group: index, pass: 0 };
    drawing.add(layer, Item::stroke(paths.into_iter().collect(), ARROW.scaled(size)));
    Ok(())
}

/// Any kind that has a [`LineStyle`].
pub fn line(
    drawing: &mut Drawing<'_>,
    routes: &Routes,
    index: usize,
    clue: &Clue,
) -> Result<(), NoPicture> {
    let layout = drawing.layout;
    let style = LineStyle::of(clue, layout.shape()).ok_or(NoPicture)?;
    let cells = clue.cells(layout.rules);
    let mut route = routes.route(layout, index, &cells)?;

    let last = cells.len() - 1;
    let centres = [cells[0], cells[last]].map(|cell| layout.centre(cell));
    let bare_ends = match style.ends {
        Ends::Plain if cells[0] != cells[last] => &[(0, 1), (last, last - 1)][..],
        Ends::Bulb => &[(last, last - 1)],
        _ => &[],
    };
    for &(end, next) in bare_ends {
        let shortening = routes.shortening(cells[end]) * layout.cell;
        route.points[end] = route.points[end].towards(route.points[next], shortening);
    }

    for (layer, item) in figure(&style, &route, centres, layout.cell) {
        drawing.add(layer, item);
    }
    let mut sign = sample(&style);
    if let Some(gap) = gap_to_show(clue, layout.rules.clues()) {
        let at = (route.points[0] + route.points[1]) * 0.5;
        drawing.stamp(Layer::Dot, at, number_on_line(gap));
        sign.extend(number_on_line(gap).map(|item| item.placed(70.0, Point::default())));
    }
    drawing.explain(clue, sign, SIGN_WIDTH);
    Ok(())
}

/// The items of a line whose end cells have these centres, each with its layer.
fn figure(style: &LineStyle, route: &Route, centres: [Point; 2], size: f32) -> Vec<(Layer, Item)> {
    let mut points = route.points.clone();
    let mut items = Vec::new();
    let is_thin = !matches!(style.ends, Ends::Plain | Ends::Bulb);
    let layer = |pass| Layer::Line { is_thin, group: route.group, pass };
    if is_thin {
        let line = style.strokes[0].scaled(size);
        for centre in centres {
            let mark = end_mark(style.ends, centre, &mut points, size);
            // Print has no transparency, so the fill goes beneath whatever else is in the cell.
            items.push((Layer::Tint, Item::fill(mark.clone(), line.color.with_opacity(0.18))));
            items.push((layer(1), Item::stroke(mark, Stroke { width: 0.04 * size, ..line })));
            if style.ends == Ends::CirclesAndHeads {
                let heading = (points[0] - points[1]).unit();
                let tip = points[0] - heading * line.width;
                let head = Path::chevron(tip, heading, 0.14 * size, 0.14 * size);
                items.push((layer(1), Item::stroke(head, line)));
            }
            points.reverse();
        }
    }
    let path = Path::line(points);
    let scale = size * if route.is_beside_another { NARROWED } else { 1.0 };
    if route.meets_another && style.ends == Ends::Plain {
        // A white edge shows which line passes over which.
        let width = style.strokes.iter().map(|stroke| stroke.width).fold(0.0, f32::max);
        let edge = Stroke::round(Color::WHITE, width + 0.05).scaled(scale);
        items.push((layer(0), Item::stroke(path.clone(), edge)));
    }
    for (pass, stroke) in (1..).zip(&style.strokes) {
        items.push((layer(pass), Item::stroke(path.clone(), stroke.scaled(scale))));
        if style.ends == Ends::Bulb {
            let radius = THERMOMETER_BULB - (style.strokes[0].width - stroke.width) / 2.0;
            items.push((
                layer(pass),
                Item::fill(Path::circle(centres[0], radius * size), stroke.color),
            ));
        }
    }
    items
}

/// The circle or diamond at the start of a line, which is cut back to its rim.
fn end_mark(ends: Ends, centre: Point, points: &mut [Point], size: f32) -> Path {
    let (circle, diamond) = (END_CIRCLE * size, END_DIAMOND * size);
    let is_inside = |point: Point| match (ends, point - centre) {
        (Ends::Diamonds, offset) => offset.x.abs() + offset.y.abs() < diamond,
        (_, offset) => offset.length() < circle,
    };
    points[0] = exit(points[0], points[1], is_inside);
    match ends {
        Ends::Diamonds => {
            Path::polygon_around(centre, diamond, &[(0., -1.), (1., 0.), (0., 1.), (-1., 0.)])
        }
        _ => Path::circle(centre, circle),
    }
}

/// Where the way from one point to another leaves a convex shape.
fn exit(mut inside: Point, mut outside: Point, is_inside: impl Fn(Point) -> bool) -> Point {
    for _ in 0..12 {
        let middle = (inside + outside) * 0.5;
        *if is_inside(middle) { &mut inside } else { &mut outside } = middle;
    }
    outside
}

/// A short piece for the legend.
fn sample(style: &LineStyle) -> Frame {
    let size = if style.ends == Ends::Plain { 60.0 } else { 26.0 };
    let ends = [-1.0, 1.0].map(|side| Point::new(side * (SIGN_WIDTH / 2.0 - 12.0), 0.0));
    let route =
        Route { group: 0, points: ends.into(), meets_another: false, is_beside_another: false };
    figure(style, &route, ends, size).into_iter().map(|(_, item)| item).collect()
}

/// The gap of a whispers line, where the puzzle has lines of another gap too.
fn gap_to_show(clue: &Clue, all: &[Clue]) -> Option<u8> {
    let gap_of =
        |clue: &Clue| if let &Clue::Whispers { gap, .. } = clue { Some(gap) } else { None };
    gap_of(clue).filter(|&gap| all.iter().filter_map(gap_of).any(|other| other != gap))
}

fn number_on_line(number: u8) -> [Item; 2] {
    let backing = Path::rectangle(Area::around(Point::default(), 0.11));
    let style = TextStyle::new(FontChoice::Regular, 0.19, Color::BLACK);
    [Item::fill(backing, Color::WHITE), Item::centred(number, style, Point::default())]
}
