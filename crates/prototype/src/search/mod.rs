//! The matcher: finds a cheap one-to-one map from a graph's nodes to a set of targets.
//!
//! Each round runs a beam search from a random node, then reopens part of the best map and runs
//! another. Local moves polish every result. The beam widens from round to round, and the search
//! ends early once independent rounds agree.

mod beam;
mod costs;
mod polish;
mod rows;
mod tables;

use rand::RngExt;

use self::beam::Beam;
pub(crate) use self::costs::{
    Costs, Map, compacted, degrees, extend_to_all, matched, matched_edges, retarget,
};
use self::polish::polish;
use self::tables::Tables;
use crate::random::Random;

/// Targets are numbered in 16 bits, with one number left over for "unmatched".
pub(crate) const MOST_TARGETS: usize = u16::MAX as usize;

/// How hard to search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Effort {
    /// The beam's width in the first round. Each round adds as much again.
    pub width: usize,
    pub rounds: usize,
    /// Stop when this many rounds have found the best map again.
    pub confirmations: usize,
}

impl Effort {
    /// For one of the many matches of a fit, which later sweeps can correct.
    pub const LEARNING: Self = Self { width: 16, rounds: 2, confirmations: 1 };
    /// For a result that is final.
    pub const SCORING: Self = Self { width: 16, rounds: 8, confirmations: 2 };
    /// For a single pair of graphs.
    pub const PAIRWISE: Self = Self { width: 32, rounds: 16, confirmations: 4 };

    /// About `factor` times the work, shared between wider beams and more rounds.
    pub fn times(self, factor: f64) -> Self {
        let scaled = |count: usize| ((count as f64 * factor.cbrt()).round() as usize).max(1);
        Self {
            width: scaled(self.width),
            rounds: scaled(self.rounds),
            confirmations: scaled(self.confirmations),
        }
    }
}

/// The cheapest map found. It never costs more than `start`.
pub(crate) fn search(
    costs: &Costs,
    start: Option<&[Option<u32>]>,
    effort: Effort,
    random: &mut Random,
) -> Map {
    let nodes = costs.graph.node_count();
    let start = start.map_or_else(|| vec![None; nodes], <[_]>::to_vec);
    if nodes == 0 || costs.target_count() == 0 {
        return start;
    }
    let tables = Tables::new(costs);
    let unmatched = tables.unmatched as u16;
    let mut best: Vec<u16> = start.iter().map(|to| to.map_or(unmatched, |to| to as u16)).collect();
    let mut best_cost = polish(&tables, &mut best);
    let mut beam = Beam::default();
    let everything = vec![true; nodes];
    let mut confirmations = 0;
    for round in 1..=effort.rounds {
        let width = effort.width * round;
        let mut map = best.clone();
        beam.complete(&tables, &mut map, &everything, width, random);
        let mut cost = polish(&tables, &mut map);
        if cost != best_cost {
            // A fresh map is often right in part, so it gets a repair before it is judged.
            repair(&tables, &mut beam, &mut map, &mut cost, width, random);
        }
        if cost == best_cost {
            confirmations += 1;
            if confirmations == effort.confirmations {
                break;
            }
        } else if cost < best_cost {
            (best, best_cost, confirmations) = (map, cost, 0);
        }
        if repair(&tables, &mut beam, &mut best, &mut best_cost, width, random) {
            confirmations = 0;
        }
    }
    let found: Map = best.into_iter().map(|to| (to != unmatched).then_some(to.into())).collect();
    if costs.prefers(&found, &start) { found } else { start }
}

/// Places a random region of `map` anew, and tells whether that lowered its `cost`.
fn repair(
    tables: &Tables,
    beam: &mut Beam,
    map: &mut Vec<u16>,
    cost: &mut i64,
    width: usize,
    random: &mut Random,
) -> bool {
    let mut repaired = map.clone();
    let open = random_region(tables, random);
    beam.complete(tables, &mut repaired, &open, width.div_ceil(2), random);
    let repaired_cost = if repaired == *map { *cost } else { polish(tables, &mut repaired) };
    let improved = repaired_cost < *cost;
    if improved {
        (*map, *cost) = (repaired, repaired_cost);
    }
    improved
}

/// A breadth-first ball of random size, or everything outside one.
fn random_region(tables: &Tables, random: &mut Random) -> Vec<bool> {
    let nodes = tables.node_count();
    let size = (nodes as f64 * random.random_range(0.15..0.75)) as usize;
    let inside: bool = random.random();
    let mut region = vec![!inside; nodes];
    let mut ball = vec![random.random_range(0..nodes)];
    region[ball[0]] = inside;
    let mut visited = 0;
    while let Some(&node) = ball.get(visited) {
        visited += 1;
        for link in &tables.links[node] {
            if ball.len() < size && region[link.neighbor] != inside {
                region[link.neighbor] = inside;
                ball.push(link.neighbor);
            }
        }
    }
    region
}
