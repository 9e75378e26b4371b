use graphent_core::{Attributes, UndirectedGraph};
use spade::{DelaunayTriangulation, Point2, Triangulation};

use super::{places, rescaled};
use crate::error::{Error, Result};

/// The Delaunay triangulation of points in the plane, in O(n log n). It keeps them as attributes.
///
/// Node `i` is point `i`. Collinear points give a path. A repeated point is joined to its first
/// copy alone, which takes part in the triangulation.
///
/// ```
/// # use graphent_core::Attributes;
/// let points = Attributes::from_rows([[0.0, 0.0], [4.0, 0.0], [0.0, 4.0], [1.0, 1.0]])?;
/// assert_eq!(graphent_data::delaunay_graph(&points)?.edge_count(), 6);
/// # Ok::<(), graphent_data::Error>(())
/// ```
///
/// # Errors
/// The points do not have two coordinates.
pub fn delaunay_graph(points: &Attributes) -> Result<UndirectedGraph> {
    if points.width() != 2 {
        return Err(Error::parameter(
            "the number of coordinates",
            points.width(),
            "2 for a Delaunay graph",
        ));
    }
    let mut coordinates = rescaled(points);
    // spade refuses these, which are some 1e-73 of the largest coordinate.
    coordinates.iter_mut().filter(|x| x.abs() < spade::MIN_ALLOWED_VALUE).for_each(|x| *x = 0.0);
    let places = places(&coordinates, 2);
    let position = |nodes: &Vec<u32>| {
        let first = 2 * nodes[0] as usize;
        Point2::new(coordinates[first], coordinates[first + 1])
    };
    let triangulation =
        DelaunayTriangulation::<_>::bulk_load_stable(places.iter().map(position).collect())
            .map_err(|cause| {
                Error::parameter("a coordinate", cause, "in the range of the others")
            })?;
    let sides = triangulation.undirected_edges().map(|edge| {
        let [from, to] = edge.vertices().map(|vertex| places[vertex.index()][0]);
        (from, to)
    });
    let copies = places.iter().flat_map(|nodes| nodes[1..].iter().map(|&copy| (nodes[0], copy)));
    let graph = UndirectedGraph::from_edges(points.iter().len(), sides.chain(copies))?;
    Ok(graph.with_attributes(points.clone())?)
}
