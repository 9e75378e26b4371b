//! Reopens the part of a map that fits worst, and places it again from the part that is kept.

use rand::RngExt;

use super::beam::Beam;
use super::polish::polish;
use super::rows::entry;
use super::tables::Tables;
use crate::random::Random;

/// Tries one repair of `map`, and tells whether it lowered the `cost`.
pub(super) fn repair(
    tables: &Tables,
    beam: &mut Beam,
    map: &mut Vec<u16>,
    cost: &mut i64,
    width: usize,
    random: &mut Random,
) -> bool {
    let mut repaired = map.clone();
    let open = worst_region(tables, map, random.random_range(0.25..0.9));
    beam.complete(tables, &mut repaired, &open, width, random);
    let repaired_cost = if repaired == *map { *cost } else { polish(tables, &mut repaired) };
    let improved = repaired_cost < *cost;
    if improved {
        (*map, *cost) = (repaired, repaired_cost);
    }
    improved
}

/// The `share` of the nodes whose surroundings cost most.
fn worst_region(tables: &Tables, map: &[u16], share: f64) -> Vec<bool> {
    let pair_sums = tables.pair_sums(map);
    let own_cost = |(node, &target): (usize, &u16)| {
        let target = usize::from(target);
        let joint = entry(&pair_sums, target) + tables.edge_sum(map, node, target);
        i64::from(tables.node.get(node, target) + joint) / (tables.links[node].len() as i64 + 1)
    };
    let mut costs: Vec<i64> = map.iter().enumerate().map(own_cost).collect();
    // One node can fit well by chance, but a whole neighbourhood seldom does.
    for _ in 0..2 {
        let smoothed = tables.links.iter().zip(&costs).map(|(links, own)| {
            let around: i64 = links.iter().map(|link| costs[link.neighbor]).sum();
            (own + around) / (links.len() as i64 + 1)
        });
        costs = smoothed.collect();
    }
    let mut sorted = costs.clone();
    let cut = *sorted.select_nth_unstable(((1.0 - share) * map.len() as f64) as usize).1;
    costs.into_iter().map(|cost| cost >= cut).collect()
}
