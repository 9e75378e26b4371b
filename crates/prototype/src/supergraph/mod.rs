//! The supergraph of Han, Hancock and Wilson, with a normalised likelihood and one-to-one maps.
//!
//! Each node of a graph is explained by any one supergraph node, given where the map puts the other
//! nodes. Every pair is thus counted twice: the cost is a pseudo-likelihood.

mod em;
mod median;
mod soft_assign;
mod union;

use graphent_core::Graph;
use nalgebra::{DMatrix, DVector};

pub(crate) use self::em::{Plan, learn};
use crate::math::{erdos_renyi_cost, log_sum_exp, logit};
use crate::search::{Costs, degrees, matched};

/// The chance that an edge or non-edge of the supergraph is observed as the opposite.
const EDGE_ERROR: f64 = 0.02;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Supergraph {
    /// M: symmetric, in [0, 1], with a zero diagonal.
    pub strengths: DMatrix<f64>,
    /// The training graphs that use each node.
    pub uses: Vec<u32>,
    pub graphs: u32,
    /// ρ, the probability of an edge to an unmatched node.
    pub density: f64,
}

impl Supergraph {
    pub fn size(&self) -> usize {
        self.uses.len()
    }

    pub fn node_probabilities(&self) -> DVector<f64> {
        let probability = |&uses: &u32| (f64::from(uses) + 0.5) / (f64::from(self.graphs) + 1.0);
        DVector::from_iterator(self.size(), self.uses.iter().map(probability))
    }

    pub fn edge_probability(&self, ends: (usize, usize)) -> f64 {
        EDGE_ERROR + (1.0 - 2.0 * EDGE_ERROR) * self.strengths[ends]
    }

    pub fn edge_probabilities(&self) -> DMatrix<f64> {
        DMatrix::from_fn(self.size(), self.size(), |from, to| self.edge_probability((from, to)))
    }

    pub fn likelihood(&self) -> Likelihood {
        let probabilities = self.edge_probabilities();
        let nodes = self.node_probabilities();
        Likelihood {
            absent: probabilities.map(|p| ((1.0 - p) / (1.0 - self.density)).ln()),
            present: probabilities.map(|p| logit(p) - logit(self.density)),
            degrees: degrees(&self.strengths.map_with_location(|_, to, m| m * nodes[to])),
            nodes,
            density: self.density,
        }
    }
}

/// A supergraph's log-probabilities. Those of edges are relative to an edge of an unmatched node.
#[derive(Debug, Clone)]
pub(crate) struct Likelihood {
    absent: DMatrix<f64>,
    /// What an edge adds to `absent`.
    present: DMatrix<f64>,
    nodes: DVector<f64>,
    degrees: Vec<[f64; 2]>,
    density: f64,
}

impl Likelihood {
    /// The log-likelihood of each graph node's edges (column) as each supergraph node (row).
    fn explanations(&self, graph: &Graph, map: &[Option<u32>]) -> DMatrix<f64> {
        let mut all_absent = DVector::zeros(self.nodes.len());
        matched(map).for_each(|(_, target)| all_absent += self.absent.column(target));
        let mut table = DMatrix::zeros(self.nodes.len(), map.len());
        for (node, mut column) in table.column_iter_mut().enumerate() {
            column.copy_from(&all_absent);
            if let Some(target) = map[node] {
                column -= self.absent.column(target as usize);
            }
            let neighbors = graph.outgoing().neighbors(node as u32);
            for target in neighbors.iter().filter_map(|&neighbor| map[neighbor as usize]) {
                column += self.present.column(target as usize);
            }
        }
        table
    }

    /// The E-step: the posterior of each supergraph node (row) for each graph node (column).
    fn posteriors(&self, graph: &Graph, map: &[Option<u32>]) -> DMatrix<f64> {
        softmax(self.explanations(graph, map))
    }

    pub fn cost(&self, graph: &Graph, map: &[Option<u32>]) -> f64 {
        let mut cost = null_cost(graph, self.density);
        if self.nodes.is_empty() {
            return cost;
        }
        for column in self.explanations(graph, map).column_iter() {
            cost += (self.nodes.len() as f64).ln() - log_sum_exp(column.iter().copied());
        }
        cost - self.nodes.iter().map(|p| (1.0 - p).ln()).sum::<f64>()
            - matched(map).map(|(_, target)| logit(self.nodes[target])).sum::<f64>()
    }

    /// The cost that maps would have if every posterior agreed with the map.
    pub fn costs<'a>(&self, graph: &'a Graph) -> Costs<'a> {
        let twice = |table: &DMatrix<f64>| {
            table.map_with_location(|a, b, value| if a == b { 0.0 } else { -2.0 * value })
        };
        let presence = self.nodes.map(|p| -logit(p));
        Costs {
            graph,
            node: DMatrix::from_fn(presence.len(), graph.node_count(), |at, _| presence[at]),
            pair: twice(&self.absent),
            edge: twice(&self.present),
            labels: Default::default(),
            degrees: self.degrees.clone(),
        }
    }
}

/// The pseudo-likelihood cost of a graph under a supergraph without nodes.
fn null_cost(graph: &Graph, density: f64) -> f64 {
    2.0 * erdos_renyi_cost(graph, density)
}

/// Turns each column of log-weights into probabilities.
fn softmax(mut table: DMatrix<f64>) -> DMatrix<f64> {
    for mut column in table.column_iter_mut() {
        let total = log_sum_exp(column.as_slice().iter().copied());
        column.apply(|value| *value = (*value - total).exp());
    }
    table
}
