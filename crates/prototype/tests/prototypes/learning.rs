use approx::assert_abs_diff_eq;
use graphent_core::strategies::seeded;
use graphent_core::{Attributes, Direction, Graph, Labels};
use graphent_prototype::{Learner, Method, match_graphs};
use proptest::prelude::*;

use crate::{METHODS, copies, noisy_copies, random_graph, tasks, tree};

fn isomorphic(a: &Graph, b: &Graph) -> bool {
    match_graphs(a, b).unwrap().cost() == 0.0
}

#[test]
fn eight_copies_of_a_tree_give_that_tree() {
    let graphs = copies(&tree(), 8);
    for method in METHODS {
        let prototype = Learner::new().method(method).fit(&graphs).unwrap();
        let learned = prototype.components()[0].to_graph();
        assert_eq!((learned.node_count(), learned.edge_count()), (7, 6), "{method}");
        assert!(prototype.beats_null() && prototype.converged(), "{method}");
        for (graph, placement) in graphs.iter().zip(prototype.placements()) {
            let map: Vec<u32> = placement.map().iter().flatten().copied().collect();
            assert_eq!(graph.renumbered(&map).unwrap(), learned, "{method}");
        }
    }
}

#[test]
fn two_copies_or_unrelated_graphs_do_not_beat_the_null_model() {
    assert!(!Learner::new().fit(&copies(&tree(), 2)).unwrap().beats_null());
    let unrelated: Vec<_> =
        (0..6).map(|seed| random_graph(Direction::Undirected, 12, 30, seed)).collect();
    assert!(!Learner::new().fit(&unrelated).unwrap().beats_null());
}

#[test]
fn a_noisy_prototype_is_recovered_in_either_direction() {
    for (direction, count) in [(Direction::Undirected, 12), (Direction::Directed, 60)] {
        let truth = random_graph(direction, 18, 45, 1);
        let prototype = Learner::new().fit(&noisy_copies(&truth, count)).unwrap();
        assert!(isomorphic(&prototype.components()[0].to_graph(), &truth), "{direction}");
    }
}

#[test]
fn auto_recovers_a_large_graph() {
    let truth = random_graph(Direction::Undirected, 90, 270, 1);
    let learner = Learner::new().method(Method::Auto).restarts(1).effort(0.2);
    let learned = learner.fit(&noisy_copies(&truth, 10)).unwrap().components()[0].to_graph();
    assert!(match_graphs(&learned, &truth).unwrap().cost() <= 5.0);
}

#[test]
fn a_rare_node_is_found_among_many_graphs() {
    let usual = random_graph(Direction::Undirected, 9, 18, 4);
    let with_extra = usual.edges().chain([0, 2, 5, 7].map(|node| (node, 9)));
    let rare = graphent_core::UndirectedGraph::from_edges(10, with_extra).unwrap();
    let graphs = [copies(&usual, 194), copies(&rare, 6)].concat();
    for seed in 0..3 {
        let prototype = Learner::new().seed(seed).effort(0.05).fit(&graphs).unwrap();
        assert!(isomorphic(&prototype.components()[0].to_graph(), &rare));
    }
}

#[test]
fn the_supergraph_shortens_its_code_with_either_kind_of_correspondence() {
    let truth = random_graph(Direction::Undirected, 14, 35, 2);
    for soft_assign in [false, true] {
        let learner = Learner::new().method(Method::Supergraph).soft_assign(soft_assign);
        let prototype = learner.fit(&noisy_copies(&truth, 12)).unwrap();
        assert!(prototype.code_length() < prototype.trace()[0].code_length() - 1.0);
        assert!(isomorphic(&prototype.components()[0].to_graph(), &truth));
    }
}

#[test]
fn the_median_is_the_graph_nearest_the_others() {
    let truth = random_graph(Direction::Undirected, 14, 35, 2);
    let mut graphs = noisy_copies(&truth, 6);
    graphs.insert(3, truth.clone());
    let prototype = Learner::new().method(Method::Median).fit(&graphs).unwrap();
    assert_eq!(prototype.components()[0].to_graph(), truth);
}

#[test]
fn a_mixture_separates_two_families_of_one_size() {
    let family = |seed, count| copies(&random_graph(Direction::Undirected, 12, 28, seed), count);
    let mut graphs = [family(1, 11), family(2, 7)].concat();
    graphs.swap(0, 17);
    let prototype = Learner::new().components(2).fit(&graphs).unwrap();
    let components: Vec<_> = prototype.placements().iter().map(|p| p.component()).collect();
    let (major, minor) = (components[17], components[0]);
    assert_eq!(components, [vec![minor], vec![major; 10], vec![minor; 6], vec![major]].concat());
    assert_abs_diff_eq!(prototype.components()[major].weight(), 0.6, epsilon = 1e-12);
    assert_eq!(prototype.score(&graphs[0]).unwrap().component(), minor);
}

