//! Graphs whose nodes are points.

mod delaunay;
mod knn;

use graphent_core::Attributes;

pub use self::delaunay::delaunay_graph;
pub use self::knn::knn_graph;

/// The coordinates times a power of two that brings the largest near 2^100.
///
/// That rounds nothing, and keeps squared distances clear of overflow and underflow.
fn rescaled(points: &Attributes) -> Vec<f64> {
    let largest = points.iter().flatten().fold(0.0, |largest: f64, x| largest.max(x.abs()));
    let shift = 100 - libm::frexp(largest).1;
    // Adding zero turns -0 into 0, so that equal points have equal bits.
    points.iter().flatten().map(|&x| libm::scalbn(x, shift) + 0.0).collect()
}

/// The nodes at each distinct point, in ascending order.
fn places(coordinates: &[f64], width: usize) -> Vec<Vec<u32>> {
    let point = |node: u32| &coordinates[node as usize * width..][..width];
    let bits = |node: u32| point(node).iter().map(|x| x.to_bits());
    let mut nodes: Vec<u32> = (0..(coordinates.len() / width) as u32).collect();
    nodes.sort_by(|&a, &b| bits(a).cmp(bits(b)));
    nodes.chunk_by(|&a, &b| point(a) == point(b)).map(<[u32]>::to_vec).collect()
}
