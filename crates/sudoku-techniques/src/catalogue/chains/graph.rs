//! Strong and weak links as bit matrices, and a breadth-first walk over them.

use super::{Chain, Node, StrongLink, StrongLinks};
use crate::catalogue::prelude::*;
use crate::search::node_set::{self, NodeSets};

pub(super) struct Graph<'a, G: Geometry> {
    pub links: StrongLinks<'a, G>,
    strong: NodeSets,
    weak: NodeSets,
    /// Whether two candidates of one cell are weakly linked.
    within_cells: bool,
    of_digit: NodeSets,
    /// For each cell, the nodes that see it; and those that are that cell alone.
    seeing: NodeSets,
    alone_in: NodeSets,
}

impl<'a, G: Geometry> Graph<'a, G> {
    pub fn new(links: StrongLinks<'a, G>, within_cells: bool) -> Self {
        let (count, side) = (links.nodes.len(), links.cache.side());
        let rows = |rows| NodeSets::new(rows, count);
        let (mut of_digit, mut seeing, mut alone_in) =
            (rows(side), rows(side * side), rows(side * side));
        for (id, node) in links.nodes.iter().enumerate() {
            node_set::insert(of_digit.row_mut(node.digit.index()), id);
            for cell in node.sees.iter() {
                node_set::insert(seeing.row_mut(cell.row() * side + cell.column()), id);
            }
            if let Some(cell) = node.cells.single() {
                node_set::insert(alone_in.row_mut(cell.row() * side + cell.column()), id);
            }
        }
        let mut strong = rows(count);
        for (_, ends) in &links.sources {
            let ends = &links.ends[ends.clone()];
            for &from in ends {
                ends.iter()
                    .filter(|&&to| to != from)
                    .for_each(|&to| node_set::insert(strong.row_mut(from), to));
            }
        }
        let mut graph =
            Self { links, strong, weak: rows(0), within_cells, of_digit, seeing, alone_in };
        let mut weak = rows(count);
        for (id, node) in graph.nodes().iter().enumerate() {
            graph.excluded_by(node, weak.row_mut(id));
        }
        graph.weak = weak;
        graph
    }

    pub fn nodes(&self) -> &[Node<G::Cells>] {
        &self.links.nodes
    }

    pub fn empty_set(&self) -> Vec<u64> {
        vec![0; self.strong.width()]
    }

    pub fn are_weakly_linked(&self, a: usize, b: usize) -> bool {
        node_set::contains(self.weak.row(a), b)
    }

    /// Writes the nodes that are false if `node` is true.
    pub fn excluded_by(&self, node: &Node<G::Cells>, set: &mut [u64]) {
        let cache = self.links.cache;
        let index = |cell: Cell| cell.row() * cache.side() + cell.column();
        let same_digit = self.of_digit.row(node.digit.index());
        set.copy_from_slice(same_digit);
        for cell in node.cells.iter() {
            node_set::merge(set, self.seeing.row(index(cell)), |all, seeing| all & seeing);
        }
        if let Some(cell) = node.cells.single().filter(|_| self.within_cells) {
            for ((word, alone), same) in
                set.iter_mut().zip(self.alone_in.row(index(cell))).zip(same_digit)
            {
                *word |= alone & !same;
            }
        }
    }

    fn link(&self, off: usize, on: usize) -> Option<StrongLink<G::Cells>> {
        let joins = |ends: &[usize]| ends.contains(&off) && ends.contains(&on);
        let (source, _) =
            self.links.sources.iter().find(|(_, ends)| joins(&self.links.ends[ends.clone()]))?;
        Some(StrongLink { off: self.nodes()[off], on: self.nodes()[on], source: *source })
    }
}

/// What follows from some nodes being false, layer by layer: false nodes, true ones, false ones…
pub(super) struct Walk {
    layers: Vec<u64>,
    /// The nodes reached so far as false, and as true.
    seen: [Vec<u64>; 2],
    width: usize,
}

impl Walk {
    pub fn new<G: Geometry>(graph: &Graph<G>) -> Self {
        Self {
            layers: Vec::new(),
            seen: [graph.empty_set(), graph.empty_set()],
            width: graph.strong.width(),
        }
    }

    pub fn restart(&mut self, false_nodes: &[u64]) {
        self.layers.clear();
        self.layers.extend(false_nodes);
        self.seen[0].copy_from_slice(false_nodes);
        self.seen[1].fill(0);
    }

    /// The number of strong links followed so far.
    pub fn length(&self) -> usize {
        self.layers.len() / self.width / 2
    }

    pub fn all_true(&self) -> &[u64] {
        &self.seen[1]
    }

    /// Follows one more strong link, and returns the nodes that this first makes true.
    pub fn advance<G: Geometry>(&mut self, graph: &Graph<G>) -> Option<&[u64]> {
        if self.length() > 0 {
            self.add_layer(&graph.weak, 0)?;
        }
        self.add_layer(&graph.strong, 1)
    }

    fn add_layer(&mut self, links: &NodeSets, polarity: usize) -> Option<&[u64]> {
        let known = self.layers.len();
        self.layers.resize(known + self.width, 0);
        let (old, new) = self.layers.split_at_mut(known);
        links.unite(&old[known - self.width..], new);
        node_set::merge(new, &self.seen[polarity], |new, seen| new & !seen);
        node_set::merge(&mut self.seen[polarity], new, |seen, new| seen | new);
        new.iter().any(|&word| word != 0).then_some(new)
    }

    /// A shortest chain to a node of the latest layer. Both kinds of link are symmetric, so it is
    /// found backwards, taking the simplest node at each turn.
    pub fn chain_to<G: Geometry>(&self, graph: &Graph<G>, end: usize) -> Option<Chain<G::Cells>> {
        let layer = |index: usize| &self.layers[index * self.width..][..self.width];
        let (mut links, mut on) = (Vec::with_capacity(self.length()), end);
        for link in (0..self.length()).rev() {
            let off = node_set::first_shared(layer(2 * link), graph.strong.row(on))?;
            links.push(graph.link(off, on)?);
            if link > 0 {
                on = node_set::first_shared(layer(2 * link - 1), graph.weak.row(off))?;
            }
        }
        links.reverse();
        Some(Chain::new(links))
    }
}
