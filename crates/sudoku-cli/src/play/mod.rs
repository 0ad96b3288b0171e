//! The full-screen game.

mod app;
mod clock;
mod keys;
mod menu;
mod playing;
mod screen;
mod store;
mod theme;
mod tty;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use ratatui::crossterm::event::{self, Event, KeyEventKind};
use sudoku_api::game::Game;

use self::app::App;
use self::keys::Command;
use self::screen::Targets;
use self::store::SaveStore;
pub use self::theme::Theme;
use self::tty::FullScreen;
use crate::terminal;

/// How often the clock is redrawn while no key is pressed.
const TICK: Duration = Duration::from_millis(250);

/// Plays until the player quits. With no game, resumes the last or offers a new one.
pub fn run(game: Option<Game>, theme: Theme) -> Result<()> {
    let mut screen = FullScreen::enter().context("cannot take over the terminal")?;
    let mut app = App::new(SaveStore::of_user()?, theme, game);
    let played = interact(&mut screen, &mut app);
    app.save();
    drop(screen);
    if let Some(error) = &app.unreadable {
        terminal::report(format_args!("{error:#}"));
    }
    if let (Some(error), Some(playing)) = (app.unsaved, &app.playing) {
        let game = playing.game();
        terminal::report(format_args!("puzzle:   {}", game.puzzle().filled()));
        terminal::report(format_args!("progress: {}", game.position().filled()));
        return Err(error);
    }
    played.context("the terminal failed")
}

fn interact(screen: &mut FullScreen, app: &mut App) -> std::io::Result<()> {
    let mut targets = Targets::default();
    loop {
        screen.0.draw(|frame| targets = screen::draw(frame.buffer_mut(), app))?;
        // Only time spent waiting is the player's.
        let waiting_since = Instant::now();
        let is_event = event::poll(TICK)?;
        app.pass(waiting_since.elapsed());
        let command = match is_event.then(event::read).transpose()? {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => Command::of_key(key),
            Some(Event::Mouse(mouse)) => targets.command_of(mouse),
            Some(Event::Paste(text)) => {
                app.paste(&text);
                None
            }
            _ => None,
        };
        match command {
            Some(Command::Quit) => return Ok(()),
            Some(command) => app.act(command),
            None => {}
        }
    }
}
