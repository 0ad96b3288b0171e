//! The board's lines and labels, and the window through which a small terminal sees it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect};
use ratatui::style::Style;
use sudoku_api::game::Action;
use sudoku_core::{House, HouseKind};
use sudoku_render::pattern::Part;

use super::cells::Cells;
use super::layout::{LABELS, Layout, Scale};
use super::targets::Targets;
use crate::play::keys::Command;
use crate::play::playing::Playing;
use crate::play::theme::{Theme, sign};

/// Draws the board, or as much round the cursor as fits.
pub fn draw(
    screen: &mut Buffer,
    targets: &mut Targets,
    layout: Layout,
    playing: &Playing,
    theme: Theme,
) {
    let Layout { scale, board: window, .. } = layout;
    let cells = Cells::of(playing, scale, theme);
    let mut whole = Buffer::empty(Rect::from((Position::ORIGIN, scale.size())));
    whole.set_style(whole.area, theme.paper());
    lines(&mut whole, scale, theme);
    labels(&mut whole, scale, playing, &cells, theme);
    scale.shape.cells().for_each(|cell| cells.draw(&mut whole, cell));

    let cursor = scale.area(playing.game().cursor());
    let scrolled =
        |at: u16, window: u16, whole: u16| at.saturating_sub(window / 2).min(whole - window);
    let left = scrolled(cursor.x, window.width, whole.area.width);
    let top = scrolled(cursor.y, window.height, whole.area.height);
    // The labels stay in sight while the rest scrolls.
    let source = |at: u16, labels: u16, by: u16| if at < labels { at } else { at + by };
    for Position { x, y } in window.positions() {
        let from =
            (source(x - window.x, LABELS.width, left), source(y - window.y, LABELS.height, top));
        screen[(x, y)] = whole[from].clone();
    }
    let in_sight = Rect { x: left + LABELS.width, y: top + LABELS.height, ..window };
    let shift = Offset {
        x: i32::from(window.x) - i32::from(left),
        y: i32::from(window.y) - i32::from(top),
    };
    for cell in
        scale.shape.cells().filter(|&cell| in_sight.contains(scale.area(cell).as_position()))
    {
        targets.add(
            scale.area(cell).offset(shift).intersection(window),
            Command::Board(Action::Select(cell)),
        );
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    None,
    Thin,
    Thick,
}

fn lines(whole: &mut Buffer, scale: Scale, theme: Theme) {
    let (shape, area) = (scale.shape, whole.area);
    let line_at = |at: u16, start_of: &dyn Fn(usize) -> u16, in_a_box: usize| match (0..=shape
        .side())
        .find(|&index| start_of(index) == at + 1)
    {
        Some(index) if index % in_a_box == 0 => Line::Thick,
        Some(_) if scale.is_ruled => Line::Thin,
        _ => Line::None,
    };
    let edge = |at: u16, first: u16, end: u16| usize::from(at > first) + usize::from(at + 1 == end);
    for y in LABELS.height..area.height {
        let across = line_at(y, &|row| scale.y(row), shape.box_rows());
        for x in LABELS.width..area.width {
            let down = line_at(x, &|column| scale.x(column), shape.box_columns());
            let (row, column) =
                (edge(y, LABELS.height, area.height), edge(x, LABELS.width, area.width));
            let symbol = match (across, down) {
                (Line::None, Line::None) => continue,
                (Line::None, Line::Thin) => '│',
                (Line::Thin, Line::None) => '─',
                (Line::Thin, Line::Thin) => '┼',
                (Line::None, Line::Thick) => '┃',
                (Line::Thick, Line::None) => '━',
                (Line::Thick, Line::Thin) => ['┯', '┿', '┷'][row],
                (Line::Thin, Line::Thick) => ['┠', '╂', '┨'][column],
                (Line::Thick, Line::Thick) => {
                    [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']][row][column]
                }
            };
            let is_thick = across == Line::Thick || down == Line::Thick;
            let style = if is_thick { theme.thick_line() } else { theme.thin_line() };
            whole[(x, y)].set_char(symbol).set_style(style);
        }
    }
}

/// The numbers of the rows and columns, with a sign on those of a pattern.
fn labels(whole: &mut Buffer, scale: Scale, playing: &Playing, cells: &Cells<'_>, theme: Theme) {
    let of_cursor = scale.shape.houses_of(playing.game().cursor());
    let label = |house: House| {
        let number = house.index() + 1;
        match cells.role_of(house).map(Part::Role) {
            Some(part) => (format!("{}{number}", sign(part)), theme.part(part)),
            None if of_cursor.contains(&house) => (number.to_string(), theme.given()),
            None => (number.to_string(), Style::new()),
        }
    };
    for index in 0..scale.shape.side() {
        let (text, style) = label(House::new(HouseKind::Row, index as u8));
        let end = if scale.shape.side() > 9 { LABELS.width } else { LABELS.width - 1 };
        let y = scale.y(index) + (scale.cell.height - 1) / 2;
        whole.set_string(end - text.len() as u16, y, text, style);

        let (text, style) = label(House::new(HouseKind::Column, index as u8));
        // Cells of two characters leave room for the last digit of each number only.
        let text = if scale.cell.width < 3 { &text[text.len() - 1..] } else { &text[..] };
        let end = scale.x(index) + (scale.cell.width / 2 + 1).max(text.len() as u16);
        whole.set_string(end - text.len() as u16, 0, text, style);
    }
}