#[test]
fn node_data_is_learned_scored_and_sampled() {
    let decorated = |first_label: &str, shift: f64| {
        let labels = Labels::new([first_label, "b", "c", "d", "e", "f", "g"]).with_key("kind");
        let rows = (0..7).map(|node| [10.0 * f64::from(node) + shift, 5.0]);
        let attributes = Attributes::from_rows(rows).unwrap().with_names(["x", "fixed"]).unwrap();
        tree().with_labels(labels).unwrap().with_attributes(attributes).unwrap()
    };
    let graphs: Vec<_> = (0..21).map(|i| decorated("a", f64::from(i - 10) / 20.0)).collect();
    let prototype = Learner::new().node_labels(true).node_attributes(true).fit(&graphs).unwrap();
    let component = &prototype.components()[0];
    let last = prototype.placements()[0].map()[6].unwrap() as usize;
    assert_eq!(component.labels().unwrap()[last], "g");
    assert_abs_diff_eq!(component.mean_attributes().unwrap()[(last, 0)], 60.0, epsilon = 0.01);

    let length = |graph: Graph| prototype.score(&graph).unwrap().code_length();
    assert!(length(decorated("unseen", 0.0)) > length(decorated("a", 0.0)) + 3.0);
    assert!(length(decorated("a", 2.0)) > length(decorated("a", 0.0)) + 10.0);

    let samples = prototype.sample(200, 0).unwrap();
    let mut typical = 0;
    for sample in &samples {
        let (labels, attributes) = (sample.labels().unwrap(), sample.attributes().unwrap());
        assert_eq!(labels.key(), Some("kind"));
        assert!(attributes.iter().all(|row| row[1] == 5.0));
        let mut nodes = labels.iter().zip(attributes.iter());
        typical +=
            usize::from(nodes.any(|(label, row)| label == "g" && (row[0] - 60.0).abs() < 1.5));
    }
    assert!((165..200).contains(&typical), "{typical}");
}

#[test]
fn edge_labels_are_learned_scored_and_sampled() {
    // Only the labels tell the nodes of this ring apart.
    let ring = |labels: &str| {
        let mut builder = graphent_core::GraphBuilder::new(Direction::Undirected, 8);
        for (node, label) in (0..8).zip(labels.chars()) {
            builder.add_labeled_edge(node, (node + 1) % 8, label);
        }
        builder.build().unwrap()
    };
    let (usual, odd) = (ring("aabbbcab"), ring("aabcbcab"));
    let graphs = copies(&usual, 30);
    let prototype = Learner::new().edge_labels(true).fit(&graphs).unwrap();
    let learned = prototype.components()[0].to_graph();
    for (graph, placement) in graphs.iter().zip(prototype.placements()) {
        let map: Vec<u32> = placement.map().iter().flatten().copied().collect();
        let placed = graph.renumbered(&map).unwrap();
        assert!(placed.edges().all(|(u, v)| placed.edge_label(u, v) == learned.edge_label(u, v)));
    }
    assert_eq!(prototype.score(&odd).unwrap().unexpected_edges(), [(3, 4)]);

    let matcher = graphent_prototype::Matcher::new().edge_labels(true);
    let is_usual = |sample: &Graph| matcher.match_graphs(sample, &usual).unwrap().cost() == 0.0;
    let usual_samples = prototype.samples(0).take(100).filter(is_usual).count();
    assert!((45..85).contains(&usual_samples), "{usual_samples}");
}

#[test]
fn classes_are_told_apart_by_every_method() {
    let family = |seed| noisy_copies(&random_graph(Direction::Undirected, 12, 28, seed), 10);
    let families = [family(1), family(2), family(3)];
    let classes: Vec<usize> = (0..21).map(|index| index / 7).collect();
    for method in METHODS {
        let training = families.iter().flat_map(|family| &family[..7]);
        let classifier = Learner::new().method(method).fit_classes(training, &classes).unwrap();
        let predicted = classifier.predict(families.iter().flat_map(|family| &family[7..]));
        assert_eq!(predicted.unwrap(), [0, 0, 0, 1, 1, 1, 2, 2, 2], "{method}");
    }
}

