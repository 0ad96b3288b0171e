//! A chain in plain words, in Eureka notation and as a picture.

use sudoku_core::{Clause, Strength};

use super::{Chain, Node, StrongLink, StrongLinkSource};
use crate::catalogue::prelude::*;

/// A chain with more strong links than this is told in clauses.
const MOST_LINKS_IN_PROSE: usize = 5;

impl<S: CellSet> Chain<S> {
    /// Follows the chain link by link.
    pub fn explain<G: Geometry<Cells = S>>(&self, cache: &PositionCache<G>) -> Explanation {
        if self.links.len() > MOST_LINKS_IN_PROSE {
            let text = format!(
                "Suppose {}; then a chain of {} strong links shows that {}. {}",
                says(cache, self.first(), "is not"),
                self.links.len(),
                says(cache, self.last(), "is"),
                self.upshot(cache),
            );
            let explanation = self.illustrate(cache, text).in_clauses(self.clauses(cache));
            return explanation.also_known_as(Some(self.kind()));
        }
        let mut text = String::new();
        for (index, link) in self.links.iter().enumerate() {
            let opening = if index == 0 { "Suppose" } else { "So" };
            let (off, on) = (says(cache, &link.off, "is not"), consequence(cache, link));
            text += &format!("{opening} {off}; then {on}. ");
        }
        text += &self.upshot(cache);
        self.illustrate(cache, text).also_known_as(Some(self.kind()))
    }

    /// The picture, notation and reasons of the chain, under a text of the caller's own.
    pub fn illustrate<G: Geometry<Cells = S>>(
        &self,
        cache: &PositionCache<G>,
        text: String,
    ) -> Explanation {
        let mut explanation = Explanation::new(text).because(self.reasons(cache));
        let mut set_roles = [Role::Base, Role::Cover].into_iter().cycle();
        for (link, next) in self.with_successors() {
            explanation = explanation
                .mark(link.off.cells, link.off.digit, Role::Off)
                .mark(link.on.cells, link.on.digit, Role::On)
                .link(link.off.candidates(), link.on.candidates(), Strength::Strong);
            if let Some(next) = next {
                explanation =
                    explanation.link(link.on.candidates(), next.candidates(), Strength::Weak);
            }
            if let StrongLinkSource::AlmostLocked(_, cells) = link.source {
                let others = cache.digits_in(cells).without(link.off.digit).without(link.on.digit);
                explanation =
                    explanation.mark(cells, others, set_roles.next().unwrap_or(Role::Base));
            }
        }
        let links: Vec<String> = self.links.iter().map(|link| eureka(cache, link)).collect();
        explanation.notation = Some(links.join(" - ") + if self.is_loop { " - loop" } else { "" });
        explanation
    }

    /// The supposition, a clause for each strong link, and the conclusion.
    fn clauses<G: Geometry<Cells = S>>(&self, cache: &PositionCache<G>) -> Vec<Clause> {
        let mark =
            |words: Explanation, node: &Node<S>, role| words.mark(node.cells, node.digit, role);
        let (first, mut clauses) = (self.first(), Clauses::new(cache.board));
        let words = Explanation::new(format!("Suppose {}.", says(cache, first, "is not")));
        let denied = Effect::eliminating(first.candidates().into_iter().collect());
        clauses.suppose(denied, mark(words, first, Role::Off));
        for (link, next) in self.with_successors() {
            let (off, on) = (says(cache, &link.off, "is not"), consequence(cache, link));
            let mut words = Explanation::new(format!("Strong link: {off}, so {on}."));
            words = mark(mark(words, &link.off, Role::Off), &link.on, Role::On);
            words = words.link(link.off.candidates(), link.on.candidates(), Strength::Strong);
            match link.source {
                StrongLinkSource::Cell(_) => {}
                StrongLinkSource::House(house) => words = words.houses([house], Role::Base),
                StrongLinkSource::AlmostLocked(_, cells) => {
                    let others = cache.digits_in(cells).without(link.off.digit);
                    words = words.mark(cells, others.without(link.on.digit), Role::Base);
                }
            }
            let mut effect = Effect::none();
            if let [only] = link.on.candidates()[..] {
                effect.placements.insert(only);
            }
            if let Some(next) = next {
                let removed: CandidateSet<G> = next.candidates().into_iter().collect();
                words.text += &format!(" That removes {}.", cache.words.removals(&removed));
                words = mark(words, next, Role::Off);
                words = words.link(link.on.candidates(), next.candidates(), Strength::Weak);
                effect.eliminations = removed;
            }
            clauses.add("link", effect, words);
        }
        let (effect, mut text) = (self.effect(cache), self.upshot(cache));
        cache.words.conclude(&effect, &mut text).ok();
        let ends = mark(mark(Explanation::new(text), first, Role::On), self.last(), Role::On);
        clauses.conclude(effect, ends);
        clauses.finish()
    }

