//! The Laplacian in the form that the estimators need.

use super::spectrum::connected_nodes;
use super::{Laplacian, clusters, degree_sums};
use crate::degree_sums::DegreeSums;
use crate::estimator::{Couplings, Ground, Operator, Problem, Thermal, narrowed};
use crate::network::Network;
use crate::{Density, Error};

pub(crate) fn problem(network: Network, density: Density) -> Problem {
    let laplacian = Laplacian::new(network.outgoing, density);
    let trace: f64 = laplacian.diagonal.iter().sum();
    let sums = degree_sums(network, density);
    let (divisor, trace_of_square, close_pairs) = match sums {
        DegreeSums::Normalized(sums, _) => {
            (sums.divisor(density), sums.trace_of_square(), Vec::new())
        }
        DegreeSums::Combinatorial(sums) => {
            (trace, sums.purity * trace * trace, clusters::close_pairs(&laplacian))
        }
    };
    let operator = operator(&laplacian, density);
    Problem { operator, trace, trace_of_square, divisor, bounds: sums.bounds(), close_pairs }
}

pub(crate) fn thermal(network: Network, density: Density, beta: f64) -> Result<Thermal, Error> {
    let laplacian = Laplacian::new(network.outgoing, density);
    let ground =
        Ground::new(connected_nodes(laplacian.rows), |node| laplacian.scales[node].recip());
    let beta = beta * laplacian.root_unit * laplacian.root_unit;
    Thermal::new(operator(&laplacian, density), ground, beta)
}

fn operator<'a>(laplacian: &Laplacian<'a>, density: Density) -> Operator<'a> {
    let Laplacian { rows, ref diagonal, ref scales, root_unit } = *laplacian;
    let couplings = if density == Density::Combinatorial && rows.weights.is_none() {
        Couplings { rows, scale: root_unit.powi(-2) as f32, per_arc: None }
    } else {
        Couplings::from_fn(rows, |node, other, weight| weight * scales[node] * scales[other])
    };
    Operator {
        nodes: (0..rows.len() as u32).filter(|&node| rows.degree(node as usize) > 0).collect(),
        diagonal: diagonal.iter().copied().map(narrowed).collect(),
        couplings: vec![couplings],
        jumps: None,
    }
}
