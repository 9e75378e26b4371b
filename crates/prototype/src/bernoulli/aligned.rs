//! Sums and draws over all pairs of an aligned model, without a visit to each.
//!
//! Most pairs have never had an edge, and differ only in how often they were together.

use rand::RngExt;

use super::Model;
use super::roster::Roster;
use crate::encoding::Sample;
use crate::math::logit;
use crate::random::{Random, exponential};
use crate::search::{inverted, matched};

impl Model {
    /// The sum of `term(edges, together)` over the places for an edge among the `used` nodes.
    pub(super) fn sum_over_pairs(
        &self,
        roster: &Roster,
        used: impl Fn(usize) -> bool,
        term: impl Fn(u32, u32) -> f64,
    ) -> f64 {
        let nodes = (0..self.counts.size()).filter(|&node| used(node));
        let tally = roster.tally(nodes, self.frame.directed).into_iter();
        let joined = roster.joined().filter(|&((from, to), ..)| used(from) && used(to));
        tally.map(|(together, places)| places * term(0, together)).sum::<f64>()
            + joined.map(|(_, e, together)| term(e, together) - term(0, together)).sum::<f64>()
    }

    /// What `map` adds to the cost of `sample` with no node matched.
    pub(super) fn aligned_cost(
        &self,
        roster: &Roster,
        sample: &Sample,
        map: &[Option<u32>],
    ) -> f64 {
        let node = |(at, target): (usize, usize)| {
            let node = &self.counts.nodes[target];
            self.hyper.clutter.ln() - logit(self.node_probability(node))
                + self.data_pricer(node)(sample, at)
        };
        let edge = |(ends, label)| {
            let (edges, together) = self.counts.pair(ends);
            self.edge_costs(edges, together).1
                + self.edge_label_cost(self.counts.seen_edge_labels(ends), label)
        };
        let sources = inverted(map, self.counts.size());
        let absent = |edges, together| self.edge_costs(edges, together).0;
        matched(map).map(node).sum::<f64>()
            + sample.matched_edges(map).map(edge).sum::<f64>()
            + self.sum_over_pairs(roster, |target| sources[target].is_some(), absent)
    }

    /// The edge probabilities, averaged over both directions, times `vector`.
    pub fn aligned_product(&self, roster: &Roster, vector: &[f64]) -> Vec<f64> {
        let cohorts = roster.cohorts(0..vector.len());
        let sums: Vec<f64> = cohorts.iter().map(|c| c.iter().map(|&u| vector[u]).sum()).collect();
        let unjoined = |a: usize, b: usize| self.edge_probability(0, roster.together(a, b));
        let mut product = vec![0.0; vector.len()];
        for own in &cohorts {
            let all: f64 = cohorts.iter().zip(&sums).map(|(c, s)| s * unjoined(own[0], c[0])).sum();
            own.iter().for_each(|&node| product[node] = all - vector[node] * unjoined(node, node));
        }
        let share = if self.frame.directed { 0.5 } else { 1.0 };
        for ((from, to), edges, together) in roster.joined() {
            let extra = self.edge_probability(edges, together) - self.edge_probability(0, together);
            product[from] += share * extra * vector[to];
            product[to] += share * extra * vector[from];
        }
        product
    }

    /// Draws the edges among `nodes`, which ascend, as positions in that list.
    pub fn draw_aligned_edges(
        &self,
        roster: &Roster,
        nodes: &[usize],
        random: &mut Random,
    ) -> Vec<(usize, usize)> {
        let mut drawn = Vec::new();
        let position = |node: usize| nodes.binary_search(&node).ok();
        for ((from, to), edges, together) in roster.joined() {
            let is_drawn = random.random::<f64>() < self.edge_probability(edges, together);
            drawn.extend(position(from).zip(position(to)).filter(|_| is_drawn));
        }
        // No other pair is likelier than the prior. So skip along at that rate, and thin the stops.
        let (count, rate) = (nodes.len(), -(-self.frame.density).ln_1p());
        let mut next = 0.0;
        loop {
            let place = next + (exponential(random) / rate).floor();
            if place >= (count * count) as f64 {
                return drawn;
            }
            next = place + 1.0;
            let (from, to) = (place as usize / count, place as usize % count);
            let (edges, together) = self.counts.pair((nodes[from], nodes[to]));
            let is_new = edges == 0 && if self.frame.directed { from != to } else { from < to };
            let chance = self.edge_probability(0, together) / self.frame.density;
            if is_new && random.random::<f64>() < chance {
                drawn.push((from, to));
            }
        }
    }
}