    fn upshot<G: Geometry<Cells = S>>(&self, cache: &PositionCache<G>) -> String {
        let (first, last) = (says(cache, self.first(), "is"), says(cache, self.last(), "is"));
        if self.is_loop {
            let sets = self
                .links
                .iter()
                .any(|link| matches!(link.source, StrongLinkSource::AlmostLocked(..)));
            return format!(
                "That agrees with the start, so the chain is a loop: either all these statements hold or \
                 all are reversed. A candidate that clashes with both outcomes is false{}.",
                if sets { ", and each set of cells keeps its other digits either way" } else { "" },
            );
        }
        if self.first() == self.last() {
            return format!("That contradicts the start, so {first}.");
        }
        let mut upshot = format!(
            "Hence either {first}, or {last}. A candidate that clashes with both is false."
        );
        if let Some((ends, digits)) = self.end_sets(cache) {
            let bites = |&digit: &Digit| {
                !cache.spots_seeing(digit, ends & cache.board.spots(digit)).is_empty()
            };
            let others: DigitSet = digits.iter().filter(bites).collect();
            let others = if self.first().digit == self.last().digit {
                others.without(self.first().digit)
            } else {
                others
            };
            if !others.is_empty() {
                upshot +=
                    &format!(" The same holds with {} at both ends.", cache.words.any(others));
            }
        }
        upshot
    }
}

fn says<G: Geometry>(cache: &PositionCache<G>, node: &Node<G::Cells>, verb: &str) -> String {
    let digit = cache.words.digit(node.digit);
    match node.cells.single() {
        Some(cell) => format!("{cell} {verb} {digit}"),
        None => format!("{digit} {verb} in {}", either(node.cells.iter())),
    }
}

/// What follows once the link's first node is false, and why.
fn consequence<G: Geometry>(cache: &PositionCache<G>, link: &StrongLink<G::Cells>) -> String {
    let on = || says(cache, &link.on, "is");
    match link.source {
        StrongLinkSource::Cell(_) => {
            format!("it is {}, its only other candidate", cache.words.digit(link.on.digit))
        }
        StrongLinkSource::House(house) => format!("{}, as {house} has no other place for it", on()),
        StrongLinkSource::AlmostLocked(_, cells) => {
            let left = cache.words.all(cache.digits_in(cells).without(link.off.digit));
            format!("{} are left with just {left}, so {}", list(cells.iter()), on())
        }
    }
}

fn eureka<G: Geometry>(cache: &PositionCache<G>, link: &StrongLink<G::Cells>) -> String {
    let off = cache.words.run(link.off.digit.into());
    match link.source.set() {
        Some(cells) => {
            let others = cache.digits_in(cells).without(link.off.digit).without(link.on.digit);
            let (others, on) = (cache.words.run(others), cache.words.run(link.on.digit.into()));
            format!("({off}={others}{on}){}", eureka_cells(cells))
        }
        None => format!(
            "({off}){}=({off}){}",
            eureka_cells(link.off.cells),
            eureka_cells(link.on.cells)
        ),
    }
}

/// `r1c23` or `r12c3` for cells in a line, and otherwise a list.
pub(crate) fn eureka_cells(cells: impl CellSet) -> String {
    let (rows, columns) = cells
        .iter()
        .fold((0u32, 0u32), |(r, c), cell| (r | 1 << cell.row(), c | 1 << cell.column()));
    let one_figure_each = rows | columns < 1 << 9;
    if one_figure_each && (rows.is_power_of_two() || columns.is_power_of_two()) {
        let figures = |lines| bits(lines).map(|line| char::from(b'1' + line as u8));
        return ['r']
            .into_iter()
            .chain(figures(rows))
            .chain(['c'])
            .chain(figures(columns))
            .collect();
    }
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(",")
}
