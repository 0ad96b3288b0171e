//! Seeded clues of every kind, and regions.

use super::samples::Sampler;
use crate::rules::{Clue, Direction};
use crate::{Cell, Digit, Grid, Rules, Shape};

pub const KINDS: usize = 39;

/// The kinds that hold everywhere come first.
pub const GLOBAL_KINDS: usize = 9;

impl Sampler {
    fn cell(&mut self, side: usize) -> Cell {
        Cell::new(self.below(side) as u8, self.below(side) as u8)
    }

    /// A king's walk, which may cross itself.
    fn walk(&mut self, side: usize, from: Cell, length: usize) -> Vec<Cell> {
        let mut cells = vec![from];
        while cells.len() < length {
            let last = cells[cells.len() - 1];
            let [row, column] =
                [last.row(), last.column()].map(|at| (at + self.below(3)).wrapping_sub(1));
            let next = Cell::new(row as u8, column as u8);
            if row < side && column < side && (!cells.contains(&next) || self.below(12) == 0) {
                cells.push(next);
            }
        }
        cells
    }

    /// A clue of this kind, which may be malformed.
    pub fn clue(&mut self, kind: usize, side: usize) -> Clue {
        let (cell, length) = (self.cell(side), 1 + self.below(side + 1));
        let cells = self.walk(side, cell, length);
        let pair = self.walk(side, cell, 2).try_into().unwrap();
        let (sum, value) = (self.below(side * length + 2) as u16, 1 + self.below(side) as u8);
        let (last, at) = (side as u8 - 1, self.below(side) as u8);
        let (start, direction, diagonal) = [
            (Cell::new(0, at), Direction::Down, Direction::DownRight),
            (Cell::new(last, at), Direction::Up, Direction::UpLeft),
            (Cell::new(at, 0), Direction::Right, Direction::UpRight),
            (Cell::new(at, last), Direction::Left, Direction::DownLeft),
        ][self.below(4)];
        let few = cells[..length.min(4)].to_vec();
        match kind {
            0 => Clue::RisingDiagonal,
            1 => Clue::FallingDiagonal,
            2 => Clue::Windoku,
            3 => Clue::DisjointGroups,
            4 => Clue::AntiKnight,
            5 => Clue::AntiKing,
            6 => Clue::NonConsecutive,
            7 => Clue::NegativeRatio,
            8 => Clue::NegativeXv,
            9 => Clue::Cage { cells, sum: (sum > 0).then_some(sum) },
            10 => Clue::ExtraRegion { cells },
            11 => Clue::Difference { cells: pair, value },
            12 => Clue::Ratio { cells: pair, value },
            13 => Clue::Xv { cells: pair, sum: 5 + 5 * (value % 2) },
            14 => {
                let digits = (0..=self.below(4)).map(|_| Digit::new(1 + self.below(side) as u8));
                Clue::Quadruple {
                    digits: digits.flatten().collect(),
                    cells: self.walk(side, cell, 4),
                }
            }
            15 => Clue::Clones { copies: self.walk(side, start, few.len()), cells: few },
            16 => {
                let bulb = pair[..1 + self.below(3) / 2].to_vec();
                let lines =
                    (0..=self.below(3) / 2).map(|_| self.walk(side, cell, length * bulb.len()));
                Clue::Arrow { lines: lines.collect(), bulb }
            }
            17 => Clue::ColumnIndexer { cells: few },
            18 => Clue::RowIndexer { cells: few },
            19 => Clue::BoxIndexer { cells: few },
            20 => Clue::Odd { cell },
            21 => Clue::Even { cell },
            22 => Clue::Maximum { cell },
            23 => Clue::Minimum { cell },
            24 => Clue::LittleKiller { start, direction: diagonal, sum },
            25 => Clue::Sandwich { start, direction, sum },
            26 => Clue::XSum { start, direction, sum },
            27 => Clue::Skyscraper { start, direction, count: value },
            28 if value % 2 == 0 => Clue::Thermometer { cells },
            28 => Clue::SlowThermometer { cells },
            29 => Clue::Palindrome { cells },
            30 => Clue::Renban { cells },
            31 => Clue::Nabner { cells },
            32 => Clue::Whispers { cells, gap: value },
            33 => Clue::RegionSum { cells },
            34 => Clue::Between { cells },
            35 => Clue::Lockout { cells },
            36 => Clue::DoubleArrow { cells },
            37 => Clue::Zipper { cells },
            _ if value % 2 == 0 => Clue::Entropic { cells },
            _ => Clue::Modular { cells },
        }
    }

    /// A valid clue of this kind that `accept` takes, if a few hundred tries find one. Of the first
    /// few it is the one with the most cells, since short clues are the likeliest to fit.
    pub fn clue_where(
        &mut self,
        kind: usize,
        base: &Rules,
        accept: impl Fn(&Rules) -> bool,
    ) -> Option<Clue> {
        let wanted = 1 + self.below(4);
        let clues = (0..300).map(|_| self.clue(kind, base.shape().side()));
        let valid = clues
            .filter(|clue| base.replacing_clues([clue.clone()]).is_ok_and(|rules| accept(&rules)));
        valid.take(wanted).max_by_key(|clue| clue.cells(base).len())
    }

    /// Regions that a full grid obeys: its boxes, with cells of equal digits swapped between them
    /// and sometimes one left out.
    pub fn jigsaw(&mut self, full: &Grid) -> Rules {
        let shape: Shape = full.shape();
        let mut regions: Vec<_> =
            shape.cells().map(|cell| Some(shape.houses_of(cell)[2].index() as u8)).collect();
        for _ in 0..2 * shape.cell_count() {
            let (a, b) = (self.below(regions.len()), self.below(regions.len()));
            if full.values()[a] == full.values()[b] {
                regions.swap(a, b);
            }
        }
        let left_out = Some(self.below(3 * shape.side()) as u8);
        regions.iter_mut().for_each(|region| *region = region.filter(|_| *region != left_out));
        Rules::with_regions(shape, &regions, []).unwrap()
    }
}
