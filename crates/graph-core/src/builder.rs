use std::collections::HashSet;
use std::iter::Sum;

use crate::schema::Cut;
use crate::{Direction, Error, Graph, Labels, csr, edge_labels};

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

    /// Listed edges that repeated an earlier one, self-loops included.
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
/// edge that is listed once each way is one edge, with its weight counted once. Repeats with
/// different labels get all of them, sorted and joined by `|`, as in `binds|inhibits`.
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
    /// Ends at the last edge that has a label.
    labels: Vec<String>,
}

impl GraphBuilder {
    /// Starts a graph whose nodes are `0..node_count`.
    pub fn new(direction: Direction, node_count: usize) -> Self {
        Self { direction, node_count, ends: Vec::new(), weights: None, labels: Vec::new() }
    }

    /// Takes over a list of edges, with one weight each if any, without copying it.
    /// Missing weights are 1.
    pub fn from_parts(
        direction: Direction,
        node_count: usize,
        ends: Vec<(u32, u32)>,
        mut weights: Option<Vec<f64>>,
    ) -> Self {
        if let Some(weights) = &mut weights {
            weights.resize(ends.len(), 1.0);
        }
        Self { direction, node_count, ends, weights, labels: Vec::new() }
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

    /// Adds an edge with a label. Edges that are added without one get the empty label.
    pub fn add_labeled_edge(&mut self, from: u32, to: u32, label: impl ToString) -> &mut Self {
        self.labels.resize(self.ends.len(), String::new());
        self.labels.push(label.to_string());
        self.add_edge(from, to)
    }

    /// Builds the graph with `labels`: one per added edge, in the order added, self-loops included.
    /// They replace any earlier ones. This is how an edge gets both a weight and a label.
    ///
    /// # Errors
    /// As for [`build`](Self::build), or there is not one label per added edge.
    pub fn build_labeled(self, labels: &Labels) -> Result<Graph, Error> {
        edge_labels::check_count(labels, self.ends.len())?;
        let listed = self.ends.clone().into_iter().zip(labels.codes().iter().copied());
        Ok(self.build_structure()?.with_listed_labels(labels, listed))
    }

    /// Builds the graph. A large one takes O(nodes + edges), on all threads.
    ///
    /// # Errors
    /// An edge names a node that does not exist, or a weight is not positive and finite.
    pub fn build(mut self) -> Result<Graph, Error> {
        if self.labels.is_empty() {
            return self.build_structure();
        }
        self.labels.resize(self.ends.len(), String::new());
        let labels = Labels::new(&self.labels);
        self.build_labeled(&labels)
    }

    fn build_structure(self) -> Result<Graph, Error> {
        let self_loops_dropped = self.validate()?;
        let listed = self.ends.len();
        let looped_nodes = if self_loops_dropped > 0 { self.looped_nodes() } else { 0 };
        let Self { direction, node_count, ends, weights, .. } = self;
        let (outgoing, incoming, weight_conflicts) = match weights {
            Some(weights) => csr::build(direction, node_count, ends, weights),
            None => csr::build(direction, node_count, ends, vec![(); listed]),
        }?;
        let cleaning = Cleaning { self_loops_dropped, duplicates_merged: 0, weight_conflicts };
        let graph = Graph {
            outgoing,
            incoming,
            labels: None,
            attributes: None,
            edge_labels: None,
            node_names: None,
            molecule: false,
            cleaning,
            weight_key: None,
            cut: Cut::default(),
        };
        // The weights of repeats may add up to infinity.
        if graph.outgoing.weights.iter().flatten().any(|weight| weight.is_infinite()) {
            graph.weighted_edges().try_for_each(|(from, to, sum)| check_weight(from, to, sum))?;
        }
        let duplicates = listed - looped_nodes - graph.edge_count();
        Ok(graph.with_more_duplicates(duplicates))
    }

    fn looped_nodes(&self) -> usize {
        let loops = self.ends.iter().filter(|(from, to)| from == to);
        loops.map(|ends| ends.0).collect::<HashSet<_>>().len()
    }

    /// Checks the edges, and counts the self-loops.
    fn validate(&self) -> Result<usize, Error> {
        let node_count = self.node_count;
        if node_count > u32::MAX as usize {
            return Err(Error::TooManyNodes { node_count });
        }
        // No early exit, so that the usual, valid case is one vectorised pass.
        let (mut loops, mut any_outside) = (0, false);
        let outside = |from: u32, to: u32| (from >= node_count as u32) | (to >= node_count as u32);
        for &(from, to) in &self.ends {
            loops += usize::from(from == to);
            any_outside |= outside(from, to);
        }
        if any_outside || self.weights.is_some() {
            for (index, &(from, to)) in self.ends.iter().enumerate() {
                if outside(from, to) {
                    return Err(Error::NodeOutOfRange { node: from.max(to), node_count });
                }
                if let Some(weights) = self.weights.as_ref().filter(|_| from != to) {
                    check_weight(from, to, weights[index])?;
                }
            }
        }
        Ok(loops)
    }
}

/// For readers, which learn a graph's direction only once they have seen its arcs.
impl Graph {
    /// Whether every arc has its reverse.
    pub fn is_symmetric(&self) -> bool {
        self.incoming.as_ref().is_none_or(|incoming| {
            incoming.offsets == self.outgoing.offsets && incoming.targets == self.outgoing.targets
        })
    }

    /// As [`to_undirected`](Self::to_undirected), with no copy if the graph is symmetric.
    pub fn into_undirected(self) -> Self {
        if self.edge_labels.is_none() && *self.incoming() == self.outgoing {
            Self { incoming: None, ..self }
        } else {
            self.to_undirected().into()
        }
    }

    /// Counts `count` more listed edges as repeats in [`cleaning`](Self::cleaning).
    #[must_use]
    pub fn with_more_duplicates(mut self, count: usize) -> Self {
        self.cleaning.duplicates_merged += count;
        self
    }
}

fn check_weight(from: u32, to: u32, weight: f64) -> Result<(), Error> {
    if weight > 0.0 && weight.is_finite() {
        Ok(())
    } else {
        Err(Error::InvalidWeight { from, to, weight })
    }
}
