//! Candidates joined by two-way choices fall into two colours, of which exactly one is true.

pub(crate) mod medusa;
pub(crate) mod multi_coloring;
pub(crate) mod simple_coloring;

use sudoku_core::Strength;

use super::prelude::*;

/// A constraint with just these two candidates.
type Choice = (Constraint, [Candidate; 2]);

/// Choices that are connected by shared candidates.
struct Cluster<G: Geometry> {
    choices: Vec<Choice>,
    colours: [CandidateSet<G>; 2],
}

fn house_choices<G: Geometry>(
    cache: &PositionCache<G>,
    digit: Digit,
) -> impl Iterator<Item = Choice> {
    let choice = move |(house, cells): (House, [Cell; 2])| {
        (Constraint::House(house, digit), cells.map(|cell| Candidate::new(cell, digit)))
    };
    cache.conjugate_pairs(digit).map(choice)
}

fn clusters<G: Geometry>(mut loose: Vec<Choice>) -> Vec<Cluster<G>> {
    let mut clusters = Vec::new();
    while let Some(&(_, [seed, _])) = loose.first() {
        let mut cluster =
            Cluster { choices: Vec::new(), colours: [CandidateSet::new(), CandidateSet::new()] };
        cluster.colours[0].insert(seed);
        let mut size = usize::MAX;
        while size != cluster.choices.len() {
            size = cluster.choices.len();
            loose.retain(|&choice| !cluster.absorb(choice));
        }
        clusters.push(cluster);
    }
    clusters
}

impl<G: Geometry> Cluster<G> {
    fn absorb(&mut self, choice: Choice) -> bool {
        let [a, b] = choice.1;
        let ways = [(a, b, 0), (a, b, 1), (b, a, 0), (b, a, 1)];
        let Some((_, other, colour)) =
            ways.into_iter().find(|&(known, _, colour)| self.colours[colour].contains(known))
        else {
            return false;
        };
        self.colours[1 - colour].insert(other);
        self.choices.push(choice);
        true
    }

    /// The candidates that see one of this colour with their own digit.
    fn seen_by(&self, cache: &PositionCache<G>, colour: usize) -> CandidateSet<G> {
        let mut seen = CandidateSet::new();
        for Candidate { cell, digit } in self.colours[colour].iter() {
            seen.add(digit, cache.geometry.peers(cell) & cache.board.spots(digit));
        }
        seen
    }

    /// Adds the cluster's colours, links and reasons.
    fn illustrate(&self, mut explanation: Explanation, roles: [Role; 2]) -> Explanation {
        for (colour, role) in self.colours.iter().zip(roles) {
            for (digit, cells) in colour.planes() {
                explanation = explanation.mark(cells, digit, role);
            }
        }
        for &(constraint, [a, b]) in &self.choices {
            explanation =
                explanation.link(vec![a], vec![b], Strength::Strong).because([constraint]);
        }
        explanation
    }

    /// For a cluster of one digit: `either in a and b, or in c and d`.
    fn alternatives(&self, digit: Digit) -> String {
        let [first, second] = [0, 1].map(|colour| list(self.colours[colour].cells(digit).iter()));
        format!("either in {first}, or in {second}")
    }
}
