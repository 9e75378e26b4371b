//! Removes the nodes that cost more to describe than they save.

use super::fit::Fit;
use super::length::size_length;
use crate::math::argmin;
use crate::search::compacted;

impl Fit<'_> {
    /// Turns nodes into clutter, worst first, while that does not lengthen the code.
    pub fn prune(&mut self) {
        let (model, counts) = (&self.model, &self.model.counts);
        let code = model.pair_code();
        let joint = |a: usize, b: usize| {
            let one_way = |ends| code.length(counts.edges[ends], counts.together[ends]);
            one_way((a, b)) + if model.frame.directed { one_way((b, a)) } else { 0.0 }
        };
        let mut kept: Vec<usize> = (0..self.size()).collect();
        let mut shares: Vec<f64> = kept
            .iter()
            .map(|&node| {
                let edges: f64 = kept.iter().map(|&other| joint(other, node)).sum();
                model.node_length(&counts.nodes[node]) + edges
            })
            .collect();
        while !kept.is_empty() {
            let worst = argmin(kept.iter().map(|&node| -shares[node]));
            if size_length(kept.len() - 1) - size_length(kept.len()) > shares[kept[worst]] {
                break;
            }
            let removed = kept.remove(worst);
            kept.iter().for_each(|&node| shares[node] -= joint(node, removed));
        }
        if kept.len() < self.size() {
            let keep = (0..self.size()).map(|node| kept.binary_search(&node).is_ok());
            self.renumber(&compacted(keep));
        }
    }
}
