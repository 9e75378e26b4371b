use std::collections::BTreeMap;

use graphent_core::Graph;
use nalgebra::DMatrix;

/// For each node of a graph, the target node that it stands for, if any. No target comes twice.
pub(crate) type Map = Vec<Option<u32>>;

/// The matched nodes of a map, each with its target.
pub(crate) fn matched(map: &[Option<u32>]) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
    map.iter().enumerate().filter_map(|(node, target)| Some((node, (*target)? as usize)))
}

/// The edges of `graph` that have both ends matched, as pairs of targets.
pub(crate) fn matched_edges<'a>(
    graph: &'a Graph,
    map: &'a [Option<u32>],
) -> impl Iterator<Item = (usize, usize)> + 'a {
    let target = |node: u32| map[node as usize].map(|target| target as usize);
    graph.edges().filter_map(move |(from, to)| target(from).zip(target(to)))
}

/// The same correspondence, seen from the `size` targets.
pub(crate) fn inverted(map: &[Option<u32>], size: usize) -> Map {
    let mut inverse = vec![None; size];
    matched(map).for_each(|(node, target)| inverse[target] = Some(node as u32));
    inverse
}

/// Gives each unmatched node a new target, numbered from `size`, and returns the new size.
pub(crate) fn extend_to_all(map: &mut [Option<u32>], mut size: usize) -> usize {
    for target in map.iter_mut().filter(|target| target.is_none()) {
        *target = Some(size as u32);
        size += 1;
    }
    size
}

/// Renumbers the targets of a map, dropping those that `new_index` sends to `None`.
pub(crate) fn retarget(map: &mut [Option<u32>], new_index: &[Option<u32>]) {
    for target in map {
        *target = target.and_then(|old| new_index[old as usize]);
    }
}

/// The numbering that closes the gaps between the kept targets.
pub(crate) fn compacted(keep: impl IntoIterator<Item = bool>) -> Map {
    let mut next = 0..;
    keep.into_iter().map(|kept| if kept { next.next() } else { None }).collect()
}

/// A quadratic assignment problem: the price of each map from a graph's nodes to a set of targets.
///
/// Unmatched nodes cost nothing. The search is tuned for costs in nats.
#[derive(Debug, Clone)]
pub(crate) struct Costs<'a> {
    pub graph: &'a Graph,
    /// Paid for matching a node (column) to a target (row).
    pub node: DMatrix<f64>,
    /// Paid once for each two targets in use. Symmetric, with a zero diagonal.
    pub pair: DMatrix<f64>,
    /// Paid for an edge from one target (row) to another. It has a zero diagonal, and is symmetric
    /// if the graph is undirected.
    pub edge: DMatrix<f64>,
    pub labels: LabelCosts,
    /// The out- and in-degree to expect of each target. They steer the search and are never paid.
    pub degrees: Vec<[f64; 2]>,
}

/// What an edge's label adds to its cost at some pairs of targets.
#[derive(Debug, Clone, Default)]
pub(crate) struct LabelCosts {
    /// The label of each edge of the graph. Empty if labels cost nothing.
    pub of_edges: Vec<u32>,
    /// By label and the two targets, which come in both orders if the graph is undirected.
    pub extras: BTreeMap<(u32, u32, u32), f64>,
}

impl Costs<'_> {
    /// Adds to the cost of an edge with some label between some two targets.
    pub fn price_labels(
        &mut self,
        of_edges: Vec<u32>,
        extras: impl Iterator<Item = ((u32, u32), u32, f64)>,
    ) {
        let sides = if self.graph.is_directed() { 1 } else { 2 };
        let keyed = extras.flat_map(|((from, to), label, cost)| {
            [((label, from, to), cost), ((label, to, from), cost)].into_iter().take(sides)
        });
        self.labels = LabelCosts { of_edges, extras: keyed.collect() };
    }

    pub fn target_count(&self) -> usize {
        self.node.nrows()
    }

    pub fn total(&self, map: &[Option<u32>]) -> f64 {
        let mut total = 0.0;
        for (node, target) in matched(map) {
            let earlier = matched(&map[..node]).map(|(_, other)| self.pair[(other, target)]);
            total += self.node[(target, node)] + earlier.sum::<f64>();
        }
        for ((from, to), &label) in self.graph.edges().zip(&self.labels.of_edges) {
            let ends = map[from as usize].zip(map[to as usize]);
            total += ends.and_then(|(a, b)| self.labels.extras.get(&(label, a, b))).unwrap_or(&0.0);
        }
        total + matched_edges(self.graph, map).map(|ends| self.edge[ends]).sum::<f64>()
    }

    /// Whether `proposal` costs less than `current` by more than rounding.
    pub fn prefers(&self, proposal: &[Option<u32>], current: &[Option<u32>]) -> bool {
        proposal != current && self.total(proposal) < self.total(current) - 1e-9
    }
}

/// The out- and in-degrees of a weighted adjacency matrix.
pub(crate) fn degrees(adjacency: &DMatrix<f64>) -> Vec<[f64; 2]> {
    let (outgoing, incoming) = (adjacency.column_sum(), adjacency.row_sum());
    outgoing.iter().zip(&incoming).map(|(&out, &into)| [out, into]).collect()
}
