//! Opens a file, standard input or an argument, and tells when it can be read.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

use sudoku_formats::ReadOptions;

use crate::terminal;

/// Where the bytes come from.
#[derive(Debug)]
pub enum Stream {
    Stdin,
    File(File),
    /// An argument.
    Text(io::Cursor<String>),
}

impl Read for Stream {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stdin => io::stdin().read(into),
            Self::File(file) => file.read(into),
            Self::Text(text) => text.read(into),
        }
    }
}

impl Stream {
    /// Whether a read would return within this time.
    #[cfg(unix)]
    pub fn is_readable(&self, patience: Duration) -> bool {
        use std::os::fd::AsFd;

        use rustix::event::{PollFd, PollFlags, poll};

        let stdin = io::stdin();
        let descriptor = match self {
            Self::Stdin => stdin.as_fd(),
            Self::File(file) => file.as_fd(),
            Self::Text(_) => return true,
        };
        poll(&mut [PollFd::new(&descriptor, PollFlags::IN)], patience.try_into().ok().as_ref())
            != Ok(0)
    }

    /// With no way to ask, a pipe is not ready at once, and is waited for without end.
    #[cfg(not(unix))]
    pub fn is_readable(&self, patience: Duration) -> bool {
        !matches!(self, Self::Stdin) || !patience.is_zero()
    }
}

/// The name and the bytes of the argument with this number. Names are few, and are leaked
/// because they live as long as any record that cites them.
pub fn open(
    argument: &OsStr,
    number: usize,
    options: &ReadOptions,
) -> Result<(&'static str, Stream), String> {
    if argument == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            terminal::report(format_args!(
                "Waiting for a puzzle: type or paste one, and end with {end}."
            ));
        }
        return Ok(("<stdin>", Stream::Stdin));
    }
    let name = argument.to_string_lossy();
    let error = match File::open(argument) {
        Ok(file) if !file.metadata().is_ok_and(|file| file.is_dir()) => {
            return Ok((name.into_owned().leak(), Stream::File(file)));
        }
        _ if Path::new(argument).is_dir() => {
            return Err(format!("{name} is a folder; name the files in it"));
        }
        opened => opened.err().unwrap_or_else(|| io::ErrorKind::IsADirectory.into()),
    };
    let looks_like_a_path = name.contains(['/', '\\'])
        || Path::new(argument).extension().is_some_and(|e| {
            (2..=10).contains(&e.len())
                && e.as_encoded_bytes().iter().all(u8::is_ascii_lowercase)
                && !name.contains("..")
        });
    let is_text = name.contains("://")
        || name.split_once('?').is_some_and(|(_, query)| query.contains('='))
        || match sudoku_formats::read(name.as_bytes(), options).next() {
            Some(Ok(_)) => true,
            _ if name.trim_start().starts_with(['{', '[', '<']) => true,
            found => {
                !looks_like_a_path && found.is_some_and(|it| it.is_err_and(|e| e.line().is_some()))
            }
        };
    if is_text {
        let name_in_messages = format!("<argument {number}>").leak();
        return Ok((name_in_messages, Stream::Text(io::Cursor::new(name.into_owned()))));
    }
    Err(match error.kind() {
        io::ErrorKind::NotFound => format!("{name}: no such file, and it is no puzzle either"),
        _ => format!("cannot read {name}: {error}"),
    })
}
