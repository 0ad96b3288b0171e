//! Puts what was found into records: joins titles, sections and a player's work to their puzzle,
//! and tells a title from a line that should have been a puzzle.

use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use core::mem;

use super::cells::Reading;
use super::error::ParseError;
use super::line::{Line, find};
use super::reading::Record;
use super::work::{Move, extends, names_progress, names_start};
use crate::{Grid, PencilMarks, Position, Puzzle};

const MAX_TITLE: usize = 200;

/// First words that make a line a heading wherever it stands.
const HEADINGS: [&str; 22] = [
    "puzzle",
    "puzzles",
    "grid",
    "sudoku",
    "board",
    "game",
    "level",
    "set",
    "page",
    "no",
    "total",
    "solution",
    "simple",
    "easy",
    "medium",
    "moderate",
    "hard",
    "expert",
    "master",
    "extreme",
    "evil",
    "diabolical",
];

/// What `solve` prints in place of a solution.
const VERDICTS: [&str; 5] = ["none", "multiple", "invalid", "unknown", "error"];

/// How a puzzle was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    OneLine,
    Rows,
    /// Rows in the starred frame of Simple Sudoku.
    StarredRows,
}

/// The part of a SadMan file that is being read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Section {
    #[default]
    None,
    Puzzle,
    State,
    Other,
}

#[derive(Debug, Default)]
pub(super) struct Sequence {
    pub ready: VecDeque<Result<Record, ParseError>>,
    /// The last puzzle, while its progress or pencil marks may yet follow.
    held: Option<(Record, Form)>,
    /// A grid that adds digits to the held one: its progress if pencil marks follow, as they do in
    /// HoDoKu's saves, and otherwise the next puzzle.
    sequel: Option<Record>,
    /// Whether the last grid was the second of a Simple Sudoku paste.
    has_starred_progress: bool,
    /// The last puzzle's givens, for recognising its solution.
    previous: Option<Grid>,
    title: Option<String>,
    section: Section,
    /// Whether the last line was a whole puzzle.
    in_list: bool,
    /// Whether that puzzle had a title, in which case the next text is likely a title too.
    was_titled: bool,
    /// Text inside a list: an unreadable record, unless it turns out to be a title or a closing remark.
    stray: Option<ParseError>,
}

impl Sequence {
    /// Whether lines are in a section that holds no puzzle.
    pub fn is_skipping(&self) -> bool {
        self.section == Section::Other
    }

    /// Takes a line such as `[Puzzle]`; false if it is none.
    pub fn open_section(&mut self, name: &[u8]) -> bool {
        self.section = match self.section {
            _ if name.eq_ignore_ascii_case(b"puzzle") => Section::Puzzle,
            Section::None => return false,
            _ if name.eq_ignore_ascii_case(b"state") => Section::State,
            _ => Section::Other,
        };
        true
    }

    pub fn gap(&mut self) {
        self.in_list = false;
    }

