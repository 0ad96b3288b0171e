//! The few forms of constraint that every kind of clue compiles to.

use alloc::vec::Vec;

use super::board::Board;
use super::cells::Cells;
use super::masks::{bits, only};
use super::propagators::{Arc, Automaton, Equation, Partners, Presence, Propagator, Table};
use crate::{Cell, Digit, Grid, PencilMarks, Rules};

/// A puzzle as the search sees it. A mask of digits has bit 0 for the digit 1.
pub(crate) struct Model {
    pub(super) board: Board,
    /// The cells of each house, one house after another.
    pub(super) houses: Vec<u8>,
    house_sets: Vec<Cells>,
    pub(super) arcs: Vec<Arc>,
    pub(super) partners: Vec<Partners>,
    /// Pairs of cells that hold the same digit.
    twins: Vec<[u8; 2]>,
    /// Sums wait for every peer to be known, which decides how they are best propagated.
    pub(super) equations: Vec<Equation>,
    pub(super) propagators: Vec<Propagator>,
}

impl Model {
    /// The model of a puzzle of at most 16×16.
    pub(super) fn new(givens: &Grid, candidates: Option<&PencilMarks>, rules: &Rules) -> Self {
        let mut model = Self::empty(rules.shape().side());
        for (cell, &value) in givens.values().iter().enumerate() {
            let given = if value == 0 { u16::MAX } else { only(value) };
            let marks = candidates.map_or(u16::MAX, |marks| marks.sets()[cell].bits() as u16);
            model.board.narrow(cell as u8, given & marks);
        }
        for (cell, (peers, bits)) in model.board.peers.iter_mut().zip(rules.peer_bits()).enumerate()
        {
            *peers = Cells(core::array::from_fn(|word| (bits[word / 4] >> (word % 4 * 16)) as u16));
            peers.remove(cell as u8);
        }
        rules.houses().for_each(|house| model.all_different(rules.cells_of(house)));
        for clue in rules.clues() {
            clue.with_kind(|kind| kind.compile(rules, &mut model));
        }
        model.share_peers();
        model
    }

    fn empty(side: usize) -> Self {
        Self {
            board: Board::new(side),
            houses: Vec::with_capacity(4 * side * side),
            house_sets: Vec::with_capacity(4 * side),
            arcs: Vec::new(),
            partners: Vec::new(),
            twins: Vec::new(),
            equations: Vec::new(),
            propagators: Vec::new(),
        }
    }

    /// The highest digit.
    pub fn side(&self) -> u8 {
        self.board.side as u8
    }

    /// The mask of the digits that pass a test.
    pub fn digits(&self, test: impl Fn(u8) -> bool) -> u16 {
        (1..=self.side()).filter(|&digit| test(digit)).fold(0, |mask, digit| mask | only(digit))
    }

    fn index(&self, cell: Cell) -> u8 {
        (cell.row() * self.board.side + cell.column()) as u8
    }

    fn indices(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
        cells.into_iter().map(|cell| self.index(cell)).collect()
    }

    /// The cell holds one of these digits.
    pub fn restrict(&mut self, cell: Cell, digits: u16) {
        self.board.narrow(self.index(cell), digits);
    }

    /// The cells hold different digits. If one is listed twice, the caller must rule that out.
    pub fn all_different(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let (start, mut set) = (self.houses.len(), Cells::NONE);
        cells.into_iter().for_each(|cell| {
            let cell = self.index(cell);
            self.houses.push(cell);
            set.insert(cell);
        });
        let size = self.houses.len() - start;
        for &cell in &self.houses[start..] {
            let peers = &mut self.board.peers[usize::from(cell)];
            *peers = *peers | set;
            peers.remove(cell);
        }
        if size > self.board.side {
            self.board.narrow(self.houses[start], 0);
        }
        if size == self.board.side && !self.house_sets.contains(&set) {
            self.house_sets.push(set);
        } else {
            self.houses.truncate(start);
        }
    }

