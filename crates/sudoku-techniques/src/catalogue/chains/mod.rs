//! Alternating inference chains: strong links joined by weak ones.
//!
//! If the first node is false the last is true, so whatever clashes with both is false. The
//! techniques differ only in which strong links they put in the graph.

pub(crate) mod aic;
mod chain;
mod graph;
pub(crate) mod grouped_aic;
mod narration;
mod strong_links;

pub(crate) mod remote_pair;
mod search;
pub(crate) mod x_chain;
pub(crate) mod xy_chain;

pub(super) use chain::{Chain, Node, StrongLink, StrongLinkSource};
pub(super) use narration::eureka_cells;
pub(super) use search::{Rules, search};
pub(super) use strong_links::StrongLinks;
