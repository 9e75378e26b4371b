//! Strategies for the proptest crate, to test new measures the way graphent tests its own.
//!
//! ```
//! use graphent_core::strategies::{self, renumbered, undirected};
//! use proptest::prelude::*;
//!
//! proptest!(strategies::seeded(64), |((graph, shuffled) in renumbered(undirected(0..=12)))| {
//!     prop_assert_eq!(graph.edge_count(), shuffled.edge_count());
//! });
//! ```

use std::fmt::Debug;
use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{Attributes, DirectedGraph, Error, Graph, GraphBuilder, Labels, UndirectedGraph};

/// [`Graph`], [`UndirectedGraph`] or [`DirectedGraph`].
pub trait AnyGraph: AsRef<Graph> + TryFrom<Graph, Error: Debug> + Clone + Debug {}
impl AnyGraph for Graph {}
impl AnyGraph for UndirectedGraph {}
impl AnyGraph for DirectedGraph {}

/// A configuration that runs the same `cases` every time and writes no files.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1932), failure_persistence: None, ..Config::default() }
}

/// Undirected graphs from edgeless to dense, often disconnected or with isolated nodes.
pub fn undirected(nodes: RangeInclusive<usize>) -> impl Strategy<Value = UndirectedGraph> + Clone {
    arcs(nodes).prop_map(|(n, edges)| valid(UndirectedGraph::from_edges(n, edges)))
}

/// Directed graphs from edgeless to dense, with sources, sinks and two-way pairs.
pub fn directed(nodes: RangeInclusive<usize>) -> impl Strategy<Value = DirectedGraph> + Clone {
    arcs(nodes).prop_map(|(n, arcs)| valid(DirectedGraph::from_edges(n, arcs)))
}

/// Graphs of either direction.
pub fn either(nodes: RangeInclusive<usize>) -> impl Strategy<Value = Graph> + Clone {
    prop_oneof![
        undirected(nodes.clone()).prop_map(Graph::from),
        directed(nodes).prop_map(Graph::from)
    ]
}

/// Connected undirected graphs: a random tree with further edges.
pub fn connected(nodes: RangeInclusive<usize>) -> impl Strategy<Value = UndirectedGraph> + Clone {
    (vec(any::<u32>(), *nodes.end()), arcs(nodes)).prop_map(|(parents, (n, edges))| {
        let tree = (1..n as u32).map(|node| (node, parents[node as usize] % node));
        valid(UndirectedGraph::from_edges(n, tree.chain(edges)))
    })
}

/// Strongly connected directed graphs in which every node's in- and out-degree agree.
pub fn balanced(nodes: RangeInclusive<usize>) -> impl Strategy<Value = DirectedGraph> + Clone {
    let cycles = |n: usize| (Just(n), vec((permutation(n), 0..=n), 0..6));
    nodes.prop_flat_map(cycles).prop_map(|(n, cycles)| {
        let around = |order: &[u32]| -> Vec<(u32, u32)> {
            order.iter().copied().zip(order.iter().copied().cycle().skip(1)).collect()
        };
        let mut arcs = around(&(0..n as u32).collect::<Vec<_>>());
        for (order, length) in cycles {
            let cycle = around(&order[..length]);
            // A repeated arc would merge, and unbalance its ends.
            if cycle.iter().all(|arc| !arcs.contains(arc)) {
                arcs.extend(cycle);
            }
        }
        valid(DirectedGraph::from_edges(n, arcs))
    })
}

/// The given graphs with weights between 0.1 and 10.
pub fn weighted<G: AnyGraph>(
    graphs: impl Strategy<Value = G> + Clone,
) -> impl Strategy<Value = G> + Clone {
    let add_weights = |graph: G| (vec(0.1..10.0, graph.as_ref().edge_count()), Just(graph));
    graphs.prop_flat_map(add_weights).prop_map(|(weights, graph)| {
        let graph = graph.as_ref();
        let mut builder = GraphBuilder::new(graph.direction(), graph.node_count());
        for ((from, to), weight) in graph.edges().zip(weights) {
            builder.add_weighted_edge(from, to, weight);
        }
        let with_data =
            |Graph { outgoing, incoming, .. }| Graph { outgoing, incoming, ..graph.clone() };
        typed(builder.build().map(with_data))
    })
}

/// The given graphs with one of three labels on every edge.
pub fn with_edge_labels<G: AnyGraph>(
    graphs: impl Strategy<Value = G> + Clone,
) -> impl Strategy<Value = G> + Clone {
    let add_labels = |graph: G| {
        let label = prop::sample::select(&["single", "double", "aromatic"][..]);
        (vec(label, graph.as_ref().edge_count()), Just(graph))
    };
    graphs.prop_flat_map(add_labels).prop_map(|(labels, graph)| {
        typed(graph.as_ref().clone().with_edge_labels(Labels::new(labels)))
    })
}

/// The given graphs with node names, which mostly recur from one graph to the next.
pub fn with_node_names<G: AnyGraph>(
    graphs: impl Strategy<Value = G> + Clone,
) -> impl Strategy<Value = G> + Clone {
    let add_names = |graph: G| (permutation(graph.as_ref().node_count() + 1), Just(graph));
    graphs.prop_flat_map(add_names).prop_map(|(names, graph)| {
        typed(graph.as_ref().clone().with_node_names(Labels::new(&names[1..])))
    })
}

/// The given graphs with one of four labels and two attributes on every node.
pub fn with_node_data<G: AnyGraph>(
    graphs: impl Strategy<Value = G> + Clone,
) -> impl Strategy<Value = G> + Clone {
    let add_data = |graph: G| {
        let n = graph.as_ref().node_count();
        (
            vec(prop::sample::select(&["C", "N", "O", "S"][..]), n),
            vec(-5.0..5.0, 2 * n),
            Just(graph),
        )
    };
    graphs.prop_flat_map(add_data).prop_map(|(labels, values, graph)| {
        let labelled = valid(graph.as_ref().clone().with_labels(Labels::new(labels)));
        typed(labelled.with_attributes(valid(Attributes::new(2, values))))
    })
}

/// Each of the given graphs beside a copy with shuffled nodes.
pub fn renumbered<G: AnyGraph>(
    graphs: impl Strategy<Value = G> + Clone,
) -> impl Strategy<Value = (G, G)> + Clone {
    let add_order = |graph: G| (permutation(graph.as_ref().node_count()), Just(graph));
    graphs.prop_flat_map(add_order).prop_map(|(order, graph)| {
        let shuffled = typed(graph.as_ref().renumbered(&order));
        (graph, shuffled)
    })
}

/// The numbers `0..len` in random order.
pub fn permutation(len: usize) -> impl Strategy<Value = Vec<u32>> + Clone {
    Just((0..len as u32).collect::<Vec<_>>()).prop_shuffle()
}

fn arcs(nodes: RangeInclusive<usize>) -> impl Strategy<Value = (usize, Vec<(u32, u32)>)> + Clone {
    (nodes, any::<bool>()).prop_flat_map(|(n, dense)| {
        let node = 0..n.max(1) as u32;
        (Just(n), vec((node.clone(), node), 0..=if dense { n * n } else { 2 * n }))
    })
}

fn valid<T>(built: Result<T, Error>) -> T {
    built.expect("strategies generate valid input")
}

fn typed<G: AnyGraph>(built: Result<Graph, Error>) -> G {
    G::try_from(valid(built)).expect("the direction is unchanged")
}
