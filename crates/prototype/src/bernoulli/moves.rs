//! Moves that make the prototype smaller.

use super::fit::Fit;
use super::length::size_length;
use crate::math::{argmin, pairs};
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
        self.keep(|node| kept.binary_search(&node).is_ok());
    }

    /// Turns the nodes that are not `wanted` into clutter.
    pub fn keep(&mut self, wanted: impl Fn(usize) -> bool) {
        let new_index = compacted((0..self.size()).map(wanted));
        if new_index.contains(&None) {
            self.renumber(&new_index);
        }
    }

    /// Joins two nodes that no graph uses together, while that shortens the code.
    pub fn merge(&mut self) {
        loop {
            let (model, counts) = (&self.model, &self.model.counts);
            let code = model.pair_code();
            let change = |(a, b): (usize, usize)| {
                let (first, second) = (&counts.nodes[a], &counts.nodes[b]);
                let mut both = first.clone();
                both.uses += second.uses;
                both.sums.iter_mut().zip(&second.sums).for_each(|(sum, more)| *sum += more);
                both.squares.iter_mut().zip(&second.squares).for_each(|(sum, more)| *sum += more);
                for (&label, count) in &second.labels {
                    *both.labels.entry(label).or_insert(0) += count;
                }
                let pooled = |x: (usize, usize), y: (usize, usize)| {
                    let (edges, together) = (&counts.edges, &counts.together);
                    code.length(edges[x] + edges[y], together[x] + together[y])
                        - code.length(edges[x], together[x])
                        - code.length(edges[y], together[y])
                };
                let edges = (0..counts.size()).map(|other| {
                    let back = model.frame.directed.then(|| pooled((a, other), (b, other)));
                    pooled((other, a), (other, b)) + back.unwrap_or(0.0)
                });
                edges.sum::<f64>() + model.node_length(&both)
                    - model.node_length(first)
                    - model.node_length(second)
                    + size_length(counts.size() - 1)
                    - size_length(counts.size())
            };
            let apart = pairs(counts.size(), false).filter(|&ends| counts.together[ends] == 0);
            let best = apart.map(|ends| (change(ends), ends)).min_by(|x, y| x.0.total_cmp(&y.0));
            let Some((_, (a, b))) = best.filter(|best| best.0 < -1e-9) else { return };
            let mut new_index = compacted((0..self.size()).map(|node| node != b));
            new_index[b] = new_index[a];
            self.renumber(&new_index);
        }
    }
}
