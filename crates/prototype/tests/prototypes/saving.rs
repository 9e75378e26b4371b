use graphent_core::strategies::seeded;
use graphent_core::{Attributes, Graph, Labels};
use graphent_prototype::{Learner, Method, Prototype, PrototypeClassifier};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{copies, tasks, tree};

/// The JSON pointer of every value inside `value`.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => items.iter().enumerate().map(|(i, v)| (i.to_string(), v)).collect(),
        Value::Object(fields) => fields.iter().map(|(key, v)| (key.clone(), v)).collect(),
        _ => Vec::new(),
    };
    let inner = children.into_iter().flat_map(|(key, v)| pointers(v, &format!("{at}/{key}")));
    inner.chain([at.to_owned()]).collect()
}

fn assert_usable(prototype: &Prototype, graph: &Graph) {
    for component in prototype.components() {
        assert!(component.entropy().is_finite());
        assert_eq!(component.to_graph().node_count(), component.node_count());
    }
    assert_eq!(prototype.sample(3, 0).unwrap().len(), 3);
    // An edit to the schema or the node limit may rightly rule the graph out.
    if let Ok(score) = prototype.score(graph) {
        assert!(score.code_length().is_finite());
        assert!(score.p_value().is_none_or(|p| (0.0..=1.0).contains(&p)));
    }
}

#[test]
fn a_file_without_a_reference_still_gives_p_values() {
    let mut saved = json!(Learner::new().fit(&copies(&tree(), 30)).unwrap());
    saved.as_object_mut().unwrap().remove("reference").unwrap();
    let prototype: Prototype = serde_json::from_value(saved).unwrap();
    let star = Graph::from_edges(tree().direction(), 9, (1..9).map(|leaf| (0, leaf))).unwrap();
    let p_value = |graph| prototype.score(&graph).unwrap().p_value().unwrap();
    assert!(p_value(tree()) > 0.3 && p_value(star) < 0.05);
}

#[test]
fn an_edited_file_is_refused_or_still_works() {
    let values = Attributes::new(1, (0..7).map(f64::from).collect()).unwrap();
    let graph = tree().with_labels(Labels::new("CCNCCOH".chars())).unwrap();
    let graph = graph.with_attributes(values).unwrap();
    let graph = graph.with_edge_labels(Labels::new("--=--=".chars())).unwrap();
    let graph = graph.with_node_names(Labels::new(0..7)).unwrap();
    let edits = json!([
        0,
        1,
        7,
        -1,
        4294967295u32,
        u64::MAX,
        1e-300,
        1e300,
        -1e300,
        null,
        [],
        true,
        "directed",
        "median"
    ]);
    for learner in [
        Learner::new().node_labels(true).node_attributes(true).edge_labels(true),
        Learner::new().aligned(true).edge_labels(true),
        Learner::new().method(Method::Supergraph),
    ] {
        let saved = json!(learner.effort(0.01).fit(&copies(&graph, 3)).unwrap());
        let (mut refused, mut loaded) = (0, 0);
        for pointer in pointers(&saved, "") {
            for edit in edits.as_array().unwrap() {
                let mut edited = saved.clone();
                *edited.pointer_mut(&pointer).unwrap() = edit.clone();
                match serde_json::from_value(edited) {
                    Ok(prototype) => {
                        assert_usable(&prototype, &graph);
                        loaded += 1;
                    }
                    Err(_) => refused += 1,
                }
            }
        }
        assert!(refused > loaded && loaded > 0);
    }
}

#[test]
fn a_refusal_names_the_fault() {
    let learner = Learner::new().method(Method::Auto);
    let classifier = learner.fit_classes(&copies(&tree(), 16), &[0, 1].repeat(8)).unwrap();
    let saved = json!(classifier);
    assert_eq!(serde_json::from_value::<PrototypeClassifier>(saved.clone()).unwrap(), classifier);
    for (pointer, edit, fault) in [
        ("/prototypes", json!([]), "no classes"),
        ("/blend/bandwidth", json!(0), "weights"),
        ("/prototypes/1/seed", json!(1), "classes differ"),
        ("/prototypes/0/placements/0/1", json!([3, 3]), "uses a node twice"),
        ("/prototypes/0/components/0/bernoulli/edges/0", json!(99), "counted more often"),
        ("/prototypes/0/components/0/bernoulli/clutter", json!(1e9), "hyperparameter"),
    ] {
        let mut edited = saved.clone();
        *edited.pointer_mut(pointer).unwrap() = edit;
        let error = serde_json::from_value::<PrototypeClassifier>(edited).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn saving_and_loading_change_nothing((learner, graphs) in tasks()) {
        let classes: Vec<usize> = (0..graphs.len()).map(|index| index / 8).collect();
        let classifier = learner.fit_classes(&graphs, &classes).unwrap();
        let text = serde_json::to_string(&classifier).unwrap();
        prop_assert_eq!(serde_json::from_str::<PrototypeClassifier>(&text).unwrap(), classifier);
    }
}

#[test]
fn options_are_read_back_and_serialised() {
    let learner = Learner::new().method("median".parse().unwrap()).node_labels(true).seed(7);
    let back: Learner = serde_json::from_str(&serde_json::to_string(&learner).unwrap()).unwrap();
    assert_eq!((back.get_method(), back.get_node_labels()), (Method::Median, true));
    assert_eq!((back.get_seed(), back.get_restarts()), (7, None));
}
