use std::collections::BTreeMap;

use crate::Graph;

/// The out- and in-degree of one node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Degree {
    outgoing: usize,
    incoming: usize,
}

impl Degree {
    #[inline]
    pub(crate) fn new(outgoing: usize, incoming: usize) -> Self {
        Self { outgoing, incoming }
    }

    /// The number of edges that leave the node.
    #[inline]
    pub fn outgoing(self) -> usize {
        self.outgoing
    }

    /// The number of edges that enter the node.
    #[inline]
    pub fn incoming(self) -> usize {
        self.incoming
    }

    /// Whether no edge touches the node.
    #[inline]
    pub fn is_isolated(self) -> bool {
        self.outgoing + self.incoming == 0
    }
}

/// How many nodes have each out-degree and each in-degree, pooled over graphs.
///
/// Counts merge, so shards of a collection can be counted apart, one graph at a time.
///
/// ```
/// # use graphent_core::{DegreeCounts, DirectedGraph};
/// let star = DirectedGraph::from_edges(4, [(0, 1), (0, 2), (0, 3)])?;
/// let mut counts = DegreeCounts::new();
/// counts.add(&star);
/// counts.merge(&counts.clone());
/// assert_eq!(counts.outgoing().collect::<Vec<_>>(), [(0, 6), (3, 2)]);
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DegreeCounts {
    outgoing: BTreeMap<usize, u64>,
    incoming: BTreeMap<usize, u64>,
}

impl DegreeCounts {
    /// Counts of no nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts every node of `graph`, isolated ones included. Weights play no part.
    pub fn add(&mut self, graph: &Graph) {
        let sides =
            [(&mut self.outgoing, graph.outgoing()), (&mut self.incoming, graph.incoming())];
        for (counts, side) in sides {
            // Most degrees are small, and an array counts them faster than the map.
            let mut small = [0; 32];
            for degree in graph.nodes().map(|node| side.degree(node)) {
                match small.get_mut(degree) {
                    Some(count) => *count += 1,
                    None => *counts.entry(degree).or_default() += 1,
                }
            }
            for (degree, &count) in small.iter().enumerate().filter(|entry| *entry.1 > 0) {
                *counts.entry(degree).or_default() += count;
            }
        }
    }

    /// Adds the counts of another shard.
    pub fn merge(&mut self, other: &Self) {
        for (ours, theirs) in
            [(&mut self.outgoing, &other.outgoing), (&mut self.incoming, &other.incoming)]
        {
            for (&degree, &count) in theirs {
                let total = ours.entry(degree).or_default();
                *total = total.saturating_add(count);
            }
        }
    }

    /// Each out-degree that occurs, in ascending order, with its number of nodes.
    pub fn outgoing(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.outgoing.iter().map(|(&degree, &count)| (degree, count))
    }

    /// Each in-degree that occurs, in ascending order, with its number of nodes.
    pub fn incoming(&self) -> impl Iterator<Item = (usize, u64)> + '_ {
        self.incoming.iter().map(|(&degree, &count)| (degree, count))
    }
}
