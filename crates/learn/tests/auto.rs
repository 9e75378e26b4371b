//! The automatic method on tasks whose right answer is planted.

use graphent_core::{Direction, Graph, GraphBuilder, Labels};
use graphent_embedding::{Embedder, Features};
use graphent_learn::*;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const MOTIF: u32 = 5;

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A random tree that hangs from a ring on the first five nodes. A house has one chord more.
fn motif_graph(is_house: bool, rng: &mut ChaCha8Rng) -> Graph {
    let nodes = rng.random_range(16..=26);
    let mut edges: Vec<(u32, u32)> = (0..MOTIF).map(|u| (u, (u + 1) % MOTIF)).collect();
    edges.extend(is_house.then_some((1, 4)));
    edges.push((rng.random_range(0..MOTIF), MOTIF));
    edges.extend((MOTIF + 1..nodes).map(|u| (rng.random_range(MOTIF..u), u)));
    Graph::from_edges(Direction::Undirected, nodes as usize, edges).unwrap()
}

fn motifs(count: usize, seed: u64) -> (Vec<Graph>, Vec<&'static str>) {
    let rng = &mut rng(seed);
    (0..count).map(|at| (motif_graph(at % 2 == 1, rng), ["ring", "house"][at % 2])).unzip()
}

/// Labelled trees, each with its number of nodes that have the label "x".
fn counted(count: usize, seed: u64) -> (Vec<Graph>, Vec<f64>) {
    let rng = &mut rng(seed);
    let tree = |_| {
        let nodes = rng.random_range(8..=14);
        let labels: Vec<&str> =
            (0..nodes).map(|_| ["x", "y", "z"][rng.random_range(0..3)]).collect();
        let edges: Vec<_> = (1..nodes).map(|u| (rng.random_range(0..u), u)).collect();
        let graph = Graph::from_edges(Direction::Undirected, nodes as usize, edges).unwrap();
        let marked = labels.iter().filter(|&&label| label == "x").count();
        (graph.with_labels(Labels::new(labels)).unwrap(), marked as f64)
    };
    (0..count).map(tree).unzip()
}

/// Class 1 with a probability that rises with the count.
fn noisy_classes(counts: &[f64], threshold: f64, seed: u64) -> Vec<u8> {
    let rng = &mut rng(seed);
    counts
        .iter()
        .map(|count| rng.random_bool(1.0 / (1.0 + (threshold - count).exp())).into())
        .collect()
}

#[test]
fn an_explanation_ranks_the_planted_motif_first() {
    let (graphs, classes) = motifs(120, 1);
    let names = (0..graphs.len()).map(|at| format!("graph {at}"));
    let classifier = Trainer::auto().fit(&graphs, &classes).unwrap().with_names(names).unwrap();
    let (mut right, mut pairs) = (0, 0);
    for graph in (0..20).map(|seed| motif_graph(true, &mut rng(100 + seed))) {
        let why = classifier.explain(&graph).unwrap();
        assert_eq!(why.class(), Some("house"));
        let (motif, rest) = why.contributions().split_at(MOTIF as usize);
        right += motif
            .iter()
            .map(|inside| rest.iter().filter(|&outside| inside > outside).count())
            .sum::<usize>();
        pairs += motif.len() * rest.len();
    }
    assert!(right as f64 > 0.9 * pairs as f64, "{right} of {pairs}");

    let why = classifier.explain_class(&graphs[7], "ring").unwrap();
    let nearest = &why.similar()[0];
    assert_eq!((nearest.index(), nearest.name(), nearest.distance()), (7, Some("graph 7"), 0.0));
    let probability = classifier.predictions([&graphs[7]]).unwrap()[0].probability("ring").unwrap();
    approx::assert_relative_eq!(
        why.score(),
        (probability / (1.0 - probability)).ln(),
        max_relative = 1e-9
    );
    assert!(matches!(
        classifier.explain_class(&graphs[7], "barn"),
        Err(Error::UnknownClass { .. })
    ));
}

