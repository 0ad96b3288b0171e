//! A line whose digits, read in order, take an automaton from its start to its end.

use alloc::vec;
use alloc::vec::Vec;

use crate::solver::variant::board::{Board, DeadEnd};
use crate::solver::variant::masks::only;

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    digits: u16,
}

/// The automaton unrolled along the line: a node is a state after so many cells. A digit stays if
/// an edge with it lies on a path through the candidates.
pub(crate) struct Automaton {
    pub cells: Vec<u8>,
    edges: Vec<Edge>,
    /// Where each cell's edges begin, and where the last one's end.
    starts: Vec<usize>,
    /// The first of the nodes that follow the last cell.
    first_end: usize,
    /// Scratch for each node: all ones if it can be reached from the start, and from the end.
    reached: Vec<u16>,
    leads_on: Vec<u16>,
}

impl Automaton {
    /// The first state is 0. `step` takes a state, a cell's index in the line and its digit to the
    /// next state, or to `None` if the rule is broken.
    pub fn new(cells: Vec<u8>, side: u8, step: &dyn Fn(u16, usize, u8) -> Option<u16>) -> Self {
        let (mut edges, mut starts) = (Vec::<Edge>::new(), vec![0]);
        let (mut states, mut node_of) = (vec![0], Vec::new());
        let mut layer = 0..1;
        for index in 0..cells.len() {
            for from in layer.clone() {
                for digit in 1..=side {
                    let Some(state) = step(states[from], index, digit) else { continue };
                    node_of.resize(node_of.len().max(usize::from(state) + 1), 0);
                    let node = &mut node_of[usize::from(state)];
                    if *node < layer.end {
                        *node = states.len();
                        states.push(state);
                    }
                    let (from, to) = (from as u32, *node as u32);
                    match edges.last_mut() {
                        Some(last) if (last.from, last.to) == (from, to) => {
                            last.digits |= only(digit)
                        }
                        _ => edges.push(Edge { from, to, digits: only(digit) }),
                    }
                }
            }
            starts.push(edges.len());
            layer = layer.end..states.len();
        }
        let (reached, leads_on) = (vec![0; states.len()], vec![0; states.len()]);
        Self { cells, edges, starts, first_end: layer.start, reached, leads_on }
    }

    pub fn cost(&self) -> usize {
        self.edges.len() / 2
    }

    pub fn propagate(&mut self, board: &mut Board) -> Result<(), DeadEnd> {
        let layers = self.cells.iter().zip(self.starts.windows(2));
        let layers = layers.map(|(&cell, range)| (cell, &self.edges[range[0]..range[1]]));
        let ones_if_any = |mask: u16| if mask == 0 { 0 } else { u16::MAX };
        self.reached.fill(0);
        self.reached[0] = u16::MAX;
        for (cell, edges) in layers.clone() {
            let mask = board.get(cell);
            for edge in edges {
                let digits = self.reached[edge.from as usize] & edge.digits & mask;
                self.reached[edge.to as usize] |= ones_if_any(digits);
            }
        }
        self.leads_on[..self.first_end].fill(0);
        self.leads_on[self.first_end..].fill(u16::MAX);
        for (cell, edges) in layers.rev() {
            let (mask, mut kept) = (board.get(cell), 0);
            for edge in edges {
                let ends = self.reached[edge.from as usize] & self.leads_on[edge.to as usize];
                let digits = ends & edge.digits & mask;
                self.leads_on[edge.from as usize] |= ones_if_any(digits);
                kept |= digits;
            }
            if kept == 0 {
                return Err(DeadEnd);
            }
            board.narrow(cell, kept);
        }
        Ok(())
    }
}
