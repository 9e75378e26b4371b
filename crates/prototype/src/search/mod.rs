//! The matcher: finds a cheap one-to-one map from a graph's nodes to a set of targets.
//!
//! Each round runs a beam search from a random node, then reopens the worst of the best map and runs
//! another. Local moves polish every result. The beam widens from round to round, and the search
//! ends early once independent rounds agree.

mod beam;
mod costs;
mod polish;
mod repair;
mod rows;
mod shortlist;
mod tables;
#[cfg(test)]
mod tests;

use graphent_core::Stage;

use self::beam::Beam;
pub(crate) use self::costs::{
    Costs, Map, compacted, degrees, extend_to_all, inverted, matched, matched_edges, retarget,
};
use self::polish::polish;
use self::repair::repair;
use self::tables::Tables;
use crate::error::Result;
use crate::random::Random;

/// Targets are numbered in 16 bits, with one number left over for "unmatched".
pub(crate) const MOST_TARGETS: usize = u16::MAX as usize;

/// Past this many edges × targets the beam narrows in proportion. Dense graphs need less of it.
const FULL_WIDTH_WORK: usize = 1 << 20;

/// From this many nodes, a beam often loses its way after a good start, and is worth repairing.
const LARGE: usize = 100;
const MOST_REPAIRS: usize = 6;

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
    pub const LEARNING: Self = Self { width: 96, rounds: 2, confirmations: 1 };
    /// For a result that is final.
    pub const SCORING: Self = Self { width: 160, rounds: 8, confirmations: 2 };
    /// For a single pair of graphs.
    pub const PAIRWISE: Self = Self { width: 128, rounds: 16, confirmations: 4 };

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
    stage: &Stage,
    random: &mut Random,
) -> Result<Map> {
    let nodes = costs.graph.node_count();
    let start = start.map_or_else(|| vec![None; nodes], <[_]>::to_vec);
    if nodes == 0 || costs.target_count() == 0 {
        return Ok(start);
    }
    let tables = Tables::new(costs);
    let unmatched = tables.unmatched as u16;
    let mut best: Vec<u16> = start.iter().map(|to| to.map_or(unmatched, |to| to as u16)).collect();
    let mut best_cost = if matched(&start).count() > 0 { polish(&tables, &mut best) } else { 0 };
    let mut beam = Beam::default();
    let everything = vec![true; nodes];
    let burden = (costs.graph.edge_count() * costs.target_count()).div_ceil(FULL_WIDTH_WORK).max(1);
    let mut confirmations = 0;
    for round in 1..=effort.rounds {
        stage.advance(0)?;
        let width = (effort.width * round).div_ceil(burden);
        let mut map = best.clone();
        beam.complete(&tables, &mut map, &everything, width, random);
        let mut cost = polish(&tables, &mut map);
        if cost != best_cost && nodes >= LARGE {
            for _ in 0..MOST_REPAIRS {
                if !repair(&tables, &mut beam, &mut map, &mut cost, width, random) {
                    break;
                }
            }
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
    Ok(if costs.prefers(&found, &start) { found } else { start })
}
