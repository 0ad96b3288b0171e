//! An exocet in plain words and as a picture.

use super::pattern::{Cover, Exocet, Target};
use super::rules::{Consequence, Why};
use crate::catalogue::exotic::holders;
use crate::catalogue::prelude::*;
use crate::search::houses;

const PATTERN: &str = "junior-exocet";

pub(super) fn explain<G: Geometry>(
    cache: &PositionCache<G>,
    exocets: &[&Exocet<G>],
    consequences: &[Consequence<G>],
) -> Explanation {
    let (mut clauses, mut summary) = (Clauses::new(cache.board), Explanation::default());
    let mut sentences = Vec::new();
    for exocet in exocets {
        establish(cache, exocet, &mut clauses);
        summary = mark_ends(exocet, summary).houses(exocet.cross_lines, Role::Base);
        summary =
            exocet.covers.iter().fold(summary, |words, it| mark_cover(cache, exocet, it, words));
        sentences.push(format!(
            "The base cells {} hold two of {}. Outside their {}, {} have room for each of these at \
             most twice, so the same two digits are in the targets {}.",
            list(exocet.base.iter()),
            cache.words.all(exocet.digits),
            band(exocet),
            houses(&exocet.cross_lines),
            targets(exocet),
        ));
    }
    if exocets.len() > 1 {
        sentences
            .push("The two bases share no digit, so each of the four is in one of them.".into());
    }
    for Consequence { victims, why } in consequences {
        let mut words = reason(cache, exocets[0], why);
        words.text += &format!(" That removes {}.", cache.words.removals(victims));
        let words = exocets.iter().fold(words, |words, exocet| mark_ends(exocet, words));
        clauses.add("conclusion", Effect::eliminating(victims.clone()), words);
    }
    summary.text = sentences.join(" ");
    summary.in_clauses(clauses.finish())
}

/// The clauses that show why the targets hold the digits of the base.
fn establish<G: Geometry>(cache: &PositionCache<G>, exocet: &Exocet<G>, clauses: &mut Clauses<G>) {
    let (names, lines, band) = (cache.words, houses(&exocet.cross_lines), band(exocet));
    let mut add = |words: Explanation| {
        clauses.add(PATTERN, Effect::none(), words.houses(exocet.cross_lines, Role::Base));
    };
    let mut text = format!(
        "Base: {} hold two of {}. Within the {band}, those two digits can lie in {lines} only at \
         the targets, {}.",
        list(exocet.base.iter()),
        names.all(exocet.digits),
        targets(exocet),
    );
    for target in &exocet.targets {
        if let Some((house, digit)) = target.locked {
            let (cells, digit) = (list(target.cells.iter()), names.digit(digit));
            text += &format!(" {cells} count as one, as the {digit} of {house} takes the other.");
        }
    }
    add(mark_ends(exocet, Explanation::new(text)));
    for cover in &exocet.covers {
        let placed = cover.placed.iter().map(|cell| format!("{cell} (where it stands)"));
        let open = (!cover.houses.is_empty()).then(|| houses(&cover.houses));
        let (places, digit) = (Vec::from_iter(placed.chain(open)), names.digit(cover.digit));
        let text = match &places[..] {
            [] => format!("Cover: outside the {band}, {lines} have no place for {digit}."),
            _ => format!(
                "Cover: outside the {band}, {lines} can have {digit} only in {}.",
                list(places.iter())
            ),
        };
        let words = mark_cover(cache, exocet, cover, Explanation::new(text));
        let words = words.mark(exocet.base, cover.digit, Role::Pivot);
        add(words.houses(cover.houses.iter().copied(), Role::Cover));
    }
    let text = format!(
        "Exocet: {lines} need each digit three times, and have at most two outside the {band}. So \
         each of the two digits of the base is in a target, and each target holds one of them."
    );
    add(mark_ends(exocet, Explanation::new(text)));
}

fn reason<G: Geometry>(cache: &PositionCache<G>, exocet: &Exocet<G>, why: &Why<G>) -> Explanation {
    let names = cache.words;
    let crossing = houses(&exocet.cross_lines);
    Explanation::new(match *why {
        Why::Foreign => "So the targets have no room for other digits.".into(),
        Why::Cramped(digit) => format!(
            "In the base, {} would need both targets, and leave none for the other digit. So it is \
             in neither the base nor a target.",
            names.digit(digit),
        ),
        Why::Absent(digits) => {
            format!("No target can be {}, so no base cell can.", names.any(digits))
        }
        Why::Mirror { target, square, mirror } => {
            let text = format!(
                "Mirror: the digit of {target} is in the base too, so in {square} it can go only in {}.",
                either(mirror.iter()),
            );
            return Explanation::new(text).mark(mirror, exocet.digits, Role::Fin);
        }
        Why::Known(digit, house) => {
            let name = names.digit(digit);
            let mut text = match house {
                Some(house) => format!("In {house}, {name} can go only in the base."),
                None => format!("Only two digits are left for the base, and one is {name}."),
            };
            text += " So it is in just one target";
            for cover in
                exocet.covers.iter().filter(|it| it.digit == digit && !it.houses.is_empty())
            {
                text += &format!(", and {crossing} take the {name} of {}", houses(&cover.houses));
            }
            text + "."
        }
        Why::Double => {
            "Double exocet: a digit in one base and its targets is shut out of the other \
                        base or its targets. So each of the four digits is in one base, in one of \
                        its targets, and twice in its cover houses. A candidate that clashes with \
                        that for both bases is false."
                .into()
        }
    })
}

fn band<G: Geometry>(exocet: &Exocet<G>) -> &'static str {
    if exocet.cross_lines[0].kind() == HouseKind::Column { "band" } else { "stack" }
}

/// `r2c4 and r3c7`, or `r2c4 and (r2c7 or r3c7)`.
fn targets<G: Geometry>(exocet: &Exocet<G>) -> String {
    let name = |target: &Target<G>| match target.cells.single() {
        Some(cell) => cell.to_string(),
        None => format!("({})", either(target.cells.iter())),
    };
    list(exocet.targets.iter().map(name)).to_string()
}

fn mark_ends<G: Geometry>(exocet: &Exocet<G>, words: Explanation) -> Explanation {
    words.mark(exocet.base, exocet.digits, Role::Pivot).mark(
        exocet.target_cells(),
        exocet.digits,
        Role::Base,
    )
}

fn mark_cover<G: Geometry>(
    cache: &PositionCache<G>,
    exocet: &Exocet<G>,
    cover: &Cover,
    words: Explanation,
) -> Explanation {
    let outside = holders(cache.board, cover.digit) & (exocet.crossing - exocet.band);
    words.mark(outside, cover.digit, Role::Cover)
}
