//! Chung's Laplacian as a sparse matrix plus one of rank two, for large graphs.

use super::{Walk, iteration};
use crate::degree_sums::NormalizedSums;
use crate::edge_terms::{PairedArc, arcs_with_reverse};
use crate::estimator::{Couplings, Ground, Jumps, Operator, Problem, Thermal};
use crate::network::sum_over_nodes;
use crate::{Bounds, Density, Error};

pub(crate) struct SparseLaplacian<'a> {
    walk: Walk<'a>,
    /// The square roots of the stationary masses.
    roots: Vec<f64>,
}

impl<'a> SparseLaplacian<'a> {
    /// The graph must have an edge.
    pub fn new(walk: Walk<'a>) -> Result<Self, Error> {
        let roots = iteration::stationary(&walk)?.into_iter().map(f64::sqrt).collect();
        Ok(Self { walk, roots })
    }

    pub fn bounds(&self) -> Bounds {
        self.sums().bounds(Density::Normalized)
    }

    pub fn problem(&self) -> Problem<'a> {
        let sums = self.sums();
        Problem {
            operator: self.operator(),
            trace: sums.trace(),
            trace_of_square: sums.trace_of_square(),
            divisor: sums.trace(),
            bounds: sums.bounds(Density::Normalized),
            close_pairs: Vec::new(),
        }
    }

    pub fn thermal(&self, beta: f64) -> Result<Thermal<'a>, Error> {
        let ground = Ground::new(std::iter::once(self.walk.nodes.clone()), |node| self.roots[node]);
        Thermal::new(self.operator(), ground, beta)
    }

    fn operator(&self) -> Operator<'a> {
        let network = self.walk.network;
        let half = |source, target, weight| 0.5 * self.arc_entry(source, target, weight);
        let couplings = vec![
            Couplings::from_fn(network.outgoing, half),
            Couplings::from_fn(network.incoming, |node, other, weight| half(other, node, weight)),
        ];
        let diagonal = self.roots.iter().map(|&root| f32::from(root > 0.0)).collect();
        let nodes = self.walk.nodes.iter().map(|&node| node as u32).collect();
        Operator { nodes, diagonal, couplings, jumps: self.jumps() }
    }

    /// The sparse part of Q.
    fn arc_entry(&self, source: usize, target: usize, weight: f64) -> f64 {
        self.walk.step(source, weight) * self.roots[source] / self.roots[target]
    }

    /// The factors of the dense part of Q.
    fn jumps(&self) -> Option<Jumps> {
        let roots = self.roots.iter();
        self.walk.is_damped().then(|| Jumps {
            leaving: roots.clone().enumerate().map(|(u, root)| root * self.walk.jump(u)).collect(),
            arriving: roots.map(|&root| if root > 0.0 { root.recip() } else { 0.0 }).collect(),
        })
    }

    /// The squared norm of (Q + Qᵀ)/2 is the mean of the squared norm of Q and the trace of P².
    fn sums(&self) -> NormalizedSums {
        let Self { walk, roots } = self;
        let arc_share = |PairedArc { source, target, weight, reverse }: PairedArc| {
            let entry = self.arc_entry(source, target, weight);
            let jump_entry = walk.jump(source) * roots[source] / roots[target];
            let back = reverse.map_or(0.0, |weight| walk.step(target, weight));
            entry * (entry + 2.0 * jump_entry)
                + walk.step(source, weight) * (back + 2.0 * walk.jump(target))
        };
        let sparse = sum_over_nodes(roots.len(), |nodes| {
            nodes.flat_map(|node| arcs_with_reverse(walk.network, node)).map(arc_share).sum()
        });
        let loops: f64 = walk.nodes.iter().map(|&node| walk.jump(node)).sum();
        let squares = |factor: &[f64]| factor.iter().map(|entry| entry * entry).sum::<f64>();
        let dense = self.jumps().map_or(0.0, |j| squares(&j.leaving) * squares(&j.arriving));
        let returns = 0.5 * (sparse + dense + loops * loops);
        NormalizedSums { nodes: walk.nodes.len() as f64, loops, returns }
    }
}
