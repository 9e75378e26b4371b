use std::fmt::Debug;
use std::ops::ControlFlow;

use graphent_core::{Attributes, Graph, Observer, UndirectedGraph};
use graphent_prototype::{Error, Learner, Matcher, Method, match_graphs};

use crate::{METHODS, copies, tree};

#[track_caller]
fn assert_refused(result: Result<impl Debug, Error>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn options_out_of_range_or_unsupported_are_named() {
    let (default, median) = (Learner::new, || Learner::new().method(Method::Median));
    for (learner, cause) in [
        (default().effort(f64::NAN), "effort is NaN"),
        (default().effort(0.0), "effort is 0"),
        (default().components(0), "components is 0"),
        (default().restarts(usize::MAX), "restarts is"),
        (default().max_nodes(5001), "max_nodes is 5001"),
        (default().soft_assign(true), "prototype method does not support soft-assign"),
        (default().node_labels(true), "no node labels"),
        (default().node_attributes(true), "no node attributes"),
        (median().components(2), "median method does not support more than one component"),
        (median().restarts(2), "does not support restarts"),
        (median().node_labels(true), "does not support node labels"),
        (median().node_attributes(true), "does not support node attributes"),
    ] {
        assert_refused(learner.fit([&tree()]), cause);
    }
    assert_refused(median().fit([&tree().to_directed()]), "does not support directed graphs");
    assert_refused(Matcher::new().effort(f64::INFINITY).match_graphs(&tree(), &tree()), "effort");
}

#[test]
fn unsuitable_graphs_and_classes_are_named() {
    let (tree, arcs) = (tree(), Graph::from(tree().to_directed()));
    let large = Graph::from(UndirectedGraph::from_edges(1001, []).unwrap());
    let learner = Learner::new();
    let prototype = learner.fit([&tree]).unwrap();
    assert_refused(learner.fit(&Vec::<Graph>::new()), "no graphs");
    assert_refused(learner.fit_classes(&Vec::<Graph>::new(), &[]), "no graphs");
    assert_refused(learner.fit([&tree, &arcs]), "graph 1");
    assert_refused(learner.fit([&tree, &large]), "graph 1 (counting from 0) has 1001 nodes");
    assert_refused(learner.fit_classes([&tree], &[0, 0]), "2 classes were given for 1 graphs");
    assert_refused(learner.fit_classes([&tree, &tree], &[0, usize::MAX]), "class 1 has no graphs");
    assert_refused(prototype.score(&large), "use the embedding");
    assert_refused(prototype.score(&arcs), "directed");
    assert_refused(prototype.score_all([&tree, &arcs]), "graph 1");
    assert_refused(prototype.sample(usize::MAX, 0), "count is");
    assert_refused(match_graphs(&tree, &large), "use the embedding");
    assert_refused(match_graphs(&tree, &arcs), "directed");
}

#[test]
fn graphs_without_nodes_or_edges_are_learned() {
    for (method, nodes) in METHODS.into_iter().flat_map(|method| [0, 1, 5].map(|n| (method, n))) {
        let graph = UndirectedGraph::from_edges(nodes, []).unwrap();
        let prototype = Learner::new().method(method).fit([&graph; 3]).unwrap();
        assert!(prototype.code_length().is_finite() && prototype.null_code_length().is_finite());
        assert!(prototype.score(&tree()).unwrap().code_length().is_finite());
        assert_eq!(prototype.components()[0].to_graph().edge_count(), 0);
    }
}

#[test]
fn attributes_of_any_magnitude_give_finite_results() {
    let scaled = |unit: f64| {
        let values = (-3..4).map(|step| f64::from(step) / 3.0 * unit).collect();
        tree().with_attributes(Attributes::new(1, values).unwrap()).unwrap()
    };
    let units = [5e-324, 1e-300, 1.0, 1e300, f64::MAX];
    for unit in units {
        let prototype =
            Learner::new().node_attributes(true).fit(&copies(&scaled(unit), 4)).unwrap();
        assert!(prototype.beats_null(), "{unit}");
        let graphs = [prototype.sample(20, 0).unwrap(), units.map(scaled).to_vec()].concat();
        let scores = prototype.score_all(&graphs).unwrap();
        assert!(scores.iter().all(|score| score.code_length().is_finite()), "{unit}");
    }
}

#[test]
fn an_observer_can_stop_learning_and_scoring() {
    let (graphs, stop) = (copies(&tree(), 4), Observer::new(|_| ControlFlow::Break(())));
    let matcher = Matcher::new().observer(stop.clone());
    assert_refused(matcher.match_graphs(&graphs[0], &graphs[1]), "while matching");
    for method in METHODS {
        let learner = Learner::new().method(method);
        assert_refused(learner.clone().observer(stop.clone()).fit(&graphs), "while learning");
        let classifier = learner.fit_classes(&graphs, &[0; 4]).unwrap();
        assert_refused(classifier.observer(stop.clone()).predict(&graphs), "while scoring");
    }
}
