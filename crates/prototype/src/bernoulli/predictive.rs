//! The distribution of one more graph, given the counts of the others.

use nalgebra::DMatrix;

use super::Model;
use super::counts::NodeCounts;
use crate::encoding::Sample;
use crate::math::{erdos_renyi_cost, ln_factorial, logit, pairs};
use crate::random::{self, Random};
use crate::search::Costs;
use crate::vocabulary::Seen;

impl Model {
    pub fn node_probability(&self, node: &NodeCounts) -> f64 {
        (f64::from(node.uses) + 1.0) / (f64::from(self.counts.graphs) + 2.0)
    }

    /// The probability of an edge that was present in `edges` of `together` graphs.
    pub fn edge_probability(&self, edges: u32, together: u32) -> f64 {
        let concentration = self.hyper.concentration;
        (f64::from(edges) + concentration * self.frame.density)
            / (f64::from(together) + concentration)
    }

    /// Against clutter: the cost of such an edge's absence, and what its presence adds to that.
    pub(super) fn edge_costs(&self, edges: u32, together: u32) -> (f64, f64) {
        let (own, clutter) = (self.edge_probability(edges, together), self.hyper.clutter_density);
        let absent = ((1.0 - clutter) / (1.0 - own)).ln();
        (absent, (clutter / own).ln() - absent)
    }

