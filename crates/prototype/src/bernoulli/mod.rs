//! The default model: Bernoulli nodes and edges, with Poisson clutter and conjugate priors.
//!
//! A graph keeps each prototype node with its own probability, gains a Poisson number of clutter
//! nodes, and joins each pair with that pair's probability. The probabilities are integrated out,
//! so a model is its [`Counts`] and a few [`Hyperparameters`].

mod aligned;
mod birth;
mod counts;
mod fit;
mod growth;
mod length;
mod mixture;
mod predictive;
mod prune;
mod roster;
mod start;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use graphent_core::{Graph, Schema};

#[cfg(feature = "serde")]
pub(crate) use self::counts::Pairs;
pub(crate) use self::counts::{Counts, NodeCounts};
pub(crate) use self::mixture::{Plan, learn};
use crate::encoding::Encoding;
use crate::math::pooled_density;
use crate::names::Names;

/// What all components and classes share, so that their costs compare.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Frame {
    pub directed: bool,
    /// ρ, the prior mean of every edge probability.
    pub density: f64,
    pub encoding: Encoding,
}

impl Frame {
    pub fn fit(graphs: &[&Graph], schema: &Schema) -> Self {
        let mut encoding = Encoding::fit(graphs, schema);
        encoding.names = schema.aligned().then(|| Names::fit(graphs));
        let directed = graphs.iter().any(|graph| graph.is_directed());
        Self { directed, density: pooled_density(graphs), encoding }
    }

    pub fn is_aligned(&self) -> bool {
        self.encoding.names.is_some()
    }

    /// The number of node names; 0 unless graphs are aligned.
    pub fn name_count(&self) -> usize {
        self.encoding.names.as_ref().map_or(0, |names| names.list.len())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Hyperparameters {
    /// κ, the weight in graphs of the prior on each edge probability.
    pub concentration: f64,
    /// λ, the mean number of clutter nodes in a graph.
    pub clutter: f64,
    /// ρ_b, the probability of an edge that has a clutter node at either end.
    pub clutter_density: f64,
    /// v, the variance of each standardised attribute about its node's mean.
    pub variances: Vec<f64>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Model {
    pub frame: Arc<Frame>,
    pub hyper: Hyperparameters,
    pub counts: Counts,
}
