//! The number of digits that no nearer one hides.

use super::*;

pub(crate) struct Skyscraper<'a> {
    pub start: &'a Cell,
    pub direction: &'a Direction,
    pub count: &'a u8,
}

impl Kind for Skyscraper<'_> {
    fn describe(&self) -> String {
        words::outside(
            format_args!("skyscraper clue of {}", self.count),
            *self.start,
            *self.direction,
        )
    }

    fn rule(&self, _: Shape) -> String {
        "A skyscraper clue counts the digits of its line that are greater than all nearer ones."
            .into()
    }

    fn cells(&self, shape: Shape) -> Vec<Cell> {
        self.direction.ray(shape, *self.start).collect()
    }

    fn validate(&self, rules: &Rules) -> Result<(), ClueError> {
        valid::straight(rules, *self.start, *self.direction)?;
        valid::number(*self.count, 1..=rules.shape().side())
    }

    fn broken_at(&self, rules: &Rules, grid: &Grid) -> Option<Vec<Cell>> {
        let cells = self.cells(rules.shape());
        let (mut known, mut seen, mut tallest) = (0, 0, 0);
        for height in cells.iter().map_while(|&cell| value(grid, cell)) {
            known += 1;
            seen += usize::from(height > tallest);
            tallest = tallest.max(height);
        }
        let more = (cells.len() - known).min(cells.len().saturating_sub(tallest.into()));
        (!(seen..=seen + more).contains(&(*self.count).into())).then(|| cells[..known].to_vec())
    }
}
