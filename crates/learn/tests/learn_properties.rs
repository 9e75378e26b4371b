//! Classifiers, folds and the absence of leaks.

use graphent_core::{Attributes, Labels, UndirectedGraph};
use graphent_embedding::{Embedder, Features};
use graphent_learn::*;
use graphent_prototype::Learner;
use proptest::collection::vec;
use proptest::prelude::*;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Trees on 12 to 20 nodes that are chain-like (class -1) or bushy (class 1).
fn trees(count: usize, seed: u64) -> (Vec<UndirectedGraph>, Vec<i32>) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let tree = |index: usize| {
        let (n, class) = (rng.random_range(12..=20_u32), [-1, 1][index % 2]);
        let mut parent = |u: u32| {
            let choice = rng.random_range(0..u.min(2));
            if class == 1 { choice } else { u - 1 - choice }
        };
        (UndirectedGraph::from_edges(n as usize, (1..n).map(|u| (parent(u), u))).unwrap(), class)
    };
    (0..count).map(tree).unzip()
}

fn embedding_trainers() -> Vec<Trainer> {
    let features = [Features::Multiscale, Features::Full, Features::StronglyDirected];
    let trainers = features.map(|features| Trainer::embedding(Embedder::new().features(features)));
    trainers
        .into_iter()
        .flat_map(|trainer| [trainer.clone().classifier(ClassifierKind::Knn), trainer])
        .collect()
}

#[test]
fn every_method_separates_what_size_cannot() {
    let (graphs, classes) = trees(40, 1);
    for trainer in
        embedding_trainers().into_iter().chain([Trainer::prototypes(Learner::new().effort(0.2))])
    {
        let score = CrossValidation::new()
            .folds(2)
            .repeats(2)
            .evaluate(&trainer, &graphs, &classes)
            .unwrap();
        assert!(
            score.accuracy() >= 0.95 && score.baseline_accuracy() < 0.75,
            "{trainer:?}: {score:?}"
        );
        assert_eq!(score.confusion().classes(), ["-1", "1"]);
        assert_eq!(score.confusion().rows()[0].iter().sum::<usize>(), 40);
    }
}

#[test]
fn shuffled_classes_score_at_chance() {
    let (graphs, mut classes) = trees(200, 2);
    classes.shuffle(&mut ChaCha8Rng::seed_from_u64(3));
    for trainer in embedding_trainers() {
        let score = CrossValidation::new().folds(4).evaluate(&trainer, &graphs, &classes).unwrap();
        // Three standard errors of a fair coin.
        assert!((score.accuracy() - 0.5).abs() < 0.107, "{trainer:?}: {}", score.accuracy());
    }
}

#[test]
fn a_fold_is_judged_by_a_model_that_never_saw_it() {
    let (graphs, mut classes) = trees(60, 4);
    classes.shuffle(&mut ChaCha8Rng::seed_from_u64(5));
    let validation = CrossValidation::new().folds(3);
    let fold_of = validation.assignments(&classes).unwrap().remove(0);
    for trainer in embedding_trainers() {
        let mut rows = vec![vec![0; 2]; 2];
        for fold in 0..3 {
            let (test, train): (Vec<usize>, Vec<usize>) =
                (0..60).partition(|&i| fold_of[i] == fold);
            let model = trainer
                .fit(train.iter().map(|&i| &graphs[i]), train.iter().map(|&i| classes[i]))
                .unwrap();
            for i in test {
                rows[usize::from(classes[i] == 1)]
                    [usize::from(model.predict([&graphs[i]]).unwrap() == ["1"])] += 1;
            }
        }
        assert_eq!(
            validation.evaluate(&trainer, &graphs, &classes).unwrap().confusion().rows(),
            rows
        );
    }
}

#[test]
fn labels_and_attributes_count_only_when_asked() {
    let (graphs, _) = trees(40, 6);
    let classes: Vec<usize> = (0..40).map(|index| index / 20).collect();
    let mark = |(graph, &class): (UndirectedGraph, &usize)| {
        let n = graph.node_count();
        let graph = graph.with_labels(Labels::new(vec![class; n])).unwrap();
        graph.with_attributes(Attributes::new(2, vec![class as f64; 2 * n]).unwrap()).unwrap()
    };
    let graphs: Vec<_> = graphs.into_iter().zip(&classes).map(mark).collect();
    let accuracy = |embedder: Embedder| {
        CrossValidation::new()
            .folds(4)
            .evaluate(&Trainer::embedding(embedder), &graphs, &classes)
            .unwrap()
            .accuracy()
    };
    assert!(accuracy(Embedder::new()) < 0.75);
    assert_eq!(accuracy(Embedder::new().node_labels(true)), 1.0);
    assert_eq!(accuracy(Embedder::new().node_attributes(true)), 1.0);
}

#[test]
fn a_tie_goes_to_the_first_class_in_natural_order() {
    let graph = UndirectedGraph::from_edges(2, [(0, 1)]).unwrap();
    for trainer in embedding_trainers() {
        for classes in [["10", "9"], ["9", "10"]] {
            let model = trainer.fit([&graph, &graph], classes).unwrap();
            assert_eq!(model.classes(), ["9", "10"]);
            assert_eq!(model.predict([&graph]).unwrap(), ["9"]);
        }
    }
}

