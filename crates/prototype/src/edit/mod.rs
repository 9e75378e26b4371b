//! Graph edit distance: an exact search within a budget, and a beam search for what that leaves.

mod assignment;
mod costs;
mod exact;
mod gains;
mod heuristic;
mod partial;
mod script;
mod shape;

use std::collections::HashMap;

use graphent_core::internal::parallel;
use graphent_core::{Graph, Schema, Stage};

pub use self::costs::EditCosts;
use self::exact::{Limits, Outcome};
use self::gains::Gains;
pub(crate) use self::heuristic::{adjacency, cheap_map, overlap_costs};
pub use self::script::Edit;
pub(crate) use self::script::script;
use self::shape::MOST_EXACT_NODES;
pub(crate) use self::shape::Shape;
use crate::encoding::Encoding;
use crate::error::Result;
use crate::random::stream;
use crate::search::{Effort, Map, inverted};
use crate::settings::Settings;

/// Pairs of up to this many nodes get [`SMALL_PAIR_WORK`], which nearly always proves their cost.
const SMALL: usize = 12;
const SMALL_PAIR_WORK: f64 = 2e7;

/// How hard to work on each pair.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget {
    exact_work: f64,
    beam: Effort,
}

impl Budget {
    pub const ONE_PAIR: Self = Self { exact_work: 1e6, beam: Effort::PAIRWISE };
    pub const MANY_PAIRS: Self = Self { exact_work: 3e4, beam: Effort::LEARNING };
}

/// A map, and the least that any edit of the two graphs can cost.
pub(crate) struct Solution {
    pub map: Map,
    pub cost: f64,
    pub lower_bound: f64,
}

/// Compares graphs whose labels and attributes are on one scale.
pub(crate) struct Editor {
    encoding: Encoding,
    costs: EditCosts,
    gains: Gains,
    aligned: bool,
    budget: Budget,
    settings: Settings,
}

impl Editor {
    /// `references` set the scale. One of them is in every pair that is compared.
    pub fn new(
        references: &[&Graph],
        schema: &Schema,
        costs: EditCosts,
        budget: Budget,
        settings: Settings,
    ) -> Self {
        let encoding = Encoding::fit(references, schema);
        let gains = Gains::new(&costs, &encoding);
        Self { encoding, costs, gains, aligned: schema.aligned(), budget, settings }
    }

