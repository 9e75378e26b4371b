//! Weighs what a graph's code lengths say about its class against what its size says.
//!
//! Where prototypes fit loosely, code lengths differ by many nats of noise. Their independent nodes
//! and edges also blur how many of each a class has. Held-out graphs show how far to trust each.

use std::collections::BTreeMap;

use graphent_core::Graph;

use crate::math::{argmin, log_sum_exp};

const TRUSTS: [f64; 9] = [1.0, 0.7, 0.5, 0.35, 0.25, 0.17, 0.12, 0.08, 0.05];
const SIZE_WEIGHTS: [f64; 5] = [0.0, 0.25, 0.5, 1.0, 1.5];
/// In standard deviations of all the sizes.
const BANDWIDTHS: [f64; 4] = [0.7, 0.45, 0.3, 0.15];
/// Sizes get a say only if they lower the summed squared error by this much per unit of weight.
const SIZE_PENALTY: f64 = 0.5;

/// A count of nodes and one of edges, and the graphs that have them.
type Size = (u32, u32, u32);

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Blend {
    /// The weight of a code length.
    trust: f64,
    size_weight: f64,
    bandwidth: f64,
    /// The deviation of node counts, the edges that come with a node, and the deviation of the rest.
    scale: [f64; 3],
    /// By class.
    sizes: Vec<Vec<Size>>,
}

/// A training graph, with its code lengths under prototypes that were learned without it.
pub(crate) struct HeldOut<'a> {
    pub graph: &'a Graph,
    pub class: usize,
    pub code_lengths: Vec<f64>,
}

fn size_of(graph: &Graph) -> (u32, u32) {
    (graph.node_count() as u32, graph.edge_count() as u32)
}

impl Blend {
    /// The weights under which the classes of `held_out` are best foreseen.
    pub fn fit(classes: &[Vec<&Graph>], held_out: &[HeldOut]) -> Self {
        let sizes = |graphs: &Vec<&Graph>| {
            let mut counts = BTreeMap::new();
            graphs.iter().for_each(|graph| *counts.entry(size_of(graph)).or_insert(0) += 1);
            counts.into_iter().map(|((nodes, edges), count)| (nodes, edges, count)).collect()
        };
        let (scale, sizes) = (scale(&classes.concat()), classes.iter().map(sizes).collect());
        let mut blend = Self { trust: 1.0, size_weight: 0.0, bandwidth: 1.0, scale, sizes };
        let priors: Vec<f64> = classes.iter().map(|graphs| (graphs.len() as f64).ln()).collect();
        let mut trials = Vec::new();
        for bandwidth in BANDWIDTHS {
            blend.bandwidth = bandwidth;
            let by_size = |case: &HeldOut| blend.size_costs(case.graph, Some(case.class));
            let by_size: Vec<Vec<f64>> = held_out.iter().map(by_size).collect();
            for (weight, trust) in SIZE_WEIGHTS.iter().flat_map(|&w| TRUSTS.map(|t| (w, t))) {
                let error = |(case, sizes): (&HeldOut, &Vec<f64>)| {
                    let odds =
                        |c: usize| priors[c] - trust * case.code_lengths[c] - weight * sizes[c];
                    squared_error(&Vec::from_iter((0..priors.len()).map(odds)), case.class)
                };
                let errors: f64 = held_out.iter().zip(&by_size).map(error).sum();
                trials.push((errors + SIZE_PENALTY * weight, (trust, weight, bandwidth)));
            }
        }
        let (trust, size_weight, bandwidth) = trials[argmin(trials.iter().map(|trial| trial.0))].1;
        Self { trust, size_weight, bandwidth, ..blend }
    }

    /// Turns the code length of `graph` under each class into the cost of that class.
    pub fn apply(&self, graph: &Graph, code_lengths: &mut [f64]) {
        for (length, by_size) in code_lengths.iter_mut().zip(self.size_costs(graph, None)) {
            *length = self.trust * *length + self.size_weight * by_size;
        }
    }

    /// −ln of each class's kernel density at the graph's size. It is left out of its `own` class.
    fn size_costs(&self, graph: &Graph, own: Option<usize>) -> Vec<f64> {
        let (size, [node_deviation, slope, edge_deviation]) = (size_of(graph), self.scale);
        let kernel = |&(nodes, edges, _): &Size| {
            let nodes = f64::from(nodes) - f64::from(size.0);
            let edges = f64::from(edges) - f64::from(size.1) - slope * nodes;
            let square = (nodes / node_deviation).powi(2) + (edges / edge_deviation).powi(2);
            // Student's tails keep a size that no class has had from deciding alone.
            (1.0 + square / (6.0 * self.bandwidth.powi(2))).powi(-4)
        };
        let cost = |(class, sizes): (usize, &Vec<Size>)| {
            let is_itself = |other: &Size| own == Some(class) && (other.0, other.1) == size;
            let count = |other: &Size| f64::from(other.2) - f64::from(is_itself(other));
            let mass: f64 = sizes.iter().map(|other| count(other) * kernel(other)).sum();
            (sizes.iter().map(count).sum::<f64>() / mass).ln()
        };
        self.sizes.iter().enumerate().map(cost).collect()
    }

    #[cfg(feature = "serde")]
    pub fn is_valid(&self, classes: usize) -> bool {
        let [node_deviation, slope, edge_deviation] = self.scale;
        let positive = [self.trust, self.bandwidth, node_deviation, edge_deviation];
        positive.iter().all(|value| (1e-3..=1e10).contains(value))
            && (0.0..=1e3).contains(&self.size_weight)
            && slope.abs() <= 1e10
            && self.sizes.len() == classes
            && self.sizes.iter().all(|sizes| sizes.iter().any(|size| size.2 > 0))
    }
}

fn scale(graphs: &[&Graph]) -> [f64; 3] {
    let mean = |term: &dyn Fn(f64, f64) -> f64| {
        let terms = graphs.iter().map(|g| term(g.node_count() as f64, g.edge_count() as f64));
        terms.sum::<f64>() / graphs.len() as f64
    };
    let (nodes, edges) = (mean(&|n, _| n), mean(&|_, e| e));
    // Counts are whole numbers, so neither deviation may vanish.
    let variance = mean(&|n, _| (n - nodes).powi(2)).max(0.25);
    let slope = mean(&|n, e| (n - nodes) * (e - edges)) / variance;
    let rest = mean(&|n, e| (e - edges - slope * (n - nodes)).powi(2)).max(0.25);
    [variance.sqrt(), slope, rest.sqrt()]
}

/// The Brier score, which one wild graph cannot swamp as it would the log loss.
fn squared_error(log_odds: &[f64], truth: usize) -> f64 {
    let total = log_sum_exp(log_odds.iter().copied());
    let error = |(class, odds): (usize, &f64)| (odds - total).exp() - f64::from(class == truth);
    log_odds.iter().enumerate().map(error).map(|error| error * error).sum()
}