#[test]
fn auto_sees_sizes_that_independent_edges_blur() {
    // Classes of random graphs that have 30 and 32 edges exactly.
    let class = |edges: usize| {
        let graphs = (0..).map(|seed| random_graph(Direction::Undirected, 14, 40, seed));
        graphs.filter(|graph| graph.edge_count() == edges).take(40).collect::<Vec<_>>()
    };
    let graphs = [class(30), class(32)];
    let training = graphs.iter().flat_map(|class| &class[..20]);
    let classes = [[0; 20], [1; 20]].concat();
    let [default, auto] = [Method::Prototype, Method::Auto].map(|method| {
        let classifier =
            Learner::new().method(method).effort(0.1).fit_classes(training.clone(), &classes);
        let predicted = classifier.unwrap().predict(graphs.iter().flat_map(|class| &class[20..]));
        predicted.unwrap().iter().zip(&classes).filter(|(a, b)| a == b).count()
    });
    assert!(auto >= 38 && auto > default, "{auto} {default}");
}

#[test]
fn a_tie_goes_to_the_lowest_class_and_small_classes_get_fewer_components() {
    let graphs = vec![tree(); 10];
    let learner = Learner::new().components(3);
    let tied = learner.fit_classes(&graphs, &[1, 1, 1, 1, 1, 0, 0, 0, 0, 0]).unwrap();
    assert_eq!(tied.predict([&tree()]).unwrap(), [0]);
    let uneven = learner.fit_classes(&graphs, &[0, 1, 1, 1, 1, 1, 1, 1, 1, 1]).unwrap();
    let counts: Vec<_> = uneven.prototypes().iter().map(|p| p.components().len()).collect();
    assert_eq!(counts, [1, 3]);
}

#[test]
fn seeded_results_are_pinned() {
    let prototype = Learner::new().seed(7).fit(&vec![tree(); 8]).unwrap();
    let samples = prototype.sample(2, 7).unwrap();
    assert_eq!(
        samples[1].edges().collect::<Vec<_>>(),
        [(0, 5), (0, 6), (1, 5), (2, 3), (2, 4), (4, 5)]
    );
    assert_eq!(prototype.sample(5, 7).unwrap()[..2], samples);
    assert_eq!(Vec::from_iter(prototype.samples(7).take(20)), prototype.sample(20, 7).unwrap());
    assert_ne!(prototype.sample(2, 8).unwrap(), samples);
}

#[cfg(feature = "rayon")]
#[test]
fn the_thread_count_changes_nothing() {
    let graphs = noisy_copies(&random_graph(Direction::Undirected, 10, 20, 1), 20);
    for learner in [Learner::new().components(2), Learner::new().method(Method::Supergraph)] {
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                let prototype = learner.fit(&graphs).unwrap();
                (prototype.score_all(&graphs), prototype.sample(9, 0), prototype)
            })
        });
        assert_eq!(one, three);
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_code_length_never_rises((learner, graphs) in tasks(), seed: u64) {
        let prototype = learner.seed(seed).fit(&graphs).unwrap();
        let trace = prototype.trace();
        prop_assert!(trace.is_sorted_by(|a, b| b.code_length() <= a.code_length() + 1e-7));
        for iteration in trace {
            let charged = f64::from(prototype.method() == Method::Supergraph) * iteration.entropy();
            prop_assert_eq!(iteration.code_length(), iteration.data_cost() + charged);
        }
    }

    #[test]
    fn any_graph_or_sample_has_a_finite_score_of_its_own((learner, graphs) in tasks()) {
        let prototype = learner.fit(&graphs).unwrap();
        let samples = prototype.sample(3, 0).unwrap();
        let all: Vec<&Graph> = samples.iter().chain(&graphs).collect();
        for (graph, score) in all.iter().zip(prototype.score_all(all.iter().copied()).unwrap()) {
            prop_assert!(score.code_length().is_finite());
            prop_assert!(score.p_value().is_none_or(|p| p > 0.0 && p <= 1.0));
            prop_assert_eq!(prototype.score(graph).unwrap(), score);
        }
    }
}

#[test]
fn a_few_identical_paths_are_unanimous_though_they_do_not_beat_the_null_model() {
    let path = Graph::from_edges(Direction::Undirected, 4, [(0, 1), (1, 2), (2, 3)]).unwrap();
    let prototype = Learner::new().fit(&copies(&path, 5)).unwrap();
    assert!(prototype.is_unanimous() && !prototype.beats_null());
    assert!(!Learner::new().fit(&noisy_copies(&tree(), 5)).unwrap().is_unanimous());
}
