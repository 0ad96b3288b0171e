//! Ratings as lines, and as a summary for people.

use sudoku_core::{Puzzle, Verdict};
use sudoku_techniques::{RatedPath, RatedStep, Rating};

use super::{Report, Score};
use crate::batch::Reply;
use crate::input::Record;
use crate::json;

pub(super) fn write_line(record: &Record, report: &Report, reply: &mut Reply) {
    write!(reply, "{}", record.puzzle.symbols.line(record.puzzle.position.givens()));
    match &report.score {
        Score::Rated(ratings, _) => write!(reply, " ED={ratings}"),
        Score::AboveCap(cap) => write!(reply, " ED>{cap}"),
        Score::BudgetSpent(_) => write!(reply, " unknown"),
        Score::OffScale => {}
    }
    writeln!(reply, " {}", report.level);
}

pub(super) fn write_improper_line(record: &Record, verdict: &Verdict, reply: &mut Reply) {
    writeln!(
        reply,
        "{} {}",
        record.puzzle.symbols.line(record.puzzle.position.givens()),
        json::status(verdict)
    );
}

pub(super) fn write_summary(record: &Record, report: &Report, with_steps: bool, reply: &mut Reply) {
    writeln!(reply, "Puzzle   {}", record.puzzle.symbols.line(record.puzzle.position.givens()));
    if let Some(form) = &report.form {
        writeln!(reply, "Minlex   {form}");
    }
    writeln!(reply, "Level    {}", report.level);
    match &report.score {
        Score::Rated(ratings, _) => writeln!(reply, "Rating   ED={ratings}"),
        Score::AboveCap(cap) => writeln!(reply, "Rating   ED>{cap}"),
        Score::BudgetSpent(least) => writeln!(reply, "Rating   unknown, at least {least}"),
        Score::OffScale => {}
    }
    let Score::Rated(_, Some(path)) = &report.score else { return };
    let Some(hardest) = path.hardest() else { return };
    let number = path.steps.iter().take_while(|&step| step != hardest).count() + 1;
    writeln!(reply, "Hardest  step {number} of {}, {hardest}", path.steps.len());
    writeln!(reply, "Techniques");
    for Usage { technique, count, lowest, highest } in usages(path) {
        let range =
            if lowest == highest { lowest.to_string() } else { format!("{lowest}-{highest}") };
        writeln!(reply, "{count:>5} × {technique:<29} {range}");
    }
    if with_steps {
        writeln!(reply, "Steps");
        for (number, step) in (1..).zip(&path.steps) {
            writeln!(reply, "{number:>5}  {step}");
        }
    }
}

/// How often a path uses a technique, and at what ratings.
struct Usage {
    technique: &'static str,
    count: usize,
    lowest: Rating,
    highest: Rating,
}

/// The easiest first.
fn usages(path: &RatedPath) -> Vec<Usage> {
    let mut steps: Vec<&RatedStep> = path.steps.iter().collect();
    steps.sort_by_key(|step| (step.technique, step.rating));
    let groups = steps.chunk_by(|a, b| a.technique == b.technique);
    let mut usages: Vec<_> = groups
        .map(|group| Usage {
            technique: group[0].technique,
            count: group.len(),
            lowest: group[0].rating,
            highest: group[group.len() - 1].rating,
        })
        .collect();
    usages.sort_by_key(|usage| (usage.highest, usage.lowest));
    usages
}
