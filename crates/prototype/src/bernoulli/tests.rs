use std::sync::Arc;

use approx::assert_abs_diff_eq;
use graphent_core::internal::DataUse;
use graphent_core::strategies::{self, seeded};
use graphent_core::{Graph, Labels, Observer, Schema, UndirectedGraph};
use proptest::collection::vec;
use proptest::prelude::*;

use super::fit::{Fit, Member, Task};
use super::{Frame, Hyperparameters};
use crate::Component;
use crate::component::Kind;
use crate::encoding::Sample;
use crate::math::{ln_factorial, pairs};
use crate::random::stream;
use crate::search::{Effort, Map};
use crate::testing::{all_maps, random_map};

/// Runs `check` on an empty fit of `size` nodes, whose task holds `graphs`.
fn with_fit(graphs: &[Graph], uses: DataUse, size: usize, check: impl FnOnce(Fit)) {
    let graphs: Vec<&Graph> = graphs.iter().collect();
    let frame = Arc::new(Frame::fit(&graphs, &Schema::of(&graphs, uses).unwrap()));
    let samples: Vec<_> = graphs.iter().map(|graph| frame.encoding.encode(graph)).collect();
    let observer = Observer::default();
    let stage = observer.stage("testing", 0);
    let (effort, founding_effort) = (Effort::LEARNING, Effort::LEARNING);
    let task = Task { frame: &frame, samples: &samples, effort, founding_effort, stage: &stage };
    check(Fit::new(task, size, Vec::new()));
}

fn predictive_cost(fit: &Fit, sample: &Sample, map: &Map) -> f64 {
    fit.model.cost(sample, map)
}

fn graph(nodes: usize, edges: impl IntoIterator<Item = (u32, u32)>) -> Graph {
    UndirectedGraph::from_edges(nodes, edges).unwrap().into()
}

fn with_worked_example(check: impl FnOnce(Fit)) {
    let edges: [&[_]; 3] = [&[(0, 1), (1, 2)], &[(0, 1), (1, 2), (0, 2)], &[(0, 1), (0, 2)]];
    with_fit(&edges.map(|edges| graph(3, edges.to_vec())), DataUse::default(), 3, |mut fit| {
        Arc::make_mut(&mut fit.model.frame).density = 0.5;
        fit.model.hyper = Hyperparameters {
            concentration: 1.0,
            clutter: 0.5,
            clutter_density: 0.25,
            variances: Vec::new(),
        };
        let identity = vec![Some(0), Some(1), Some(2)];
        let maps = [identity.clone(), identity, vec![Some(1), Some(0), None]];
        maps.into_iter().enumerate().for_each(|(index, map)| fit.admit(Member { index, map }));
        check(fit);
    });
}

#[test]
fn lengths_match_an_independent_implementation() {
    with_worked_example(|fit| {
        assert_abs_diff_eq!(fit.length(), 27.199690195, epsilon = 1e-9);
        let cost = predictive_cost(&fit, &fit.task.samples[0], &fit.members[0].map);
        assert_abs_diff_eq!(cost, 4.257872326, epsilon = 1e-9);
    });
}

#[test]
fn predictive_probabilities_sum_to_one() {
    with_worked_example(|mut fit| {
        fit.model.hyper.clutter = 0.01;
        let mut total = 0.0;
        for nodes in 0..=4 {
            let places: Vec<_> = pairs(nodes, false).map(|(a, b)| (a as u32, b as u32)).collect();
            for chosen in 0..1 << places.len() {
                let edges = (0..places.len()).filter(|place| chosen >> place & 1 == 1);
                let graph = graph(nodes, edges.map(|place| places[place]));
                let sample = fit.model.frame.encoding.encode(&graph);
                let probability = |map| (-predictive_cost(&fit, &sample, &map)).exp();
                total += all_maps(nodes, 3).into_iter().map(probability).sum::<f64>();
            }
        }
        // What is missing needs two or more clutter nodes.
        let two_clutter_nodes = (2.0 * 0.01f64.ln() - ln_factorial(2)).exp();
        assert!(total < 1.0 && total > 1.0 - two_clutter_nodes, "{total}");
    });
}

