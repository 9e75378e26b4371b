//! A few numbers about a whole graph, which independent nodes and edges reproduce only loosely.

use graphent_core::Graph;
use graphent_core::internal::eigen;
use nalgebra::{DMatrix, SMatrix, SVector};

use crate::Error;
use crate::edit::adjacency;

const LOWEST_EIGENVALUES: usize = 3;
pub(crate) const COUNTS: usize = 2;
pub(crate) const LENGTH: usize = COUNTS + 2 + LOWEST_EIGENVALUES;
/// Keeps a direction in which the training graphs hardly vary from deciding alone.
const RIDGE: f64 = 1e-3;

/// The nodes, the edges, the combinatorial and normalised entropies, and the roots of the lowest
/// normalised eigenvalues after the first. Those are small if a graph is long and thin.
pub(crate) type Outline = [f64; LENGTH];

/// An `aligned` graph may be too large for a spectrum, and has its counts alone.
pub(crate) fn outline(graph: &Graph, aligned: bool) -> Result<Outline, Error> {
    let (nodes, mut outline) = (graph.node_count(), [0.0; LENGTH]);
    outline[..COUNTS].copy_from_slice(&[nodes as f64, graph.edge_count() as f64]);
    if aligned || graph.edge_count() == 0 {
        return Ok(outline);
    }
    let arcs = adjacency(graph);
    let edges = arcs.sup(&arcs.transpose());
    let degrees = edges.column_sum();
    let laplacian = DMatrix::from_diagonal(&degrees) - edges;
    let scaled = |a: usize, b: usize, entry: f64| entry / (degrees[a] * degrees[b]).max(1.0).sqrt();
    let normalized = eigen::eigenvalues(laplacian.map_with_location(scaled))?;
    outline[COUNTS..COUNTS + 2]
        .copy_from_slice(&[entropy(&eigen::eigenvalues(laplacian)?), entropy(&normalized)]);
    for (rank, root) in (1..).zip(&mut outline[LENGTH - LOWEST_EIGENVALUES..]) {
        // The offset keeps the root from magnifying the rounding of a zero.
        *root = (normalized[rank.min(nodes - 1)] + 1e-6).sqrt();
    }
    Ok(outline)
}

fn entropy(eigenvalues: &[f64]) -> f64 {
    let total: f64 = eigenvalues.iter().sum();
    let shares = eigenvalues.iter().map(|value| value / total).filter(|&share| share > 0.0);
    shares.map(|share| -share * share.ln()).sum()
}

/// A linear map under which the numbers of some outlines are uncorrelated, and two of the outlines
/// have a mean squared distance of about 4. Each number it gives depends on none that comes later.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Whitening(pub [Outline; LENGTH]);

impl Whitening {
    pub fn fit(outlines: &[Outline]) -> Self {
        type Square = SMatrix<f64, LENGTH, LENGTH>;
        let (count, vectors) = (outlines.len() as f64, outlines.iter().copied().map(SVector::from));
        let mean = vectors.clone().sum::<SVector<f64, LENGTH>>() / count;
        let covariance =
            vectors.map(|each| (each - mean) * (each - mean).transpose()).sum::<Square>() / count;
        let floors = covariance.diagonal().map(|variance| (RIDGE * variance).max(1e-8));
        let factor = (covariance + Square::from_diagonal(&floors)).cholesky();
        let map = factor.and_then(|factor| factor.l().solve_lower_triangular(&Square::identity()));
        let map = map.unwrap_or_else(Square::identity);
        let variance = (map * covariance * map.transpose()).trace();
        Self((map.transpose() * (2.0 / variance.max(1.0)).sqrt()).into())
    }

    pub fn apply(&self, outline: &Outline) -> Outline {
        self.0.map(|row| row.iter().zip(outline).map(|(factor, value)| factor * value).sum())
    }
}

#[cfg(test)]
mod tests {
    use approx::assert_abs_diff_eq;
    use graphent_core::Direction;

    use super::*;

    #[test]
    fn a_complete_graph_has_its_closed_form_in_either_direction() {
        let (entropy, root) = (4_f64.ln(), 1.25_f64.sqrt());
        for direction in [Direction::Undirected, Direction::Directed] {
            let graph = Graph::from_edges(
                direction,
                5,
                crate::math::pairs(5, false).map(|(a, b)| (a as u32, b as u32)),
            );
            let expected = [5.0, 10.0, entropy, entropy, root, root, root];
            assert_abs_diff_eq!(
                outline(&graph.unwrap(), false).unwrap()[..],
                expected[..],
                epsilon = 1e-6
            );
        }
    }

    #[test]
    fn whitened_outlines_are_four_apart_whatever_their_units() {
        let outline = |at: i32| {
            std::array::from_fn(|k| {
                10_f64.powi(k as i32 - 2) * f64::from(at * at * (k as i32 + 1)).sin()
            })
        };
        let outlines: Vec<Outline> = (0..200).map(outline).collect();
        let whitening = Whitening::fit(&outlines);
        let whitened: Vec<Outline> = outlines.iter().map(|each| whitening.apply(each)).collect();
        for k in 0..LENGTH {
            let squares =
                whitened.iter().flat_map(|a| whitened.iter().map(move |b| (a[k] - b[k]).powi(2)));
            assert_abs_diff_eq!(squares.sum::<f64>() / 4e4, 4.0 / LENGTH as f64, epsilon = 0.01);
        }
    }
}
