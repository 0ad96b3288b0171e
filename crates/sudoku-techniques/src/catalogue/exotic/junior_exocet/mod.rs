mod narration;
mod pattern;
mod rules;

use self::pattern::{Exocet, exocets};
use self::rules::{Consequence, Why};
use super::{EXOTIC, has_classic_boxes};
use crate::catalogue::prelude::*;

pub(crate) const ABOUT: About = About {
    name: "junior-exocet",
    title: "Junior Exocet",
    aliases: &["exocet", "jexocet", "double exocet"],
    idea: "Two base cells in one box and one row have three or four digits between them. Take \
           three columns: the one beside the base, and one in each other box of the band that has \
           a single cell off the base's row, a target, for those digits. If outside the band these \
           columns have room for each digit at most twice, the two digits of the base must be in \
           the two targets, which can then hold no others. Rows and columns may change places.",
    example: "..8.49..5.7....9...6.7...8.....2..5.6.35..8.....4.3..1.....1.3........2...983.4..",
    ..EXOTIC
};

pub(crate) fn find<G: Geometry>(cache: &PositionCache<G>, sink: &mut Sink<G>) -> Flow {
    let found = if has_classic_boxes(cache) { exocets(cache) } else { Vec::new() };
    for exocet in &found {
        report(cache, sink, &[exocet], &rules::of_one(cache, exocet))?;
    }
    for (index, first) in found.iter().enumerate() {
        for second in &found[index + 1..] {
            let consequence = rules::of_two(cache, [first, second]);
            report(cache, sink, &[first, second], consequence.as_slice())?;
        }
    }
    CONTINUE
}

fn report<G: Geometry>(
    cache: &PositionCache<G>,
    sink: &mut Sink<G>,
    exocets: &[&Exocet<G>],
    consequences: &[Consequence<G>],
) -> Flow {
    let mut victims = CandidateSet::new();
    consequences.iter().for_each(|consequence| victims.add_all(&consequence.victims));
    sink.eliminate_all(victims, || {
        let houses = consequences.iter().flat_map(|consequence| {
            let (house, digits) = match consequence.why {
                Why::Mirror { square, .. } => (Some(square), exocets[0].digits),
                Why::Known(digit, house) => (house, digit.into()),
                _ => (None, DigitSet::EMPTY),
            };
            digits.iter().filter_map(move |digit| Some(Constraint::House(house?, digit)))
        });
        narration::explain(cache, exocets, consequences)
            .because(exocets.iter().flat_map(|exocet| exocet.reasons()))
            .because(houses)
    })
}
