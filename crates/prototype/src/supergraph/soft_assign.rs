//! The soft-assign update of correspondences, annealed and then made one-to-one.

use graphent_core::Graph;
use nalgebra::DMatrix;

use super::{Likelihood, softmax};
use crate::math::logit;
use crate::search::{Map, matched};

const TEMPERATURES: [f64; 8] = [4.0, 2.8, 2.0, 1.4, 1.0, 0.7, 0.5, 0.35];
const BALANCING_PASSES: usize = 10;

impl Likelihood {
    /// A map found by alternating the E-step with a softmax of the likelihood's gradient.
    pub(super) fn soft_assign(&self, graph: &Graph, start: &[Option<u32>]) -> Map {
        let mut soft = DMatrix::zeros(self.nodes.len(), start.len());
        if soft.is_empty() {
            return start.to_vec();
        }
        matched(start).for_each(|(node, target)| soft[(target, node)] = 1.0);
        for temperature in TEMPERATURES {
            let posteriors = softmax(self.field(graph, &soft));
            let gradient = self.field(graph, &posteriors);
            soft = balanced(softmax(gradient.map_with_location(|target, _, value| {
                (value + logit(self.nodes[target])) / temperature
            })));
        }
        let (targets, nodes) = soft.shape();
        let mut map = vec![None; nodes];
        // The solver only refuses entries that are not finite, and these are probabilities.
        let (rows, columns) =
            lsap::solve(nodes, targets, &soft.as_slice().to_vec(), true).unwrap_or_default();
        rows.into_iter().zip(columns).for_each(|(node, target)| map[node] = Some(target as u32));
        map
    }

    /// The expected log-likelihood of each node at each target, with the others spread by `soft`.
    fn field(&self, graph: &Graph, soft: &DMatrix<f64>) -> DMatrix<f64> {
        let (others, neighbors) = spread(graph, soft);
        &self.absent * others + &self.present * neighbors
    }
}

/// For each node, the sum of the columns of all other nodes, and that of its neighbours.
pub(super) fn spread(graph: &Graph, columns: &DMatrix<f64>) -> (DMatrix<f64>, DMatrix<f64>) {
    let total = columns.column_sum();
    let others = columns.map_with_location(|target, _, own| total[target] - own);
    let mut neighbors = DMatrix::zeros(columns.nrows(), columns.ncols());
    for (node, mut sum) in neighbors.column_iter_mut().enumerate() {
        for &neighbor in graph.outgoing().neighbors(node as u32) {
            sum += columns.column(neighbor as usize);
        }
    }
    (others, neighbors)
}

/// Sinkhorn scaling, so that each node has weight 1 and no target has much more.
fn balanced(mut soft: DMatrix<f64>) -> DMatrix<f64> {
    for _ in 0..BALANCING_PASSES {
        for mut target in soft.row_iter_mut() {
            target /= target.sum().max(1.0);
        }
        for mut node in soft.column_iter_mut() {
            node /= node.sum();
        }
    }
    soft
}
