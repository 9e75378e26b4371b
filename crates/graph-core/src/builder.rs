use std::iter::Sum;

use crate::internal::memory;
use crate::{Adjacency, Direction, Error, Graph};

/// What was removed to make a graph simple.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cleaning {
    self_loops_dropped: usize,
    duplicates_merged: usize,
    weight_conflicts: usize,
}

impl Cleaning {
    /// Listed edges that joined a node to itself.
    pub fn self_loops_dropped(&self) -> usize {
        self.self_loops_dropped
    }

    /// Listed edges that repeated an earlier one.
    pub fn duplicates_merged(&self) -> usize {
        self.duplicates_merged
    }

    /// Undirected edges that were listed each way with unequal weights. The larger was kept.
    pub fn weight_conflicts(&self) -> usize {
        self.weight_conflicts
    }

    pub(crate) fn with_conflicts(self, conflicts: usize) -> Self {
        Self { weight_conflicts: self.weight_conflicts + conflicts, ..self }
    }
}

impl Sum for Cleaning {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |a, b| Self {
            self_loops_dropped: a.self_loops_dropped + b.self_loops_dropped,
            duplicates_merged: a.duplicates_merged + b.duplicates_merged,
            weight_conflicts: a.weight_conflicts + b.weight_conflicts,
        })
    }
}

/// Collects edges one at a time and builds a [`Graph`] whose direction is chosen at run time.
///
/// Self-loops are dropped. Repeats of an edge become one, and their weights add. An undirected
/// edge that is listed once each way is one edge, with its weight counted once.
///
/// ```
/// use graphent_core::{Direction, GraphBuilder};
///
/// let mut builder = GraphBuilder::new(Direction::Undirected, 3);
/// builder.add_weighted_edge(0, 1, 2.0).add_weighted_edge(0, 1, 0.5).add_edge(2, 2);
/// let graph = builder.build()?;
/// assert_eq!(graph.outgoing().weight(1, 0), Some(2.5));
/// assert_eq!(graph.cleaning().self_loops_dropped(), 1);
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct GraphBuilder {
    direction: Direction,
    node_count: usize,
    ends: Vec<(u32, u32)>,
    weights: Option<Vec<f64>>,
}

impl GraphBuilder {
    /// Starts a graph whose nodes are `0..node_count`.
    pub fn new(direction: Direction, node_count: usize) -> Self {
        Self { direction, node_count, ends: Vec::new(), weights: None }
    }

    /// Takes over a list of edges, with one weight each if any, without copying it.
    #[doc(hidden)]
    pub fn from_parts(
        direction: Direction,
        node_count: usize,
        ends: Vec<(u32, u32)>,
        mut weights: Option<Vec<f64>>,
    ) -> Self {
        if let Some(weights) = &mut weights {
            weights.resize(ends.len(), 1.0);
        }
        Self { direction, node_count, ends, weights }
    }

    /// Adds an edge. Its weight is 1 if other edges have weights.
    #[inline]
    pub fn add_edge(&mut self, from: u32, to: u32) -> &mut Self {
        self.ends.push((from, to));
        if let Some(weights) = &mut self.weights {
            weights.push(1.0);
        }
        self
    }

    /// Adds an edge with a weight, which makes the graph weighted.
    #[inline]
    pub fn add_weighted_edge(&mut self, from: u32, to: u32, weight: f64) -> &mut Self {
        self.weights.get_or_insert_with(|| vec![1.0; self.ends.len()]).push(weight);
        self.ends.push((from, to));
        self
    }

    /// Builds the graph in O(nodes + edges · log degree).
    ///
    /// # Errors
    /// An edge names a node that does not exist, or a weight is not positive and finite.
    pub fn build(self) -> Result<Graph, Error> {
        self.validate()?;
        let self_loops_dropped = self.ends.iter().filter(|(from, to)| from == to).count();
        let mut graph = Graph::from_arcs(self.merged_arcs()?);
        if self.direction == Direction::Undirected {
            graph = graph.to_undirected().into();
        }
        graph.cleaning.self_loops_dropped = self_loops_dropped;
        graph.cleaning.duplicates_merged =
            self.ends.len() - self_loops_dropped - graph.edge_count();
        Ok(graph)
    }

    fn validate(&self) -> Result<(), Error> {
        let node_count = self.node_count;
        if node_count > u32::MAX as usize {
            return Err(Error::TooManyNodes { node_count });
        }
        for (index, &(from, to)) in self.ends.iter().enumerate() {
            if from.max(to) as usize >= node_count {
                return Err(Error::NodeOutOfRange { node: from.max(to), node_count });
            }
            if let Some(weights) = self.weights.as_ref().filter(|_| from != to) {
                check_weight(from, to, weights[index])?;
            }
        }
        Ok(())
    }

    fn merged_arcs(&self) -> Result<Adjacency, Error> {
        let mut order: Vec<usize> =
            (0..self.ends.len()).filter(|&i| self.ends[i].0 != self.ends[i].1).collect();
        order.sort_by_key(|&index| self.ends[index]);
        let mut offsets = memory::filled(0, self.node_count + 1)?;
        let mut targets = Vec::new();
        let mut weights = self.weights.as_ref().map(|_| Vec::new());
        for repeats in order.chunk_by(|&a, &b| self.ends[a] == self.ends[b]) {
            let (from, to) = self.ends[repeats[0]];
            offsets[from as usize + 1] += 1;
            targets.push(to);
            if let (Some(merged), Some(listed)) = (&mut weights, &self.weights) {
                merged.push(check_weight(from, to, repeats.iter().map(|&i| listed[i]).sum())?);
            }
        }
        for node in 1..offsets.len() {
            offsets[node] += offsets[node - 1];
        }
        Ok(Adjacency { offsets, targets, weights })
    }
}

/// For readers, which learn a graph's direction only once they have seen its arcs.
#[doc(hidden)]
impl Graph {
    /// Whether every arc has its reverse.
    pub fn is_symmetric(&self) -> bool {
        self.incoming.as_ref().is_none_or(|incoming| {
            incoming.offsets == self.outgoing.offsets && incoming.targets == self.outgoing.targets
        })
    }

    /// As [`to_undirected`](Self::to_undirected), with no copy if the graph is symmetric.
    pub fn into_undirected(self) -> Self {
        if *self.incoming() == self.outgoing {
            Self { incoming: None, ..self }
        } else {
            self.to_undirected().into()
        }
    }

    /// Counts `count` more listed edges as repeats.
    pub fn with_more_duplicates(mut self, count: usize) -> Self {
        self.cleaning.duplicates_merged += count;
        self
    }
}

fn check_weight(from: u32, to: u32, weight: f64) -> Result<f64, Error> {
    if weight > 0.0 && weight.is_finite() {
        Ok(weight)
    } else {
        Err(Error::InvalidWeight { from, to, weight })
    }
}
