//! Graphs with a known shape.

use graphent_core::{DirectedGraph, Graph, UndirectedGraph};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub fn graph(n: u32, edges: impl IntoIterator<Item = (u32, u32)>) -> UndirectedGraph {
    UndirectedGraph::from_edges(n as usize, edges).unwrap()
}

pub fn digraph(n: u32, arcs: impl IntoIterator<Item = (u32, u32)>) -> DirectedGraph {
    DirectedGraph::from_edges(n as usize, arcs).unwrap()
}

pub fn complete(n: u32) -> UndirectedGraph {
    graph(n, (0..n).flat_map(|u| (0..u).map(move |v| (u, v))))
}

pub fn star(n: u32) -> UndirectedGraph {
    graph(n, (1..n).map(|leaf| (0, leaf)))
}

pub fn cycle(n: u32) -> UndirectedGraph {
    graph(n, (0..n).map(|u| (u, (u + 1) % n)))
}

pub fn path(n: u32) -> UndirectedGraph {
    graph(n, (1..n).map(|u| (u - 1, u)))
}

/// Each step forward may fall back to the start, so the stationary masses halve along the chain.
pub fn slippery_chain(n: u32) -> DirectedGraph {
    digraph(n, (1..n).flat_map(|u| [(u - 1, u), (u, 0)]))
}

pub fn random_pairs(n: u32, count: usize, seed: u64) -> Vec<(u32, u32)> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    (0..count).map(|_| (random.random_range(0..n), random.random_range(0..n))).collect()
}

/// Each node joins `links` earlier ones, chosen by degree, so that hubs form.
pub fn preferential_pairs(n: u32, links: usize) -> Vec<(u32, u32)> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut pairs = vec![(1, 0)];
    for node in 2..n {
        for _ in 0..links {
            let (a, b) = pairs[random.random_range(0..pairs.len())];
            pairs.push((node, if random.random() { a } else { b }));
        }
    }
    pairs
}

/// `groups` communities of 60 nodes, with a few edges between them.
pub fn communities(groups: u32) -> UndirectedGraph {
    let within = |group: u32| {
        let pairs = random_pairs(60, 300, group.into()).into_iter();
        pairs.map(move |(u, v)| (60 * group + u, 60 * group + v))
    };
    let between = random_pairs(60 * groups, 10 * groups as usize, 99);
    graph(60 * groups, (0..groups).flat_map(within).chain(between))
}

/// A sparse random graph whose weights lie anywhere between 10^−`decades` and 10^`decades`.
pub fn wide_weights(n: u32, decades: f64) -> UndirectedGraph {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let shape = graph(n, random_pairs(n, 5 * n as usize, 3));
    let weigh = |(u, v)| (u, v, 10f64.powf(random.random_range(-decades..decades)));
    UndirectedGraph::from_weighted_edges(n as usize, shape.edges().map(weigh)).unwrap()
}

/// Graphs of a few hundred nodes that are hard to estimate, each in its own way.
pub fn awkward() -> Vec<Graph> {
    vec![
        communities(4).into(),
        graph(300, preferential_pairs(300, 2)).into(),
        graph(400, random_pairs(400, 250, 1)).into(),
        wide_weights(200, 1.0).into(),
        digraph(200, random_pairs(200, 500, 2)).into(),
    ]
}