    /// The digits of each pair of cells pass a test. A pair may be one cell twice.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        test: impl Fn(u8, u8) -> bool,
    ) {
        let (mut forward, mut backward) = (Partners::default(), Partners::default());
        for a in 1..=self.side() {
            for b in (1..=self.side()).filter(|&b| test(a, b)) {
                forward[usize::from(a - 1)] |= only(b);
                backward[usize::from(b - 1)] |= only(a);
            }
        }
        let twice = self.digits(|digit| test(digit, digit));
        let equal = bits(u16::MAX).zip(forward).all(|(digit, partners)| partners & !digit == 0);
        let first = self.partners.len() as u32;
        self.partners.extend([forward, backward]);
        for pair in pairs {
            let [a, b] = pair.map(|cell| self.index(cell));
            if a == b {
                self.board.narrow(a, twice);
                continue;
            }
            self.arcs.push(Arc { from: a, to: b, partners: first });
            self.arcs.push(Arc { from: b, to: a, partners: first + 1 });
            if twice == 0 {
                self.board.peers[usize::from(a)].insert(b);
                self.board.peers[usize::from(b)].insert(a);
            } else if equal {
                self.twins.push([a, b]);
            }
        }
    }

    /// The digits of the cells times their weights add up to `total`. A cell may be listed twice.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i64)>, total: i64) {
        let terms = terms.into_iter().map(|(cell, weight)| (self.index(cell), weight));
        let equation = Equation::new(terms, total);
        if !equation.terms.is_empty() {
            self.equations.push(equation);
        } else if total != 0 {
            self.board.narrow(0, 0);
        }
    }

    /// The groups of cells all have the same total.
    pub fn equal_sums(&mut self, groups: &[impl AsRef<[Cell]>]) {
        /// Each group is tied to this many of the shortest, which say the most about the total.
        const TIES: usize = 4;
        let mut groups: Vec<&[Cell]> = groups.iter().map(AsRef::as_ref).collect();
        groups.sort_by_key(|group| group.len());
        for (index, group) in groups.iter().enumerate() {
            for shorter in &groups[..index.min(TIES)] {
                let plus = group.iter().map(|&cell| (cell, 1));
                self.sum(plus.chain(shorter.iter().map(|&cell| (cell, -1))), 0);
                match (group, shorter) {
                    (&&[a], &&[b]) => self.twins.push([self.index(a), self.index(b)]),
                    // Each of several digits is less than their total.
                    (_, &&[total]) => {
                        group.iter().for_each(|&cell| self.all_different([cell, total]))
                    }
                    _ => {}
                }
            }
        }
    }

    /// The cells hold different digits, and fit one of the cases. `cases` holds a mask for each
    /// cell, one case after another. The masks of a case have as many digits as there are cells.
    pub fn table(&mut self, cells: &[Cell], cases: &[u16]) {
        self.all_different(cells.iter().copied());
        let table = Table::new(self.indices(cells.iter().copied()), cases, &mut self.board);
        self.propagators.push(Propagator::Table(table));
    }

    /// The cells hold the digits of one of these sets, each digit once.
    pub fn digit_sets(&mut self, cells: &[Cell], sets: impl Iterator<Item = u16>) {
        self.table(cells, &sets.flat_map(|set| cells.iter().map(move |_| set)).collect::<Vec<_>>());
    }

    /// Two ends differ by at least `gap`, which is 1 or more. The other cells' digits pass a test
    /// that takes the lower end's, the higher end's and their own, and that the ends' would fail.
    pub fn range_line(
        &mut self,
        ends: [Cell; 2],
        others: &[Cell],
        gap: u8,
        test: fn(u8, u8, u8) -> bool,
    ) {
        // The state is the first end's digit, and then the lower and the higher end's.
        self.automaton(&[&ends, others].concat(), |state, index, digit| {
            let (low, high) = ((state / 32) as u8, (state % 32) as u8);
            match index {
                0 => Some(digit.into()),
                1 if high.abs_diff(digit) < gap => None,
                1 => Some(u16::from(high.min(digit)) * 32 + u16::from(high.max(digit))),
                _ => test(low, high, digit).then_some(state),
            }
        });
        self.all_different(ends);
        for &cell in others {
            ends.into_iter().for_each(|end| self.all_different([cell, end]));
        }
    }

    /// The digits of the cells, in order, never make `step` return `None`. It takes a state, which
    /// starts as 0, a cell's index and its digit to the next state. States should be few and small.
    pub fn automaton(&mut self, cells: &[Cell], step: impl Fn(u16, usize, u8) -> Option<u16>) {
        let automaton = Automaton::new(self.indices(cells.iter().copied()), self.side(), &step);
        self.propagators.push(Propagator::Automaton(automaton));
    }

    /// The cells, each listed once, hold each digit at least as often as it is listed.
    pub fn presence(&mut self, cells: &[Cell], digits: &[Digit]) {
        let mut times = [0_u8; 16];
        digits.iter().for_each(|digit| times[usize::from(digit.get() - 1)] += 1);
        let cells = self.indices(cells.iter().copied());
        self.propagators.push(Propagator::Presence(Presence { cells, times }));
    }

    /// Lets cells that hold the same digit share their peers.
    fn share_peers(&mut self) {
        if self.twins.is_empty() {
            return;
        }
        let cells = (0..self.board.cell_count()).map(|cell| cell as u8);
        let mut classes: Vec<Cells> = cells.clone().map(|cell| Cells::of(&[cell])).collect();
        for [a, b] in self.twins.iter().map(|pair| pair.map(usize::from)) {
            let class = classes[a] | classes[b];
            class.iter().for_each(|cell| classes[usize::from(cell)] = class);
        }
        let gather = |cells: Cells, sets: &[Cells]| {
            cells.iter().fold(Cells::NONE, |all, cell| all | sets[usize::from(cell)])
        };
        let own = self.board.peers.clone();
        for (peers, &class) in self.board.peers.iter_mut().zip(&classes) {
            *peers = gather(gather(class, &*own), &classes);
        }
        for cell in cells {
            if self.board.sees(cell, cell) {
                self.board.narrow(cell, 0);
                self.board.peers[usize::from(cell)].remove(cell);
            }
        }
    }
}
