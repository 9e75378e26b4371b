//! Where a graph departs from the component that it is matched to.

use graphent_core::Graph;

use crate::Component;
use crate::bernoulli::Model;
use crate::search::inverted;
use crate::vocabulary::{Seen, Vocabulary};

/// An outcome surprises if another was over three times as likely.
const SURPRISING_ODDS: f64 = 1.0 / 3.0;

/// Each list has the most surprising first. Only `missing_nodes` are the component's nodes.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Surprises {
    pub unexpected_nodes: Vec<u32>,
    pub missing_nodes: Vec<u32>,
    pub unexpected_edges: Vec<(u32, u32)>,
    pub missing_edges: Vec<(u32, u32)>,
}

impl Surprises {
    pub fn new(component: &Component, graph: &Graph, map: &[Option<u32>]) -> Self {
        let model = component.bernoulli();
        let sample = model.map(|model| model.frame.encoding.encode(graph));
        let presence = component.node_probabilities();
        let target = |node: u32| map[node as usize].map(|target| target as usize);
        let sources = inverted(map, component.node_count());

        let node_odds = |node: u32| {
            let Some(target) = target(node) else { return 0.0 };
            let data = model.zip(sample.as_ref()).map_or(1.0, |(model, sample)| {
                let at = node as usize;
                data_odds(model, target, sample.label(at), sample.values(at))
            });
            odds(presence[target]).min(data)
        };
        let edge_odds = |(position, (from, to)): (usize, (u32, u32))| {
            // An edge of an unknown node says less than that node does, so it comes last.
            let Some(ends) = target(from).zip(target(to)) else {
                return (SURPRISING_ODDS.next_down(), (from, to));
            };
            let label = sample.as_ref().and_then(|sample| sample.edge_labels.get(position));
            let label = model.zip(label).map_or(1.0, |(model, &label)| {
                let seen = model.counts.seen_edge_labels(ends);
                label_odds(&model.frame.encoding.edge_labels, seen, label)
            });
            (odds(component.edge_probability(ends)).min(label), (from, to))
        };
        let absent_edge = |ends @ (a, b): (usize, usize)| {
            let (from, to) = sources[a].zip(sources[b]).filter(|&(u, v)| !graph.has_edge(u, v))?;
            let pair = if graph.is_directed() || from < to { (from, to) } else { (to, from) };
            Some((odds(1.0 - component.edge_probability(ends)), pair))
        };
        let absent_nodes = (0..sources.len()).filter(|&node| sources[node].is_none());
        Self {
            unexpected_nodes: ranked(graph.nodes().map(|node| (node_odds(node), node))),
            missing_nodes: ranked(absent_nodes.map(|u| (odds(1.0 - presence[u]), u as u32))),
            unexpected_edges: ranked(graph.edges().enumerate().map(edge_odds)),
            missing_edges: ranked(component.likely_pairs().into_iter().filter_map(absent_edge)),
        }
    }
}

fn odds(probability: f64) -> f64 {
    probability / (1.0 - probability)
}

/// The probability of `label`, against that of the likeliest.
fn label_odds(labels: &Vocabulary, seen: impl Seen, label: u32) -> f64 {
    let likeliest = labels.likeliest(seen.clone());
    labels.probability_after(seen.clone(), label) / labels.probability_after(seen, likeliest)
}

/// Attributes count as surprising from four standard deviations on.
fn data_odds(model: &Model, target: usize, label: Option<u32>, values: &[f64]) -> f64 {
    let (labels, node) = (&model.frame.encoding.labels, &model.counts.nodes[target]);
    let moments = values.iter().zip(model.attribute_moments(Some(node)));
    let squares = moments.map(|(value, (mean, variance))| (value - mean).powi(2) / variance);
    let attributes = SURPRISING_ODDS * (0.5 * (16.0 - squares.fold(0.0, f64::max))).exp();
    label.map_or(1.0, |label| label_odds(labels, node.seen_labels(), label)).min(attributes)
}

/// The outcomes that surprise, by rising odds.
fn ranked<T>(outcomes: impl Iterator<Item = (f64, T)>) -> Vec<T> {
    let mut outcomes: Vec<_> = outcomes.filter(|outcome| outcome.0 < SURPRISING_ODDS).collect();
    outcomes.sort_by(|a, b| a.0.total_cmp(&b.0));
    outcomes.into_iter().map(|outcome| outcome.1).collect()
}
