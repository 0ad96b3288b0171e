//! Where results go: standard output, or a file that is replaced only once it is whole.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::args::Global;
use crate::exit::Exit;
use crate::progress::Progress;
use crate::terminal::{self, Palette};

/// Buffered text is sent on once there is this much.
const BUFFER_SIZE: usize = 64 * 1024;
/// A longer chain of symbolic links is taken for a loop, as Linux takes it.
const MAX_LINKS: usize = 40;
/// A pipe takes a write of up to this size whole or not at all.
const ATOMIC_WRITE: usize = if cfg!(target_os = "linux") { 4096 } else { 512 };

/// The destination of a command's results.
///
/// It buffers, and sends on only whole lines until it is flushed. A file appears only at
/// [`Output::finish`]. If the reader of a pipe goes away, the process ends quietly.
#[derive(Debug)]
pub struct Output {
    sink: Sink,
    name: String,
    buffer: Vec<u8>,
    palette: Palette,
    progress: Progress,
    keeps_lines_whole: bool,
    replaces_an_input: bool,
}

#[derive(Debug)]
enum Sink {
    Stdout {
        is_terminal: bool,
    },
    /// A device or a named pipe, which cannot be replaced.
    Device(File),
    /// The draft has no name, so that nothing is left behind if the process is killed.
    Replacement {
        draft: File,
        path: PathBuf,
    },
}

impl Output {
    /// Opens the file of `--output`, or else standard output.
    pub fn open(global: &Global) -> Result<Self> {
        let (sink, name, palette) = match global.output.as_deref().filter(|&path| path != "-") {
            Some(path) => {
                let name = path.display().to_string();
                let sink = Sink::at(path).with_context(|| format!("cannot write {name}"))?;
                (sink, name, Palette::of_file())
            }
            None => {
                let sink = Sink::Stdout { is_terminal: io::stdout().is_terminal() };
                (sink, "the output".to_owned(), Palette::of_stdout())
            }
        };
        let (buffer, progress) = (Vec::new(), Progress::new());
        Ok(Self {
            sink,
            name,
            buffer,
            palette,
            progress,
            keeps_lines_whole: false,
            replaces_an_input: false,
        })
    }

    /// Tells [`Output::finish`] what the command reads, and says whether one of these is to be
    /// replaced. No input at all is standard input.
    pub fn note_inputs(&mut self, inputs: &[impl AsRef<OsStr>]) -> bool {
        let is_replaced = |input: &OsStr| {
            let input = if input == "-" { OsStr::new("/dev/stdin") } else { input };
            self.replaces().is_some_and(|path| fs::canonicalize(input).is_ok_and(|it| it == path))
        };
        let replaces_one = inputs.iter().any(|input| is_replaced(input.as_ref()))
            || (inputs.is_empty() && is_replaced(OsStr::new("-")));
        self.replaces_an_input |= replaces_one;
        replaces_one
    }

    /// Makes [`Output::send`] write in small pieces, so that being killed while a pipe is full
    /// cuts no line in two. It is for commands whose work dwarfs their writing.
    pub fn keep_lines_whole(&mut self) {
        self.keeps_lines_whole = true;
    }

    /// Whether results are coloured.
    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// The progress bar, which writing keeps clear of.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The existing or new file that [`Output::finish`] will replace.
    pub fn replaces(&self) -> Option<&Path> {
        match &self.sink {
            Sink::Replacement { path, .. } => Some(path),
            _ => None,
        }
    }

    /// Writes whole lines and sends them on at once.
    pub fn send(&mut self, lines: &[u8]) -> io::Result<()> {
        self.flush()?;
        if self.keeps_lines_whole {
            return pieces(lines, ATOMIC_WRITE).try_for_each(|piece| self.write_through(piece));
        }
        self.write_through(lines)
    }

