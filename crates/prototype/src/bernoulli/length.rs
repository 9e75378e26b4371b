//! The terms of the total code length. Node and pair terms are savings against clutter.

use super::Model;
use super::counts::NodeCounts;
use crate::math::{ln_factorial, pairs};

/// The cost of a pair's edges, tabulated for up to some number of graphs.
pub(super) struct PairCode {
    present: Vec<f64>,
    absent: Vec<f64>,
    together: Vec<f64>,
}

impl PairCode {
    pub fn new(model: &Model, concentration: f64) -> Self {
        let rising = |prior: f64, per_graph: f64| {
            let mut sum = 0.0;
            let mut table = vec![sum];
            table.extend((0..model.counts.graphs).map(|seen| {
                sum += ((prior + f64::from(seen)) / per_graph).ln();
                sum
            }));
            table
        };
        let (density, clutter) = (model.frame.density, model.hyper.clutter_density);
        Self {
            present: rising(concentration * density, clutter),
            absent: rising(concentration * (1.0 - density), 1.0 - clutter),
            together: rising(concentration, 1.0),
        }
    }

    pub fn length(&self, edges: u32, together: u32) -> f64 {
        self.together[together as usize]
            - self.present[edges as usize]
            - self.absent[(together - edges) as usize]
    }

    /// The length of all of a model's pairs.
    pub fn total(&self, model: &Model) -> f64 {
        let counts = &model.counts;
        if let Some(roster) = counts.roster() {
            return model.sum_over_pairs(roster, |_| true, |e, t| self.length(e, t));
        }
        let pairs = pairs(counts.size(), model.frame.directed).map(|(a, b)| counts.pair((b, a)));
        pairs.map(|(edges, together)| self.length(edges, together)).sum()
    }
}

/// The cost of stating the number of prototype nodes.
pub(super) fn size_length(size: usize) -> f64 {
    ((size as f64 + 1.0) * (size as f64 + 2.0)).ln()
}

/// The cost of one attribute at one node, with its mean integrated out.
pub(super) fn attribute_length(node: &NodeCounts, dimension: usize, variance: f64) -> f64 {
    let (uses, sum, square) = (f64::from(node.uses), node.sums[dimension], node.squares[dimension]);
    let scatter = square - sum * sum / (uses + variance);
    0.5 * (uses * variance.ln() + (uses / variance).ln_1p() + scatter / variance - square)
}

impl Model {
    pub(super) fn pair_code(&self) -> PairCode {
        PairCode::new(self, self.hyper.concentration)
    }

    /// The cost of which graphs use `node`, and of its attributes and labels there.
    pub(super) fn node_length(&self, node: &NodeCounts) -> f64 {
        let (uses, graphs) = (node.uses as usize, self.counts.graphs as usize);
        let presence = ln_factorial(graphs + 1) - ln_factorial(uses) - ln_factorial(graphs - uses)
            + uses as f64 * self.hyper.clutter.ln();
        let variances = self.hyper.variances.iter().enumerate();
        let attributes: f64 = variances.map(|(at, &v)| attribute_length(node, at, v)).sum();
        presence + attributes + self.frame.encoding.labels.own_length(node.seen_labels())
    }

    /// The cost of the labels of the edges between these `ends`.
    pub(super) fn edge_label_length(&self, ends: (usize, usize)) -> f64 {
        self.frame.encoding.edge_labels.own_length(self.counts.seen_edge_labels(ends))
    }

    /// What the prototype adds to the cost of its graphs as clutter. Negative if it is of use.
    pub(super) fn prototype_length(&self) -> f64 {
        let nodes: f64 = self.counts.nodes.iter().map(|node| self.node_length(node)).sum();
        let labeled = self.counts.labeled_pairs().into_iter();
        let labels: f64 = labeled.map(|ends| self.edge_label_length(ends)).sum();
        size_length(self.counts.size()) + nodes + self.pair_code().total(self) + labels
    }

    /// A nominal price for κ, λ, ρ_b and the variances, given `graphs` with so many node pairs.
    pub(super) fn hyperparameter_length(&self, graphs: usize, node_pairs: usize) -> f64 {
        (CONCENTRATIONS.count() as f64).ln()
            + 0.5 * (graphs as f64 + 1.0).ln()
            + (node_pairs as f64 + 1.0).ln()
            + self.hyper.variances.len() as f64 * (VARIANCES.count() as f64).ln()
    }
}

/// κ is 2 to one of these powers.
pub(super) const CONCENTRATIONS: std::ops::Range<i32> = -4..8;
/// Each variance is √½ to one of these powers.
pub(super) const VARIANCES: std::ops::Range<i32> = 0..33;
