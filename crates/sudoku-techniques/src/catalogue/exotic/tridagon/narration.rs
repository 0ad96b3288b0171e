//! A tridagon in plain words and as a picture.

use super::pattern::{Failure, Tridagon};
use super::{Chain, premises};
use crate::catalogue::exotic::box_of;
use crate::catalogue::forcing::{Narrator, tally};
use crate::catalogue::prelude::*;
use crate::search::houses;

/// For the candidates that make the pattern fail at once.
pub(super) fn direct<G: Geometry>(cache: &PositionCache<G>, tridagon: &Tridagon<G>) -> Explanation {
    let mut words = describe(cache, tridagon);
    words.text += match (tridagon.gap, tridagon.guarded().len()) {
        (None, 1) => "",
        (None, _) => " A candidate that clashes with every guardian is false.",
        (Some(_), 0) => " A candidate that would prevent this is false.",
        (Some(_), _) => " A candidate that would prevent both is false.",
    };
    words
}

pub(super) fn by_chain<G: Geometry>(cache: &PositionCache<G>, chain: &Chain<G>) -> Explanation {
    let &Chain { tridagon, target, failure, .. } = chain;
    let unguarded = if tridagon.guardians.is_empty() { "" } else { "no guardian is left and " };
    let ending = match failure {
        Failure::Parity => "no guardian is left".to_owned(),
        Failure::Alike(digit) => {
            let both = list(tridagon.beside_gap(cache).into_iter().flatten());
            format!("{unguarded}{both} are both {}", cache.words.digit(digit))
        }
        Failure::Lacking(digit) => {
            let corners = list(tridagon.remote_triple(cache).unwrap_or_default().iter());
            format!("{unguarded}none of {corners} can be {}", cache.words.digit(digit))
        }
    };
    let mut narrator = Narrator::new(cache);
    narrator.state("tridagon", describe(cache, tridagon));
    narrator.refute(target, |narrator| {
        narrator.follow(&chain.lines);
        let words = Explanation::new(format!("Contradiction: {ending}, against clause 1."));
        let gone = premises(cache, tridagon, failure).eliminations;
        narrator.end_with(&gone, draw(cache, tridagon, words));
    });
    let clauses = narrator.finish();
    let mut words = describe(cache, tridagon);
    let digit = cache.words.digit(target.digit);
    words.text +=
        &format!(" But suppose {} is {digit}. Then{} {ending}.", target.cell, tally(&clauses));
    words.in_clauses(clauses).outlined()
}

/// The pattern, and what it says must be true.
fn describe<G: Geometry>(cache: &PositionCache<G>, tridagon: &Tridagon<G>) -> Explanation {
    let (names, boxes) = (cache.words, tridagon.diagonals.map(|cells| box_of(cells[0])));
    let diagonals = tridagon.diagonals.map(|cells| list(cells.into_iter()).to_string());
    let (digits, odd) = (names.all(tridagon.digits), boxes[tridagon.odd]);
    let mut text = format!(
        "In {}, take the diagonals {}. That of {odd} slants against the other three, so {digits} \
         cannot fill all twelve cells: each box would pass their cyclic order on to the next, and \
         it would come back reversed.",
        houses(&boxes),
        diagonals.join("; "),
    );
    let guardians = tridagon.guardians.planes();
    let guardians = guardians
        .map(|(digit, cells)| format!("{} in {}", names.digit(digit), either(cells.iter())));
    let guardians = Vec::from_iter(guardians).join("; ");
    let count = tridagon.guardians.len();
    match (tridagon.gap, tridagon.beside_gap(cache)) {
        (Some(gap), Some([a, b])) => {
            text += &format!(
                " {gap} is none of the three, but by the same count {a} and {b} must differ"
            );
            if let Some(corners) = tridagon.remote_triple(cache) {
                text +=
                    &format!(", so that {} hold all three (a remote triple)", list(corners.iter()));
            }
            if count > 0 {
                text += &format!(", or else another digit, a guardian, is true ({guardians})");
            }
            text += ".";
        }
        _ if count == 1 => text += &format!(" The only way out, the guardian, is {guardians}."),
        _ => {
            text +=
                &format!(" So one of their other candidates, the guardians, is true: {guardians}.")
        }
    }
    draw(cache, tridagon, Explanation::new(text)).houses(boxes, Role::Base)
}

fn draw<G: Geometry>(
    cache: &PositionCache<G>,
    tridagon: &Tridagon<G>,
    words: Explanation,
) -> Explanation {
    let beside = G::Cells::from_cells(tridagon.beside_gap(cache).into_iter().flatten());
    let differing = tridagon.remote_triple(cache).unwrap_or(beside);
    let words = words.mark(tridagon.cells - differing, tridagon.digits, Role::Base).mark(
        differing,
        tridagon.digits,
        Role::Cover,
    );
    tridagon
        .guardians
        .planes()
        .fold(words, |words, (digit, cells)| words.mark(cells, digit, Role::Fin))
}
