use graphent_core::strategies::{either, seeded};
use graphent_core::{Graph, Observer};
use nalgebra::DMatrix;
use proptest::prelude::*;
use rand::RngExt;

use super::polish::polish;
use super::tables::Tables;
use super::{Costs, Effort, Map, matched, search};
use crate::math::pairs;
use crate::random::{Random, stream};
use crate::testing::{all_maps, random_map};

fn random_costs<'a>(graph: &'a Graph, targets: usize, random: &mut Random) -> Costs<'a> {
    let mut table =
        |columns| DMatrix::from_fn(targets, columns, |_, _| random.random_range(-1.0..1.0));
    let (node, mut pair, mut edge) = (table(graph.node_count()), table(targets), table(targets));
    pair.fill_lower_triangle_with_upper_triangle();
    if !graph.is_directed() {
        edge.fill_lower_triangle_with_upper_triangle();
    }
    pair.fill_diagonal(0.0);
    edge.fill_diagonal(0.0);
    let (labels, degrees) = (Default::default(), vec![[2.0; 2]; targets]);
    let mut costs = Costs { graph, node, pair, edge, labels, degrees };
    let labels = graph.edges().map(|_| random.random_range(0..3)).collect();
    let extra = |(a, b)| ((a as u32, b as u32), random.random_range(0..3), random.random());
    costs.price_labels(labels, pairs(targets, graph.is_directed()).map(extra));
    costs
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn small_problems_are_solved_exactly(graph in either(0..=5), targets in 0..=5usize, seed: u64) {
        let random = &mut stream(seed, 0);
        let costs = random_costs(&graph, targets, random);
        let maps = all_maps(graph.node_count(), targets);
        let least = maps.iter().map(|map| costs.total(map)).fold(f64::INFINITY, f64::min);
        let found = search(&costs, None, Effort::SCORING, &Observer::default().stage("", 0), random).unwrap();
        prop_assert!(maps.contains(&found));
        prop_assert!(costs.total(&found) < least + 1e-3);
    }

    #[test]
    fn maps_are_one_to_one(graph in either(20..=40), targets in 25..70usize, seed: u64) {
        let random = &mut stream(seed, 0);
        let costs = random_costs(&graph, targets, random);
        let effort = Effort::LEARNING.times(0.01);
        let found = search(&costs, None, effort, &Observer::default().stage("", 0), random).unwrap();
        let mut used: Vec<usize> = matched(&found).map(|(_, target)| target).collect();
        used.sort_unstable();
        prop_assert!(used.is_sorted_by(|a, b| a < b) && used.iter().all(|&to| to < targets));
    }

    #[test]
    fn polishing_ends_where_no_move_or_swap_helps(
        graph in either(1..=9), targets in 1..40usize, seed: u64,
    ) {
        let random = &mut stream(seed, 0);
        let costs = random_costs(&graph, targets, random);
        let tables = Tables::new(&costs);
        let start = random_map(graph.node_count(), targets, random);
        let mut packed: Vec<u16> = start.iter().map(|to| to.unwrap_or(targets as u32) as u16).collect();
        let totals: Vec<i64> = (0..10).map(|_| polish(&tables, &mut packed)).collect();
        prop_assert!(totals.is_sorted_by(|a, b| a >= b));

        let map: Map = packed.iter().map(|&to| (usize::from(to) < targets).then_some(to.into())).collect();
        for node in 0..map.len() {
            for to in (0..targets as u32).map(Some).chain([None]) {
                let mut changed = map.clone();
                match map.iter().position(|&held| held == to && to.is_some()) {
                    Some(holder) => changed.swap(node, holder),
                    None => changed[node] = to,
                }
                prop_assert!(costs.total(&changed) > costs.total(&map) - 1e-3);
            }
        }
    }
}
