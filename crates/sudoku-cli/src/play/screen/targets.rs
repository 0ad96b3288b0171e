//! The places that take a click.

use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use sudoku_api::game::Action;

use crate::play::keys::Command;

/// What a click does, where. Later targets lie over earlier ones.
#[derive(Debug, Default)]
pub struct Targets(pub(super) Vec<(Rect, Command)>);

impl Targets {
    pub fn add(&mut self, area: Rect, command: Command) {
        self.0.push((area, command));
    }

    /// What the mouse asks for. The right button marks a digit where the left would write it.
    pub fn command_of(&self, mouse: MouseEvent) -> Option<Command> {
        let place = Position::new(mouse.column, mouse.row);
        let target = self.0.iter().rfind(|(area, _)| area.contains(place));
        match (mouse.kind, target.map(|&(_, command)| command)) {
            (
                MouseEventKind::Down(MouseButton::Right),
                Some(Command::Board(Action::Write(digit))),
            ) => Some(Command::Board(Action::Mark(digit))),
            (MouseEventKind::Down(_), command) => command,
            (MouseEventKind::ScrollUp, _) => Some(Command::Scroll(-1)),
            (MouseEventKind::ScrollDown, _) => Some(Command::Scroll(1)),
            _ => None,
        }
    }
}
