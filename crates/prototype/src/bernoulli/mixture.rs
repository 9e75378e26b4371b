//! The learning loop, for one prototype or a mixture of several.

use std::sync::Arc;

use graphent_core::Graph;
use graphent_core::internal::{Stage, parallel};
use rand::RngExt;

use super::Frame;
use super::fit::{Fit, Member, Task};
use super::start::{MOST_REFOUNDINGS, start};
use crate::calibration::Misfit;
use crate::component::{Component, Kind};
use crate::error::Result;
use crate::math::{argmin, ln_factorial, ln_gamma, possible_edges};
use crate::random::{Random, stream};
use crate::search::Effort;
use crate::settings::Settings;
use crate::training::{Iteration, Placement, Training};

const MOST_ITERATIONS: usize = 12;
/// Graphs may change component in this many iterations, which cost several times the others.
const REASSIGNMENTS: usize = 3;
/// Learning has converged when two iterations together save fewer nats per graph than this.
const TOLERANCE: f64 = 0.05;
/// The most training graphs that p-values are measured against.
const MOST_REFERENCES: usize = 1000;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Plan {
    pub components: usize,
    pub restarts: Option<usize>,
    /// Whether large graphs get more care at the start.
    pub is_careful: bool,
    pub settings: Settings,
}

impl Plan {
    /// The most steps that [`learn`] reports.
    pub fn steps(&self) -> usize {
        let starts = if self.restarts.is_some() { 1 } else { 3 };
        let more = if self.is_careful { MOST_REFOUNDINGS } else { 0 };
        self.components * (starts + more) + MOST_ITERATIONS
    }
}

pub(crate) fn learn(
    graphs: &[&Graph],
    frame: &Arc<Frame>,
    plan: Plan,
    stage: &Stage,
) -> Result<(Vec<Component>, Training)> {
    let samples: Vec<_> = graphs.iter().map(|graph| frame.encoding.encode(graph)).collect();
    let effort = Effort::LEARNING.times(plan.settings.effort);
    let task = Task { frame, samples: &samples, effort, founding_effort: effort, stage };
    let random = &mut stream(plan.settings.seed, 0);

    let null = Fit::null(task, 0..graphs.len());
    let null_costs: Vec<f64> = samples.iter().map(|s| null.model.clutter_cost(s)).collect();

    let mut by_size: Vec<usize> = (0..graphs.len()).collect();
    by_size.sort_by_key(|&index| graphs[index].node_count());
    let (count, seed) = (plan.components, random.random());
    let fits = parallel::try_map(count, |part| {
        let group = &by_size[part * graphs.len() / count..(part + 1) * graphs.len() / count];
        if frame.is_aligned() {
            return Ok(Fit::aligned(task, group));
        }
        start(task, &null_costs, group, &plan, &mut stream(seed, part))
    })?;

    let mut mixture = Mixture { fits };
    let mut trace = vec![mixture.record()];
    let mut converged = frame.is_aligned() && count == 1;
    while !converged && trace.len() <= MOST_ITERATIONS {
        if count > 1 && (trace.len() <= REASSIGNMENTS || frame.is_aligned()) {
            mixture.reassign(random)?;
        }
        mixture.iterate(random)?;
        trace.push(mixture.record());
        converged = matches!(trace[..], [.., before, _, now]
            if before.code_length() - now.code_length() < TOLERANCE * graphs.len() as f64);
        stage.advance(1)?;
    }

    if frame.is_aligned() {
        // Loading seats the graphs in this order.
        mixture.fits.iter_mut().for_each(|fit| fit.members.sort_by_key(|member| member.index));
    }
    // Adding and removing graphs leaves rounding in the attribute sums.
    mixture.fits.iter_mut().for_each(|fit| fit.recount(fit.size()));
    let mut placements = vec![Placement::default(); graphs.len()];
    for (component, fit) in mixture.fits.iter().enumerate() {
        for member in &fit.members {
            placements[member.index] = Placement { component, map: member.map.clone() };
        }
    }
    let (null_code_length, components) = (null.length(), mixture.components());
    let reference = mixture.reference(&components, &placements)?;
    Ok((components, Training { trace, converged, null_code_length, placements, reference }))
}

