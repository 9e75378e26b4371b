//! The battery on everything that graphent offers, and on things that must fail it.

use graphent_core::{Direction, Graph};
use graphent_embedding::*;
use graphent_entropy::{Density, Entropy, Method};
use graphent_invariants::{Battery, Violation};
use graphent_learn::{ClassifierKind, Trainer};
use graphent_prototype::Learner;

fn embedders() -> Vec<Embedder> {
    let each = Features::NAMES.iter().map(|name| Embedder::new().features(name.parse().unwrap()));
    let all_data = Embedder::new().weighted(true).node_labels(true).node_attributes(true);
    let few = all_data.clone().blocks([Block::Hops, Block::AttributeGrids]).mass(Mass::Count);
    each.chain([all_data, few]).collect()
}

#[test]
fn every_embedder_passes() -> Result<(), Violation> {
    embedders().iter().try_for_each(|embedder| Battery::new().embedder(embedder))
}

#[test]
fn every_classifier_of_rows_passes() -> Result<(), Violation> {
    for embedder in embedders() {
        for kind in [ClassifierKind::Svm, ClassifierKind::Knn] {
            Battery::new().classifier(&Trainer::embedding(embedder.clone()).classifier(kind))?;
        }
    }
    Ok(())
}

#[test]
fn the_automatic_method_passes_with_and_without_landmarks() -> Result<(), Violation> {
    let with_data = Trainer::auto().node_labels(true).node_attributes(true).balanced(true);
    for trainer in [Trainer::auto(), with_data, Trainer::auto().dense_limit(4)] {
        Battery::new().classifier(&trainer)?;
        Battery::new().regressor(&trainer.balanced(false))?;
    }
    Ok(())
}

#[test]
fn the_prototype_classifier_passes() -> Result<(), Violation> {
    Battery::new()
        .classifier(&Trainer::prototypes(Learner::new().node_attributes(true)).node_labels(true))
}

#[test]
fn every_entropy_passes() -> Result<(), Violation> {
    for method in [Method::Auto, Method::Exact, Method::Bounds, Method::Quadratic, Method::EdgeSum]
    {
        for density in [Density::Normalized, Density::Half, Density::Combinatorial] {
            let battery = match (method, density) {
                (Method::EdgeSum, Density::Half | Density::Combinatorial) => continue,
                (Method::Bounds, _) | (_, Density::Half | Density::Combinatorial) => {
                    Battery::new().direction(Direction::Undirected)
                }
                _ => Battery::new(),
            };
            for weighted in [false, true] {
                let entropy = Entropy::new().method(method).density(density).weighted(weighted);
                // A directed graph has no weighted quadratic entropy.
                let battery = match (method, weighted) {
                    (Method::Quadratic, true) => &Battery::new().direction(Direction::Undirected),
                    _ => &battery,
                };
                battery.measure(|graph| Ok(vec![entropy.measure(graph)?.value()]))?;
            }
        }
    }
    Ok(())
}

#[test]
fn every_comparison_passes() -> Result<(), Violation> {
    // The aligned divergence needs node names, and has its own properties.
    for name in Measure::NAMES.iter().filter(|&&name| name != "aligned-js") {
        let comparison = Comparison::new().measure(name.parse().unwrap());
        let directed = (*name != "product-entropy").then_some(Direction::Directed);
        for direction in directed.into_iter().chain([Direction::Undirected]) {
            let kite = Graph::from_edges(direction, 4, [(0, 1), (1, 2), (2, 0), (2, 3)]).unwrap();
            Battery::new()
                .direction(direction)
                .measure(|graph| Ok(comparison.pairwise([&kite, graph])?.data.into()))?;
        }
    }
    Ok(())
}

fn failure(outcome: Result<(), Violation>) -> &'static str {
    outcome.unwrap_err().invariant()
}

#[test]
fn a_descriptor_that_depends_on_the_numbering_fails() {
    let index = Descriptor::new("index", |graph| graph.nodes().map(f64::from).collect());
    let embedder = Embedder::new().descriptor(index.clone());
    assert_eq!(failure(Battery::new().descriptor(index).embedder(&embedder)), "renumbering");
}

#[test]
fn each_other_invariant_can_fail() {
    let battery = Battery::new();
    let density = |graph: &Graph| graph.edge_count() as f64 / graph.node_count() as f64;
    assert_eq!(failure(battery.measure(|graph| Ok(vec![density(graph)]))), "finite");
    let three_threads =
        || f64::from(rayon::current_num_threads() == 3 && rayon::current_thread_index().is_some());
    assert_eq!(failure(battery.measure(|_| Ok(vec![three_threads()]))), "threads");
    let fit = |graphs: &[Graph]| Ok(Embedder::new().fit(graphs)?);
    let count = |_: &Embedding, graphs: &[Graph]| Ok(vec![vec![graphs.len() as f64]; graphs.len()]);
    assert_eq!(failure(battery.model(fit, count)), "subset");

    let one = Descriptor::new("one", |graph| vec![1.0; graph.node_count()]);
    let unsaved = battery.embedder(&Embedder::new().descriptor(one)).unwrap_err();
    assert!(
        unsaved.invariant() == "saving" && unsaved.to_string().contains("\"one\" is not built in")
    );
}
