//! Everything about one graph that does not depend on other graphs.

pub(crate) mod channel;
mod clustering;
pub(crate) mod order;
mod reach;
mod spectrum;
pub(crate) mod walk;

use std::sync::Arc;

use graphent_core::internal::parallel;
use graphent_core::{Graph, Schema};

pub(crate) use self::channel::Channel;
use self::channel::Channels;
use self::order::NodeOrder;
pub(crate) use self::reach::MAX_HOPS;
pub(super) use self::spectrum::{SMALLEST_EIGENVALUES, SPECTRUM_BINS};
use self::walk::Walk;
use super::{Block, Mass, Recipe, labels};
use crate::Error;
use crate::descriptor::Source;

/// An edge with its entropy term w² / (d_u d_v), taken with direction ignored.
///
/// The directed term of Ye et al. would give no mass to the arcs that leave a tree's root.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) mass: f64,
}

#[derive(Debug)]
pub(crate) struct Profile<'a> {
    pub(super) recipe: Arc<Recipe>,
    weighted: bool,
    pub(super) graph: &'a Graph,
    pub(super) edges: Vec<Edge>,
    /// The summed entropy terms of each node's edges.
    pub(super) node_mass: Vec<f64>,
    /// The spectrum and eigenvalue columns. Like the hops, they need no quantiles.
    pub(super) spectrum: Vec<f64>,
    pub(super) hops: Vec<f64>,
    /// Empty unless labels are used.
    pub(super) patterns: Vec<Vec<u64>>,
    channels: Channels,
    /// For each descriptor, where `channels` keeps it.
    slots: Vec<usize>,
}

impl<'a> Profile<'a> {
    pub(crate) fn new(
        graph: &'a Graph,
        schema: &Schema,
        recipe: &Arc<Recipe>,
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

        let slots = recipe.descriptors.iter().map(|descriptor| match &descriptor.source {
            Source::BuiltIn(channel) => Ok(*channel as usize),
            _ => channels.push_custom(descriptor, graph),
        });

        let plain = recipe.mass == Mass::Count;
        let edge = |(from, to)| Edge {
            from,
            to,
            mass: if plain { 1.0 } else { walk.entropy_term(from, to) },
        };
        let mut edges = Vec::with_capacity(graph.edge_count());
        graph.edges().for_each(|ends| edges.push(edge(ends)));
        Ok(Self {
            recipe: recipe.clone(),
            weighted: schema.weighted(),
            slots: slots.collect::<Result<_, _>>()?,
            graph,
            edges,
            node_mass: if plain { vec![1.0; graph.node_count()] } else { walk.two_step_returns() },
            spectrum: spectrum?,
            hops,
            patterns: if recipe.blocks.contains(&Block::Labels) {
                labels::patterns(graph)
            } else {
                Vec::new()
            },
            channels,
        })
    }

    pub(crate) fn follows(&self, schema: &Schema, recipe: &Recipe) -> bool {
        self.weighted == schema.weighted() && *self.recipe == *recipe
    }

    /// The values of the recipe's descriptor at `position`.
    pub(super) fn values(&self, position: usize) -> &[f64] {
        self.channels.get(self.slots[position])
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        self.recipe.descriptors.iter().map(|each| each.name()).collect()
    }

    pub(crate) fn named(&self, descriptor: &str) -> Option<&[f64]> {
        self.recipe.position(descriptor).map(|position| self.values(position))
    }

    pub(super) fn position(&self, channel: Channel) -> usize {
        let position = self.slots.iter().position(|&slot| slot == channel as usize);
        position.expect("a checked recipe has the paired descriptors")
    }
}
