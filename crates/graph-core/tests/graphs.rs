//! Building graphs, and converting them from petgraph and nalgebra.

use graphent_core::*;
use nalgebra::DMatrix;
use petgraph::Undirected;

#[test]
fn loops_and_repeats_are_removed_and_counted() {
    let graph = UndirectedGraph::from_edges(4, [(0, 1), (1, 2), (2, 0), (1, 0), (2, 2)]).unwrap();
    assert_eq!(graph.edges().collect::<Vec<_>>(), [(0, 1), (0, 2), (1, 2)]);
    assert!(graph.degree(3).is_isolated());
    assert_eq!(
        (graph.cleaning().duplicates_merged(), graph.cleaning().self_loops_dropped()),
        (1, 1)
    );
}

#[test]
fn repeats_add_their_weights_but_the_two_listings_of_an_edge_do_not() {
    let edges = [(0, 1, 1.0), (0, 1, 2.0), (1, 2, 5.0), (2, 1, 5.0), (0, 2, 1.0), (2, 0, 4.0)];
    let graph = UndirectedGraph::from_weighted_edges(3, edges).unwrap();
    assert_eq!(graph.weighted_edges().collect::<Vec<_>>(), [(0, 1, 3.0), (0, 2, 4.0), (1, 2, 5.0)]);
    assert_eq!(graph.cleaning().weight_conflicts(), 1);
}

#[test]
fn bad_edges_and_node_data_are_refused() {
    for weight in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let built = DirectedGraph::from_weighted_edges(2, [(0, 1, weight)]);
        assert!(matches!(built, Err(Error::InvalidWeight { from: 0, to: 1, .. })));
    }
    let overflow = DirectedGraph::from_weighted_edges(2, [(0, 1, f64::MAX); 2]);
    assert!(matches!(overflow, Err(Error::InvalidWeight { .. })));
    assert!(matches!(
        DirectedGraph::from_edges(2, [(0, 2)]),
        Err(Error::NodeOutOfRange { node: 2, .. })
    ));
    assert!(matches!(DirectedGraph::from_edges(usize::MAX, []), Err(Error::TooManyNodes { .. })));
    let pair = DirectedGraph::from_edges(2, []).unwrap();
    assert!(matches!(pair.renumbered(&[1, 1]), Err(Error::NotAPermutation { .. })));
    assert!(matches!(pair.with_labels(Labels::new([1])), Err(Error::WrongLength { found: 1, .. })));
    let not_finite = Attributes::from_rows([[0.0], [f64::NAN]]);
    assert!(matches!(not_finite, Err(Error::NonFiniteAttribute { node: 1, .. })));
}

#[test]
fn a_stable_graph_with_holes_becomes_compact() {
    let mut source = petgraph::stable_graph::StableDiGraph::<(), u8>::from_edges([
        (0, 1, 1),
        (1, 2, 1),
        (3, 2, 7),
    ]);
    source.remove_node(1.into());
    let (graph, ids) = DirectedGraph::from_weighted_petgraph(&source, |&weight| weight).unwrap();
    assert_eq!(ids, [0.into(), 2.into(), 3.into()]);
    assert_eq!(graph.weighted_edges().collect::<Vec<_>>(), [(2, 1, 7.0)]);
}

#[test]
fn an_undirected_csr_keeps_its_weights() {
    let mut source = petgraph::csr::Csr::<(), f32, Undirected>::with_nodes(3);
    source.add_edge(0, 2, 1.5);
    let (graph, _) = UndirectedGraph::from_weighted_petgraph(&source, |&weight| weight).unwrap();
    assert_eq!(graph.weighted_edges().collect::<Vec<_>>(), [(0, 2, 1.5)]);
}

#[test]
fn negative_entries_give_structure_but_no_weights() {
    let matrix = DMatrix::from_row_slice(2, 2, &[0.0, -1.0, -1.0, 0.0]);
    assert_eq!(UndirectedGraph::from_adjacency(&matrix).unwrap().edge_count(), 1);
    assert!(matches!(
        UndirectedGraph::from_weighted_adjacency(&matrix),
        Err(Error::InvalidWeight { .. })
    ));
    let one_way = DMatrix::from_row_slice(2, 2, &[0.0, 1.0, 0.0, 0.0]);
    assert!(matches!(UndirectedGraph::from_adjacency(&one_way), Err(Error::NotSymmetric { .. })));
    assert!(DirectedGraph::from_adjacency(&one_way).unwrap().has_edge(0, 1));
}

#[test]
fn collections_order_select_and_check_their_graphs() {
    let graph = UndirectedGraph::from_edges(1, []).unwrap();
    let records = ["b", "1", "10", "-1", "a", "2"]
        .map(|class| Record::new("g", graph.clone()).with_class(class));
    let collection = Collection::new(records).unwrap();
    let order: Vec<_> = collection.class_counts().into_iter().map(|(class, _)| class).collect();
    assert_eq!(order, ["-1", "1", "2", "10", "a", "b"]);
    assert_eq!(
        collection.clone().select_classes(&["a", "1"]).unwrap().classes().unwrap(),
        ["1", "a"]
    );
    assert!(matches!(collection.select_classes(&["z"]), Err(Error::UnknownClass { .. })));
    let mixed = Collection::new([Record::new("d", graph.to_directed()), Record::new("u", graph)]);
    assert!(matches!(mixed, Err(Error::InGraph { index: 1, .. })));
}
