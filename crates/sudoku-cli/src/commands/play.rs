//! `sudoku play`

use std::io::{IsTerminal, stdin, stdout};

use anyhow::{Result, ensure};
use sudoku_api::Error;
use sudoku_api::game::Game;
use sudoku_techniques::Level;

use crate::args::Global;
use crate::exit::Exit;
use crate::input::InputArgs;
use crate::play::{self, Theme};
use crate::recipe::{Recipe, level_parser};
use crate::terminal::{self, Palette};

/// Play in the terminal, with hints; with no argument, go on with the last game
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  sudoku play --difficulty medium
  sudoku play puzzle.sdk

In the game, ? lists the keys. Every move is saved; SUDOKU_DATA_DIR chooses the folder.")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The colours of the board [default: dark, unless COLORFGBG tells of a light terminal]
    #[arg(long)]
    theme: Option<Theme>,

    /// Play a new puzzle of this level, in place of INPUT
    #[arg(short, long, value_name = "LEVEL", value_parser = level_parser(), ignore_case = true)]
    difficulty: Option<Level>,

    #[command(flatten)]
    recipe: Option<Recipe>,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    ensure!(global.output.is_none(), "the game is played on the screen, and takes no --output");
    ensure!(stdout().is_terminal(), "the game needs a terminal; `sudoku step` works without one");
    let has_input = !args.input.inputs.is_empty();
    let game = if args.difficulty.is_some() || args.recipe.is_some() {
        ensure!(
            !has_input,
            "the game is on INPUT or on a new puzzle; leave out the one or the other"
        );
        let recipe = args.recipe.clone().unwrap_or_default();
        let request = recipe.request(args.difficulty, args.input.shape_of_new_puzzle()?)?;
        recipe.tell_seed(&request);
        match Game::generate(&request) {
            Ok(game) => Some(game),
            Err(error) => return Ok(recipe.report(&error)),
        }
    } else if has_input || !stdin().is_terminal() {
        let record = args.input.first_record(false)?;
        match Game::new(&record.puzzle.position) {
            Ok(game) => Some(game),
            Err(error) => {
                let is_improper = matches!(error, Error::Improper(_));
                let help = if is_improper { "; `sudoku check` says more" } else { "" };
                terminal::report_error(format_args!("{}: {error}{help}", record.origin));
                return Ok(Exit::from(&error));
            }
        }
    } else {
        // The menu makes new puzzles.
        args.input.shape_of_new_puzzle()?;
        None
    };
    let colored = Palette::of_stdout().colored;
    // Left alone, crossterm would obey NO_COLOR in spite of `--color always`.
    ratatui::crossterm::style::force_color_output(colored);
    let theme = match colored {
        true => args.theme.unwrap_or_else(Theme::of_terminal),
        false => Theme::Plain,
    };
    play::run(game, theme).map(|()| Exit::Success)
}
