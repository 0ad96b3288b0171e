//! Finds the puzzles in files, standard input and arguments.

mod bytes;
mod documents;
mod encoding;
mod fault;
mod json;
mod keys;
mod queue;
mod record;
mod source;
mod table;
mod xml;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sudoku_core::Shape;
use sudoku_core::text::{self, ReadOptions, Symbols};

use self::bytes::Stream;
pub use self::documents::documents;
pub use self::fault::Fault;
use self::queue::Queue;
pub use self::record::{Item, Origin, Record, positions};
use self::source::Source;
pub use self::table::FORMULA_STARTS;
use crate::progress::Progress;
use crate::terminal;

/// After this long without input, a complete grid stops waiting for the lines after it.
const PAUSE: Duration = Duration::from_millis(300);
/// A pipe that stays open and silent this long after one puzzle is taken for a stream of them.
const STREAM_PATIENCE: Duration = Duration::from_secs(1);

/// The arguments of every command that reads puzzles.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct InputArgs {
    /// Files, puzzles or links; `-` or nothing reads standard input
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    /// Rows and columns of a box [default: as drawn, or the squarest]
    #[arg(long = "box", value_name = "RxC")]
    pub shape: Option<Shape>,

    /// The symbols of the input's digits, in order, such as 1-9A-G, 0-F or A-P; or `numbers`
    #[arg(long)]
    pub symbols: Option<Symbols>,

    /// The field that holds the puzzle, where a line has several: its number, or its name in CSV
    #[arg(long, value_name = "N|NAME")]
    pub column: Option<String>,
}

impl InputArgs {
    /// The same board for another input, such as the value of `--progress`.
    pub fn with_input(&self, input: impl Into<OsString>) -> Self {
        Self { inputs: vec![input.into()], column: None, ..*self }
    }

    /// The first puzzle of the input, for a command that takes only one. The others get no
    /// answer, so an input that `is_replaced` by the output may hold no other.
    pub fn first_record(&self, is_replaced: bool) -> Result<Record> {
        let mut inputs = Inputs::new(self, Progress::default());
        ensure!(
            !(is_replaced && inputs.has_several()),
            "--output names an input of several puzzles, and only the first would be answered"
        );
        Ok(inputs.take(1).pop().context("the input holds no puzzle")?.into_record()?)
    }
}

/// Puts a space before a puzzle that starts with dashes, so that it is not taken for a flag.
pub fn shield_dashes(argument: OsString) -> OsString {
    let is_cell =
        |byte: &u8| matches!(byte, b'0'..=b'9' | b'A'..=b'P' | b'-' | b'|' | b'+' | b' ' | b'\n');
    let text = argument.as_encoded_bytes();
    if text.starts_with(b"-") && text.len() >= 16 && text.iter().all(is_cell) {
        return [OsStr::new(" "), &argument].into_iter().collect();
    }
    argument
}

/// All the records of a command's input, in order.
#[derive(Debug)]
pub struct Inputs {
    arguments: Vec<OsString>,
    /// How many of the arguments have been opened.
    opened: usize,
    options: ReadOptions,
    column: Option<String>,
    current: Option<Source>,
    queue: Queue,
    progress: Progress,
    /// The size of all inputs, if they are files, and the bytes of those that are finished.
    total_bytes: Option<u64>,
    finished_bytes: u64,
}

impl Inputs {
    /// Prepares to read. `progress` is told how many records to expect.
    pub fn new(args: &InputArgs, progress: Progress) -> Self {
        let arguments = if args.inputs.is_empty() { vec!["-".into()] } else { args.inputs.clone() };
        let mut options = ReadOptions::default();
        (options.shape, options.symbols) = (args.shape, args.symbols);
        options.field = args.column.as_ref().and_then(|column| column.parse().ok());
        let size = |argument| {
            fs::metadata(argument).ok().filter(fs::Metadata::is_file).map(|file| file.len())
        };
        Self {
            total_bytes: arguments.iter().map(size).sum(),
            finished_bytes: 0,
            arguments,
            opened: 0,
            options,
            column: args.column.clone().filter(|_| options.field.is_none()),
            current: None,
            queue: Queue::default(),
            progress,
        }
    }