    /// Writes a message of our own on standard error, after the results so far.
    pub fn message(&mut self, text: &str) -> io::Result<()> {
        self.flush()?;
        self.progress.suspend(|| terminal::write_stderr(text));
        Ok(())
    }

    /// Sends on the rest, and puts a file in its place. An input is replaced only if `exit` says
    /// that every record got an answer, since the others would be lost with it.
    pub fn finish(mut self, exit: Exit) -> Result<Exit> {
        self.flush()?;
        if self.replaces_an_input && exit >= Exit::BadInput {
            self.progress.clear();
            terminal::report_error(format_args!(
                "{} is left as it was, so that what got no answer is not lost",
                self.name
            ));
            return Ok(exit);
        }
        if let Sink::Replacement { draft, path } = &mut self.sink {
            replace(path, draft).with_context(|| format!("cannot write {}", self.name))?;
        }
        Ok(exit)
    }

    fn write_through(&mut self, bytes: &[u8]) -> io::Result<()> {
        let to_stdout = || io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
        let written = match &mut self.sink {
            _ if bytes.is_empty() => Ok(()),
            Sink::Stdout { is_terminal: true } => self.progress.suspend(to_stdout),
            Sink::Stdout { is_terminal: false } => to_stdout(),
            Sink::Device(file) => file.write_all(bytes),
            Sink::Replacement { draft, .. } => draft.write_all(bytes),
        };
        written.map_err(|error| {
            if error.kind() == io::ErrorKind::BrokenPipe {
                // Other threads may be deep in a puzzle whose answer nobody will read.
                self.progress.clear();
                std::process::exit(0);
            }
            io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
        })
    }

    fn send_buffered(&mut self, length: usize) -> io::Result<()> {
        let mut buffer = std::mem::take(&mut self.buffer);
        let sent = self.write_through(&buffer[..length]);
        buffer.drain(..length);
        self.buffer = buffer;
        sent
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() >= BUFFER_SIZE
            && let Some(last) = memchr::memrchr(b'\n', bytes)
        {
            self.send_buffered(self.buffer.len() - bytes.len() + last + 1)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send_buffered(self.buffer.len())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.progress.clear();
    }
}

impl Sink {
    fn at(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let is_descriptor =
            ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name));
        if is_descriptor || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return File::options().append(true).open(path).map(Self::Device);
        }
        if existing.is_some_and(|existing| existing.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // Through a symbolic link, it is the target that is replaced or made.
        let path = fs::canonicalize(path).or_else(|_| missing_target(path))?;
        let folder = path.parent().unwrap_or(&path);
        // This fails with a plainer message than the making of the draft would.
        fs::metadata(folder)?;
        Ok(Self::Replacement { draft: tempfile::tempfile_in(folder)?, path })
    }
}

/// The file that a path names, through any symbolic links, where that file does not exist yet.
fn missing_target(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Puts a copy of the draft at the path in one step, with the permissions of what was there.
fn replace(path: &Path, draft: &mut File) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut copy = tempfile::Builder::new()
        .prefix(".sudoku-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Ok(existing) = fs::metadata(path) {
        copy.as_file().set_permissions(existing.permissions())?;
    }
    draft.rewind()?;
    io::copy(draft, copy.as_file_mut())?;
    copy.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Cuts text at line ends into pieces of at most `size` bytes. A longer line is a piece of its own.
fn pieces(mut text: &[u8], size: usize) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let fitting = memchr::memrchr(b'\n', &text[..size.min(text.len())]);
        let end = fitting.or_else(|| memchr::memchr(b'\n', text)).map_or(text.len(), |at| at + 1);
        text.split_off(..end).filter(|piece| !piece.is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_end_at_line_ends_and_lose_nothing() {
        let cut: Vec<_> = pieces(b"a\nbc\nd\ntoo long\ne\nrest", 5).collect();
        assert_eq!(cut, ["a\nbc\n", "d\n", "too long\n", "e\n", "rest"].map(str::as_bytes));
    }
}
