//! The Laplacian in the form that the estimator needs.

use super::{Laplacian, degree_sums};
use crate::Density;
use crate::degree_sums::DegreeSums;
use crate::estimator::{Couplings, Operator, Problem};
use crate::network::Network;

pub(crate) fn problem(network: Network, density: Density) -> Problem {
    let Laplacian { rows, diagonal, scales, root_unit } = Laplacian::new(network, density);
    let couplings = if density == Density::Combinatorial && !network.is_weighted() {
        Couplings { rows, scale: root_unit.powi(-2) as f32, per_arc: None }
    } else {
        Couplings::from_fn(rows, |node, other, weight| weight * scales[node] * scales[other])
    };
    let trace: f64 = diagonal.iter().sum();
    let sums = degree_sums(network, density);
    let (divisor, trace_of_square) = match sums {
        DegreeSums::Normalized(sums, _) => (sums.divisor(density), sums.trace_of_square()),
        DegreeSums::Combinatorial(sums) => (trace, sums.purity * trace * trace),
    };
    let diagonal = diagonal.iter().map(|&entry| entry as f32).collect();
    let operator = Operator { network, diagonal, couplings: vec![couplings], jumps: None };
    Problem { operator, trace, trace_of_square, divisor, bounds: sums.bounds() }
}
