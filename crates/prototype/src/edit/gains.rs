//! Edit costs as whole numbers that a map saves, which makes bounds exact.
//!
//! An edit could delete one graph and insert the other. Each node and edge that a map keeps saves
//! part of that, so the cheapest edit is the map with the largest gain.

use super::EditCosts;
use crate::encoding::{Encoding, Sample};

/// Costs without a common unit are rounded to this share of the largest.
const FINEST_UNIT: f64 = 1.0 / (1u64 << 40) as f64;
/// No node's edges can make up for a loss of this size, and 64 such losses fit in a sum.
const HOPELESS: f64 = (1u64 << 52) as f64;

/// All are even, so that an edge's gain can be shared between its ends.
#[derive(Debug, Clone, Copy)]
pub(super) struct Gains {
    pub node: i64,
    /// Lost if the labels of two nodes differ.
    pub node_label: i64,
    /// Gained for an edge that is kept, and in addition if its label stays.
    pub edge: i64,
    pub edge_label: i64,
    /// The gains of the maps that can be best differ by multiples of this.
    pub step: i64,
    per_attribute: f64,
    /// The cost that a gain of 1 stands for.
    pub unit: f64,
}

impl Gains {
    pub fn new(costs: &EditCosts, encoding: &Encoding) -> Self {
        let used = |is_used: bool, cost: f64| if is_used { cost } else { 0.0 };
        let node_label = used(!encoding.labels.is_empty(), costs.node_relabeling);
        let edge_label = used(!encoding.edge_labels.is_empty(), costs.edge_change());
        let attribute = used(encoding.dimensions() > 0, costs.attribute_change);
        let (node, edge) = (costs.node_saving(), costs.edge_saving());
        let largest = [node, node_label, edge, attribute].into_iter().fold(1e-200, f64::max);
        let divisor = |costs: &[f64]| costs.iter().fold(0.0, |a, &b| gcd(a, b, 1e-13 * largest));
        let common = divisor(&[node, node_label, edge, edge_label]);
        let is_whole = attribute == 0.0 && common > 1e-6 * largest;
        let unit = if is_whole { common } else { FINEST_UNIT * largest } / 2.0;
        let whole = |cost: f64| 2 * (cost / unit / 2.0).round() as i64;
        // If keeping a node never loses, the best map keeps as many as it can.
        let keeps_all = is_whole && node_label <= node;
        let step = if keeps_all { whole(divisor(&[node_label, edge, edge_label])) } else { 2 };
        Self {
            node: whole(node),
            node_label: whole(node_label),
            edge: whole(edge) - whole(edge_label),
            edge_label: whole(edge_label),
            step: step.max(2),
            per_attribute: attribute / unit / 2.0,
            unit,
        }
    }

    #[inline]
    pub fn of_nodes(&self, a: &Sample, x: usize, b: &Sample, y: usize) -> i64 {
        let gain = self.node - self.node_label * i64::from(a.label(x) != b.label(y));
        if self.per_attribute == 0.0 {
            return gain;
        }
        gain - 2 * (self.per_attribute * a.attribute_distance(x, b, y)).min(HOPELESS).round() as i64
    }

    #[inline(always)]
    pub fn of_edges(&self, same_label: bool) -> i64 {
        self.edge + self.edge_label * i64::from(same_label)
    }
}

fn gcd(a: f64, b: f64, tolerance: f64) -> f64 {
    if b <= tolerance { a } else { gcd(b, (a - (a / b).round() * b).abs(), tolerance) }
}