    /// The mean and variance of each standardised attribute of a node; of clutter for `None`.
    pub fn attribute_moments<'a>(
        &'a self,
        node: Option<&'a NodeCounts>,
    ) -> impl Iterator<Item = (f64, f64)> + 'a {
        self.hyper.variances.iter().enumerate().map(move |(dimension, &variance)| {
            node.map_or((0.0, 1.0), |node| {
                let weight = f64::from(node.uses) + variance;
                (node.sums[dimension] / weight, variance * (1.0 + 1.0 / weight))
            })
        })
    }

    /// Against clutter: the cost of an edge's `label` at a place where these were `seen`.
    pub(super) fn edge_label_cost(&self, seen: impl Seen, label: u32) -> f64 {
        let labels = &self.frame.encoding.edge_labels;
        if labels.is_empty() {
            return 0.0;
        }
        (labels.probability(label) / labels.probability_after(seen, label)).ln()
    }

    pub fn likeliest_edge_label(&self, ends: (usize, usize)) -> &str {
        let labels = &self.frame.encoding.edge_labels;
        labels.name(labels.likeliest(self.counts.seen_edge_labels(ends)))
    }

    /// Draws a node's attributes and, if labels are modelled, its label.
    pub fn draw_node_data(
        &self,
        node: Option<&NodeCounts>,
        random: &mut Random,
    ) -> (Vec<f64>, Option<&str>) {
        let encoding = &self.frame.encoding;
        let draw = |(mean, variance): (f64, f64)| mean + variance.sqrt() * random::normal(random);
        let values = encoding.decode(self.attribute_moments(node).map(draw));
        let seen = node.map(NodeCounts::seen_labels);
        (values, (!encoding.labels.is_empty()).then(|| encoding.labels.draw(seen, random)))
    }

    /// Prices the data of any sample node as `node`, against clutter.
    pub(super) fn data_pricer<'a>(
        &'a self,
        node: &'a NodeCounts,
    ) -> impl Fn(&Sample, usize) -> f64 + 'a {
        let moments: Vec<(f64, f64)> = self.attribute_moments(Some(node)).collect();
        let spread: f64 = moments.iter().map(|(_, variance)| variance.ln()).sum();
        move |sample, at| {
            let misfit = |(&x, &(mean, variance)): (&f64, &(f64, f64))| {
                (x - mean) * (x - mean) / variance - x * x
            };
            let attributes = sample.values(at).iter().zip(&moments).map(misfit).sum::<f64>();
            let label = sample.label(at).map_or(0.0, |label| {
                let pooled = self.frame.encoding.labels.probability(label);
                let count = node.labels.get(&label).copied().unwrap_or(0);
                (pooled / ((f64::from(count) + pooled) / (f64::from(node.uses) + 1.0))).ln()
            });
            0.5 * (attributes + spread) + label
        }
    }

    /// The cost of a graph that is all clutter. Its ln n! pays for the order of the nodes, which
    /// names make known.
    pub(super) fn clutter_cost(&self, sample: &Sample) -> f64 {
        let (nodes, clutter) = (sample.node_count(), self.hyper.clutter);
        let order = if self.counts.roster().is_some() { 0.0 } else { ln_factorial(nodes) };
        order + clutter - nodes as f64 * clutter.ln()
            + erdos_renyi_cost(sample.graph, self.hyper.clutter_density)
            + sample.pooled_cost
    }

    /// The cost of `sample` with no node matched. [`Self::costs`] prices each map against this.
    pub fn unmatched_cost(&self, sample: &Sample) -> f64 {
        let absent = |node| (1.0 - self.node_probability(node)).ln();
        self.clutter_cost(sample) - self.counts.nodes.iter().map(absent).sum::<f64>()
    }

    /// The cost of `sample` with `map`.
    pub fn cost(&self, sample: &Sample, map: &[Option<u32>]) -> f64 {
        self.unmatched_cost(sample)
            + match self.counts.roster() {
                Some(roster) => self.aligned_cost(roster, sample, map),
                None => self.costs(sample).total(map),
            }
    }

    pub fn costs<'a>(&self, sample: &Sample<'a>) -> Costs<'a> {
        let (counts, size) = (&self.counts, self.counts.size());
        let mut node = DMatrix::zeros(size, sample.node_count());
        for (target, counts) in counts.nodes.iter().enumerate() {
            let presence = self.hyper.clutter.ln() - logit(self.node_probability(counts));
            let data = self.data_pricer(counts);
            for at in 0..sample.node_count() {
                node[(target, at)] = presence + data(sample, at);
            }
        }

        // Most pairs have never had an edge, and differ only in how often they were together.
        let mut never_joined = vec![None; (counts.graphs as usize + 1).min(size * size)];
        let (mut pair, mut edge) = (DMatrix::zeros(size, size), DMatrix::zeros(size, size));
        let mut degrees = vec![[0.0; 2]; size];
        for (to, from) in pairs(size, self.frame.directed) {
            let (edges, together) = counts.pair((from, to));
            if edges > 0 {
                let sides = [(from, 0), (to, 1), (to, 0), (from, 1)];
                for (node, side) in sides.into_iter().take(if self.frame.directed { 2 } else { 4 })
                {
                    degrees[node][side] += f64::from(edges);
                }
            }
            let (absent, present) = match never_joined.get_mut(together as usize) {
                Some(known) if edges == 0 => {
                    *known.get_or_insert_with(|| self.edge_costs(0, together))
                }
                _ => self.edge_costs(edges, together),
            };
            pair[(from, to)] += absent;
            pair[(to, from)] += absent;
            edge[(from, to)] = present;
            if !self.frame.directed {
                edge[(to, from)] = present;
            }
        }

        for (degree, node) in degrees.iter_mut().zip(&counts.nodes) {
            *degree = degree.map(|total| total / f64::from(node.uses.max(1)));
        }
        let mut costs =
            Costs { graph: sample.graph, node, pair, edge, labels: Default::default(), degrees };
        if !sample.edge_labels.is_empty() {
            self.price_edge_labels(&mut costs, sample);
        }
        costs
    }

    /// Every edge pays for a label that is new to its place, and gets some back if it is not.
    fn price_edge_labels(&self, costs: &mut Costs, sample: &Sample) {
        for (from, to) in self.counts.labeled_pairs() {
            costs.edge[(from, to)] += f64::from(self.counts.pair((from, to)).0).ln_1p();
            if !self.frame.directed {
                costs.edge[(to, from)] = costs.edge[(from, to)];
            }
        }
        let pooled = |label| self.frame.encoding.edge_labels.probability(label);
        let refunds = (self.counts.edge_labels.iter())
            .map(|(&(ends, label), &n)| (ends, label, -(f64::from(n) / pooled(label)).ln_1p()));
        costs.price_labels(sample.edge_labels.clone(), refunds);
    }
}