#[test]
fn aligned_networks_are_told_apart_by_which_regions_are_joined() {
    const REGIONS: u32 = 30;
    let rng = &mut rng(2);
    // Each class favours the pairs within six regions of its own, so the two are alike in shape.
    let network = |at: u32| {
        let (mut builder, favored) =
            (GraphBuilder::new(Direction::Undirected, REGIONS as usize), at % 2);
        for (u, v) in (0..REGIONS).flat_map(|v| (0..v).map(move |u| (u, v))) {
            if rng.random_bool(if u / 6 == favored && v / 6 == favored { 0.7 } else { 0.15 }) {
                builder.add_edge(u, v);
            }
        }
        (builder.build().unwrap().with_node_names(Labels::new(0..REGIONS)).unwrap(), favored)
    };
    let (graphs, classes): (Vec<_>, Vec<_>) = (0..80).map(network).unzip();
    let accuracy = |trainer| {
        CrossValidation::new().folds(5).evaluate(&trainer, &graphs, &classes).unwrap().accuracy()
    };
    assert!(accuracy(Trainer::new().aligned(true)) >= 0.95);
    assert!(accuracy(Trainer::auto()) < 0.7);
}

#[test]
fn numbers_are_predicted_with_intervals_that_hold() {
    let (graphs, counts) = counted(400, 3);
    let noise = &mut rng(4);
    let values: Vec<f64> =
        counts.iter().map(|count| 1e6 + 2.0 * count + noise.random_range(-1.0..1.0)).collect();
    let trainer = Trainer::new().node_labels(true);
    let scores =
        CrossValidation::new().folds(4).evaluate_values(&trainer, &graphs, values.clone()).unwrap();
    // The noise alone has an RMSE of 0.58.
    assert!((0.55..0.7).contains(&scores.rmse()) && scores.baseline_rmse() > 2.5, "{scores}");
    assert!((0.86..0.94).contains(&scores.coverage()) && scores.r2() > Some(0.9), "{scores}");

    let regressor = trainer.fit_values(&graphs, values).unwrap();
    let why = regressor.explain(&graphs[0]).unwrap();
    let labeled = graphs[0].labels().unwrap().iter().zip(why.contributions());
    assert!(labeled.into_iter().all(|(label, &adds)| (label == "x") == (adds > 1.5)), "{why:?}");
    let constant = trainer.fit_values(&graphs[..3], [7.0; 3]).unwrap();
    assert_eq!(constant.predictions(&graphs[5..6]).unwrap()[0].interval(), 7.0..=7.0);
    assert!(matches!(
        trainer.fit_values(&graphs[..2], [0.0, f64::NAN]),
        Err(Error::InvalidValue { index: 1, .. })
    ));
}

#[test]
fn every_learner_of_rows_is_calibrated() {
    let (graphs, counts) = counted(1300, 5);
    let (classes, (train, test)) = (noisy_classes(&counts, 3.5, 6), graphs.split_at(300));
    let labeled = Trainer::new().node_labels(true);
    let with_landmarks = Trainer::auto().node_labels(true).dense_limit(130);
    for trainer in [
        Trainer::auto().node_labels(true),
        with_landmarks,
        labeled.clone().classifier(ClassifierKind::Knn),
        labeled,
    ] {
        let scores = trainer.evaluate(train, &classes[..300], test, &classes[300..]).unwrap();
        assert!(
            scores.calibration_error() < Some(0.1) && scores.auc() > Some(0.65),
            "{trainer:?}: {scores:?}"
        );
    }
}

#[test]
fn folds_that_share_their_work_score_as_a_plain_fit_does() {
    let (graphs, counts) = counted(2200, 7);
    let (mut classes, trainer) =
        (noisy_classes(&counts, 3.7, 8), Trainer::auto().node_labels(true));
    let shared = CrossValidation::new().evaluate(&trainer, &graphs, &classes).unwrap();
    let best =
        counts.iter().zip(&classes).filter(|&(&count, &class)| (count > 3.7) == (class == 1));
    approx::assert_abs_diff_eq!(shared.accuracy(), best.count() as f64 / 2200.0, epsilon = 0.015);
    assert!(shared.calibration_error() < Some(0.04), "{shared:?}");

    classes.shuffle(&mut rng(9));
    let chance = CrossValidation::new().evaluate(&trainer, &graphs, &classes).unwrap();
    approx::assert_abs_diff_eq!(chance.auc().unwrap(), 0.5, epsilon = 0.04);
}