struct Mixture<'a> {
    fits: Vec<Fit<'a>>,
}

impl Mixture<'_> {
    fn length(&self) -> f64 {
        let lengths: f64 = self.fits.iter().map(Fit::length).sum();
        if self.fits.len() == 1 {
            return lengths;
        }
        let (count, graphs) = (self.fits.len() as f64, self.fits[0].task.samples.len() as f64);
        let orders: f64 = self.fits.iter().map(|fit| ln_factorial(fit.members.len())).sum();
        lengths + (count * (count + 1.0)).ln() + ln_gamma(graphs + count) - ln_gamma(count) - orders
    }

    fn components(&self) -> Vec<Component> {
        Component::mixture(self.fits.iter().map(|fit| Kind::Bernoulli(fit.model.clone())).collect())
    }

    fn record(&self) -> Iteration {
        let entropy = self.components().iter().map(|part| part.weight() * part.entropy()).sum();
        let length = self.length();
        Iteration { code_length: length, data_cost: length, entropy }
    }

    /// How training graphs fit the counts of the other graphs, as a new graph would.
    fn reference(&self, components: &[Component], placements: &[Placement]) -> Result<Vec<Misfit>> {
        let count = placements.len().min(MOST_REFERENCES);
        parallel::try_map(count, |job| {
            let index = job * placements.len() / count;
            let Placement { component, map } = &placements[index];
            let (fit, member) = (&self.fits[*component], Member { index, map: map.clone() });
            fit.task.stage.advance(0)?;
            let cost = fit.without(&member).cost(fit.sample(&member), map);
            Ok(Misfit::new(fit.sample(&member).graph, cost - components[*component].weight().ln()))
        })
    }

    fn iterate(&mut self, random: &mut Random) -> Result<()> {
        let seed = random.random();
        parallel::map_owned(self.fits.iter_mut().collect(), |part, fit| {
            fit.iterate(&mut stream(seed, part))
        })
        .into_iter()
        .collect()
    }

    /// Moves each graph to the component where it costs least. The code length cannot rise.
    fn reassign(&mut self, random: &mut Random) -> Result<()> {
        for home in 0..self.fits.len() {
            let Fit { task, members, .. } = &self.fits[home];
            let strangers: Vec<Member> = members.iter().map(|m| task.unmatched(m.index)).collect();
            let mut offers = Vec::new();
            for (part, fit) in self.fits.iter().enumerate().filter(|&(part, _)| part != home) {
                offers.push((part, fit.match_all(&strangers, random)?));
            }
            // Going backwards, a dismissal only disturbs members that were already seen.
            for position in (0..strangers.len()).rev() {
                if self.fits[home].members.len() <= 2 {
                    break;
                }
                let member = self.fits[home].dismiss(position);
                let mut choices = vec![(home, member.clone())];
                choices.extend(offers.iter().map(|(part, found)| {
                    (*part, Member { index: member.index, map: found[position].1.clone() })
                }));
                let prices = choices.iter().map(|(part, member)| price(&self.fits[*part], member));
                let (part, member) = choices.swap_remove(argmin(prices));
                self.fits[part].admit(member);
            }
        }
        Ok(())
    }
}

/// How much longer the mixture's code gets if `fit` admits `member`, up to a constant.
fn price(fit: &Fit, member: &Member) -> f64 {
    let (model, sample) = (&fit.model, fit.sample(member));
    let (graphs, node_pairs) = (fit.members.len(), fit.node_pairs());
    model.cost(sample, &member.map) - (graphs as f64 + 1.0).ln()
        + model.hyperparameter_length(graphs + 1, node_pairs + possible_edges(sample.graph))
        - model.hyperparameter_length(graphs, node_pairs)
}
