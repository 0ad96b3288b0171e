//! Lines of text. A link, word or section with a signature goes to its format, and all else to
//! the core's tolerant reader.

use std::collections::VecDeque;

use sudoku_core::Puzzle;
use sudoku_core::text::{self, ReadOptions};

use super::formats::{End, FORMATS, Format, Signature, decoded_link, with_plus_signs};
use super::limits::{MAX_LINE, SHORTEST_PUZZLE};
use super::raw_record::RawRecord;
use super::remarks::Remarks;
use crate::error::ReadError;
use crate::record::{Note, Record};

pub type Found = Result<Record, ReadError>;

/// All that a text holds, such as one field of CSV, JSON or XML.
pub fn read(text: &str, options: ReadOptions) -> VecDeque<Found> {
    if options == ReadOptions::default()
        && let Ok(cells) = text.as_bytes().try_into()
        && let Some(bare) = RawRecord::bare(cells, 1)
    {
        return [Ok(bare.finish())].into();
    }
    let mut lines = Lines::new(options);
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        lines.push(number, line);
    }
    lines.finish();
    lines.ready
}

#[derive(Debug)]
pub struct Lines {
    pub ready: VecDeque<Found>,
    options: ReadOptions,
    tolerant: text::Reader,
    section: Option<Section>,
    remarks: Remarks,
}

/// The lines so far of a format that takes several.
#[derive(Debug)]
struct Section {
    format: &'static Format,
    first_line: u64,
    text: String,
    /// How many of its elements are open.
    depth: isize,
}

impl Lines {
    pub fn new(options: ReadOptions) -> Self {
        let (tolerant, remarks) = (text::Reader::new(options), Remarks::default());
        Self { ready: VecDeque::new(), options, tolerant, section: None, remarks }
    }

    pub fn is_in_section(&self) -> bool {
        self.section.is_some()
    }

    pub fn push(&mut self, number: u64, line: &str) {
        if let Some(Section { format, .. }) = self.section
            && let Signature::Section(_, End::Before(is_past), _) = format.signature
            && is_past(line)
        {
            self.end_section();
        }
        // Every signature has a letter, and the lines of most long lists have none.
        let has_letters = line.bytes().fold(false, |any, byte| any | byte.is_ascii_alphabetic());
        if self.section.is_none() && has_letters {
            let opens = |format: &&Format| matches!(format.signature, Signature::Section(opens, ..) if opens(line));
            let format = FORMATS.iter().find(opens).filter(|_| !self.tolerant.ignores(line));
            self.section = format.map(|format| Section {
                format,
                first_line: number,
                text: String::new(),
                depth: 0,
            });
        }
        match self.section.as_mut().map(|section| section.add(line)) {
            Some(true) => self.end_section(),
            Some(false) => {}
            None if has_letters => self.push_words(number, line),
            None => self.push_plain(number, line),
        }
    }

    /// Passes on a grid that only waits to see what follows it.
    pub fn pause(&mut self) {
        self.tolerant.pause();
        self.collect(0);
    }

    /// Gives a record that is ready the notes on the lines after it.
    pub fn annotate(&mut self) {
        if let Some(Ok(record)) = self.ready.back_mut() {
            self.remarks.end(Some(record));
        }
    }

    /// Ends the text. Another may follow.
    pub fn finish(&mut self) {
        self.end_section();
        self.tolerant.finish();
        self.collect(0);
        let last = self.ready.iter_mut().flatten().last();
        if let Some(line) = self.remarks.end(last)
            && !self
                .ready
                .iter()
                .any(|found| found.as_ref().is_err_and(|it| it.line() == Some(line)))
        {
            self.ready
                .push_back(Err(ReadError::at(line, "this link is in no coding that is known")));
        }
    }

    fn end_section(&mut self) {
        let Some(Section { format, first_line, text, .. }) = self.section.take() else { return };
        let Signature::Section(_, _, read) = format.signature else { return };
        let outcomes = read(&text, self.options);
        if outcomes.is_empty() {
            return (first_line..)
                .zip(text.lines())
                .for_each(|(at, line)| self.push_words(at, line));
        }
        for outcome in outcomes {
            self.add(format.finish(outcome, first_line, self.options), false);
        }
    }

