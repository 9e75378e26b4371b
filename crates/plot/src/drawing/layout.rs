//! Places the nodes of a graph so that distances on the page follow distances along likely edges.

use std::collections::VecDeque;

use graphent_core::internal::eigen;
use nalgebra::{DMatrix, Vector2};

use crate::Error;

const MOST_NODES: usize = 2_000;

/// Turning by this angle again and again never repeats a direction.
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// One row of two coordinates for each node. `edges` have their ends and their probability.
pub(super) fn layout(
    nodes: usize,
    edges: impl Iterator<Item = ([usize; 2], f64)> + Clone,
) -> Result<DMatrix<f64>, Error> {
    if nodes > MOST_NODES {
        return Err(Error::TooLargeForLayout { nodes, limit: MOST_NODES });
    }
    if nodes < 2 {
        return Ok(DMatrix::zeros(nodes, 2));
    }
    let distances = hop_distances(&backbone(nodes, edges));
    let mut points = first_guess(&distances)?;
    for _ in 0..(50_000_000 / (nodes * nodes)).clamp(20, 300) {
        reduce_stress(&mut points, &distances);
    }
    Ok(DMatrix::from_fn(nodes, 2, |node, axis| points[node][axis]))
}

/// The neighbours of each node by edges that are among the likelier ones at either end.
fn backbone(
    nodes: usize,
    edges: impl Iterator<Item = ([usize; 2], f64)> + Clone,
) -> Vec<Vec<usize>> {
    let mut best = vec![0.0; nodes];
    for (ends, chance) in edges.clone() {
        ends.into_iter().for_each(|node| best[node] = chance.max(best[node]));
    }
    let mut neighbors = vec![Vec::new(); nodes];
    for ([u, v], _) in edges.filter(|&([u, v], chance)| chance >= 0.35 * best[u].min(best[v])) {
        neighbors[u].push(v);
        neighbors[v].push(u);
    }
    neighbors
}

/// Nodes that no path joins are put about as far apart as the farthest that one does.
fn hop_distances(neighbors: &[Vec<usize>]) -> DMatrix<f64> {
    let nodes = neighbors.len();
    let mut distances = DMatrix::from_element(nodes, nodes, f64::INFINITY);
    for (start, hops) in distances.as_mut_slice().chunks_mut(nodes).enumerate() {
        hops[start] = 0.0;
        let mut queue = VecDeque::from([start]);
        let mut unreached = nodes - 1;
        while let Some(node) = queue.pop_front().filter(|_| unreached > 0) {
            for &next in &neighbors[node] {
                if hops[next].is_infinite() {
                    hops[next] = hops[node] + 1.0;
                    queue.push_back(next);
                    unreached -= 1;
                }
            }
        }
    }
    let farthest = distances.iter().copied().filter(|hops| hops.is_finite()).fold(0.0, f64::max);
    distances.map(|hops| if hops.is_finite() { hops } else { 0.7 * farthest + 1.0 })
}

/// Nudges each node a different way, because equivalent nodes would otherwise never part.
fn first_guess(distances: &DMatrix<f64>) -> Result<Vec<Vector2<f64>>, Error> {
    let points = eigen::classical_scaling(distances.component_mul(distances), 2)?;
    let place = |node: usize| {
        let (sine, cosine) = (node as f64 * GOLDEN_ANGLE).sin_cos();
        Vector2::new(points[(node, 0)] + 0.05 * cosine, points[(node, 1)] + 0.05 * sine)
    };
    Ok((0..points.nrows()).map(place).collect())
}

/// One sweep of stress majorization, in which near pairs count most.
fn reduce_stress(points: &mut [Vector2<f64>], distances: &DMatrix<f64>) {
    for (node, wanted) in distances.as_slice().chunks(points.len()).enumerate() {
        let (mut sum, mut total_weight) = (Vector2::zeros(), 0.0);
        for (other, &distance) in points.iter().zip(wanted).filter(|(_, distance)| **distance > 0.0)
        {
            let away = (points[node] - other).try_normalize(1e-12).unwrap_or_else(Vector2::zeros);
            let weight = distance.powi(-2);
            sum += weight * (other + distance * away);
            total_weight += weight;
        }
        points[node] = sum / total_weight;
    }
}
