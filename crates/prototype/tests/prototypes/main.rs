//! Tests of the public API.

use graphent_core::strategies::{directed, undirected, with_edge_labels, with_node_data};
use graphent_core::{Direction, Graph, GraphBuilder, Record, UndirectedGraph};
use graphent_prototype::{Learner, Method};
use proptest::collection::vec;
use proptest::prelude::*;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

mod aligning;
mod bad_input;
mod editing;
mod learning;
mod matching;
#[cfg(feature = "serde")]
mod saving;
mod scoring;

const METHODS: [Method; 5] =
    [Method::Prototype, Method::Supergraph, Method::SupergraphNoMdl, Method::Median, Method::Auto];

/// A path of six nodes with a leaf on the third: the smallest tree without symmetry.
fn tree() -> Graph {
    UndirectedGraph::from_edges(7, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (2, 6)]).unwrap().into()
}

fn random_graph(direction: Direction, nodes: usize, edges: usize, seed: u64) -> Graph {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut builder = GraphBuilder::new(direction, nodes);
    for _ in 0..edges {
        builder
            .add_edge(random.random_range(0..nodes as u32), random.random_range(0..nodes as u32));
    }
    builder.build().unwrap()
}

fn shuffled(graph: &Graph, seed: u64) -> Graph {
    let mut order: Vec<u32> = graph.nodes().collect();
    order.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    graph.renumbered(&order).unwrap()
}

fn copies(graph: &Graph, count: u64) -> Vec<Graph> {
    (0..count).map(|seed| shuffled(graph, seed)).collect()
}

/// Shuffled copies that each lose one edge in twenty, and gain two.
fn noisy_copies(graph: &Graph, count: u64) -> Vec<Graph> {
    let copy = |seed| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let extra = random_graph(graph.direction(), graph.node_count(), 2, 1000 + seed);
        let mut builder = GraphBuilder::new(graph.direction(), graph.node_count());
        for (from, to) in graph.edges().filter(|_| random.random_bool(0.95)).chain(extra.edges()) {
            builder.add_edge(from, to);
        }
        shuffled(&builder.build().unwrap(), seed)
    };
    (0..count).map(copy).collect()
}

/// Small arbitrary graphs, some without nodes, and any learner that accepts them.
fn tasks() -> impl Strategy<Value = (Learner, Vec<Graph>)> {
    let with_data = |graphs: BoxedStrategy<Graph>| {
        let named = |graph| Record::new("", graph).aligned().into_graph();
        vec(with_edge_labels(with_node_data(graphs)).prop_map(named), 1..12)
    };
    let edges = || with_data(undirected(0..=6).prop_map(Graph::from).boxed());
    let arcs = with_data(directed(0..=6).prop_map(Graph::from).boxed());
    let default = (1..4usize, any::<[bool; 6]>()).prop_map(|(components, flags)| {
        let learner = Learner::new().components(components).aligned(flags[0] && flags[1]);
        let learner = learner.method(if flags[5] { Method::Auto } else { Method::Prototype });
        learner.node_labels(flags[2]).node_attributes(flags[3]).edge_labels(flags[4])
    });
    let reference = (1..4usize, any::<bool>()).prop_map(|(method, soft)| {
        Learner::new()
            .method(METHODS[method])
            .soft_assign(soft && METHODS[method] != Method::Median)
    });
    prop_oneof![(default.clone(), edges()), (default, arcs), (reference, edges())]
        .prop_map(|(learner, graphs)| (learner.effort(0.02), graphs))
}