#[test]
fn balancing_finds_a_rare_class() {
    let (graphs, counts) = counted(600, 10);
    let classes = noisy_classes(&counts, 8.0, 11);
    let evaluate = |trainer: Trainer| {
        CrossValidation::new()
            .folds(3)
            .evaluate(&trainer.node_labels(true), &graphs, &classes)
            .unwrap()
    };
    let (plain, balanced) = (evaluate(Trainer::auto()), evaluate(Trainer::new().balanced(true)));
    assert!(balanced.balanced_accuracy() > plain.balanced_accuracy() + 0.1, "{plain}\n{balanced}");
    assert!(plain.to_string().starts_with("balanced accuracy"));
    let is_uneven = |warning: &Warning| matches!(warning, Warning::UnevenClasses { .. });
    assert!(plain.warnings().iter().any(is_uneven) && !balanced.warnings().iter().any(is_uneven));
}

#[test]
fn copies_are_counted_and_do_not_fool_the_tuning() {
    let (graphs, _) = counted(300, 12);
    let (train, new) = graphs.split_at(100);
    let doubled = [train, train].concat();
    let classes = (0..200).map(|at| at % 2);
    let trainer = Trainer::auto().node_labels(true);
    let scores =
        CrossValidation::new().folds(3).evaluate(&trainer, &doubled, classes.clone()).unwrap();
    assert_eq!(scores.duplicates(), 200);
    assert_eq!(scores.warnings(), [Warning::Copies { copies: 200, graphs: 200 }]);
    let probabilities = trainer.fit(&doubled, classes).unwrap().probabilities(new).unwrap();
    assert!(probabilities.max() < 0.8, "{}", probabilities.max());

    // Where a class is one graph over and over, that graph is what there is to learn.
    let few = [vec![graphs[0].clone(); 12], vec![graphs[1].clone(); 4]].concat();
    let classifier = trainer.fit(&few, (0..16).map(|at| at / 12)).unwrap();
    assert_eq!(classifier.predict(&graphs[..2]).unwrap(), ["0", "1"]);
}

#[test]
fn the_order_of_training_changes_nothing() {
    let (graphs, counts) = counted(90, 13);
    for trainer in [Trainer::auto(), Trainer::auto().dense_limit(40)] {
        let forward = trainer.fit_values(&graphs, counts.iter().copied()).unwrap();
        let backward =
            trainer.fit_values(graphs.iter().rev(), counts.iter().rev().copied()).unwrap();
        assert_eq!(forward.predictions(&graphs).unwrap(), backward.predictions(&graphs).unwrap());
    }
}

#[test]
fn rare_classes_measurements_and_unseen_labels_are_warned_of() {
    let (graphs, mut classes) = motifs(20, 14);
    classes[0] = "barn";
    for trainer in [
        Trainer::auto(),
        Trainer::new(),
        Trainer::embedding(Embedder::new().features(Features::Full)),
    ] {
        let scores = CrossValidation::new().folds(5).evaluate(&trainer, &graphs, &classes).unwrap();
        assert_eq!(
            scores.warnings()[0],
            Warning::RareClasses { classes: vec![("barn".into(), 1)], folds: Some(5) }
        );
        assert_eq!(scores.confusion().count("barn", "barn"), Some(0));
    }
    let measured = Warning::for_classes((0..9).map(|at| f64::from(at) / 4.0), None);
    assert_eq!(measured, [Warning::NumericClasses { classes: 9, graphs: 9 }]);
    assert_eq!(Warning::for_classes((0..200).map(|at| at % 20), None), []);

    let (graphs, counts) = counted(10, 15);
    let regressor = Trainer::new().node_labels(true).fit_values(&graphs, counts).unwrap();
    let pair = Graph::from_edges(Direction::Undirected, 2, [(0, 1)]).unwrap();
    let new = [pair.with_labels(Labels::new(["x", "new"])).unwrap(), graphs[0].clone()];
    let unseen =
        Warning::UnseenLabels { what: "node labels", labels: vec!["new".into()], graphs: 1 };
    assert_eq!(regressor.warnings_for(&new), [unseen]);
}
