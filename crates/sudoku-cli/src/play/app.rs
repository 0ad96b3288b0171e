//! The whole program behind the screen: the game in play, its file, and what lies over it.

use std::time::Duration;

use anyhow::{Context, Result};
use sudoku_api::GenerateRequest;
use sudoku_api::game::{Action, Game};
use sudoku_formats::ReadOptions;

use super::keys::Command;
use super::menu::{Choice, Menu};
use super::playing::Playing;
use super::store::{SaveStore, Slot};
use super::theme::Theme;

/// What lies over the board.
#[derive(Debug, Default)]
pub struct Popups {
    pub menu: Option<Menu>,
    /// The list of keys, which lies over the menu too.
    pub keys: bool,
}

/// Everything that the screen shows.
#[derive(Debug)]
pub struct App {
    /// `None` only while the menu offers a first game.
    pub playing: Option<Playing>,
    pub popups: Popups,
    pub theme: Theme,
    /// Why the game in play is not safe in its file.
    pub unsaved: Option<anyhow::Error>,
    /// Why the last game could not be resumed.
    pub unreadable: Option<anyhow::Error>,
    store: SaveStore,
    slot: Option<Slot>,
}

impl App {
    /// Starts on this game. With none, resumes the last game or else offers the menu.
    pub fn new(store: SaveStore, theme: Theme, game: Option<Game>) -> Self {
        let popups = Popups::default();
        let mut app = Self {
            playing: None,
            popups,
            theme,
            unsaved: None,
            unreadable: None,
            store,
            slot: None,
        };
        match game {
            Some(game) => app.start(game),
            None => app.resume_last(),
        }
        app
    }

    fn resume_last(&mut self) {
        if let Some(&last) = self.store.numbers().first() {
            match self.store.load(last) {
                Ok(game) if !game.is_solved() => return self.take_up(game, Some(last)),
                Ok(_) => {}
                Err(error) => self.unreadable = Some(error),
            }
        }
        let trouble = self.unreadable.as_ref().map(|error| format!("{error:#}"));
        self.popups.menu = Some(Menu { trouble, ..Menu::new(&self.store, false) });
    }

    /// Plays a game; but if it is not yet begun, and its puzzle has an unfinished game, that one.
    fn start(&mut self, game: Game) {
        if game.is_begun() {
            return self.take_up(game, None);
        }
        let unfinished = self.store.numbers().into_iter().find_map(|number| {
            let saved = self.store.load(number).ok()?;
            (saved.puzzle() == game.puzzle() && !saved.is_solved()).then_some((saved, number))
        });
        match unfinished {
            Some((saved, number)) => self.take_up(saved, Some(number)),
            None => self.take_up(game, None),
        }
    }

    /// Plays a game; `number` is that of the file it came from.
    fn take_up(&mut self, game: Game, number: Option<u64>) {
        let mut playing = Playing::new(game);
        if number.is_some() && playing.game().is_begun() {
            playing.remark("Your game is as you left it. g starts another.");
        }
        // The old lock goes first, since it may be on the same file.
        self.slot = None;
        self.slot = self.store.claim(number).ok();
        (self.playing, self.popups) = (Some(playing), Popups::default());
        self.save();
    }

    /// Writes the game in play to its file, and remembers if that fails.
    pub fn save(&mut self) {
        let Some(playing) = &self.playing else { return };
        let slot = self.slot.take().map_or_else(|| self.store.claim(None), Ok);
        self.unsaved =
            slot.and_then(|slot| self.store.save(self.slot.insert(slot), playing.game())).err();
    }

    /// Lets the clock run, unless the board is solved or covered.
    pub fn pass(&mut self, time: Duration) {
        let is_covered = self.popups.menu.is_some() || self.popups.keys;
        if let Some(playing) = self.playing.as_mut().filter(|_| !is_covered) {
            playing.session.pass(time);
        }
    }

    /// Does anything but quit.
    pub fn act(&mut self, command: Command) {
        match (command, &mut self.popups) {
            (Command::Theme, _) => self.theme = self.theme.opposite(),
            (Command::Keys, popups) | (Command::Close, popups @ Popups { keys: true, .. }) => {
                popups.keys = !popups.keys;
            }
            (_, Popups { keys: true, .. }) => {}
            (Command::Close | Command::Games, Popups { menu: menu @ Some(_), .. }) => {
                menu.take_if(|_| self.playing.is_some());
            }
            (Command::Board(Action::Move(lines, _)), Popups { menu: Some(menu), .. }) => {
                menu.step(lines)
            }
            (Command::Scroll(lines), Popups { menu: Some(menu), .. }) => menu.step(lines.signum()),
            (Command::Choose(line), Popups { menu: Some(menu), .. }) => {
                if let Some(&(choice, _)) = menu.lines.get(line.unwrap_or(menu.cursor)) {
                    let opened = self.choose(choice);
                    self.report(opened);
                }
            }
            (_, Popups { menu: Some(_), .. }) => {}
            (Command::Games, _) => {
                self.save();
                self.popups.menu = Some(Menu::new(&self.store, true));
            }
            _ => {
                let Some(playing) = &mut self.playing else { return };
                match command {
                    Command::Scroll(lines) => {
                        playing.scroll = playing.scroll.saturating_add_signed(lines.into());
                    }
                    Command::Close => _ = playing.act(Action::Dismiss),
                    Command::Board(action) if playing.act(action) => self.save(),
                    _ => {}
                }
            }
        }
    }

    /// Starts on a pasted puzzle. A paste is never taken for keys.
    pub fn paste(&mut self, text: &str) {
        self.save();
        let started = pasted_game(text).map(|game| self.start(game));
        self.report(started.map_err(|error| error.context("what was pasted cannot be played")));
    }

    fn choose(&mut self, choice: Choice) -> Result<()> {
        let new_game = |recipe| Game::generate(&GenerateRequest::new(recipe, rand::random()));
        match (choice, &self.playing) {
            (Choice::Gentle, _) => self.take_up(new_game(Game::gentle_recipe())?, None),
            (Choice::New(level), _) => self.take_up(new_game(Game::recipe(level))?, None),
            (Choice::Again, Some(playing)) => self.take_up(playing.game().restarted(), None),
            (Choice::Again, None) => {}
            (Choice::Saved(number), _) => self.take_up(self.store.load(number)?, Some(number)),
        }
        Ok(())
    }

    fn report(&mut self, outcome: Result<()>) {
        let Err(error) = outcome else { return };
        match (&mut self.popups.menu, &mut self.playing) {
            (Some(menu), _) => menu.trouble = Some(format!("{error:#}")),
            (None, Some(playing)) => playing.remark(format!("{error:#}")),
            (None, None) => {}
        }
    }
}

fn pasted_game(text: &str) -> Result<Game> {
    let first = sudoku_formats::read(text.as_bytes(), &ReadOptions::default()).next();
    Ok(Game::new(&first.context("it holds no puzzle")??.position)?)
}