#[test]
fn groups_that_hold_whole_classes_score_zero() {
    let (graphs, classes) = trees(12, 7);
    for trainer in embedding_trainers() {
        let score = CrossValidation::new()
            .folds(2)
            .groups(&classes)
            .evaluate(&trainer, &graphs, &classes)
            .unwrap();
        assert_eq!(score.confusion().rows(), [[0, 6], [6, 0]]);
    }
}

#[test]
fn a_test_set_may_hold_a_class_that_training_lacks() {
    let ((train, classes), (test, _)) = (trees(20, 8), trees(3, 9));
    let score = Trainer::new().evaluate(&train, &classes, &test, [-1, 1, 0]).unwrap();
    assert_eq!(score.accuracy(), 2.0 / 3.0);
    assert_eq!(score.confusion().count("0", "-1"), Some(1));
    let table = "true \\ predicted  -1  0  1\n-1                 1  0  0\n0                  1  0  0\n1                  0  0  1";
    assert_eq!(score.confusion().to_string(), table);
}

#[test]
fn bad_requests_name_their_cause() {
    let (graphs, classes) = trees(7, 10);
    let message = |folds: CrossValidation| {
        folds.evaluate(&Trainer::new(), &graphs, &classes).unwrap_err().to_string()
    };
    assert_eq!(
        message(CrossValidation::new().folds(8)),
        "class \"-1\" has 4 graphs, fewer than the 8 folds"
    );
    assert!(message(CrossValidation::new().folds(1)).contains("folds is 1"));
    assert!(message(CrossValidation::new().repeats(0)).contains("repeats is 0"));
    assert!(message(CrossValidation::new().folds(2).groups([1; 7])).contains("1 groups"));
    assert!(
        message(CrossValidation::new().folds(2).groups([1, 2]))
            .contains("2 groups were given for 7")
    );
    assert!(matches!(Trainer::new().fit(&graphs, [1; 7]), Err(Error::OneClass { .. })));
    assert!(matches!(Trainer::new().fit(&graphs, [1, 2]), Err(Error::WrongLength { .. })));
    assert!(
        Trainer::new()
            .dense_limit(6)
            .fit(&graphs, &classes)
            .unwrap_err()
            .to_string()
            .contains("dense limit")
    );
}

#[test]
fn an_error_inside_a_fold_names_the_callers_graph() {
    let (mut graphs, classes) = trees(8, 11);
    graphs[7] = UndirectedGraph::from_edges(40, []).unwrap();
    let trainer = Trainer::prototypes(Learner::new().max_nodes(30).effort(0.1));
    for seed in 0..4 {
        let error =
            CrossValidation::new().folds(2).seed(seed).evaluate(&trainer, &graphs, &classes);
        assert!(error.unwrap_err().to_string().starts_with("graph 7 "));
    }
}

#[test]
fn too_many_classes_for_an_svm_are_refused() {
    let graphs = vec![UndirectedGraph::from_edges(1, []).unwrap(); 1001];
    let refused = Trainer::new().fit(&graphs, 0..1001);
    assert!(matches!(refused, Err(Error::TooManyClasses { classes: 1001, .. })));
}

#[test]
fn seeded_folds_are_pinned() {
    let folds = CrossValidation::new()
        .folds(3)
        .repeats(2)
        .assignments([0, 0, 0, 0, 1, 1, 1, 1, 1])
        .unwrap();
    assert_eq!(folds, [[0, 1, 0, 2, 2, 0, 2, 1, 1], [0, 2, 0, 1, 2, 2, 1, 1, 0]]);
}

proptest! {
    #![proptest_config(graphent_core::strategies::seeded(64))]

    #[test]
    fn folds_share_out_every_class_evenly(sizes in vec(5..20_usize, 2..5), folds in 2..=5_usize, seed: u64) {
        let classes: Vec<usize> = sizes.iter().enumerate().flat_map(|(class, &size)| vec![class; size]).collect();
        let fold_of = CrossValidation::new().folds(folds).seed(seed).assignments(&classes)?.remove(0);
        for (class, size) in sizes.into_iter().enumerate() {
            for fold in 0..folds {
                let held = classes.iter().zip(&fold_of).filter(|&pair| pair == (&class, &fold)).count();
                prop_assert!((size / folds..=size.div_ceil(folds)).contains(&held));
            }
        }
    }

    #[test]
    fn groups_stay_whole_and_no_fold_is_empty(extra in vec(0..6_usize, 0..30), seed: u64) {
        let groups: Vec<usize> = (0..8).map(|graph| graph % 4).chain(extra).collect();
        let classes = (0..groups.len()).map(|graph| graph % 2);
        let fold_of = CrossValidation::new().folds(4).groups(&groups).seed(seed).assignments(classes)?.remove(0);
        prop_assert!((0..4).all(|fold| fold_of.contains(&fold)));
        for (a, b) in (0..groups.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            prop_assert!(groups[a] != groups[b] || fold_of[a] == fold_of[b]);
        }
    }
}
