//! The quadratic von Neumann entropy of a symmetric matrix of edge strengths, and its gradient.
//!
//! With degrees T = M·1 and w = 1/max(T, 1), H = m/4 − wᵀMw/4. The floor on degrees keeps H
//! continuous as a node loses its last edge.

use nalgebra::{DMatrix, DVector};

fn inverse_degrees(strengths: &DMatrix<f64>) -> DVector<f64> {
    strengths.column_sum().map(|degree| 1.0 / degree.max(1.0))
}

pub(crate) fn entropy(strengths: &DMatrix<f64>) -> f64 {
    let inverse = inverse_degrees(strengths);
    (strengths.nrows() as f64 - inverse.dot(&(strengths * &inverse))) / 4.0
}

/// The change in entropy as both entries of a pair move together.
pub(crate) fn gradient(strengths: &DMatrix<f64>) -> DMatrix<f64> {
    let inverse = inverse_degrees(strengths);
    let through_degree =
        inverse.zip_map(&(strengths * &inverse), |w, sum| if w < 1.0 { w * w * sum } else { 0.0 });
    strengths.map_with_location(|a, b, _| {
        (through_degree[a] + through_degree[b] - inverse[a] * inverse[b]) / 2.0
    })
}
