//! Summaries of shards give one model, however the collection is divided.

use std::collections::HashSet;

use graphent_core::{Attributes, Direction, Graph, GraphBuilder, Labels};
use graphent_embedding::{Embedder, Error, Features, Summary, identity};

/// A path of 13 nodes with the chords that the bits of `pattern` choose. One end is labelled.
fn chorded(pattern: u32) -> Graph {
    let chords = (0..11).filter(|bit| pattern >> bit & 1 == 1).map(|bit| (bit, bit + 2));
    let edges = (1..13).map(|node| (node - 1, node)).chain(chords);
    let labels = Labels::new((0..13).map(|node| node.min(2)));
    Graph::from_edges(Direction::Undirected, 13, edges).unwrap().with_labels(labels).unwrap()
}

fn summarized<'a>(embedder: &Embedder, shards: impl Iterator<Item = &'a [Graph]>) -> Summary {
    let mut summary = Summary::new();
    shards.for_each(|shard| summary.merge(embedder.summarize(shard).unwrap()).unwrap());
    summary
}

#[test]
fn shards_give_the_model_of_the_whole() {
    let auto = Embedder::new().features(Features::Auto).node_labels(true);
    let (schema, mut seen) = (auto.schema_for(&[&chorded(0)]).unwrap(), HashSet::new());
    let distinct = (0..2048).map(chorded).filter(|graph| seen.insert(identity(graph, &schema)));
    let graphs: Vec<Graph> = distinct.take(1300).collect();
    for embedder in [auto, Embedder::new().features(Features::Full)] {
        let summary = summarized(&embedder, graphs.chunks(1100).chain([&[][..]]));
        assert_eq!(summary.graph_count(), 1300);
        assert!(embedder.fit_summary(&summary).unwrap() == embedder.fit(&graphs).unwrap());
    }
}

#[test]
fn order_and_division_do_not_matter_even_among_copies() {
    let backwards: Vec<u32> = (0..13).rev().collect();
    let copies = (0..1200).map(|pattern| chorded(pattern).renumbered(&backwards).unwrap());
    let graphs: Vec<Graph> = (0..1200).map(chorded).chain(copies).collect();
    let embedder = Embedder::new().node_labels(true);
    let whole = embedder.summarize(&graphs).unwrap();
    assert!(summarized(&embedder, graphs.chunks(170)) == whole);
    assert!(summarized(&embedder, graphs.rchunks(1200)) == whole);

    let auto = embedder.features(Features::Auto);
    let from_shards = auto.fit_summary(&summarized(&auto, graphs.chunks(170))).unwrap();
    assert!(from_shards == auto.fit(graphs.iter().rev()).unwrap());
}

#[test]
fn unlike_summaries_are_refused() {
    let (plain, graphs) = (Embedder::new(), [chorded(5)]);
    let mut summary = plain.summarize(&graphs).unwrap();
    let before = summary.clone();

    let arc = Graph::from_edges(Direction::Directed, 2, [(0, 1)]).unwrap();
    let error = summary.merge(plain.summarize([&arc]).unwrap()).unwrap_err();
    assert!(matches!(error, Error::Graph(graphent_core::Error::WrongDirection { .. })));
    for other in [plain.clone().node_labels(true), plain.clone().features(Features::Full)] {
        let error = summary.merge(other.summarize(&graphs).unwrap()).unwrap_err();
        assert!(matches!(error, Error::Unsupported { .. }));
        assert_eq!(other.fit_summary(&summary), Err(error));
    }
    assert_eq!(summary, before);
    assert_eq!(plain.fit_summary(&Summary::new()), Err(graphent_core::Error::NoGraphs.into()));
}

#[test]
fn a_summary_keeps_every_kind_of_data() {
    let mut builder = GraphBuilder::new(Direction::Directed, 3);
    builder.add_weighted_edge(2, 0, 0.1).add_weighted_edge(0, 1, 7.0);
    let attributes =
        Attributes::new(1, vec![0.3, -1.0, 1e-300]).unwrap().with_names(["x"]).unwrap();
    let graph = builder
        .build_labeled(&Labels::new(["up", "down"]).with_key("kind"))
        .and_then(|graph| graph.with_labels(Labels::new(["a", "b", "a"]).with_key("type")))
        .and_then(|graph| graph.with_node_names(Labels::new(["u", "v", "w"])))
        .and_then(|graph| graph.with_attributes(attributes))
        .unwrap()
        .with_weight_key("flow");
    let embedder = Embedder::new().weighted(true).node_labels(true).node_attributes(true);
    let embedder = embedder.edge_labels(true).aligned(true);
    let summary = embedder.summarize([&graph]).unwrap();

    #[cfg(feature = "serde")]
    let summary: Summary = {
        let text = serde_json::to_string(&summary).unwrap();
        for (right, wrong) in [("[2,0]", "[2,9]"), ("[7.0,0.1]", "[7.0]")] {
            assert!(serde_json::from_str::<Summary>(&text.replace(right, wrong)).is_err());
        }
        serde_json::from_str(&text).unwrap()
    };
    assert_eq!(embedder.fit_summary(&summary).unwrap(), embedder.fit([&graph]).unwrap());
}
