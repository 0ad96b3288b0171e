//! `sudoku manual`

use std::io::{self, Write};

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::Cli;
use crate::args::Global;
use crate::exit::Exit;
use crate::output::Output;

/// Print the man page, which covers every command
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  sudoku manual | man -l -\n  \
                        sudoku manual --output ~/.local/share/man/man1/sudoku.1")]
pub struct Args {}

pub fn run(_: &Args, global: &Global) -> Result<Exit> {
    let mut output = Output::open(global)?;
    let command = Cli::command().disable_help_subcommand(true);
    let page = Man::new(command.clone());
    page.render_title(&mut output)?;
    page.render_name_section(&mut output)?;
    page.render_synopsis_section(&mut output)?;
    page.render_options_section(&mut output)?;
    writeln!(output, ".SH DESCRIPTION")?;
    write_examples(&command, &mut output)?;
    for command in command.get_subcommands().filter(|command| !command.is_hide_set()) {
        write_command(command, &mut output)?;
    }
    output.finish(Exit::Success)
}

/// Writes what would be a command's own page as one section of this one.
fn write_command(command: &Command, output: &mut Output) -> io::Result<()> {
    let name = format!("sudoku {}", command.get_name());
    let page = Man::new(command.clone().bin_name(&name).disable_help_flag(true));
    let mut sections = Vec::new();
    page.render_synopsis_section(&mut sections)?;
    page.render_description_section(&mut sections)?;
    page.render_options_section(&mut sections)?;
    writeln!(output, ".SH \"{}\"", name.to_uppercase())?;
    for line in String::from_utf8_lossy(&sections).lines() {
        writeln!(output, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    write_examples(command, output)
}

fn write_examples(command: &Command, output: &mut Output) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    writeln!(output, ".PP\n.nf")?;
    for line in text.lines() {
        writeln!(output, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(output, ".fi")
}
