//! What is written reads back the same, or the writer says why not.

use graphent_core::strategies::{self, directed, either, undirected, with_node_data};
use graphent_core::{Graph, Labels, NodeIds, Record, UndirectedGraph};
use graphent_data::{Error, Note, Reader, read, write};
use proptest::collection::{hash_set, vec};
use proptest::prelude::*;

use crate::*;

/// Text that means something in one format or another.
const AWKWARD: &str = "(source|target|[0-9]{1,2}|[a-cé<>&'=#%,;{/*-][a-c ,<\\\\]{0,3}[a-c}])";

fn records(graphs: impl Strategy<Value = Graph> + Clone) -> impl Strategy<Value = Record> {
    let described =
        |graph: Graph| (hash_set(AWKWARD, graph.node_count()), AWKWARD, AWKWARD, Just(graph));
    graphs.prop_flat_map(described).prop_map(|(ids, name, class, graph)| {
        let mut ids: Vec<String> = ids.into_iter().collect();
        ids.sort();
        Record::new(name, graph).with_class(class).with_node_ids(NodeIds::Names(ids)).unwrap()
    })
}

fn collections() -> impl Strategy<Value = Collection> {
    let full = |graphs: BoxedStrategy<Graph>| {
        vec(records(strategies::weighted(with_node_data(graphs))), 1..4)
    };
    let directed = full(directed(0..=7).prop_map(Graph::from).boxed());
    let undirected = full(undirected(0..=7).prop_map(Graph::from).boxed());
    prop_oneof![directed, undirected].prop_map(|records| Collection::new(records).unwrap())
}

fn again(graphs: &Collection, name: &str, reader: &Reader) -> Collection {
    let root = folder(&[]);
    write(root.path().join(name), graphs).unwrap();
    reader.read(root.path().join(name)).unwrap()
}

proptest! {
    #![proptest_config(strategies::seeded(96))]

    #[test]
    fn tu_and_graphml_keep_everything(graphs in collections()) {
        let any_nodes = graphs.graphs().any(|graph| graph.node_count() > 0);
        let any_edges = graphs.graphs().any(|graph| graph.edge_count() > 0);
        let reader = Reader::new().weighted(any_edges).node_labels(any_nodes).node_attributes(any_nodes);
        for name in ["set", "set.graphml", "set.graphml.gz"] {
            let back = again(&graphs, name, &reader);
            prop_assert_eq!((sketches(&back), back.direction()), (sketches(&graphs), graphs.direction()));
            for (back, record) in back.iter().zip(&graphs) {
                prop_assert_eq!((back.name(), back.class()), (record.name(), record.class()));
                prop_assert!(record.graph().node_count() == 0 || back.graph() == record.graph());
            }
        }
    }

    #[test]
    fn edge_lists_keep_direction_weights_ids_and_isolated_nodes(
        record in prop_oneof![records(either(0..=9)), records(strategies::weighted(either(0..=9)))],
    ) {
        let reader = Reader::new().weighted(record.graph().is_weighted());
        let back = again(&Collection::new([record.clone()])?, "g.txt", &reader);
        prop_assert_eq!(back[0].graph(), record.graph());
        prop_assert_eq!(sketch(&back[0]), sketch(&record));
    }
}

fn labelled_edge() -> Record {
    let edge = UndirectedGraph::from_weighted_edges(2, [(0, 1, 1e-300)]).unwrap();
    Record::new("<b>&", edge.with_labels(Labels::new(["a\"b", "c\\"])).unwrap()).with_class("=1+1")
}

#[test]
fn text_stays_text() {
    let root = folder(&[]);
    let written = |name: &str| {
        write(root.path().join(name), &Collection::new([labelled_edge()]).unwrap()).unwrap();
        fs::read_to_string(root.path().join(name)).unwrap()
    };
    assert_says(written("g.graphml"), &[">&lt;b&gt;&amp;<", ">=1+1<"]);
    let dot = "graph \"<b>&\" {\n  class=\"=1+1\";\n  \"0\" [label=\"a\\\"b\"];\n  \"1\" [label=\"c\\\\\"];\n  \
               \"0\" -- \"1\" [weight=100, value=\"1e-300\"];\n}\n";
    assert_eq!(written("g.dot"), dot);
}

#[test]
fn a_format_refuses_or_notes_what_it_cannot_carry() {
    let root = folder(&[("g.txt", "old")]);
    let attempt = |name: &str, records: &[Record]| {
        write(root.path().join(name), &Collection::new(records.to_vec()).unwrap())
    };
    let with_ids = |a: &str, b: &str| {
        labelled_edge().with_node_ids(NodeIds::Names(vec![a.into(), b.into()])).unwrap()
    };
    let unclassed = Record::new("bare", labelled_edge().into_graph());
    for (name, records, cause) in [
        ("g.txt", vec![labelled_edge(), labelled_edge()], "one graph"),
        ("g.txt", vec![with_ids("a\nb", "c")], "node id"),
        ("g.graphml", vec![with_ids("a", "a")], "two nodes"),
        ("g.graphml", vec![with_ids("a", "\u{1}")], "control character"),
        ("g.pdf", vec![labelled_edge()], ".graphml"),
        ("set", vec![labelled_edge(), unclassed], "class"),
        ("set", vec![with_ids(" a", "b")], "cannot hold"),
        ("set", vec![], "no graphs"),
    ] {
        let error = attempt(name, &records).unwrap_err();
        assert!(matches!(error, Error::Unwritable { .. }));
        assert_says(error, &[name, cause]);
    }
    assert_eq!(fs::read_to_string(root.path().join("g.txt")).unwrap(), "old");
    assert_eq!(fs::read_dir(&root).unwrap().count(), 1);
    let lost = ["classes", "node labels"].map(|what| Note::NotWritten { what });
    assert_eq!(attempt("g.txt", &[labelled_edge()]).unwrap(), lost);
}

#[test]
fn replacing_a_tu_folder_removes_only_its_stale_parts() {
    let root = folder(&[("T/notes.txt", "mine")]);
    let path = root.path().join("T");
    write(&path, &Collection::new([labelled_edge()]).unwrap()).unwrap();
    let bare = Record::new("1", UndirectedGraph::from_edges(3, [(0, 1)]).unwrap());
    let bare = Collection::new([bare]).unwrap();
    write(&path, &bare).unwrap();
    let mut names: Vec<_> =
        fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["T_A.txt", "T_graph_indicator.txt", "notes.txt"]);
    assert_eq!(fs::read_to_string(path.join("T_A.txt")).unwrap(), "1, 2\n2, 1\n");
    assert_eq!(sketches(&read(&path).unwrap()), "1,2,3: 1-2");

    fs::rename(&path, root.path().join("U")).unwrap();
    assert_says(write(root.path().join("U"), &bare).unwrap_err(), &["another TU collection"]);
}
