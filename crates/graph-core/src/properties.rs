//! Property tests. They live inside the crate so that they need no `proptest` feature.

use proptest::prelude::*;

use crate::strategies::*;
use crate::{DegreeCounts, DirectedGraph, UndirectedGraph};

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn undirected_graphs_survive_petgraph_and_nalgebra(graph in weighted(undirected(0..=12))) {
        let (back, _) = UndirectedGraph::from_weighted_petgraph(&graph.to_petgraph(), |&w| w)?;
        prop_assert_eq!(&back, &graph);
        prop_assert_eq!(UndirectedGraph::from_weighted_adjacency(&graph.adjacency_matrix()?)?, graph);
    }

    #[test]
    fn directed_graphs_survive_petgraph_and_nalgebra(graph in directed(0..=12)) {
        prop_assert_eq!(&DirectedGraph::from_petgraph(&graph.to_petgraph())?.0, &graph);
        prop_assert_eq!(DirectedGraph::from_adjacency(&graph.adjacency_matrix()?)?, graph);
    }

    #[test]
    fn incoming_is_the_transpose_of_outgoing(graph in weighted(either(0..=12))) {
        for (from, to) in graph.nodes().flat_map(|from| graph.nodes().map(move |to| (from, to))) {
            prop_assert_eq!(graph.outgoing().weight(from, to), graph.incoming().weight(to, from));
        }
    }

    #[test]
    fn arcs_both_ways_are_the_same_edges(graph in with_node_data(weighted(undirected(0..=12)))) {
        prop_assert_eq!(graph.to_directed().edge_count(), 2 * graph.edge_count());
        prop_assert_eq!(graph.to_directed().to_undirected(), graph);
    }

    #[test]
    fn renumbering_moves_edges_and_data(graph in with_node_data(weighted(either(8..=8))), order in permutation(8)) {
        let moved = graph.renumbered(&order)?;
        prop_assert_eq!(moved.edge_count(), graph.edge_count());
        for (from, to, weight) in graph.weighted_edges() {
            prop_assert_eq!(moved.outgoing().weight(order[from as usize], order[to as usize]), Some(weight));
        }
        for (old, &new) in graph.nodes().zip(&order) {
            prop_assert_eq!(moved.labels().unwrap().get(new), graph.labels().unwrap().get(old));
            prop_assert_eq!(moved.attributes().unwrap().get(new), graph.attributes().unwrap().get(old));
        }
    }

    #[test]
    fn degree_counts_merge_across_shards(a in either(0..=12), b in either(0..=12)) {
        let [mut whole, mut left, mut right] = [(); 3].map(|()| DegreeCounts::new());
        whole.add(&a);
        whole.add(&b);
        left.add(&a);
        right.add(&b);
        right.merge(&left);
        prop_assert_eq!(right, whole);
    }

    #[test]
    fn balanced_graphs_have_equal_in_and_out_degrees(graph in balanced(2..=12)) {
        prop_assert!(graph.nodes().all(|node| graph.degree(node).incoming() == graph.degree(node).outgoing()));
    }
}
