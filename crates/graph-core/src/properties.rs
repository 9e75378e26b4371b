//! Property tests. They live inside the crate so that they need no `proptest` feature.

use proptest::prelude::*;

use crate::strategies::*;
use crate::{DegreeCounts, DirectedGraph, Graph, UndirectedGraph};

fn with_all_data<G: AnyGraph>(
    graphs: impl Strategy<Value = G> + Clone,
) -> impl Strategy<Value = G> {
    weighted(with_node_names(with_node_data(with_edge_labels(graphs))))
}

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
    fn edge_labels_survive_petgraph(graph in weighted(with_edge_labels(undirected(0..=12)))) {
        let there = graph.to_labeled_petgraph();
        let (back, _) = UndirectedGraph::from_labeled_petgraph(&there, |&(label, w)| (label, Some(w)))?;
        prop_assert_eq!(back, graph);
    }

    #[test]
    fn every_view_of_an_edge_label_agrees(graph in with_edge_labels(either(0..=12))) {
        let labels = graph.edge_labels().unwrap();
        let name = |&code: &u32| Some(labels.names()[code as usize].as_str());
        for ((from, to), label) in graph.edges().zip(labels.iter()) {
            prop_assert_eq!(graph.edge_label(from, to), Some(label));
        }
        for node in graph.nodes() {
            let out = graph.outgoing().neighbors(node).iter().map(|&to| graph.edge_label(node, to));
            prop_assert!(out.eq(graph.outgoing_label_codes(node).unwrap().iter().map(name)));
            let into = graph.incoming().neighbors(node).iter().map(|&from| graph.edge_label(from, node));
            prop_assert!(into.eq(graph.incoming_label_codes(node).unwrap().iter().map(name)));
        }
    }

    #[test]
    fn removing_a_node_keeps_the_rest(graph in with_all_data(either(8..=8)), gone in 0..8_u32) {
        let rest = graph.without_node(gone)?;
        let named = |graph: &Graph| -> Vec<_> {
            let name = |node| graph.node_names().unwrap().get(node).unwrap().to_owned();
            let label = |from, to| graph.edge_label(from, to).unwrap().to_owned();
            graph.weighted_edges().map(|(u, v, w)| (name(u), name(v), w, label(u, v))).collect()
        };
        let gone = graph.node_names().unwrap().get(gone).unwrap();
        let mut expected = named(&graph);
        expected.retain(|edge| edge.0 != gone && edge.1 != gone);
        prop_assert_eq!((rest.node_count(), named(&rest)), (7, expected));
    }

    #[test]
    fn incoming_is_the_transpose_of_outgoing(graph in weighted(either(0..=12))) {
        for (from, to) in graph.nodes().flat_map(|from| graph.nodes().map(move |to| (from, to))) {
            prop_assert_eq!(graph.outgoing().weight(from, to), graph.incoming().weight(to, from));
        }
    }

    #[test]
    fn arcs_both_ways_are_the_same_edges(graph in with_all_data(undirected(0..=12))) {
        prop_assert_eq!(graph.to_directed().edge_count(), 2 * graph.edge_count());
        prop_assert_eq!(graph.to_directed().to_undirected(), graph);
    }

    #[test]
    fn renumbering_moves_edges_and_data(graph in with_all_data(either(8..=8)), order in permutation(8)) {
        let moved = graph.renumbered(&order)?;
        prop_assert_eq!(moved.edge_count(), graph.edge_count());
        for (from, to, weight) in graph.weighted_edges() {
            prop_assert_eq!(moved.outgoing().weight(order[from as usize], order[to as usize]), Some(weight));
            prop_assert_eq!(moved.edge_label(order[from as usize], order[to as usize]), graph.edge_label(from, to));
        }
        for (old, &new) in graph.nodes().zip(&order) {
            prop_assert_eq!(moved.labels().unwrap().get(new), graph.labels().unwrap().get(old));
            prop_assert_eq!(moved.node_names().unwrap().get(new), graph.node_names().unwrap().get(old));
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
