//! Planted cases, closed forms and properties.

mod anomalies;
mod changes;
mod compare;

use std::ops::{ControlFlow, Range};

use graphent_core::{Direction, Graph, Observer, Record};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Joins each pair of nodes with its own `chance`, and names the nodes by their numbers.
fn random_graph(
    direction: Direction,
    size: u32,
    seed: u64,
    chance: impl Fn(u32, u32) -> f64,
) -> Graph {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let pairs = (0..size).flat_map(|a| (0..size).map(move |b| (a, b)));
    let pairs = pairs.filter(|(a, b)| a < b || (a > b && direction == Direction::Directed));
    let edges: Vec<_> = pairs.filter(|&(a, b)| random.random::<f64>() < chance(a, b)).collect();
    named(Graph::from_edges(direction, size as usize, edges).unwrap())
}

fn named(graph: impl Into<Graph>) -> Graph {
    Record::new("", graph).aligned().into_graph()
}

fn plain_graphs(seeds: Range<u64>) -> Vec<Graph> {
    seeds.map(|seed| random_graph(Direction::Undirected, 20, seed, |_, _| 0.3)).collect()
}

fn stop_at_once() -> Observer {
    Observer::new(|_| ControlFlow::Break(()))
}
