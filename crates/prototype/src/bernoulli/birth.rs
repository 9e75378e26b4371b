//! Finds clutter nodes that recur across graphs, and makes them a prototype node.

use rand::seq::IndexedRandom;

use super::counts::NodeCounts;
use super::fit::Fit;
use super::length::{PairCode, size_length};
use crate::random::Random;
use crate::search::{MOST_TARGETS, matched};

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
}

impl Fit<'_> {
    /// Makes up to `attempts` new nodes, each only if it shortens the code.
    pub fn give_birth(&mut self, attempts: usize, random: &mut Random) {
        let code = self.model.pair_code();
        let mut strays = self.strays();
        for _ in 0..attempts.min(MOST_TARGETS - self.size()) {
            let Some(&first) = strays.choose(random) else { return };
            let (mut group, mut best) = (vec![first], (-1e-9, Vec::new()));
            for _ in 0..3 {
                let mut ranked = self.closest_strays(&group, &strays);
                let (change, count) = self.best_prefix(&ranked, &code);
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
                strays = self.strays();
            }
        }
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
        }
    }

    /// The prototype nodes that `stray` has edges to (`side` 0) or from (`side` 1).
    fn neighbors(&self, stray: Stray, side: usize) -> impl Iterator<Item = usize> {
        let member = &self.members[stray.member];
        let graph = self.sample(member).graph;
        let neighbors = [graph.outgoing(), graph.incoming()][side].neighbors(stray.node as u32);
        neighbors.iter().filter_map(|&node| Some(member.map[node as usize]? as usize))
    }

    fn absorb(&self, embryo: &mut Embryo, stray: Stray) {
        let member = &self.members[stray.member];
        embryo.node.update(self.sample(member), stray.node, 1);
        matched(&member.map).for_each(|(_, target)| embryo.together[target] += 1);
        for (side, edges) in embryo.edges.iter_mut().enumerate() {
            self.neighbors(stray, side).for_each(|target| edges[target] += 1);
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
                absent + present.sum::<f64>() + data(self.sample(member), stray.node)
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
            let change = growth + self.model.node_length(&embryo.node) + edges;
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