    /// Up to `wanted` more items; none only at the end. It waits for the first and no other.
    pub fn take(&mut self, wanted: usize) -> Vec<Item> {
        self.queue.items.reserve_exact(wanted.saturating_sub(self.queue.items.len()));
        while self.queue.items.is_empty() && self.step(wanted, None) {}
        while self.queue.items.len() < wanted && self.step(wanted, Some(Duration::ZERO)) {}
        self.estimate_total();
        if self.queue.items.len() > wanted {
            return self.queue.items.drain(..wanted).collect();
        }
        // The queue's memory goes with its items: shared, it would travel between the cores' caches.
        std::mem::take(&mut self.queue.items).into()
    }

    /// Whether there is more than one record. Typed puzzles are taken one at a time.
    pub fn has_several(&mut self) -> bool {
        while self.queue.records == 0 && self.step(2, None) {}
        if self.is_typed() {
            return self.queue.records > 1;
        }
        while self.queue.records == 1 && self.step(2, Some(STREAM_PATIENCE)) {}
        self.queue.records > 1 || self.current.is_some()
    }

    /// Whether someone is typing the input.
    pub fn is_typed(&self) -> bool {
        self.arguments.iter().any(|argument| argument == "-") && io::stdin().is_terminal()
    }

    /// Whether any puzzle has been read.
    pub fn found_a_puzzle(&self) -> bool {
        self.queue.puzzles > 0
    }

    /// Reads a little more. Returns false at the end, or if nothing came within `patience`.
    fn step(&mut self, wanted: usize, patience: Option<Duration>) -> bool {
        let Some(source) = &mut self.current else { return self.open_next() };
        if !source.is_ready(patience.unwrap_or(PAUSE)) {
            if patience.is_some() {
                return false;
            }
            let before = self.queue.items.len();
            source.pause(&mut self.queue);
            if self.queue.items.len() > before {
                return true;
            }
        }
        if !source.step(&mut self.queue, wanted) {
            self.finished_bytes += source.bytes.read;
            self.current = None;
        }
        true
    }

    fn open_next(&mut self) -> bool {
        let Some(argument) = self.arguments.get(self.opened) else { return false };
        self.opened += 1;
        match open(argument, self.opened, self.options) {
            Ok((name, stream)) => {
                // Names are few, and live as long as any record that cites them.
                self.queue.source = name.leak();
                self.current =
                    Some(Source::new(stream, self.options, self.column.clone(), &self.queue));
            }
            Err(message) => self.queue.fault(Fault::of_input(message)),
        }
        true
    }

    fn estimate_total(&self) {
        let unread =
            |source: &Source| source.bytes.read.saturating_sub(source.bytes.pending().len() as u64);
        let read = self.finished_bytes + self.current.as_ref().map_or(0, unread);
        if self.current.is_none() && self.opened == self.arguments.len() {
            self.progress.set_total(self.queue.records);
        } else if let Some(total) = self.total_bytes.filter(|_| read > 0) {
            self.progress
                .set_total((self.queue.records as f64 * total as f64 / read as f64) as u64);
        }
    }
}

/// The name and the bytes of the argument with this number.
fn open(argument: &OsStr, number: usize, options: ReadOptions) -> Result<(String, Stream), String> {
    if argument == "-" {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            terminal::report(format_args!(
                "Waiting for a puzzle: type or paste one, and end with {end}."
            ));
        }
        return Ok(("<stdin>".to_owned(), Stream::Stdin));
    }
    let name = argument.to_string_lossy();
    let error = match File::open(argument) {
        Ok(file) if !file.metadata().is_ok_and(|file| file.is_dir()) => {
            return Ok((name.into_owned(), Stream::File(file)));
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
    let is_text = match text::read(&name, options).next() {
        Some(Ok(_)) => true,
        Some(Err(_)) => !looks_like_a_path || name.contains("://"),
        None => name.trim_start().starts_with(['{', '[', '<']) || name.contains("://"),
    };
    if is_text {
        return Ok((format!("<argument {number}>"), Stream::Text(name.into_owned().into_bytes())));
    }
    Err(match error.kind() {
        io::ErrorKind::NotFound => format!("{name}: no such file, and it is no puzzle either"),
        _ => format!("cannot read {name}: {error}"),
    })
}
