//! `sudoku completions`

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;
use crate::args::Global;
use crate::exit::Exit;
use crate::output::Output;

/// Print the script with which a shell completes commands and flags
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  \
    sudoku completions bash > ~/.local/share/bash-completion/completions/sudoku\n  \
    sudoku completions fish > ~/.config/fish/completions/sudoku.fish")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sudoku", &mut script);
    let mut output = Output::open(global)?;
    output.write_all(&script)?;
    output.finish(Exit::Success)
}