/// Graphs of one direction with node data, and which of that data to use.
fn collections() -> impl Strategy<Value = (Vec<Graph>, DataUse)> {
    let undirected = strategies::undirected(0..=7).prop_map(Graph::from);
    let directed = strategies::directed(0..=7).prop_map(Graph::from);
    let graphs = prop_oneof![
        vec(strategies::with_edge_labels(strategies::with_node_data(undirected)), 2..8),
        vec(strategies::with_edge_labels(strategies::with_node_data(directed)), 2..8)
    ];
    let uses = |[labels, attributes, edge_labels]: [bool; 3]| DataUse {
        labels,
        attributes,
        edge_labels,
        ..DataUse::default()
    };
    (graphs, any::<[bool; 3]>().prop_map(uses))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_predictive_cost_is_the_change_in_length(
        (graphs, uses) in collections(), size in 0..8usize, seed: u64,
    ) {
        with_fit(&graphs, uses, size, |mut fit| {
            let net = |fit: &Fit| {
                fit.length() - fit.model.hyperparameter_length(fit.members.len(), fit.node_pairs())
            };
            for (index, sample) in fit.task.samples.iter().enumerate() {
                let map = random_map(sample.node_count(), size, &mut stream(seed, index));
                let expected = net(&fit) + predictive_cost(&fit, sample, &map);
                fit.admit(Member { index, map });
                assert_abs_diff_eq!(net(&fit), expected, epsilon = 1e-8);
            }
        });
    }

    #[test]
    fn aligned_counts_give_what_dense_ones_do((graphs, uses) in collections(), seed: u64) {
        let name = |(index, graph): (usize, Graph)| {
            let first = (seed >> (2 * index) & 3) as u32;
            let names = Labels::new(graph.nodes().map(|node| (first + node * 3) % 10));
            graph.with_node_names(names).unwrap()
        };
        let graphs: Vec<Graph> = graphs.into_iter().enumerate().map(name).collect();
        with_fit(&graphs, DataUse { aligned: true, ..uses }, 0, |empty| {
            let sparse = Fit::aligned(empty.task, &Vec::from_iter(0..graphs.len()));
            with_fit(&graphs, uses, 0, |empty| {
                let mut dense = Fit::new(empty.task, sparse.size(), sparse.members.clone());
                dense.model.hyper = sparse.model.hyper.clone();
                let order = |member: &Member| ln_factorial(member.map.len());
                let orders: f64 = dense.members.iter().map(order).sum();
                assert_abs_diff_eq!(sparse.length() + orders, dense.length(), epsilon = 1e-8);
                for member in &sparse.members {
                    let cost = |fit: &Fit| fit.without(member).cost(fit.sample(member), &member.map);
                    assert_abs_diff_eq!(cost(&sparse) + order(member), cost(&dense), epsilon = 1e-8);
                }
                let entropy = |fit: &Fit| {
                    Component::mixture(vec![Kind::Bernoulli(fit.model.clone())])[0].entropy()
                };
                assert_abs_diff_eq!(entropy(&sparse), entropy(&dense), epsilon = 1e-10);
            });
        });
    }

    #[test]
    fn no_move_lengthens_the_code((graphs, uses) in collections(), size in 0..8usize, seed: u64) {
        with_fit(&graphs, uses, size, |mut fit| {
            let random = &mut stream(seed, 0);
            for (index, graph) in graphs.iter().enumerate() {
                fit.admit(Member { index, map: random_map(graph.node_count(), size, random) });
            }
            for step in 0..12 {
                let before = fit.length();
                match step % 4 {
                    0 => fit.sweep(random).unwrap(),
                    1 => fit.tune(),
                    2 => fit.give_birth(5, random),
                    _ => fit.prune(),
                }
                assert!(fit.length() <= before + 1e-8, "step {step}");
            }
        });
    }
}
