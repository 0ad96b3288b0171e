//! Takes JSON from the input one record at a time.

use sudoku_core::text::ReadOptions;

use super::context::Context;
use super::cut::{self, Start, TOO_LARGE};
use super::search::{self, Expect};
use crate::read::bytes::Bytes;
use crate::read::encoding::decode;
use crate::read::keys;
use crate::read::limits::{MAX_LINE, MAX_RECORD};
use crate::read::queue::Queue;

const SPACE: &[u8] = b" \t\r\n";

/// The arrays and the large objects that are open.
#[derive(Debug)]
pub struct Stream {
    open: Vec<Container>,
    /// The line of the large object that should hold a puzzle, its depth, and the records before it.
    awaited: Option<(u64, usize, u64)>,
}

#[derive(Debug)]
enum Container {
    /// A list of records; `None` if they are solutions.
    Array(Context, Option<Expect>),
    /// An object too large to hold, after one of its members.
    Object(Context),
}

impl Stream {
    /// Starts on the next line, if JSON records start there. `end_text` runs before any is queued.
    pub fn begin(
        bytes: &mut Bytes,
        options: ReadOptions,
        queue: &mut Queue,
        end_text: impl FnOnce(&mut Queue),
    ) -> Option<Self> {
        let start = cut::starts(bytes)?;
        let (mut stream, context) =
            (Self { open: Vec::new(), awaited: None }, Context::new(options));
        if let Start::Wrapped(offset) = start {
            // Source code may have other objects, and ones that are not JSON.
            let length = cut::value_length(bytes, offset, MAX_LINE).ok()?;
            let text = decode(&bytes.pending()[offset..offset + length]);
            let mut trial = Queue::default();
            search::read(&text, bytes.line, &context, Expect::Nothing, &mut trial);
            if trial.puzzles == 0 && !search::is_signed(&text) {
                return None;
            }
            bytes.consume(offset);
        }
        end_text(queue);
        bytes.skip(b" \t");
        if start == Start::Array {
            bytes.consume(1);
            stream.open.push(Container::Array(context, Some(Expect::Puzzle)));
        } else {
            stream.read_value(bytes, &context, Some(Expect::Puzzle), queue);
        }
        Some(stream)
    }

    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Reads the next element of an array, or the next members of a large object.
    pub fn step(&mut self, bytes: &mut Bytes, queue: &mut Queue) {
        let is_array = matches!(self.open.last(), Some(Container::Array(..)));
        bytes.skip(if is_array { b" \t\r\n," } else { SPACE });
        let Some(&next) = bytes.pending().first() else { return };
        match (self.open.pop(), next) {
            (Some(Container::Array(..)), b']') | (Some(Container::Object(_)), b'}') => {
                bytes.consume(1)
            }
            (Some(Container::Array(context, expect)), _) => {
                self.open.push(Container::Array(context.clone(), expect));
                self.read_value(bytes, &context, expect, queue);
            }
            (Some(Container::Object(context)), b',') => {
                // The members that are left make an object of their own.
                bytes.replace_next(b'{');
                self.read_value(bytes, &context, Some(Expect::Afterthought), queue);
            }
            _ => queue.refuse(bytes.line, "this JSON is broken: expected `,` or `}`"),
        }
        if let Some((line, _, before)) =
            self.awaited.take_if(|(_, depth, _)| self.open.len() <= *depth)
            && queue.records == before
        {
            queue.refuse(line, "this JSON record holds no puzzle");
        }
    }

    fn read_value(
        &mut self,
        bytes: &mut Bytes,
        context: &Context,
        expect: Option<Expect>,
        queue: &mut Queue,
    ) {
        let (line, depth, before) = (bytes.line, self.open.len(), queue.records);
        let length = match cut::value_length(bytes, 0, MAX_LINE) {
            Err(TOO_LARGE) if expect.is_some() && self.enter(bytes, context, queue) => {
                self.awaited = self
                    .awaited
                    .or((expect == Some(Expect::Puzzle)).then_some((line, depth, before)));
                return;
            }
            Err(TOO_LARGE) => cut::value_length(bytes, 0, MAX_RECORD),
            length => length,
        };
        match length {
            Ok(length) => {
                if let Some(expect) = expect {
                    search::read(&decode(&bytes.pending()[..length]), line, context, expect, queue);
                }
                bytes.consume(length);
            }
            Err(cause) => {
                queue.refuse(line, format!("{cause}; the rest of {} is not read", queue.name));
                bytes.abandon();
                self.open.clear();
            }
        }
    }

    /// Reads a large object up to the member that makes it so, and enters that. Returns false,
    /// having taken nothing, if the object is itself one record.
    fn enter(&mut self, bytes: &mut Bytes, context: &Context, queue: &mut Queue) -> bool {
        let text = &bytes.pending()[..MAX_LINE];
        let Some(member) = cut::last_member(text).filter(|_| self.open.len() < cut::MAX_DEPTH)
        else {
            return false;
        };
        let head = format!("{}}}", decode(&text[..member.after_previous]));
        let Some(inner) = search::context_of_collection(&head, context) else { return false };
        let key = decode(&text[member.key]);
        let key = key.trim().trim_matches('"');
        let expect = match keys::puzzle_rank(key) {
            _ if keys::is_solution(key) => None,
            Some(_) => Some(Expect::Puzzle),
            None => Some(Expect::Nothing),
        };
        let value = &text[member.value..];
        let is_list = value.starts_with(b"[") && cut::opens_records(value) == Some(true);
        if !is_list && !value.starts_with(b"{") && member.after_previous == 1 {
            return false;
        }
        search::read(&head, bytes.line, context, Expect::Nothing, queue);
        self.open.push(Container::Object(inner.clone()));
        if is_list {
            bytes.consume(member.value + 1);
            self.open.push(Container::Array(inner, expect));
        } else if member.after_previous == 1 {
            bytes.consume(member.value);
            self.read_value(bytes, &inner, expect.map(|_| Expect::Nothing), queue);
        } else {
            bytes.consume(member.after_previous);
        }
        true
    }
}
