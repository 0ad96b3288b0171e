//! Where to guess: in the cell, or for the digit of a house, whose branches look smallest.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::board::{Board, Row};
use super::masks::{bits, is_open};
use super::network::Network;
use crate::solver::vector::{Masks, Task};

/// The size of a branch that removes nothing. Sixteen of them must add up within a lane.
const WHOLE: u32 = 4000;

/// The size of a branch that removes very much, or is a dead end.
const LEAST: u32 = 70;

/// The size of a branch that has not been tried. It is low so that each is tried soon.
const UNTRIED: u32 = 1500;

/// What is left of a branch, in thousandths, for each step of [`Board::freedom`] that it loses.
const SHRINK: u32 = 965;

/// How many of a candidate's latest trials its size is the mean of, roughly.
const TRIALS: u8 = 12;

/// A cell's ties to clues at which its untried branches are taken to be half that size. A relation
/// counts 6, as does a clue of four cells.
const HALVING_TIES: u32 = 30;

/// A cell with the mask of one digit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub cell: u8,
    pub digit: u16,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub choice: Choice,
    /// What must hold if the choice does not, if just one other is left.
    pub other: Option<Choice>,
}

/// Estimates for each candidate how much of the search is left once it is placed, from how many
/// candidates that has removed before.
pub(super) struct Guesser {
    sizes: Vec<Row>,
    trials: Vec<[u8; 16]>,
    /// The size of a branch by the freedom that it loses.
    size_after: [u16; 128],
    /// Scratch: the sizes of the candidates of open cells, and zero for all else.
    open_sizes: Box<[Row; 256]>,
    /// The sizes again, by digit and then by cell.
    by_digit: Vec<[Row; 16]>,
}

impl Guesser {
    pub fn new(network: &Network) -> Self {
        let board = &network.board;
        let mut size = WHOLE - LEAST;
        let size_after = core::array::from_fn(|_| {
            let now = size + LEAST;
            size = size * SHRINK / 1000;
            now as u16
        });
        let mut guesser = Self {
            sizes: Vec::with_capacity(board.cell_count()),
            trials: vec![[0; 16]; board.cell_count()],
            size_after,
            open_sizes: Box::new([Row::default(); 256]),
            by_digit: vec![[Row::default(); 16]; board.side],
        };
        let mut ties = [0; 256];
        for propagator in network.propagators() {
            let cells = propagator.cells();
            cells.iter().for_each(|&cell| ties[usize::from(cell)] += 24 / cells.len() as u32);
        }
        for cell in network.relations.related {
            ties[usize::from(cell)] += 6 * network.relations.arcs_from(cell).len() as u32;
        }
        for (cell, ties) in ties.into_iter().enumerate().take(board.cell_count()) {
            let size = (LEAST + UNTRIED * HALVING_TIES / (HALVING_TIES + ties)) as u16;
            guesser.sizes.push(Row([size; 16]));
            guesser.by_digit.iter_mut().for_each(|sizes| sizes[cell / 16].0[cell % 16] = size);
        }
        guesser
    }

    /// Learns that a choice lost so much [`Board::freedom`], or met a dead end.
    pub fn learn(&mut self, choice: Choice, removed: Option<usize>) {
        let (cell, digit) = (usize::from(choice.cell), choice.digit.trailing_zeros() as usize % 16);
        let found = removed.map_or(LEAST as u16, |removed| self.size_after[removed.min(127)]);
        let trials = &mut self.trials[cell][digit];
        *trials = TRIALS.min(*trials + 1);
        let (size, trials) = (&mut self.sizes[cell].0[digit], u32::from(*trials));
        *size = ((u32::from(*size) * trials + u32::from(found) + trials / 2) / (trials + 1)) as u16;
        self.by_digit[digit][cell / 16].0[cell % 16] = *size;
    }

    /// `None` if the board is full.
    pub fn choose(&mut self, network: &Network) -> Option<Guess> {
        network.backend.run(Choose { guesser: self, network })
    }

    /// The open cell whose candidates have the least total size, and that size less one.
    #[inline(always)]
    fn best_cell<V: Masks>(&self, board: &Board) -> Option<(u8, u16)> {
        let mut best = u32::MAX;
        for (index, row) in board.rows().iter().enumerate() {
            let masks = V::load(row);
            // Starting from -1 lets a cell that is not open wrap round to the most.
            let mut totals = V::splat(u16::MAX);
            let (open, mut digit) = (masks.without(masks.singles()), V::splat(1));
            for sizes in &self.by_digit {
                totals = totals.plus(V::load(&sizes[index].0).without(open.and(digit).is_zero()));
                digit = digit.plus(digit);
            }
            let (total, lane) = totals.least();
            best = best.min(u32::from(total) << 8 | (index * 16 + lane) as u32);
        }
        let total = (best >> 8) as u16;
        (total != u16::MAX).then_some((best as u8, total))
    }

    /// Like [`Self::best_cell`] for the places of a digit: the house, the digit and their size.
    #[inline(always)]
    fn best_digit<V: Masks>(&mut self, network: &Network) -> (usize, u16, u16) {
        let board = &network.board;
        for ((open, sizes), &mask) in self.open_sizes.iter_mut().zip(&self.sizes).zip(board.masks())
        {
            let mask = core::hint::select_unpredictable(is_open(mask), mask, 0);
            V::from_bits(mask).and(V::load(&sizes.0)).store(&mut open.0);
        }
        let mut best = u64::MAX;
        for (house, cells) in network.houses.iter(board.side).enumerate() {
            let mut totals = V::splat(u16::MAX);
            for &cell in cells {
                totals = totals.plus(V::load(&self.open_sizes[usize::from(cell)].0));
            }
            let (total, digit) = totals.least();
            best = best.min(u64::from(total) << 32 | (house << 4 | digit) as u64);
        }
        ((best as u32 >> 4) as usize, 1 << (best % 16), (best >> 32) as u16)
    }

    /// Picks among choices of which exactly one holds. The largest is likeliest to hold a solution.
    #[inline(always)]
    fn pick(&self, choices: &[Choice]) -> Option<Guess> {
        let size = |choice: &Choice| {
            self.sizes[usize::from(choice.cell)].0[choice.digit.trailing_zeros() as usize % 16]
        };
        let index = (0..choices.len()).max_by_key(|&index| size(&choices[index]))?;
        Some(Guess {
            choice: choices[index],
            other: (choices.len() == 2).then(|| choices[1 - index]),
        })
    }
}

struct Choose<'a> {
    guesser: &'a mut Guesser,
    network: &'a Network,
}

impl Task for Choose<'_> {
    type Output = Option<Guess>;

    #[inline(always)]
    fn run<V: Masks>(self) -> Option<Guess> {
        let Self { guesser, network } = self;
        let board = &network.board;
        let (cell, cell_size) = guesser.best_cell::<V>(board)?;
        let (house, digit, digit_size) = guesser.best_digit::<V>(network);
        let (mut choices, mut count) = ([Choice { cell, digit }; 16], 0);
        if cell_size <= digit_size {
            for digit in bits(board.get(cell)) {
                choices[count % 16].digit = digit;
                count += 1;
            }
        } else {
            for &cell in network.houses.iter(board.side).nth(house)? {
                choices[count % 16].cell = cell;
                count += usize::from(board.get(cell) & digit != 0);
            }
        }
        guesser.pick(&choices[..count])
    }
}
