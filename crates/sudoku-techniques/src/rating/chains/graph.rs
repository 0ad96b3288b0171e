//! The links of an unchanging board, and which statements they refute.
//!
//! A chain can pass only through candidates that have a strong link. These are the nodes.

use std::ops::Range;

use super::statement::Statement;
use crate::rating::layout::{CANDIDATES, CONSTRAINTS, CandidateId, Constraint, members, slots};
use crate::rating::marks::Marks;
use crate::rating::masks::{Mask, count};

/// Which of a candidate's four slots (cell, box, row, column) make links.
#[derive(Clone)]
pub(super) struct LinkKinds {
    pub weak: Range<usize>,
    pub strong: Range<usize>,
}

/// A link to a node through a constraint.
#[derive(Clone, Copy)]
pub(super) struct Link {
    node: u16,
    constraint: u16,
}

impl Link {
    /// Stands for the assumption that a node is off. Its constraint means nothing.
    pub fn to(node: usize) -> Self {
        Self { node: node as u16, constraint: 0 }
    }

    /// A link through the same constraint to another node.
    pub fn towards(self, node: usize) -> Self {
        Self { node: node as u16, ..self }
    }

    #[inline]
    pub fn node(self) -> usize {
        self.node.into()
    }

    #[inline]
    pub fn constraint(self) -> Constraint {
        self.constraint.into()
    }
}

/// A list of links for each vertex.
#[derive(Default)]
struct Lists {
    links: Vec<Link>,
    bounds: Vec<u32>,
}

impl Lists {
    fn clear(&mut self) {
        self.links.clear();
        self.bounds.clear();
        self.end_list();
    }

    fn end_list(&mut self) {
        self.bounds.push(self.links.len() as u32);
    }

    #[inline]
    fn of(&self, vertex: usize) -> &[Link] {
        &self.links[self.bounds[vertex] as usize..self.bounds[vertex + 1] as usize]
    }
}

/// Reach is worked out for this many nodes at a time.
const BATCH: usize = u128::BITS as usize;

#[derive(Default)]
pub(super) struct Graph {
    /// The vertices: first the nodes, then the other candidates, each in reading order.
    pub candidates: Vec<CandidateId>,
    pub node_count: usize,
    weak: Lists,
    strong: Lists,
    /// For each batch and each node, the nodes of the batch that are on if that node is off.
    reach: Vec<u128>,
    /// Pairs of nodes of which the second is off if the first is.
    hops: Vec<(u16, u16)>,
}

impl Graph {
    pub fn build(&mut self, marks: &Marks, kinds: &LinkKinds) {
        let is_pair = |constraint: Constraint| count(marks[constraint]) == 2;
        let mut node_of = [0; CANDIDATES];
        let mut nodes_in: [Mask; CONSTRAINTS] = [0; CONSTRAINTS];
        let mut others = Vec::with_capacity(CANDIDATES);
        self.candidates.clear();
        for candidate in marks.candidates() {
            let slots = slots(candidate);
            if slots[kinds.strong.clone()]
                .iter()
                .fold(false, |any, it| any | is_pair(it.constraint()))
            {
                node_of[usize::from(candidate)] = self.candidates.len() as u16;
                self.candidates.push(candidate);
                slots.iter().for_each(|slot| nodes_in[slot.constraint()] |= slot.bit);
            } else if count(marks[slots[0].constraint()]) > 1 {
                others.push(candidate);
            }
        }
        self.node_count = self.candidates.len();
        self.candidates.append(&mut others);

        self.weak.clear();
        self.strong.clear();
        for &candidate in &self.candidates {
            for kind in kinds.weak.clone() {
                let slot = slots(candidate)[kind];
                let constraint = slot.constraint();
                let is_strong = kinds.strong.contains(&kind) && is_pair(constraint);
                for other in members(constraint, nodes_in[constraint] & !slot.bit) {
                    let link =
                        Link { node: node_of[usize::from(other)], constraint: constraint as u16 };
                    self.weak.links.push(link);
                    if is_strong {
                        self.strong.links.push(link);
                    }
                }
            }
            self.weak.end_list();
            self.strong.end_list();
        }
        self.close();
    }

    fn close(&mut self) {
        self.hops.clear();
        self.reach.clear();
        self.reach.resize(self.node_count.div_ceil(BATCH) * self.node_count, 0);
        for node in 0..self.node_count {
            for on in self.strong.of(node).iter().map(|link| link.node()) {
                self.reach[on / BATCH * self.node_count + node] |= 1 << (on % BATCH);
                self.hops.extend(self.weak.of(on).iter().map(|off| (node as u16, off.node)));
            }
        }
        for reach in self.reach.chunks_mut(self.node_count.max(1)) {
            loop {
                let mut gained = 0;
                for &(from, to) in &self.hops {
                    let new = reach[usize::from(to)] & !reach[usize::from(from)];
                    reach[usize::from(from)] |= new;
                    gained |= new;
                }
                if gained == 0 {
                    break;
                }
                self.hops.reverse();
            }
        }
    }

    /// The nodes that are off if a vertex is on: through its cell, box, row, then column.
    #[inline]
    pub fn weak(&self, vertex: usize) -> &[Link] {
        self.weak.of(vertex)
    }

    /// The nodes that are on if a vertex is off, in the same order.
    #[inline]
    pub fn strong(&self, vertex: usize) -> &[Link] {
        self.strong.of(vertex)
    }

    pub fn size(&self) -> usize {
        self.candidates.len() + self.hops.len()
    }

    pub fn statement(&self, vertex: usize, is_on: bool) -> Statement {
        let candidate = self.candidates[vertex];
        if is_on { Statement::on(candidate) } else { Statement::off(candidate) }
    }

    /// Whether some chain leads from one node off to another on.
    #[inline]
    pub fn leads(&self, off: usize, on: usize) -> bool {
        self.reach[on / BATCH * self.node_count + off] >> (on % BATCH) & 1 != 0
    }

    /// Whether some chain leads from a vertex on to the same vertex off.
    pub fn refutes_on(&self, vertex: usize) -> bool {
        let neighbours = self.weak(vertex);
        self.reach.chunks(self.node_count.max(1)).enumerate().any(|(batch, reach)| {
            let (mut reached, mut targets) = (0, 0);
            for node in neighbours.iter().map(|link| link.node()) {
                reached |= reach[node];
                targets |= u128::from(node / BATCH == batch) << (node % BATCH);
            }
            reached & targets != 0
        })
    }
}
