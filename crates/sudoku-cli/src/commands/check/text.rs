//! A diagnosis for the terminal.

use sudoku_api::{CheckAnswer, NamedClue, Status, VariantFindings};
use sudoku_core::text::{Symbols, draw_candidates};
use sudoku_core::{Cell, Puzzle};
use sudoku_render::pattern::capitalized;

use crate::draw;
use crate::terminal::{ERROR, Palette};

/// The most repairs that text shows.
const REPAIRS_SHOWN: usize = 5;
/// The most clashes or cells that text lists. The board marks them all.
const LISTED: usize = 24;

/// The headline, the board with the trouble marked, the evidence and what to do.
pub fn report(answer: &CheckAnswer, symbols: Symbols, palette: Palette) -> String {
    let mut lines = vec![answer.headline()];
    lines.extend(answer.caveat.map(|caveat| capitalized(caveat) + "."));
    let marked = answer.marked_cells();
    if let Some(digits) = answer.variant.as_ref().and_then(|variant| variant.digits.as_ref()) {
        lines.push("Each cell has these digits in some solution:".to_owned());
        lines.push(draw_candidates(digits, symbols).trim_end().to_owned());
    } else if !marked.is_empty() {
        let shows_work = answer.status == Status::Unique || answer.variant.is_some();
        let grid = if shows_work { answer.puzzle.filled() } else { answer.puzzle.givens().clone() };
        let style = |cell| marked.contains(&cell).then_some(ERROR);
        lines.push(
            draw::board(&grid, answer.puzzle.rules(), symbols, palette, style)
                .trim_end()
                .to_owned(),
        );
    }
    lines.extend(evidence(answer));
    lines.extend(answer.variant.iter().flat_map(about_clues));
    lines.extend(advice(answer));
    if !answer.complete {
        lines.push("The work budget ran out, so this may not be all; --budget allows more.".into());
    }
    lines.join("\n") + "\n"
}

fn evidence(answer: &CheckAnswer) -> Vec<String> {
    match answer.status {
        Status::Invalid => shortened(answer.clash_texts(), LISTED),
        Status::NoSolution if !answer.conflict.is_empty() => {
            vec![format!("In conflict: {}", shortened(answer.conflict_texts(), LISTED).join(" "))]
        }
        Status::Multiple => {
            let named = shortened(answer.differing.iter().map(Cell::to_string), LISTED);
            vec![format!("They differ in: {}", named.join(" "))]
        }
        _ => answer.mistake_texts().collect(),
    }
}

fn about_clues(variant: &VariantFindings) -> Vec<String> {
    let mut lines = shortened(variant.broken.iter().map(|it| it.text.clone()), LISTED);
    let named = |clues: &[NamedClue]| clues.iter().map(|it| it.text.clone()).collect::<Vec<_>>();
    let givens: Vec<_> =
        variant.spare_givens.iter().map(|it| format!("the given {}", it.cell)).collect();
    let lists = [
        ("Clues in conflict:", named(&variant.conflict_clues)),
        ("Any one of these could go:", [named(&variant.spare_clues), givens].concat()),
    ];
    for (heading, items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        lines.push(heading.to_owned());
        lines.extend(shortened(items.into_iter(), LISTED).iter().map(|it| format!("  {it}")));
    }
    lines
}

fn advice(answer: &CheckAnswer) -> Vec<String> {
    let has_work = answer.puzzle.entries().is_some()
        || answer.puzzle.marks().or(answer.puzzle.notes()).is_some();
    if answer.status == Status::Unique {
        let line = match answer.mistakes.first() {
            None if has_work && answer.puzzle.filled().is_full() => "Solved, with no mistake.",
            None if has_work => "No mistake so far.",
            Some(mistake) if mistake.right.is_none() => "--reveal names the right digits.",
            _ => return Vec::new(),
        };
        return vec![line.to_owned()];
    }
    let mut lines = Vec::new();
    if !answer.repairs.is_empty() {
        let (count, plural) =
            (answer.repairs.len(), if answer.repairs.len() == 1 { "" } else { "s" });
        lines.push(format!(
            "{count} single edit{plural} would make it proper, the likeliest first:"
        ));
        let shown = shortened(answer.repair_texts(), REPAIRS_SHOWN);
        lines.extend(shown.iter().map(|repair| format!("  {repair}")));
    } else if answer.complete {
        let edit = if answer.variant.is_some() { "edit of the givens" } else { "edit" };
        lines.push(format!("No single {edit} would make it proper."));
    }
    if has_work {
        lines.push("Entries and marks can be judged only in a proper puzzle.".into());
    }
    lines
}

fn shortened(items: impl ExactSizeIterator<Item = String>, most: usize) -> Vec<String> {
    let rest = items.len().saturating_sub(most);
    let more = (rest > 0).then(|| format!("and {rest} more, which --format json lists"));
    items.take(most).chain(more).collect()
}
