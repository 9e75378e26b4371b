use graphent_core::strategies::{directed, seeded};
use graphent_core::{Direction, Graph, Labels};
use graphent_embedding::Embedder;
use graphent_explore::{Anomaly, AnomalyDetector, Error, anomalies};
use proptest::prelude::*;

use crate::{plain_graphs, random_graph, stop_at_once};

/// As many nodes and edges as a plain graph, in two communities.
fn divided(seed: u64) -> Graph {
    random_graph(Direction::Undirected, 20, seed, |a, b| if a % 2 == b % 2 { 0.6 } else { 0.03 })
}

fn share_under(level: f64, found: &[Anomaly]) -> f64 {
    found.iter().filter(|anomaly| anomaly.p_value() < level).count() as f64 / found.len() as f64
}

#[test]
fn p_values_are_uniform_for_normal_graphs_and_small_for_odd_ones() {
    let model = AnomalyDetector::new().fit(&plain_graphs(0..600)).unwrap();
    let normal = model.score(&plain_graphs(600..1200)).unwrap();
    for (level, slack) in [(0.05, 0.035), (0.5, 0.08)] {
        let share = share_under(level, &normal);
        assert!((share - level).abs() < slack, "{share} under {level}");
    }
    let odd = model.score(&(0..30).map(divided).collect::<Vec<_>>()).unwrap();
    assert!(share_under(0.05, &odd) > 0.8, "{odd:?}");
}

#[test]
fn more_neighbours_unmask_odd_graphs_that_repeat() {
    let star = || random_graph(Direction::Undirected, 20, 0, |a, _| f64::from(a == 0));
    let graphs = [plain_graphs(0..40), vec![star(), star()]].concat();
    let masked = anomalies(&graphs).unwrap()[41];
    assert_eq!((masked.score(), masked.p_value(), masked.nearest()), (0.0, 1.0, 40));
    let unmasked = AnomalyDetector::new().neighbors(4).fit_score(&graphs).unwrap().1[41];
    assert_eq!(unmasked.p_value(), 2.0 / 42.0);
}

#[test]
fn copies_are_not_odd_and_anything_else_is() {
    let graph = divided(0);
    let order = |shift: u32| (0..20).map(|node| (node + shift) % 20).collect::<Vec<_>>();
    let copies: Vec<_> = (0..20).map(|shift| graph.renumbered(&order(shift)).unwrap()).collect();
    let (model, own) = AnomalyDetector::new().fit_score(&copies).unwrap();
    assert!(own.iter().all(|anomaly| anomaly.p_value() == 1.0), "{own:?}");
    assert_eq!(model.score([&divided(1)]).unwrap()[0].p_value(), 1.0 / 21.0);
}

#[test]
fn labels_and_names_count_where_they_are_asked_for() {
    let p_value = |embedder: Embedder, graphs: &[Graph]| {
        let model = AnomalyDetector::new().embedder(embedder).fit(&graphs[1..]).unwrap();
        model.score(&graphs[..1]).unwrap()[0].p_value()
    };
    let mut graphs: Vec<_> = (0..40).map(divided).collect();
    let names = Labels::new((0..20).map(|node| node % 10 * 2 + node / 10));
    graphs[0] = graphs[0].clone().with_node_names(names).unwrap();
    assert!(p_value(Embedder::new(), &graphs) > 0.05);
    assert_eq!(p_value(Embedder::new().aligned(true), &graphs), 1.0 / 40.0);

    let label = |(index, graph): (usize, Graph)| {
        graph.with_labels(Labels::new([if index == 0 { "rare" } else { "usual" }; 20])).unwrap()
    };
    let graphs: Vec<_> = graphs.into_iter().enumerate().map(label).collect();
    assert_eq!(p_value(Embedder::new().node_labels(true), &graphs), 1.0 / 40.0);
}

#[test]
fn bad_options_and_too_few_graphs_are_named() {
    let (graphs, detector) = (plain_graphs(0..3), AnomalyDetector::new);
    let too_few = detector().neighbors(3).fit(&graphs);
    assert!(matches!(too_few, Err(Error::TooFewGraphs { least: 4, found: 3, .. })));
    assert!(matches!(detector().neighbors(0).fit(&graphs), Err(Error::InvalidParameter { .. })));
    assert!(detector().fit(&graphs).unwrap().with_names(["one"]).is_err());
    let stopped = detector().observer(stop_at_once()).fit(&graphs).unwrap_err();
    assert!(stopped.to_string().contains("stopped"), "{stopped}");
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_detector_scores_alike_and_a_damaged_one_is_refused() {
    use graphent_explore::AnomalyModel;
    use serde_json::json;

    let model = AnomalyDetector::new().neighbors(2).fit(&plain_graphs(0..4)).unwrap();
    let model = model.with_names(["a", "b", "c", "d"]).unwrap();
    let text = graphent_model::to_json(&model).unwrap();
    let loaded: AnomalyModel = graphent_model::from_json(&text, &[]).unwrap();
    assert_eq!(loaded.names(), model.names());
    assert_eq!(loaded.score(&plain_graphs(3..9)), model.score(&plain_graphs(3..9)));
    for (key, value) in [
        ("neighbors", json!(0)),
        ("neighbors", json!(4)),
        ("scores", json!([4, 3, 2, 1])),
        ("weights", json!([1])),
        ("names", json!(["a"])),
    ] {
        let mut damaged = serde_json::to_value(&model).unwrap();
        damaged[key] = value;
        assert!(serde_json::from_value::<AnomalyModel>(damaged).is_err(), "{key}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn order_and_numbering_play_no_part(graphs in prop::collection::vec(directed(0..=8), 3..40)) {
        let turned = graphs.iter().rev().map(|graph| graph.renumbered(&graph.nodes().rev().collect::<Vec<_>>()));
        let turned: Vec<_> = turned.collect::<Result<_, _>>()?;
        for (a, b) in anomalies(&graphs)?.iter().zip(anomalies(&turned)?.iter().rev()) {
            prop_assert!((a.score() - b.score()).abs() < 1e-3, "{a:?} and {b:?}");
        }
    }

    /// A reference is its own nearest, so its two nearest have half the mean of its nearest other.
    #[test]
    fn scores_among_each_other_are_those_of_a_search(graphs in prop::collection::vec(directed(0..=8), 3..40)) {
        let searched = AnomalyDetector::new().neighbors(2).fit(&graphs)?.score(&graphs)?;
        for (own, searched) in anomalies(&graphs)?.iter().zip(searched) {
            prop_assert!((own.score() - 2.0 * searched.score()).abs() < 1e-6);
        }
    }
}
