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

/// The same for a matrix of `size` rows that is known by its `product` with a vector.
pub(crate) fn entropy_by_products(size: usize, product: impl Fn(&[f64]) -> Vec<f64>) -> f64 {
    let inverse: Vec<f64> = product(&vec![1.0; size]).iter().map(|t| 1.0 / t.max(1.0)).collect();
    (size as f64 - inverse.iter().zip(product(&inverse)).map(|(w, sum)| w * sum).sum::<f64>()) / 4.0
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

#[cfg(test)]
mod tests {
    use approx::assert_abs_diff_eq;
    use graphent_core::strategies::{connected, seeded};
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::edit::adjacency;
    use crate::math::pairs;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn the_gradient_equals_finite_differences(
            size in 2..8usize, values in vec(0.0..1.0f64, 64), scale in 0.1..1.0f64,
        ) {
            let mut strengths = DMatrix::from_vec(size, size, values[..size * size].to_vec()) * scale;
            strengths.fill_lower_triangle_with_upper_triangle();
            strengths.fill_diagonal(0.0);
            let gradient = gradient(&strengths);
            for (a, b) in pairs(size, true) {
                let moved = |by: f64| {
                    let mut moved = strengths.clone();
                    moved[(a, b)] += by;
                    moved[(b, a)] += by;
                    entropy(&moved)
                };
                let slope = (moved(1e-6) - moved(-1e-6)) / 2e-6;
                assert_abs_diff_eq!(gradient[(a, b)], slope, epsilon = 1e-7);
            }
        }

        #[test]
        fn the_entropy_equals_its_spectral_definition(graph in connected(2..=10)) {
            let edges = adjacency(&graph);
            let degrees = edges.column_sum();
            let half_laplacian = edges.map_with_location(|a, b, edge| {
                (f64::from(a == b) - edge / (degrees[a] * degrees[b]).sqrt()) / 2.0
            });
            let expected = half_laplacian.trace() - (&half_laplacian * &half_laplacian).trace();
            assert_abs_diff_eq!(entropy(&edges), expected, epsilon = 1e-12);
        }
    }
}
