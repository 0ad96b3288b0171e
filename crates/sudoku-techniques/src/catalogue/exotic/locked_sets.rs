//! Cells in several houses that need just as many digits as those houses can give them.

use super::fewest_houses;
use crate::catalogue::prelude::*;

pub(super) struct LockedSets<G: Geometry> {
    cells: G::Cells,
    /// As many as there are cells, and between them they hold every candidate of the cells.
    covers: Vec<(House, Digit)>,
}

impl<G: Geometry> LockedSets<G> {
    /// The pattern that these open cells form with some of the allowed houses, if they do.
    pub fn of(
        cache: &PositionCache<G>,
        cells: G::Cells,
        allowed: impl Fn(House) -> bool,
    ) -> Option<Self> {
        let mut covers = Vec::new();
        for digit in cache.board.digits() {
            let (spots, most) = (cache.board.spots(digit), cells.len() - covers.len());
            let houses = fewest_houses(cache.geometry, spots & cells, most, &allowed, spots)?;
            covers.extend(houses.into_iter().map(|house| (house, digit)));
        }
        (covers.len() == cells.len()).then_some(Self { cells, covers })
    }

    /// Reports the pattern. `opening` names the cells, and `houses` is the order in which to tell
    /// the covers.
    pub fn report(
        &self,
        cache: &PositionCache<G>,
        sink: &mut Sink<G>,
        houses: &[House],
        opening: impl FnOnce() -> Explanation,
    ) -> Flow {
        let [mut victims, mut covered] = [CandidateSet::<G>::new(), CandidateSet::new()];
        for &(house, digit) in &self.covers {
            let spots = cache.spots_in(digit, house);
            victims.add(digit, (spots - self.cells) | (spots & covered.cells(digit)));
            covered.add(digit, spots);
        }
        let eats_own = victims.planes().any(|(_, cells)| cells.intersects(self.cells));
        sink.eliminate_all(victims, || self.explain(cache, houses, opening(), eats_own))
    }

    fn explain(
        &self,
        cache: &PositionCache<G>,
        houses: &[House],
        mut words: Explanation,
        eats_own: bool,
    ) -> Explanation {
        let mut sets = Vec::new();
        let first_kind = houses.first().map(|house| house.kind());
        for &house in houses {
            let digits: DigitSet =
                self.covers.iter().filter(|cover| cover.0 == house).map(|cover| cover.1).collect();
            if !digits.is_empty() {
                let role = if Some(house.kind()) == first_kind { Role::Base } else { Role::Cover };
                let cells = self.cells & cache.geometry.cells_of(house);
                words = words.mark(cells, digits, role).houses([house], role);
                sets.push(format!("{} in {house}", cache.words.all(digits)));
            }
        }
        let count = self.cells.len();
        words.text += &format!(
            " They need {count} digits, and can draw on just these {count}: {}. So they use them \
             all, and the rest of each house loses its digits.",
            sets.join("; "),
        );
        if eats_own {
            words.text +=
                " So does a cell of theirs that would use up a digit in two of the houses.";
        }
        let covers = self.covers.iter().map(|&(house, digit)| Constraint::House(house, digit));
        words.because([Reason::count(self.cells.iter().map(Constraint::Cell), covers)])
    }
}
