//! A graph as one computation sees it: with its weights or without.

use std::ops::Range;

use graphent_core::internal::parallel;
use graphent_core::{Adjacency, Graph};

/// Sums over nodes are split into runs of this length, whatever the number of threads.
const NODES_PER_TASK: usize = 4096;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Network<'a> {
    pub graph: &'a Graph,
    pub outgoing: Rows<'a>,
    pub incoming: Rows<'a>,
}

impl<'a> Network<'a> {
    pub fn new(graph: &'a Graph, weighted: bool) -> Self {
        let rows = |adjacency: &'a Adjacency| {
            let (offsets, targets, weights) = adjacency.parts();
            Rows { offsets, targets, weights: weights.filter(|_| weighted) }
        };
        Self { graph, outgoing: rows(graph.outgoing()), incoming: rows(graph.incoming()) }
    }

    pub fn is_weighted(&self) -> bool {
        self.outgoing.weights.is_some()
    }

    /// The nodes that have an edge. No spectrum counts the others.
    pub fn active_nodes(&self) -> impl Iterator<Item = usize> + use<'a> {
        let Self { outgoing, incoming, .. } = *self;
        (0..outgoing.len()).filter(move |&node| outgoing.degree(node) + incoming.degree(node) > 0)
    }
}

/// Neighbour lists in compressed sparse row form.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub offsets: &'a [usize],
    pub targets: &'a [u32],
    pub weights: Option<&'a [f64]>,
}

impl<'a> Rows<'a> {
    #[inline]
    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub fn span(&self, node: usize) -> Range<usize> {
        self.offsets[node]..self.offsets[node + 1]
    }

    #[inline]
    pub fn degree(&self, node: usize) -> usize {
        self.offsets[node + 1] - self.offsets[node]
    }

    #[inline]
    pub fn neighbors(&self, node: usize) -> &'a [u32] {
        &self.targets[self.span(node)]
    }

    /// Each neighbour with its weight.
    #[inline]
    pub fn arcs(&self, node: usize) -> impl Iterator<Item = (usize, f64)> + Clone + use<'a> {
        let Self { targets, weights, .. } = *self;
        self.span(node).map(move |at| (targets[at] as usize, weights.map_or(1.0, |all| all[at])))
    }

    /// The unseen nodes that `start` leads to, in breadth-first order. Marks them as seen.
    pub fn reach(&self, start: usize, seen: &mut [bool]) -> Vec<usize> {
        let mut nodes = Vec::new();
        let mut visit = |node: usize, nodes: &mut Vec<usize>| {
            if !std::mem::replace(&mut seen[node], true) {
                nodes.push(node);
            }
        };
        visit(start, &mut nodes);
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            self.neighbors(node).iter().for_each(|&other| visit(other as usize, &mut nodes));
            next += 1;
        }
        nodes
    }

    /// The square root of each node's strength. Unlike the strength, it cannot overflow, and its
    /// inverse cannot either.
    pub fn root_strengths(&self) -> Vec<f64> {
        let root = |node| match self.weights {
            Some(weights) => root_of_sum(&weights[self.span(node)]),
            None => (self.degree(node) as f64).sqrt(),
        };
        (0..self.len()).map(root).collect()
    }
}

fn root_of_sum(weights: &[f64]) -> f64 {
    let largest = weights.iter().copied().fold(0.0, f64::max);
    largest.sqrt() * weights.iter().fold(0.0, |sum, weight| sum + weight / largest).sqrt()
}

/// Σ `part(nodes)` over runs that cover `0..node_count`, in parallel and in a fixed order.
pub(crate) fn sum_over_nodes(
    node_count: usize,
    part: impl Fn(Range<usize>) -> f64 + Sync + Send,
) -> f64 {
    if node_count <= NODES_PER_TASK {
        return part(0..node_count);
    }
    let run = |task: usize| task * NODES_PER_TASK..node_count.min((task + 1) * NODES_PER_TASK);
    parallel::map(node_count.div_ceil(NODES_PER_TASK), |task| part(run(task))).iter().sum()
}