    pub fn shapes<'a>(&self, graphs: &[&'a Graph]) -> Vec<Shape<'a>> {
        parallel::map(graphs.len(), |index| Shape::new(self.encoding.encode(graphs[index])))
    }

    /// The cost of deleting all of `a` and inserting all of `b`.
    fn replacement(&self, a: &Shape, b: &Shape) -> f64 {
        let (a, b, costs) = (a.sample.graph, b.sample.graph, &self.costs);
        a.node_count() as f64 * costs.node_deletion
            + a.edge_count() as f64 * costs.edge_deletion
            + b.node_count() as f64 * costs.node_insertion
            + b.edge_count() as f64 * costs.edge_insertion
    }

    fn cost_at_gain(&self, a: &Shape, b: &Shape, gain: i64) -> f64 {
        if gain == i64::MAX {
            return 0.0;
        }
        (self.replacement(a, b) - gain as f64 * self.gains.unit).max(0.0)
    }

    /// How much more an edit from `a` to `b` costs when it is undone.
    pub fn extra_backwards(&self, a: &Shape, b: &Shape) -> f64 {
        let (a, b, costs) = (a.sample.graph, b.sample.graph, &self.costs);
        let surplus = |count: fn(&Graph) -> usize| count(a) as f64 - count(b) as f64;
        surplus(Graph::node_count) * (costs.node_insertion - costs.node_deletion)
            + surplus(Graph::edge_count) * (costs.edge_insertion - costs.edge_deletion)
    }

    /// Costs this close are equal but for rounding.
    pub fn rounding(&self, a: &Shape, b: &Shape) -> f64 {
        1e-10 * self.replacement(a, b)
    }

    /// A lower bound that takes linear time.
    pub fn quick_bound(&self, a: &Shape, b: &Shape) -> f64 {
        self.cost_at_gain(a, b, a.most_gain(b, &self.gains))
    }

    /// `map` with its cost. A bound that reaches the cost becomes equal to it.
    fn priced(&self, a: &Shape, b: &Shape, map: Map, bound: f64) -> Solution {
        let cost = script(&a.sample, &b.sample, &map, &self.costs).iter().fold(0.0, |s, e| s + e.1);
        let lower_bound = if bound >= cost - self.rounding(a, b) { cost } else { bound };
        Solution { map, cost, lower_bound }
    }

    fn beam_map(&self, a: &Shape, b: &Shape, stage: &Stage) -> Result<Map> {
        let effort = self.budget.beam.times(self.settings.effort);
        cheap_map(
            &a.sample,
            &b.sample,
            &self.costs,
            effort,
            stage,
            &mut stream(self.settings.seed, 0),
        )
    }

    /// The edit that the beam search finds, unless the exact search proves a cheaper one best.
    pub fn solve_by_beam(&self, a: &Shape, b: &Shape, stage: &Stage) -> Result<Solution> {
        if self.aligned {
            return self.solve(a, b, f64::INFINITY, stage);
        }
        let beam = self.priced(a, b, self.beam_map(a, b, stage)?, self.quick_bound(a, b));
        if beam.lower_bound == beam.cost {
            return Ok(beam);
        }
        let to_beat = beam.cost - 3.0 * self.rounding(a, b);
        Ok(match self.solve_exactly(a, b, to_beat, stage)? {
            Some(exact) if exact.cost < to_beat && exact.cost == exact.lower_bound => exact,
            Some(exact) => self.priced(a, b, beam.map, exact.lower_bound),
            None => beam,
        })
    }

    /// The cheapest edit found. Work ends early if the lower bound passes `cutoff`.
    pub fn solve(&self, a: &Shape, b: &Shape, cutoff: f64, stage: &Stage) -> Result<Solution> {
        if self.aligned {
            return Ok(self.priced(a, b, map_by_name(a.sample.graph, b.sample.graph), f64::MAX));
        }
        let exact = self.solve_exactly(a, b, cutoff, stage)?;
        let bound = exact.as_ref().map_or_else(|| self.quick_bound(a, b), |s| s.lower_bound);
        let exact = match exact {
            Some(found) if found.cost == bound || bound > cutoff + self.rounding(a, b) => {
                return Ok(found);
            }
            unproved => unproved,
        };
        let map = match a.order(b).is_gt() {
            true => inverted(&self.beam_map(b, a, stage)?, a.node_count()),
            false => self.beam_map(a, b, stage)?,
        };
        let beam = self.priced(a, b, map, bound);
        Ok(exact.filter(|found| found.cost <= beam.cost).unwrap_or(beam))
    }

    /// What the exact search finds within its budget, if the graphs suit it.
    fn solve_exactly(
        &self,
        a: &Shape,
        b: &Shape,
        cutoff: f64,
        stage: &Stage,
    ) -> Result<Option<Solution>> {
        let is_flipped = a.order(b).is_gt();
        let shapes @ [small, large] = if is_flipped { [b, a] } else { [a, b] };
        if small.node_count() == 0 || large.node_count() > MOST_EXACT_NODES {
            return Ok(None);
        }
        let work =
            if large.node_count() <= SMALL { SMALL_PAIR_WORK } else { self.budget.exact_work };
        let saving = self.replacement(a, b) - cutoff - 2.0 * self.rounding(a, b);
        let wanted = (saving / self.gains.unit).ceil() as i64;
        let limits = Limits { work: (work * self.settings.effort) as u64, wanted };
        let Outcome { map, gain, most_gain } = exact::search(shapes, self.gains, limits, stage)?;
        let map = if is_flipped { inverted(&map, a.node_count()) } else { map };
        let bound = if gain == most_gain { f64::MAX } else { self.cost_at_gain(a, b, most_gain) };
        Ok(Some(self.priced(a, b, map, bound)))
    }
}

fn map_by_name(a: &Graph, b: &Graph) -> Map {
    let names = |graph| Graph::node_names(graph).into_iter().flat_map(|names| names.iter());
    let nodes: HashMap<&str, u32> = names(b).zip(0..).collect();
    names(a).map(|name| nodes.get(name).copied()).collect()
}