    pub fn set_title(&mut self, text: &str) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let text = text.strip_suffix(':').unwrap_or(text);
        self.title = (!text.is_empty()).then(|| text.chars().take(MAX_TITLE).collect());
    }

    /// Takes a line that holds no cells.
    pub fn text(&mut self, line: &Line) {
        let text = line.source.trim();
        let is_verdict = VERDICTS.contains(&text);
        let is_next_title = self.was_titled && !text.starts_with(|c: char| c.is_ascii_lowercase())
            || self.held.is_some() && names_progress(text);
        self.was_titled &= !is_verdict;
        if is_verdict || (self.in_list && !is_heading(text) && !is_next_title) {
            self.flush();
            self.stray = Some(line.error(line.trimmed(), "this line holds no puzzle"));
        } else {
            self.in_list = false;
        }
        if is_verdict {
            self.flush();
        } else if !text.starts_with("```") {
            self.set_title(text);
        }
    }

    /// Takes a record that another reader found, and returns its title.
    pub fn foreign(&mut self, givens: Option<&Grid>, form: Form) -> Option<String> {
        let title = self.take_title(form, givens.is_some());
        self.flush();
        self.previous = givens.cloned();
        title
    }

    /// The title of the record that starts now. Text that is no title is reported first.
    fn take_title(&mut self, form: Form, is_read: bool) -> Option<String> {
        if form != Form::OneLine && is_read {
            self.stray = None;
        }
        let title = self.title.take().filter(|_| self.stray.is_none());
        self.in_list = form == Form::OneLine;
        self.was_titled = false;
        if self.stray.is_some() {
            self.flush();
        }
        self.was_titled = title.is_some();
        title
    }

    /// Takes a puzzle that stands on one line, perhaps beside a label.
    pub fn found_on_line(&mut self, line: &Line, reading: Result<Reading, ParseError>) {
        if !reading.as_ref().is_ok_and(|it| self.is_solution(&line.source, it)) {
            let label = line.source.split(|c: char| c.is_ascii_digit() || c == '.').next();
            self.add(line.number, Form::OneLine, label.unwrap_or_default(), reading);
        }
    }

    pub fn found(&mut self, line: u64, form: Form, reading: Result<Reading, ParseError>) {
        self.add(line, form, "", reading);
    }

    fn add(&mut self, line: u64, form: Form, label: &str, reading: Result<Reading, ParseError>) {
        let title = self.take_title(form, reading.is_ok());
        let Reading { position, symbols, doubt } = match reading {
            Ok(reading) if title.as_ref().is_some_and(|it| self.is_solution(it, &reading)) => {
                return;
            }
            Ok(reading) => reading,
            Err(error) => return self.fault(error),
        };
        if self.section == Section::State {
            self.section = Section::Puzzle;
            return self.add_state(line, &position);
        }
        let says = |test: fn(&str) -> bool| test(label) || title.as_deref().is_some_and(test);
        let (is_start, is_progress) = (says(names_start), says(names_progress));
        let record = Record { position, symbols, title, line, doubt };
        let Some(record) = self.add_work(record, form, is_progress) else { return };
        self.flush();
        self.previous = Some(record.position.givens().clone());
        self.held = Some((record, form));
        if form == Form::OneLine && self.section == Section::None && !is_start {
            self.flush();
        }
    }

    /// Takes a move of Simple Sudoku; false unless it follows a drawn grid.
    pub fn make_move(&mut self, made: Move, line: &Line) -> bool {
        let Some((record, Form::Rows | Form::StarredRows)) = &mut self.held else { return false };
        match made.made_on(&record.position) {
            Some(position) => record.position = position,
            None => {
                self.held = None;
                self.fault(line.error(line.trimmed(), "this move is not on a blank of its grid"));
            }
        }
        true
    }

    /// Passes on whatever was waiting for the lines after it.
    pub fn flush(&mut self) {
        self.ready.extend(self.held.take().map(|(record, _)| Ok(record)));
        self.ready.extend(self.sequel.take().map(Ok));
        self.ready.extend(self.stray.take().filter(|_| !self.was_titled).map(Err));
    }

    fn fault(&mut self, error: ParseError) {
        self.flush();
        self.previous = None;
        self.ready.push_back(Err(error));
    }

    /// Whether a grid solves the puzzle before it, and its title or its own line says so.
    fn is_solution(&self, label: &str, reading: &Reading) -> bool {
        let grid = reading.position.givens();
        let solves = |puzzle: &Grid| !puzzle.is_full() && extends(grid, puzzle);
        grid.is_full() && self.previous.as_ref().is_some_and(solves) && {
            let label = label.to_ascii_lowercase();
            ["solution", "solved", "answer"].iter().any(|word| label.contains(word))
        }
    }

    fn add_state(&mut self, line: u64, state: &Position) {
        let Some((record, _)) = &mut self.held else { return };
        match record.position.clone().with_entries(state.givens()) {
            Ok(position) => record.position = position,
            Err(error) => {
                self.held = None;
                let message = format!("this state does not belong to its puzzle: {error}");
                self.fault(ParseError::new(line, 0, "", 0..0, message));
            }
        }
    }

    /// Takes a grid as the progress or the pencil marks of the puzzle before it, or gives it back.
    fn add_work(&mut self, work: Record, form: Form, is_progress: bool) -> Option<Record> {
        // Near the end of a game, pencil marks look like a full grid.
        let is_third = (self.sequel.is_some() || mem::take(&mut self.has_starred_progress))
            && work.title.is_none()
            && form != Form::OneLine;
        let marks = work.position.starting_candidates().cloned().or_else(|| {
            let digits = work.position.givens();
            (is_third && digits.is_full()).then(|| PencilMarks::allowed_by(digits))
        });
        if self.sequel.is_some() && marks.is_none() {
            let sequel = self.sequel.take();
            self.ready.extend(self.held.take().map(|(record, _)| Ok(record)));
            self.held = sequel.map(|record| (record, Form::Rows));
        }
        let Some((held, held_form)) = &mut self.held else { return Some(work) };
        let (position, digits) = (&held.position, work.position.givens());
        let sequel = self.sequel.as_ref().map(|sequel| sequel.position.givens());
        let is_open = position.marks().is_none() && position.starting_candidates().is_none();
        let is_starred = *held_form == Form::StarredRows && form == Form::StarredRows;
        let is_drawn = form != Form::OneLine && *held_form != Form::OneLine;
        // Titles such as `Easy` or `Puzzle 2` belong to a series, and others describe a game.
        let is_series = work.title.as_deref().is_some_and(is_numbered_or_heading) && !is_progress;
        if !is_open
            || is_series
            || !(is_drawn || is_progress || form != Form::OneLine && work.title.is_none())
            || !(is_starred || position.givens().clue_count() > 0)
            || !extends(digits, sequel.unwrap_or(&position.filled()))
            || work.position.marks().is_some()
        {
            return Some(work);
        }
        let is_described = work.title.is_some() && !digits.is_full() && digits != position.givens();
        let joined = match marks {
            Some(marks) => sequel
                .map_or_else(|| Ok(position.clone()), |it| position.clone().with_entries(it))
                .and_then(|begun| begun.with_marks(marks)),
            None if is_progress || is_described || is_starred && position.entries().is_none() => {
                self.has_starred_progress = is_starred;
                position.clone().with_entries(&work.position.filled())
            }
            // A starred frame after any other grid starts a paste of its own.
            None if form == Form::StarredRows => return Some(work),
            None if work.title.is_none() && is_drawn && position.entries().is_none() => {
                self.previous = Some(digits.clone());
                self.sequel = Some(work);
                return None;
            }
            None => return Some(work),
        };
        let Ok(joined) = joined else { return Some(work) };
        (held.position, self.sequel) = (joined, None);
        None
    }
}

/// Whether a title is of the kind that tells the puzzles of a collection apart.
fn is_numbered_or_heading(title: &str) -> bool {
    starts_as_heading(title) || title.contains(|c: char| c.is_ascii_digit())
}

fn starts_as_heading(text: &str) -> bool {
    let first = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(first))
}

/// Whether text is plainly a heading or a remark: `Easy puzzles`, `Rating: 2.6`, `== Week 2 ==`.
fn is_heading(text: &str) -> bool {
    starts_as_heading(text)
        || text.ends_with(':')
        || text.starts_with(['[', '*', '-', '`'])
        || text.contains('=')
        || find(text.as_bytes(), b": ").is_some()
}
