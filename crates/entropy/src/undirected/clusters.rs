//! Under weights of very different sizes, D − A is nearly a sum of small heavy clusters.
//!
//! Their eigenvalues are too scattered for L and L² to predict L ln L, and an estimate would need
//! hundreds of times the probes. Solving each cluster alone foretells most of a probe's noise.

use graphent_core::internal::eigen;
use nalgebra::DMatrix;

use super::Laplacian;
use crate::estimator::ClosePair;
use crate::network::Rows;
use crate::shannon::x_ln_x;

/// The ratio of the largest weight to the smallest from which clusters are worth finding.
const WIDE: f64 = 1e9;

/// An edge that is lighter than this, beside the largest strength, adds no noise to speak of.
const LIGHT: f64 = 1e-3;

const LARGEST_CLUSTER: usize = 8;

pub(super) fn has_wide_weights(rows: Rows) -> bool {
    let weights = rows.weights.unwrap_or_default().iter();
    let (least, most) =
        weights.fold((f64::MAX, 0.0), |(least, most), &w| (w.min(least), w.max(most)));
    most > WIDE * least
}

pub(super) fn close_pairs(laplacian: &Laplacian) -> Vec<ClosePair> {
    if !has_wide_weights(laplacian.rows) {
        return Vec::new();
    }
    let mut pairs = Vec::new();
    for nodes in heavy_clusters(laplacian).into_iter().filter(|nodes| nodes.len() > 1) {
        let block =
            DMatrix::from_fn(nodes.len(), nodes.len(), |i, j| laplacian.entry(nodes[i], nodes[j]));
        // A cluster that is left out costs probes, but no accuracy.
        let Ok((values, vectors)) = eigen::eigenpairs(block) else { continue };
        let functions: Vec<_> = values.iter().map(|&x| [x_ln_x(x), x, x * x]).collect();
        for (i, j) in (0..nodes.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
            let entries = [0, 1, 2].map(|f| {
                (0..nodes.len()).map(|k| vectors[(i, k)] * vectors[(j, k)] * functions[k][f]).sum()
            });
            pairs.push(ClosePair { nodes: [nodes[i] as u32, nodes[j] as u32], entries });
        }
    }
    pairs
}

/// Joins nodes along the heaviest edges first, while the clusters stay small.
fn heavy_clusters(laplacian: &Laplacian) -> Vec<Vec<usize>> {
    let size = laplacian.rows.len();
    let heavy = |node: usize| {
        let arcs = laplacian.couplings(node).filter(move |&(other, w)| other < node && w >= LIGHT);
        arcs.map(move |(other, weight)| (weight, node, other))
    };
    let mut edges: Vec<_> = (0..size).flat_map(heavy).collect();
    edges.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut clusters: Vec<Vec<usize>> = (0..size).map(|node| vec![node]).collect();
    let mut cluster_of: Vec<usize> = (0..size).collect();
    for (_, a, b) in edges {
        let (a, b) = (cluster_of[a], cluster_of[b]);
        if a != b && clusters[a].len() + clusters[b].len() <= LARGEST_CLUSTER {
            let moved = std::mem::take(&mut clusters[b]);
            moved.iter().for_each(|&node| cluster_of[node] = a);
            clusters[a].extend(moved);
        }
    }
    clusters
}
