//! Finds clutter nodes that recur across graphs, and makes them a prototype node.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;

use super::counts::{NodeCounts, count_in};
use super::fit::Fit;
use super::length::{PairCode, size_length};
use crate::random::Random;
use crate::search::{MOST_TARGETS, matched};
use crate::vocabulary::Seen;

/// A clutter node of one member.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Stray {
    member: usize,
    node: usize,
}

/// The counts of a node that is not yet in the prototype.
struct Embryo {
    node: NodeCounts,
    together: Vec<u32>,
    /// Edges to each prototype node; then, if directed, edges from each.
    edges: Vec<Vec<u32>>,
    /// The labels of those edges, by side and by prototype node.
    labels: BTreeMap<(usize, usize), BTreeMap<u32, u32>>,
}

fn seen(labels: Option<&BTreeMap<u32, u32>>) -> impl Seen {
    labels.into_iter().flatten().map(|(&label, &count)| (label, count))
}

impl Fit<'_> {
    /// Makes up to `attempts` new nodes, each only if it shortens the code.
    pub fn give_birth(&mut self, attempts: usize, random: &mut Random) {
        let code = self.model.pair_code();
        let mut strays = self.strays();
        for _ in 0..attempts.min(MOST_TARGETS - self.size()) {
            let Some(&first) = strays.choose(random) else { return };
            if self.try_birth(first, &strays, &code) {
                strays = self.strays();
            }
        }
    }

    /// Makes a node of the `strays` that are like `first`, if that shortens the code.
    fn try_birth(&mut self, first: Stray, strays: &[Stray], code: &PairCode) -> bool {
        let (mut group, mut best) = (vec![first], (-1e-9, Vec::new()));
        for _ in 0..3 {
            let mut ranked = self.closest_strays(&group, strays);
            let (change, count) = self.best_prefix(&ranked, code);
            if change < best.0 {
                best = (change, ranked[..count].to_vec());
            }
            ranked.truncate(count.max(3));
            if ranked == group {
                break;
            }
            group = ranked;
        }
        if !best.1.is_empty() {
            self.add_node(&best.1);
        }
        !best.1.is_empty()
    }

    fn strays(&self) -> Vec<Stray> {
        let mut strays = Vec::new();
        for (member, map) in self.members.iter().map(|member| &member.map).enumerate() {
            let unmatched = (0..map.len()).filter(|&node| map[node].is_none());
            strays.extend(unmatched.map(|node| Stray { member, node }));
        }
        strays
    }

    fn embryo(&self) -> Embryo {
        let sides = if self.model.frame.directed { 2 } else { 1 };
        Embryo {
            node: NodeCounts::new(self.model.hyper.variances.len()),
            together: vec![0; self.size()],
            edges: vec![vec![0; self.size()]; sides],
            labels: BTreeMap::new(),
        }
    }

    /// The prototype nodes that `stray` has edges to (`side` 0) or from (`side` 1).
    fn neighbors(&self, stray: Stray, side: usize) -> impl Iterator<Item = usize> {
        let member = &self.members[stray.member];
        let graph = self.sample(member).graph;
        let neighbors = [graph.outgoing(), graph.incoming()][side].neighbors(stray.node as u32);
        neighbors.iter().filter_map(|&node| Some(member.map[node as usize]? as usize))
    }

    /// The side and prototype node of each such edge, with its label. None if labels are not used.
    fn labeled_edges(&self, stray: Stray) -> Vec<((usize, usize), u32)> {
        let member = &self.members[stray.member];
        let (sample, own) = (self.sample(member), stray.node as u32);
        if sample.edge_labels.is_empty() {
            return Vec::new();
        }
        let (graph, labels) = (sample.graph, &self.model.frame.encoding.edge_labels);
        let outgoing = graph.outgoing().neighbors(own).iter().map(|&to| (0, to, (own, to)));
        let incoming = graph.incoming().neighbors(own).iter().map(|&from| (1, from, (from, own)));
        let labeled = |(side, other, (from, to)): (usize, u32, _)| {
            let target = member.map[other as usize]? as usize;
            Some(((side, target), labels.code(graph.edge_label(from, to)?)))
        };
        outgoing.chain(incoming.filter(|_| graph.is_directed())).filter_map(labeled).collect()
    }

    fn absorb(&self, embryo: &mut Embryo, stray: Stray) {
        let member = &self.members[stray.member];
        embryo.node.update(self.sample(member), stray.node, 1);
        matched(&member.map).for_each(|(_, target)| embryo.together[target] += 1);
        for (side, edges) in embryo.edges.iter_mut().enumerate() {
            self.neighbors(stray, side).for_each(|target| edges[target] += 1);
        }
        for (place, label) in self.labeled_edges(stray) {
            count_in(embryo.labels.entry(place).or_default(), label, 1);
        }
    }

    /// Each member's stray that is most like `group`, best first.
    fn closest_strays(&self, group: &[Stray], strays: &[Stray]) -> Vec<Stray> {
        let mut embryo = self.embryo();
        group.iter().for_each(|&stray| self.absorb(&mut embryo, stray));
        let price = |edges: &Vec<u32>| -> Vec<(f64, f64)> {
            edges.iter().zip(&embryo.together).map(|(&e, &t)| self.model.edge_costs(e, t)).collect()
        };
        let sides: Vec<_> = embryo.edges.iter().map(price).collect();
        let data = self.model.data_pricer(&embryo.node);
        let closest = |strays: &[Stray]| {
            let member = &self.members[strays[0].member];
            let absent = |(_, target): (usize, usize)| sides.iter().map(move |side| side[target].0);
            let absent: f64 = matched(&member.map).flat_map(absent).sum();
            let cost = |stray: Stray| {
                let present = sides.iter().enumerate().flat_map(|(side, costs)| {
                    self.neighbors(stray, side).map(|target| costs[target].1)
                });
                let labels = self.labeled_edges(stray).into_iter().map(|(place, label)| {
                    self.model.edge_label_cost(seen(embryo.labels.get(&place)), label)
                });
                absent
                    + present.sum::<f64>()
                    + data(self.sample(member), stray.node)
                    + labels.sum::<f64>()
            };
            strays.iter().map(|&stray| (cost(stray), stray)).min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let mut ranked: Vec<_> =
            strays.chunk_by(|a, b| a.member == b.member).filter_map(closest).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().map(|(_, stray)| stray).collect()
    }

    /// The least change in code length from a node made of the first strays, and their number.
    fn best_prefix(&self, ranked: &[Stray], code: &PairCode) -> (f64, usize) {
        let growth = size_length(self.size() + 1) - size_length(self.size());
        let mut embryo = self.embryo();
        let mut best = (f64::INFINITY, 0);
        for (position, &stray) in ranked.iter().enumerate() {
            self.absorb(&mut embryo, stray);
            let counts = embryo.edges.iter().flat_map(|edges| edges.iter().zip(&embryo.together));
            let edges: f64 = counts.map(|(&edges, &together)| code.length(edges, together)).sum();
            let vocabulary = &self.model.frame.encoding.edge_labels;
            let labels = embryo.labels.values().map(|at| vocabulary.own_length(seen(Some(at))));
            let change =
                growth + self.model.node_length(&embryo.node) + edges + labels.sum::<f64>();
            if change < best.0 {
                best = (change, position + 1);
            }
        }
        best
    }

    fn add_node(&mut self, group: &[Stray]) {
        let size = self.size();
        for stray in group {
            self.members[stray.member].map[stray.node] = Some(size as u32);
        }
        self.recount(size + 1);
    }
}
