//! Removes the nodes that cost more to describe than they save.

use super::fit::Fit;
use super::length::{PairCode, size_length};
use crate::math::argmin;
use crate::search::compacted;

impl Fit<'_> {
    /// What the edges between two nodes add to the code length.
    fn joint(&self, code: &PairCode, a: usize, b: usize) -> f64 {
        let one_way = |ends| match self.model.counts.pair(ends) {
            (0, together) => code.length(0, together),
            (edges, together) => code.length(edges, together) + self.model.edge_label_length(ends),
        };
        one_way((a, b)) + if self.model.frame.directed { one_way((b, a)) } else { 0.0 }
    }

    /// What each node adds to the code length, with its edges. Negative if it is of use.
    fn shares(&self, code: &PairCode) -> Vec<f64> {
        let share = |(node, counts)| {
            let edges: f64 = (0..self.size()).map(|other| self.joint(code, other, node)).sum();
            self.model.node_length(counts) + edges
        };
        self.model.counts.nodes.iter().enumerate().map(share).collect()
    }

    /// Turns nodes into clutter, worst first, while that does not lengthen the code.
    pub fn prune(&mut self) {
        let code = self.model.pair_code();
        let mut kept: Vec<usize> = (0..self.size()).collect();
        let mut shares = self.shares(&code);
        while !kept.is_empty() {
            let worst = argmin(kept.iter().map(|&node| -shares[node]));
            if size_length(kept.len() - 1) - size_length(kept.len()) > shares[kept[worst]] {
                break;
            }
            let removed = kept.remove(worst);
            kept.iter().for_each(|&node| shares[node] -= self.joint(&code, node, removed));
        }
        if kept.len() < self.size() {
            let keep = (0..self.size()).map(|node| kept.binary_search(&node).is_ok());
            self.renumber(&compacted(keep));
        }
    }
}
