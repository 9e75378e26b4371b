//! Expectation-maximisation of the two-part code: mean data cost plus the supergraph's entropy.

use graphent_core::Graph;
use graphent_core::internal::{Stage, parallel};
use nalgebra::DMatrix;
use rand::RngExt;

use super::median::set_median;
use super::soft_assign::spread;
use super::union::union;
use super::{EDGE_ERROR, Supergraph, null_cost};
use crate::Method;
use crate::component::{Component, Kind};
use crate::edit::adjacency;
use crate::entropy::{entropy, gradient};
use crate::error::Result;
use crate::random::{Random, stream};
use crate::search::{Effort, Map, compacted, matched, retarget, search};
use crate::settings::Settings;
use crate::training::{Iteration, Placement, Training};

const MOST_ITERATIONS: usize = 10;
/// Learning has converged when an iteration saves less than this.
const TOLERANCE: f64 = 0.01;
/// The number of rarest nodes whose deletion each iteration tries.
const DELETIONS: usize = 8;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Plan {
    pub method: Method,
    pub soft_assign: bool,
    pub density: f64,
    pub settings: Settings,
}

impl Plan {
    /// The most steps that [`learn`] reports.
    pub fn steps(&self) -> usize {
        1 + if self.method == Method::Median { 0 } else { MOST_ITERATIONS }
    }
}

pub(crate) fn learn(
    graphs: &[&Graph],
    plan: Plan,
    stage: &Stage,
) -> Result<(Vec<Component>, Training)> {
    let effort = Effort::LEARNING.times(plan.settings.effort);
    let random = &mut stream(plan.settings.seed, 0);
    let median = set_median(graphs, effort.times(0.25), stage, random)?;
    let mut state = if plan.method == Method::Median {
        let unmatched = graphs.iter().map(|graph| vec![None; graph.node_count()]).collect();
        let mut state = State::new(graphs, plan, adjacency(graphs[median]), unmatched);
        state.maps[median] = graphs[median].nodes().map(Some).collect();
        // Against a fixed graph there is no estimate of which nodes are rare to begin from.
        state.model.uses.fill(state.model.graphs / 2);
        state.rematch(effort, true, stage, random)?;
        state
    } else {
        let (strengths, maps) = union(graphs, median, effort, stage, random)?;
        State::new(graphs, plan, strengths, maps)
    };
    stage.advance(1)?;

    let mut trace = vec![state.record];
    let mut converged = plan.method == Method::Median;
    while !converged && trace.len() <= MOST_ITERATIONS {
        let before = state.record.code_length;
        if trace.len() > 1 {
            state.rematch(effort, false, stage, random)?;
        }
        state.maximize();
        if plan.method == Method::Supergraph {
            state.delete_rare_nodes();
        }
        converged = trace.len() > 1 && before - state.record.code_length < TOLERANCE;
        trace.push(state.record);
        stage.advance(1)?;
    }

    let null: f64 = graphs.iter().map(|graph| null_cost(graph, plan.density)).sum();
    let placements = state.maps.into_iter().map(|map| Placement { component: 0, map }).collect();
    let null_code_length = null / graphs.len() as f64;
    let training =
        Training { trace, converged, null_code_length, placements, reference: Vec::new() };
    Ok((Component::mixture(vec![Kind::Supergraph(state.model)]), training))
}

struct State<'a> {
    graphs: &'a [&'a Graph],
    plan: Plan,
    model: Supergraph,
    maps: Vec<Map>,
    record: Iteration,
}

