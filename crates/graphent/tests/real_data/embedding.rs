//! Embeddings and classifiers on real collections.

use graphent::prelude::*;

use crate::{data_path, table};

fn collection(name: &str, reader: Reader) -> Collection {
    reader.read(data_path(&format!("data/tu/{name}"))).unwrap()
}

/// Ten-fold accuracy and the size baseline, in percent.
fn accuracy(graphs: &Collection, embedder: Embedder) -> (f64, f64) {
    let trainer = Trainer::embedding(embedder);
    let score =
        CrossValidation::new().evaluate(&trainer, graphs, graphs.classes().unwrap()).unwrap();
    (100.0 * score.accuracy(), 100.0 * score.baseline_accuracy())
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn histograms_meet_the_reference_tables() {
    let webs = collection("FOODWEBS", Reader::new());
    for (form, features) in
        [("full", Features::Full), ("strongly-directed", Features::StronglyDirected)]
    {
        let (_, rows) = Embedder::new().features(features).fit_transform(&webs).unwrap();
        let (header, expected) = table(&format!("reference/histogram-FOODWEBS-{form}.tsv"));
        assert_eq!(rows.shape(), (expected.len(), header.len() - 1));
        for (row, expected) in rows.row_iter().zip(expected) {
            for (value, text) in row.iter().zip(&expected[1..]) {
                assert!(
                    (value - text.parse::<f64>().unwrap()).abs() <= 1e-12,
                    "{form}, graph {}",
                    expected[0]
                );
            }
        }
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn the_multiscale_embedding_beats_the_best_peer_and_the_papers_histogram() {
    let objects = ["4", "8", "13", "16"];
    let tasks = [
        (collection("COIL20-3NN", Reader::new()).select_classes(&objects).unwrap(), 56.6),
        (collection("COIL20-DEL", Reader::new()).select_classes(&objects).unwrap(), 68.1),
        (collection("ENZYMES", Reader::new()), 43.2),
    ];
    for (graphs, best_peer) in tasks {
        let (multiscale, baseline) = accuracy(&graphs, Embedder::new());
        let (histogram, _) = accuracy(&graphs, Embedder::new().features(Features::Full));
        assert!(
            multiscale > best_peer && multiscale > histogram.max(baseline) + 10.0,
            "{multiscale}"
        );
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn labels_and_coordinates_raise_accuracy() {
    let enzymes = collection("ENZYMES", Reader::new().node_labels(true));
    assert!(accuracy(&enzymes, Embedder::new().node_labels(true)).0 >= 58.0);
    let coil = collection("COIL20-3NN", Reader::new().node_attributes(true));
    let coil = coil.select_classes(&["4", "8", "13", "16"]).unwrap();
    assert!(accuracy(&coil, Embedder::new().node_attributes(true)).0 >= 97.0);
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn one_node_and_edgeless_graphs_embed() {
    let regions = collection("COIL-RAG", Reader::new().node_attributes(true));
    let (_, rows) = Embedder::new().node_attributes(true).fit_transform(&regions[..500]).unwrap();
    assert!(regions[..500].iter().any(|record| record.graph().edge_count() == 0));
    assert!(rows.iter().all(|value| value.is_finite()));
}
