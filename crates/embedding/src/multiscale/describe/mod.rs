//! Everything about one graph that does not depend on other graphs.

mod channel;
mod clustering;
mod order;
mod reach;
mod spectrum;
mod walk;

use graphent_core::internal::parallel;
use graphent_core::{Graph, Schema};

pub(super) use self::channel::Channel;
use self::channel::Channels;
use self::order::NodeOrder;
pub(super) use self::reach::MAX_HOPS;
pub(super) use self::spectrum::{SMALLEST_EIGENVALUES, SPECTRUM_BINS};
use self::walk::Walk;
use super::{Ablation, labels};
use crate::Error;

/// An edge with its entropy term w² / (d_u d_v), taken with direction ignored.
///
/// The directed term of Ye et al. would give no mass to the arcs that leave a tree's root.
#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) mass: f64,
}

#[derive(Debug)]
pub(crate) struct Description<'a> {
    pub(super) graph: &'a Graph,
    pub(super) edges: Vec<Edge>,
    /// The summed entropy terms of each node's edges.
    pub(super) node_mass: Vec<f64>,
    /// The spectrum, eigenvalue and hop columns, which need no quantiles.
    pub(super) summary: Vec<f64>,
    /// Empty unless labels are used.
    pub(super) patterns: Vec<Vec<u64>>,
    channels: Channels,
}

impl<'a> Description<'a> {
    pub(crate) fn new(
        graph: &'a Graph,
        schema: &Schema,
        ablation: Ablation,
    ) -> Result<Self, Error> {
        let weighted = schema.weighted() && graph.is_weighted();
        let symmetrized = graph.is_directed().then(|| graph.to_undirected());
        let skeleton = symmetrized.as_deref().unwrap_or(graph);
        let walk = Walk::new(skeleton, weighted);
        let order = NodeOrder::new(graph, skeleton, weighted);

        let mut channels = Channels::new(graph);
        let mut describe_nodes = || {
            channels.add_local(skeleton, &walk, &order);
            if graph.is_directed() {
                channels.add_directed(graph, weighted, &order);
            }
            channels.add_distances(skeleton, &order)
        };
        let describe_spectrum = || spectrum::summary(skeleton, weighted, &walk, &order);
        let (hops, spectrum) = match order.is_exact() {
            true => (describe_nodes(), describe_spectrum()),
            false => parallel::join(describe_nodes, describe_spectrum),
        };

        let plain = ablation == Ablation::PlainCounts;
        let edge = |(from, to)| Edge {
            from,
            to,
            mass: if plain { 1.0 } else { walk.entropy_term(from, to) },
        };
        Ok(Self {
            graph,
            edges: graph.edges().map(edge).collect(),
            node_mass: if plain { vec![1.0; graph.node_count()] } else { walk.two_step_returns() },
            summary: [spectrum?, hops].concat(),
            patterns: if schema.node_labels() { labels::patterns(graph) } else { Vec::new() },
            channels,
        })
    }

    pub(super) fn channel(&self, channel: Channel) -> &[f64] {
        self.channels.get(channel)
    }
}