impl<'a> State<'a> {
    fn new(graphs: &'a [&'a Graph], plan: Plan, strengths: DMatrix<f64>, maps: Vec<Map>) -> Self {
        let mut uses = vec![0; strengths.nrows()];
        maps.iter().flat_map(|map| matched(map)).for_each(|(_, target)| uses[target] += 1);
        let model =
            Supergraph { strengths, uses, graphs: graphs.len() as u32, density: plan.density };
        let likelihood = model.likelihood();
        let costs = parallel::map(graphs.len(), |at| likelihood.cost(graphs[at], &maps[at]));
        let data_cost = costs.iter().sum::<f64>() / graphs.len() as f64;
        let entropy = entropy(&model.strengths);
        let code_length = data_cost + if plan.method == Method::Supergraph { entropy } else { 0.0 };
        Self { graphs, plan, model, maps, record: Iteration { code_length, data_cost, entropy } }
    }

    /// Moves to another supergraph and maps if that does not lengthen the code.
    fn try_move(&mut self, strengths: DMatrix<f64>, maps: Vec<Map>) -> bool {
        let next = Self::new(self.graphs, self.plan, strengths, maps);
        let accepted = next.record.code_length <= self.record.code_length;
        if accepted {
            *self = next;
        }
        accepted
    }

    /// Proposes a map for each graph. Unless these are the `first`, only cheaper ones are kept.
    fn rematch(
        &mut self,
        effort: Effort,
        first: bool,
        stage: &Stage,
        random: &mut Random,
    ) -> Result<()> {
        let (likelihood, seed) = (self.model.likelihood(), random.random());
        let maps = parallel::try_map(self.graphs.len(), |at| {
            let (graph, current) = (self.graphs[at], &self.maps[at]);
            let proposal = if self.plan.soft_assign {
                likelihood.soft_assign(graph, current)
            } else {
                search(
                    &likelihood.costs(graph),
                    Some(current),
                    effort,
                    stage,
                    &mut stream(seed, at),
                )?
            };
            let kept = first || likelihood.cost(graph, &proposal) < likelihood.cost(graph, current);
            stage.advance(0)?;
            Result::Ok(if kept { proposal } else { current.clone() })
        })?;
        let strengths = self.model.strengths.clone();
        if first {
            *self = Self::new(self.graphs, self.plan, strengths, maps);
        } else {
            self.try_move(strengths, maps);
        }
        Ok(())
    }

    /// The E-step, and then the longest of three steps towards the M-step's edge strengths.
    fn maximize(&mut self) {
        let (likelihood, size) = (self.model.likelihood(), self.model.size());
        let (mut edges, mut trials) = (DMatrix::zeros(size, size), DMatrix::zeros(size, size));
        for (graph, map) in self.graphs.iter().zip(&self.maps) {
            let (others, neighbors) = spread(graph, &likelihood.posteriors(graph, map));
            for (node, target) in matched(map) {
                edges.column_mut(target).axpy(1.0, &neighbors.column(node), 1.0);
                trials.column_mut(target).axpy(1.0, &others.column(node), 1.0);
            }
        }
        let pooled = |sums: DMatrix<f64>| (sums.transpose() + sums) / self.graphs.len() as f64;
        let (edges, trials) = (pooled(edges), pooled(trials).add_scalar(1e-9));
        let penalty = match self.plan.method {
            Method::Supergraph => gradient(&self.model.strengths),
            _ => DMatrix::zeros(size, size),
        };
        let span = 1.0 - 2.0 * EDGE_ERROR;
        let mut goal = edges.zip_zip_map(&trials, &penalty, |edges, trials, penalty| {
            let rate = edges / trials;
            let probability = rate - penalty * rate * (1.0 - rate) / (span * trials);
            ((probability - EDGE_ERROR) / span).clamp(0.0, 1.0)
        });
        goal.fill_diagonal(0.0);
        for step in [1.0, 0.5, 0.25] {
            let strengths = &self.model.strengths * (1.0 - step) + &goal * step;
            if self.try_move(strengths, self.maps.clone()) {
                break;
            }
        }
    }

    fn delete_rare_nodes(&mut self) {
        let mut rarest: Vec<usize> = (0..self.model.size()).collect();
        rarest.sort_by_key(|&node| self.model.uses[node]);
        rarest.truncate(DELETIONS);
        // From the highest down, so that a deletion does not renumber the nodes still to try.
        rarest.sort_unstable();
        for node in rarest.into_iter().rev() {
            let new_index = compacted((0..self.model.size()).map(|other| other != node));
            let mut maps = self.maps.clone();
            maps.iter_mut().for_each(|map| retarget(map, &new_index));
            self.try_move(self.model.strengths.clone().remove_row(node).remove_column(node), maps);
        }
    }
}
