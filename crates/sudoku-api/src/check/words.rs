//! A diagnosis in words, with digits in the puzzle's own symbols.

use sudoku_core::{Clash, Puzzle, Symmetry};

use super::answer::{CheckAnswer, FoundMistake, SuggestedRepair};
use crate::Status;

impl CheckAnswer {
    /// The status and its cause, such as `multiple: 26 solutions, which differ in 40 cells`.
    pub fn headline(&self) -> String {
        let summary = match self.status {
            Status::Unique if let Some(variant) = &self.variant => {
                let spare = variant.spare_givens.len() + variant.spare_clues.len();
                let need = match (spare, self.complete) {
                    (0, true) => "all needed".to_owned(),
                    (0, false) => "perhaps all needed".to_owned(),
                    _ => format!("of which {spare} could each go"),
                };
                let clues = counted(self.puzzle.rules().clues().len(), "clue");
                format!("a proper puzzle with {} and {clues}, {need}", counted(self.clues, "given"))
            }
            Status::Unique => {
                let symmetry = match self.symmetry {
                    Symmetry::None => "no symmetry".to_owned(),
                    symmetry => format!("{symmetry} symmetry"),
                };
                let minimality = match (self.spare, self.minimal) {
                    (Some(cell), _) => format!("not minimal ({cell} could go)"),
                    (None, Some(_)) => "minimal".to_owned(),
                    (None, None) => "perhaps minimal".to_owned(),
                };
                let clues = counted(self.clues, "clue");
                format!("a proper puzzle with {clues}, {symmetry}, {minimality}")
            }
            Status::Invalid if self.clashes.is_empty() => "the givens break a rule".to_owned(),
            Status::Invalid if self.clashes.len() == 1 => "two givens clash".to_owned(),
            Status::Invalid => format!("{} pairs of givens clash", self.clashes.len()),
            Status::NoSolution => {
                let givens = self.puzzle.givens();
                let all_given = self.conflict.iter().all(|&cell| givens.get(cell).is_some());
                let what = counted(self.conflict.len(), if all_given { "given" } else { "cell" });
                let clues = self.variant.as_ref().map_or(0, |it| it.conflict_clues.len());
                let what = match (self.conflict.len(), clues) {
                    (0, 0) => return format!("{}: no solution fits these regions", self.status),
                    (0, 1) => {
                        return format!("{}: no solution, as 1 clue cannot be met", self.status);
                    }
                    (_, 0) => what,
                    (0, _) => counted(clues, "clue"),
                    _ => format!("{what} and {}", counted(clues, "clue")),
                };
                format!("no solution, as {what} cannot stand together")
            }
            Status::Multiple => {
                let count = self.count.map_or("many".to_owned(), |count| count.to_string());
                format!("{count} solutions, which differ in {} cells", self.differing.len())
            }
            _ => "the search reached no verdict".to_owned(),
        };
        format!("{}: {summary}", self.status)
    }

    /// The headline, the first clash, the broken clues, the mistakes and the likeliest repair, on one line.
    pub fn summary(&self) -> String {
        let mut parts = vec![self.headline()];
        parts.extend(self.caveat.map(str::to_owned));
        parts.extend(self.clash_texts().next());
        parts.extend(self.variant.iter().flat_map(|it| &it.broken).map(|it| it.text.clone()));
        parts.extend(self.mistake_texts());
        let repairs = counted(self.repairs.len(), "repair");
        parts.extend(self.repair_texts().next().map(|it| format!("likeliest of {repairs}: {it}")));
        parts.extend((!self.complete).then(|| "the work budget ran out".to_owned()));
        parts.join("; ")
    }

    /// Each clash in words.
    pub fn clash_texts(&self) -> impl ExactSizeIterator<Item = String> {
        self.clashes.iter().map(|&Clash { digit, house, cells: [first, second], .. }| {
            format!("{} is twice in {house}, at {first} and {second}", self.symbols.symbol(digit))
        })
    }

    /// Each cell of the conflict with what the puzzle says of it: `r1c2=5` or `r1c3={57}`.
    pub fn conflict_texts(&self) -> impl ExactSizeIterator<Item = String> {
        let candidates = self.puzzle.starting_candidates();
        self.conflict.iter().map(move |&cell| match self.puzzle.givens().get(cell) {
            Some(digit) => format!("{cell}={}", self.symbols.symbol(digit)),
            None => {
                let digits = candidates.map(|marks| marks.get(cell)).unwrap_or_default();
                format!("{cell}={{{}}}", self.symbols.group(digits))
            }
        })
    }

    /// Each mistake in words.
    pub fn mistake_texts(&self) -> impl ExactSizeIterator<Item = String> {
        self.mistakes.iter().map(|&FoundMistake { cell, entered, right, .. }| {
            let what = match entered {
                Some(digit) => format!("the {} is wrong", self.symbols.symbol(digit)),
                None => "the right candidate was erased".to_owned(),
            };
            let right = right.map(|digit| format!(" (it is {})", self.symbols.symbol(digit)));
            format!("{cell}: {what}{}", right.unwrap_or_default())
        })
    }

    /// Each repair in words.
    pub fn repair_texts(&self) -> impl ExactSizeIterator<Item = String> {
        self.repairs.iter().map(|SuggestedRepair { edit, restores, .. }| {
            let edit = edit.in_symbols(self.symbols);
            match restores {
                Some(symmetry) => format!("{edit} (restores {symmetry} symmetry)"),
                None => edit.to_string(),
            }
        })
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
