//! Edge labels, node names, and what records carry beside their graphs.

use graphent_core::{
    Collection, DataUse, Direction, Error, Graph, GraphBuilder, Labels, NodeIds, Record, Schema,
    UndirectedGraph,
};

fn path() -> Graph {
    Graph::from_edges(Direction::Undirected, 3, [(0, 1), (1, 2)]).unwrap()
}

#[test]
fn repeats_keep_all_their_labels_in_any_order_and_by_any_route() {
    let mut listed = [(0, 1, "b"), (1, 0, "a"), (0, 1, "a"), (1, 1, "loop"), (2, 1, "c")];
    for _ in 0..listed.len() {
        listed.rotate_left(1);
        for direction in [Direction::Undirected, Direction::Directed] {
            let mut builder = GraphBuilder::new(direction, 4);
            for (from, to, label) in listed {
                builder.add_labeled_edge(from, to, label);
            }
            builder.add_edge(2, 3);
            let graph = builder.build().unwrap().into_undirected();
            assert_eq!(graph.edge_labels(), Some(&Labels::new(["a|b", "c", ""])));
        }
    }
}

#[test]
fn edge_labels_are_counted_and_compared() {
    let labelled = |labels: &[&str]| path().with_edge_labels(Labels::new(labels));
    assert_eq!(labelled(&["a"]), Err(Error::EdgeLabelCount { found: 1, edge_count: 2 }));
    assert_ne!(labelled(&["a", "b"]), labelled(&["b", "a"]));
    assert_ne!(labelled(&["a", "b"]), Ok(path()));
    assert_eq!(labelled(&["a", "b"]).unwrap().edge_label(0, 2), None);
}

#[test]
fn parallel_petgraph_edges_add_whichever_end_comes_first() {
    let parallel = petgraph::graph::UnGraph::<(), f64>::from_edges([(0, 1, 1.0), (1, 0, 2.0)]);
    let (graph, _) = UndirectedGraph::from_weighted_petgraph(&parallel, |&w| w).unwrap();
    assert_eq!(graph.outgoing().weight(0, 1), Some(3.0));
}

#[test]
fn nodes_must_exist_and_differ() {
    let repeated = |name: &str| Err(Error::RepeatedNode { name: name.into() });
    assert_eq!(path().with_node_names(Labels::new(["a", "b", "a"])), repeated("a"));
    assert_eq!(path().subgraph(&[1, 1]), repeated("1"));
    assert_eq!(path().without_node(3), Err(Error::NoSuchNode { node: 3, node_count: 3 }));
}

#[test]
fn a_schema_asks_for_edge_labels_and_names() {
    let labelled = path().with_edge_labels(Labels::new(["a", "b"]).with_key("kind")).unwrap();
    let record = Record::new("g", labelled.clone()).with_node_ids(NodeIds::CountingFrom(1));
    let aligned = record.unwrap().aligned().into_graph();
    assert_eq!(aligned.node_names(), Some(&Labels::new([1, 2, 3])));
    let uses = DataUse { edge_labels: true, aligned: true, ..DataUse::default() };
    let schema = Schema::of(&[&aligned], uses).unwrap();
    assert_eq!(schema.edge_label_key(), Some("kind"));
    assert_eq!(schema.check(&path()), Err(Error::MissingData { what: "edge labels" }));
    assert_eq!(schema.check(&labelled), Err(Error::MissingData { what: "distinct node names" }));
}

#[test]
fn values_are_finite_and_a_missing_one_is_named() {
    assert!(Record::new("a", path()).with_value(f64::NAN).is_err());
    let a = Record::new("a", path()).with_value(1.5).unwrap().with_group("x");
    let b = Record::new("b", path()).with_group("y");
    assert_eq!(Collection::new([a.clone()]).unwrap().values(), Ok(vec![1.5]));
    let both = Collection::new([a, b]).unwrap();
    assert_eq!(both.groups(), Ok(vec!["x", "y"]));
    assert_eq!(both.values(), Err(Error::MissingValue { name: "b".into() }));
}
