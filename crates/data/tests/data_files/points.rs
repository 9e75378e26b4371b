//! Graphs from points.

use graphent_core::{Attributes, Graph, strategies};
use graphent_data::{delaunay_graph, knn_graph};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::assert_says;

fn edges(graph: &Graph) -> Vec<(u32, u32)> {
    graph.edges().collect()
}

#[test]
fn repeated_and_collinear_points_keep_their_indices() {
    for scale in [1.0, 1e-300, 1e300] {
        let points =
            Attributes::from_rows([2.0, 0.0, 2.0, 1.0, -0.0].map(|x| [x * scale; 2])).unwrap();
        let graph = delaunay_graph(&points).unwrap();
        assert_eq!(edges(&graph), [(0, 2), (0, 3), (1, 3), (1, 4)]);
        assert_eq!(graph.attributes(), Some(&points));
        assert_eq!(
            edges(&knn_graph(&points, 1).unwrap()),
            [(0, 2), (1, 4), (2, 0), (3, 0), (4, 1)]
        );
    }
}

#[test]
fn few_points_and_bad_parameters() {
    for (count, sides) in [(0, 0), (1, 0), (2, 1)] {
        let points = Attributes::new(2, (0..2 * count).map(f64::from).collect()).unwrap();
        assert_eq!(delaunay_graph(&points).unwrap().edge_count(), sides);
        assert_eq!(knn_graph(&points, usize::MAX).unwrap().edge_count(), 2 * sides);
    }
    let space = Attributes::from_rows([[0.0; 3]]).unwrap();
    assert_says(delaunay_graph(&space).unwrap_err(), &["coordinates is 3"]);
    assert_says(knn_graph(&space, 0).unwrap_err(), &["k is 0"]);
}

#[test]
fn delaunay_takes_the_short_diagonal() {
    let kite = Attributes::from_rows([[-3.0, 0.0], [3.0, 0.0], [0.0, 1.0], [0.0, -1.0]]).unwrap();
    assert_eq!(edges(&delaunay_graph(&kite).unwrap()), [(0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]);
}

proptest! {
    #![proptest_config(strategies::seeded(24))]

    /// A coarse grid has many ties and repeats. Sizes fall on both sides of the switch to a tree.
    #[test]
    fn neighbours_are_the_nearest_with_ties_by_index(
        rows in (1..=4_usize).prop_flat_map(|width| vec(vec(-6..6, width), 150..400)),
        k in 1..6_usize,
    ) {
        let floats = rows.iter().map(|row| row.iter().map(|&x| f64::from(x)).collect::<Vec<_>>());
        let graph = knn_graph(&Attributes::from_rows(floats)?, k)?;
        for node in graph.nodes() {
            let distance = |other: &u32| -> i32 {
                rows[node as usize].iter().zip(&rows[*other as usize]).map(|(a, b)| (a - b) * (a - b)).sum()
            };
            let mut others: Vec<u32> = graph.nodes().filter(|&other| other != node).collect();
            others.sort_by_cached_key(distance);
            others[..k].sort_unstable();
            prop_assert_eq!(graph.outgoing().neighbors(node), &others[..k]);
        }
    }
}
