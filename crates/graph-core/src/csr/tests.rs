use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::strategies::seeded;
use crate::{Graph, GraphBuilder};

type Listed = Vec<((u32, u32), f64)>;

/// The arcs by the rule itself: repeats add, and an undirected edge takes its heavier direction.
fn by_definition(listed: &Listed, direction: Direction) -> BTreeMap<(u32, u32), f64> {
    let mut arcs = BTreeMap::new();
    for &(ends, weight) in listed.iter().filter(|(ends, _)| ends.0 != ends.1) {
        *arcs.entry(ends).or_insert(0.0) += weight;
    }
    if direction == Direction::Undirected {
        for ((from, to), weight) in arcs.clone() {
            let reverse = arcs.entry((to, from)).or_insert(0.0);
            *reverse = weight.max(*reverse);
        }
    }
    arcs
}

fn arcs_of(graph: &Graph, rows: &Adjacency) -> Vec<((u32, u32), f64)> {
    let row = |from| rows.weighted_neighbors(from).map(move |(to, weight)| ((from, to), weight));
    graph.nodes().flat_map(row).collect()
}

fn assert_follows_definition(nodes: usize, listed: &Listed) {
    let (ends, weights): (Vec<_>, Vec<_>) = listed.iter().copied().unzip();
    for direction in [Direction::Directed, Direction::Undirected] {
        let build =
            |weights| GraphBuilder::from_parts(direction, nodes, ends.clone(), weights).build();
        let (graph, plain) = (build(Some(weights.clone())).unwrap(), build(None).unwrap());
        let expected = by_definition(listed, direction);
        let reversed: BTreeMap<_, _> = expected.iter().map(|(&(a, b), &w)| ((b, a), w)).collect();
        assert!(arcs_of(&graph, graph.outgoing()).into_iter().eq(expected));
        assert!(arcs_of(&graph, graph.incoming()).into_iter().eq(reversed));
        assert_eq!(plain.outgoing().offsets, graph.outgoing().offsets);
        assert_eq!(plain.incoming().targets, graph.incoming().targets);
    }
}

fn lists() -> impl Strategy<Value = (usize, Listed)> {
    (1..90_u32).prop_flat_map(|n| {
        (Just(n as usize), vec(((prop_oneof![0..n, 0..1_u32], 0..n), 0.1..10.0), 1..200))
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn small_graphs_follow_the_definition((nodes, listed) in lists()) {
        assert_follows_definition(nodes, &listed);
    }

    #[test]
    fn both_sorts_agree((nodes, listed) in lists()) {
        let (ends, payloads): (Vec<_>, Vec<_>) = listed.into_iter().unzip();
        for side in [Side::Sources, Side::Targets, Side::Both] {
            let arcs = Arcs { ends: &ends, payloads: &payloads, side };
            prop_assert_eq!(buckets::scatter(arcs, nodes)?.sort(), sort_directly(arcs, nodes));
        }
    }
}

#[test]
fn large_graphs_follow_the_definition() {
    // Dense with many repeats, rows of middling length, then more rows than a bucket can hold.
    // Node 0 is a hub.
    for nodes in [300, 4000, 1_000_003] {
        let node = |seed: u64| ((seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) % nodes) as u32;
        let edge = |i: u64| {
            ((node(i * i), if i.is_multiple_of(5) { 0 } else { node(i) }), 0.1 * (1 + i % 7) as f64)
        };
        assert_follows_definition(nodes as usize, &(0..LARGE as u64 + 5).map(edge).collect());
    }
}

#[test]
fn the_network_sorts_rows_of_every_length() {
    for length in 1..=network::LONGEST {
        let neighbor = |at: usize| ((at * at + length) as u32).wrapping_mul(0x9e37_79b9) >> 24;
        let mut slots: Vec<_> = (0..50 * length).map(|at| (neighbor(at), ())).collect();
        let mut expected = slots.clone();
        expected.chunks_mut(length).for_each(<[_]>::sort_unstable);
        network::sort_short_rows(&mut slots, &Vec::from_iter((1..=50).map(|row| row * length)));
        assert_eq!(slots, expected);
    }
}
