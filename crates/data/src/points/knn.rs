use graphent_core::internal::parallel;
use graphent_core::{Attributes, DirectedGraph};
use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::{places, rescaled};
use crate::error::{Error, Result};
use crate::{Limit, Limits};

/// Up to this many points, comparing all pairs is faster than a tree.
const SCAN_SIZE: usize = 256;

/// A squared distance and a node.
type Candidate = (f64, u32);

/// The graph with an arc from each point to its `k` nearest others. It keeps them as attributes.
///
/// Node `i` is point `i`. Distance is Euclidean, and of equally near points the earlier wins. With
/// `k` or fewer others, a point is joined to them all. It takes about O(n k log n) in up to three
/// dimensions, and O(n²) in more.
///
/// ```
/// # use graphent_core::Attributes;
/// let graph = graphent_data::knn_graph(&Attributes::from_rows([[0.0], [1.0], [5.0]])?, 1)?;
/// assert_eq!(graph.edges().collect::<Vec<_>>(), [(0, 1), (1, 0), (2, 1)]);
/// # Ok::<(), graphent_data::Error>(())
/// ```
///
/// # Errors
/// `k` is 0, or the arcs would be more than the default [`Limits`] allow.
pub fn knn_graph(points: &Attributes, k: usize) -> Result<DirectedGraph> {
    if k == 0 {
        return Err(Error::parameter("k", k, "at least 1"));
    }
    let (count, width, coordinates) = (points.iter().len(), points.width(), rescaled(points));
    let k = k.min(count.saturating_sub(1));
    Limits::new().allow(Limit::Edges, (count as u64).saturating_mul(k as u64))?;
    let nearest = if count > SCAN_SIZE && width <= 3 {
        by_tree(&coordinates, width, k)
    } else {
        by_scan(&coordinates, width, k)
    };
    let arcs =
        nearest.iter().zip(0..).flat_map(|(near, from)| near.iter().map(move |&to| (from, to)));
    Ok(DirectedGraph::from_edges(count, arcs)?.with_attributes(points.clone())?)
}

fn by_scan(coordinates: &[f64], width: usize, k: usize) -> Vec<Vec<u32>> {
    parallel::map_with(coordinates.len() / width, Vec::new, |candidates, node| {
        let here = &coordinates[node * width..][..width];
        let distance = |there: &[f64]| here.iter().zip(there).map(|(a, b)| (a - b) * (a - b)).sum();
        let all = coordinates.chunks_exact(width).map(distance).zip(0..);
        candidates.clear();
        candidates.extend(all.filter(|candidate| candidate.1 as usize != node));
        best(candidates, k)
    })
}

/// The tree holds each distinct point once, so that many copies of one do not slow it.
fn by_tree(coordinates: &[f64], width: usize, k: usize) -> Vec<Vec<u32>> {
    let point = |node: usize| -> [f64; 3] {
        std::array::from_fn(
            |axis| if axis < width { coordinates[node * width + axis] } else { 0.0 },
        )
    };
    let places = places(coordinates, width);
    let entries =
        places.iter().map(|nodes| GeomWithData::new(point(nodes[0] as usize), &nodes[..]));
    let tree = RTree::bulk_load(entries.collect());
    parallel::map_with(coordinates.len() / width, Vec::<Candidate>::new, |candidates, node| {
        candidates.clear();
        for (place, distance) in tree.nearest_neighbor_iter_with_distance_2(point(node)) {
            if candidates.get(k - 1).is_some_and(|last| distance > last.0) {
                break;
            }
            let others = place.data.iter().filter(|&&other| other as usize != node);
            candidates.extend(others.take(k).map(|&other| (distance, other)));
        }
        best(candidates, k)
    })
}

fn best(candidates: &mut [Candidate], k: usize) -> Vec<u32> {
    if k < candidates.len() {
        candidates.select_nth_unstable_by(k, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    }
    candidates.iter().take(k).map(|candidate| candidate.1).collect()
}
