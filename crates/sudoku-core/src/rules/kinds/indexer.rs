//! Cells whose digit says where in a house their own place stands as a digit.

use super::*;

pub(crate) struct ColumnIndexer<'a> {
    pub cells: &'a [Cell],
}

impl ColumnIndexer<'_> {
    /// The cells that an indexing cell points among, in reading order.
    pub fn house_of(&self, rules: &Rules, cell: Cell) -> Vec<Cell> {
        rules.shape().cells_of(rules.shape().houses_of(cell)[0]).collect()
    }
}

impl Kind for ColumnIndexer<'_> {
    fn describe(&self) -> String {
        words::at("column indexer", self.cells)
    }

    fn rule(&self, _: Shape) -> String {
        "A marked digit gives the column in which its row holds the number of its own column."
            .into()
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.to_vec()
    }

    fn validate(&self, rules: &Rules) -> Result<(), ClueError> {
        valid::set(rules, self.cells, Rules::MAX_CELLS)
    }

    fn broken_at(&self, rules: &Rules, grid: &Grid) -> Option<Vec<Cell>> {
        self.cells.iter().find_map(|&cell| broken_in(&self.house_of(rules, cell), cell, grid))
    }

    fn compile(&self, rules: &Rules, model: &mut Model) {
        self.cells.iter().for_each(|&cell| compile(&self.house_of(rules, cell), cell, model));
    }
}

pub(crate) struct RowIndexer<'a> {
    pub cells: &'a [Cell],
}

impl RowIndexer<'_> {
    /// The cells that an indexing cell points among, in reading order.
    pub fn house_of(&self, rules: &Rules, cell: Cell) -> Vec<Cell> {
        rules.shape().cells_of(rules.shape().houses_of(cell)[1]).collect()
    }
}

impl Kind for RowIndexer<'_> {
    fn describe(&self) -> String {
        words::at("row indexer", self.cells)
    }

    fn rule(&self, _: Shape) -> String {
        "A marked digit gives the row in which its column holds the number of its own row.".into()
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.to_vec()
    }

    fn validate(&self, rules: &Rules) -> Result<(), ClueError> {
        valid::set(rules, self.cells, Rules::MAX_CELLS)
    }

    fn broken_at(&self, rules: &Rules, grid: &Grid) -> Option<Vec<Cell>> {
        self.cells.iter().find_map(|&cell| broken_in(&self.house_of(rules, cell), cell, grid))
    }

    fn compile(&self, rules: &Rules, model: &mut Model) {
        self.cells.iter().for_each(|&cell| compile(&self.house_of(rules, cell), cell, model));
    }
}

pub(crate) struct BoxIndexer<'a> {
    pub cells: &'a [Cell],
}

impl BoxIndexer<'_> {
    /// The cells that an indexing cell points among, in reading order.
    pub fn house_of(&self, rules: &Rules, cell: Cell) -> Vec<Cell> {
        rules.region_of(cell).into_iter().flat_map(|region| rules.cells_of(region)).collect()
    }
}

impl Kind for BoxIndexer<'_> {
    fn describe(&self) -> String {
        words::at("box indexer", self.cells)
    }

    fn rule(&self, _: Shape) -> String {
        "A marked digit gives the place in which its box holds the number of its own place.".into()
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.to_vec()
    }

    fn validate(&self, rules: &Rules) -> Result<(), ClueError> {
        valid::set(rules, self.cells, Rules::MAX_CELLS)?;
        valid::needs(
            self.cells.iter().all(|&cell| rules.region_of(cell).is_some()),
            "each of its cells to lie in a region",
        )
    }

    fn broken_at(&self, rules: &Rules, grid: &Grid) -> Option<Vec<Cell>> {
        self.cells.iter().find_map(|&cell| broken_in(&self.house_of(rules, cell), cell, grid))
    }

    fn compile(&self, rules: &Rules, model: &mut Model) {
        self.cells.iter().for_each(|&cell| compile(&self.house_of(rules, cell), cell, model));
    }
}

fn broken_in(house: &[Cell], cell: Cell, grid: &Grid) -> Option<Vec<Cell>> {
    let place = house.iter().position(|&member| member == cell)?;
    let target = *house.get(grid.get(cell)?.index())?;
    (grid.get(target)?.index() != place).then(|| vec![cell, target])
}

/// As a house holds each digit once, the pointer and its target each tell the other.
fn compile(house: &[Cell], cell: Cell, model: &mut Model) {
    let places = house.iter().copied().zip(1..=model.side());
    let Some((_, own)) = places.clone().find(|&(member, _)| member == cell) else { return };
    for (target, place) in places {
        model.relate([[cell, target]], |digit, found| (digit == place) == (found == own));
    }
}
