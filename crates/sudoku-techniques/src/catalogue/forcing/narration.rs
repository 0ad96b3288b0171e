//! A refutation in plain words and as a picture.

use sudoku_core::Strength;
use sudoku_core::proof::Inference;

use crate::catalogue::chains::eureka_cells;
use crate::catalogue::prelude::*;
use crate::prover::Trail;

pub(super) fn explain<G: Geometry>(
    cache: &PositionCache<G>,
    proof: Vec<Inference>,
    as_chains: bool,
) -> Explanation {
    let [Inference::Refute { candidate: supposed, then }] = &proof[..] else {
        return Explanation::default();
    };
    let text = format!(
        "Suppose {} is {}. Then {}.",
        supposed.cell,
        cache.words.digit(supposed.digit),
        consequences(cache, then)
    );
    let mut explanation =
        Explanation::new(text).mark_cell(supposed.cell, supposed.digit, Role::Pivot);
    // Each true candidate, with the chain that led to it.
    let mut reached = vec![(*supposed, node(cache, *supposed))];
    let mut branches = Vec::new();
    for line in then {
        let (constraint, survivor) = match *line {
            Inference::Single { candidate, by } => (by, Some(candidate)),
            Inference::Empty(constraint) => (constraint, None),
            Inference::Refute { candidate, .. } => {
                explanation = explanation.mark_cell(candidate.cell, candidate.digit, Role::Fin);
                continue;
            }
            _ => continue,
        };
        branches.clear();
        for fallen in Trail::new(cache.board.clone())
            .open_in(constraint)
            .filter(|&member| Some(member) != survivor)
        {
            explanation = explanation.mark_cell(
                fallen.cell,
                fallen.digit,
                if survivor.is_some() { Role::Off } else { Role::Base },
            );
            if let Some((cause, chain)) =
                reached.iter().find(|(cause, _)| clash(cache, *cause, fallen))
            {
                explanation = explanation.link(vec![*cause], vec![fallen], Strength::Weak);
                branches.push(format!("{chain} - {}", node(cache, fallen)));
            }
            if let Some(survivor) = survivor {
                explanation = explanation.link(vec![fallen], vec![survivor], Strength::Strong);
            }
        }
        match (survivor, constraint) {
            (Some(survivor), _) => {
                explanation = explanation.mark_cell(survivor.cell, survivor.digit, Role::On);
                let chain = branches
                    .first()
                    .filter(|_| as_chains)
                    .map(|chain| format!("{chain}={}", node(cache, survivor)));
                reached.push((survivor, chain.unwrap_or_default()));
            }
            (None, Constraint::House(house, _)) => {
                explanation = explanation.houses([house], Role::Base)
            }
            (None, _) => {}
        }
    }
    explanation.notation = as_chains.then(|| branches.join(" | "));
    explanation.proven_by(proof)
}

fn clash<G: Geometry>(cache: &PositionCache<G>, a: Candidate, b: Candidate) -> bool {
    if a.digit == b.digit {
        cache.geometry.peers(a.cell).contains(b.cell)
    } else {
        a.cell == b.cell
    }
}

fn node<G: Geometry>(cache: &PositionCache<G>, candidate: Candidate) -> String {
    format!(
        "({}){}",
        cache.words.run(candidate.digit.into()),
        eureka_cells(G::Cells::of(candidate.cell))
    )
}

fn consequences<G: Geometry>(cache: &PositionCache<G>, lines: &[Inference]) -> String {
    let clause = |(index, line)| clause(cache, line, index + 1 == lines.len());
    let clauses: Vec<String> = lines.iter().enumerate().map(clause).collect();
    match clauses.split_last() {
        Some((last, earlier)) if !earlier.is_empty() => {
            format!("{}; and now {last}", earlier.join("; "))
        }
        _ => clauses.concat(),
    }
}

fn clause<G: Geometry>(cache: &PositionCache<G>, line: &Inference, is_last: bool) -> String {
    let words = cache.words;
    let name = |constraint: &Constraint| match *constraint {
        Constraint::House(house, digit) => format!("the {} of {house}", words.digit(digit)),
        other => other.to_string(),
    };
    match line {
        Inference::Single { candidate, by: Constraint::House(house, _) } => {
            format!(
                "{} is {} (last place in {house})",
                candidate.cell,
                words.digit(candidate.digit)
            )
        }
        Inference::Single { candidate, .. } => {
            format!("{} is {} (last candidate)", candidate.cell, words.digit(candidate.digit))
        }
        Inference::Empty(Constraint::House(house, digit)) => {
            format!("{house} has no place for {}", words.digit(*digit))
        }
        Inference::Empty(cell) => format!("{cell} has no candidate"),
        Inference::Count { base, cover } => {
            let (needing, needed) = (list(base.iter().map(name)), list(cover.iter().map(name)));
            match (cover.len(), base.len()) {
                (0, _) => format!("nothing is left for {needing}"),
                _ if is_last => format!("{needing} cannot share {needed}"),
                (_, 1) => format!("{needing} is also {needed}"),
                _ => format!("{needing} use up {needed}"),
            }
        }
        Inference::Refute { candidate, then } => {
            format!(
                "{} is not {} [if it were, {}]",
                candidate.cell,
                words.digit(candidate.digit),
                consequences(cache, then)
            )
        }
        _ => String::new(),
    }
}