    fn push_words(&mut self, number: u64, line: &str) {
        let parts_words = |byte: &u8| !byte.is_ascii_graphic() || b"\"'`<>()[]|".contains(byte);
        // The ID of a small puzzle in Solo is shorter than its cells.
        let may_be_signed = |word: &&[u8]| {
            word.len() >= SHORTEST_PUZZLE || word.iter().any(|byte| b":#".contains(byte))
        };
        let line = &*with_plus_signs(line);
        let words = line.as_bytes().split(parts_words).filter(may_be_signed);
        let (mut found, mut rest, mut taken) = (Vec::new(), String::new(), 0);
        for word in words {
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            let word = &line[start..start + word.len()];
            let decoded = decoded_link(word);
            let read = |format: &Format| {
                Some(format.finish(format.read_word(&decoded, self.options)?, number, self.options))
            };
            let signed = FORMATS.iter().find_map(read);
            if signed.is_some() || decoded != word {
                rest += &line[taken..start];
                rest += if signed.is_some() { " " } else { &decoded };
                taken = start + word.len();
            }
            found.extend(signed);
        }
        if taken == 0 || self.tolerant.ignores(line) {
            return self.push_plain(number, line);
        }
        rest += &line[taken..];
        if found.is_empty() {
            return self.push_plain(number, &rest);
        }
        let beside: Vec<Record> =
            text::read(&rest, self.options).flatten().map(Record::from).collect();
        if self.options.field.is_some() && !beside.is_empty() {
            return self.push_plain(number, line);
        }
        self.remarks.scan(number, &rest, || false);
        found.extend(beside.into_iter().map(|record| Ok(Record { line: number, ..record })));
        merge(found).into_iter().for_each(|found| self.add(found, true));
    }

    fn push_plain(&mut self, number: u64, line: &str) {
        self.remarks.scan(number, line, || self.tolerant.ignores(line));
        self.tolerant.push_line(number, line);
        self.collect(number);
    }

    /// Adds what a format read, after all that stood before it and with the title above it.
    fn add(&mut self, mut found: Found, is_one_line: bool) {
        let givens = found.as_ref().ok().map(|record| record.position.givens());
        let title = self.tolerant.push_foreign(givens, is_one_line);
        self.collect(0);
        if let Ok(record) = &mut found {
            record.title =
                record.title.take().or(title.filter(|title| !title.starts_with(['<', '\\'])));
            self.remarks.attach(record, false);
        }
        self.ready.push_back(found);
    }

    /// Takes what the tolerant reader has ready, now that it has seen this line.
    fn collect(&mut self, line: u64) {
        while let Some(found) = self.tolerant.pop() {
            let mut found = found.map(Record::from).map_err(ReadError::from_text);
            if let Ok(record) = &mut found {
                let is_drawn = record.line != line;
                self.remarks.attach(record, is_drawn);
            }
            self.ready.push_back(found);
        }
    }
}

/// The records of one line, without a solution or a second copy of a puzzle. Beside a puzzle, a
/// link that cannot be read is only its source.
fn merge(found: Vec<Found>) -> Vec<Found> {
    let (mut records, mut errors) = (Vec::<Record>::new(), Vec::new());
    for found in found {
        let record = match found {
            Ok(record) => record,
            Err(error) => {
                errors.push(error);
                continue;
            }
        };
        let position = &record.position;
        // Killers have the same givens: none.
        let is_rival = |last: &Record| {
            let both = [last.position.rules(), position.rules()];
            both[0] != both[1] && !both.iter().any(|rules| rules.is_classic())
        };
        match records.last_mut() {
            Some(last) if is_rival(last) => records.push(record),
            Some(last) if last.position.givens() == position.givens() => {
                let is_bare = last.position == last.position.givens().clone().into();
                if is_bare || last.position.rules().is_classic() && !position.rules().is_classic() {
                    *last = record;
                }
            }
            Some(_) if position.givens().is_full() => {}
            _ => records.push(record),
        }
    }
    let Some(first) = records.first_mut() else { return errors.into_iter().map(Err).collect() };
    let note = |error: &ReadError| Note::UnreadRule(error.message().to_owned());
    first.notes.extend(errors.iter().map(note));
    records.into_iter().map(Ok).collect()
}

impl Section {
    /// Adds a line, and returns whether it is the last.
    fn add(&mut self, line: &str) -> bool {
        self.text.extend([line, "\n"]);
        let is_last = match self.format.signature {
            Signature::Section(_, End::With(closes), _) => closes(line),
            Signature::Section(_, End::Tag(name), _) => {
                let line = line.to_ascii_lowercase();
                let count = |start| line.matches(&format!("{start}{name}")).count() as isize;
                self.depth += count("<") - count("</");
                self.depth <= 0
            }
            _ => false,
        };
        is_last || self.text.len() > MAX_LINE
    }
}
