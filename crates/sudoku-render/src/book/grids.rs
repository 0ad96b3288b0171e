//! A puzzle or its solution, fitted into a square of the page.

use sudoku_core::Puzzle;

use super::description::Entry;
use super::ink::{THINNEST_LINE, black};
use crate::frame::{Content, Frame};
use crate::geometry::{Area, Point};
use crate::picture::clues::ClueLayers;
use crate::picture::layout::BoardLayout;
use crate::picture::theme::Theme;
use crate::picture::{Picture, board};
use crate::style::{Color, FontChoice, Stroke};

/// The givens and clues, and the candidates of a pencil-mark puzzle.
pub fn puzzle(Entry { puzzle, symbols, .. }: &Entry, square: Area) -> Frame {
    let layout = BoardLayout::new(puzzle.rules(), *symbols);
    let (theme, givens) = (theme(layout, square), puzzle.givens());
    let digits =
        board::digits(layout, &theme, givens, givens, board::starting_marks(puzzle).as_ref());
    fit(Picture::puzzle(layout, &theme, digits), square)
}

/// Every digit, with the givens in bold.
pub fn solution(Entry { puzzle, solution, symbols, .. }: &Entry, square: Area) -> Frame {
    let layout = BoardLayout::new(puzzle.rules(), *symbols);
    let theme = Theme { given: black(FontChoice::Bold, 0.68), ..theme(layout, square) };
    let digits = board::digits(layout, &theme, puzzle.givens(), solution, None);
    fit(Picture::board(layout, &theme, &ClueLayers::of(layout), digits), square)
}

fn theme(layout: BoardLayout<'_>, square: Area) -> Theme {
    let points_per_unit = square.width / layout.side();
    let thin = (layout.cell * points_per_unit / 55.0).clamp(THINNEST_LINE, 0.75) / points_per_unit;
    Theme {
        thin: Stroke::new(Color::BLACK, thin),
        thick: Stroke::square(Color::BLACK, 4.0 * thin),
        given: black(FontChoice::Regular, 0.66),
        entry: black(FontChoice::Regular, 0.62),
        mark: black(FontChoice::Regular, 17.5),
    }
}

/// Scales a picture to the square, and hangs it from the middle of its top.
fn fit(Picture { frame, bounds }: Picture, square: Area) -> Frame {
    let scale = (square.width / bounds.width).min(square.height / bounds.height);
    let top = |area: Area| Point::new(area.centre().x, area.top);
    let offset = top(square) - top(bounds) * scale;
    let mut frame: Frame = frame.into_iter().map(|item| item.placed(scale, offset)).collect();
    thicken_hairlines(&mut frame);
    frame
}

fn thicken_hairlines(frame: &mut Frame) {
    for item in frame {
        match &mut item.content {
            Content::Shape { stroke: Some(it), .. } => it.width = it.width.max(THINNEST_LINE),
            Content::Group(frame) => thicken_hairlines(frame),
            _ => {}
        }
    }
}
