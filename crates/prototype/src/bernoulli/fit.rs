use std::sync::Arc;

use graphent_core::internal::{Stage, parallel};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::length::{CONCENTRATIONS, PairCode, VARIANCES, attribute_length};
use super::{Counts, Frame, Hyperparameters, Model};
use crate::encoding::Sample;
use crate::error::Result;
use crate::math::{argmin, pair_count, possible_edges};
use crate::random::{Random, stream};
use crate::search::{Costs, Effort, Map, matched, matched_edges, retarget, search};

/// What stays fixed while one set of graphs is learned.
#[derive(Debug, Clone, Copy)]
pub(super) struct Task<'a> {
    pub frame: &'a Arc<Frame>,
    pub samples: &'a [Sample<'a>],
    pub effort: Effort,
    /// The effort among the first few graphs of a prototype, whose mistakes the rest would copy.
    pub founding_effort: Effort,
    pub stage: &'a Stage<'a>,
}

/// A training graph, by its position in the task, with its map.
#[derive(Debug, Clone)]
pub(super) struct Member {
    pub index: usize,
    pub map: Map,
}

impl Task<'_> {
    pub fn search(&self, costs: &Costs, member: &Member, random: &mut Random) -> Result<Map> {
        search(costs, Some(&member.map), self.effort, self.stage, random)
    }

    pub fn unmatched(&self, index: usize) -> Member {
        Member { index, map: vec![None; self.samples[index].node_count()] }
    }
}

/// One prototype being learned. The model's counts are always those of the members' maps.
#[derive(Debug, Clone)]
pub(super) struct Fit<'a> {
    pub task: Task<'a>,
    pub model: Model,
    pub members: Vec<Member>,
}

impl<'a> Fit<'a> {
    /// A fit of `size` nodes to `members`, with hyperparameters that trust the few graphs seen.
    pub fn new(task: Task<'a>, size: usize, members: Vec<Member>) -> Self {
        let hyper = Hyperparameters {
            concentration: 0.25,
            clutter: (0.1 * size as f64).max(1.0),
            clutter_density: task.frame.density,
            variances: vec![1.0 / 16.0; task.frame.encoding.dimensions()],
        };
        let model = Model { frame: task.frame.clone(), hyper, counts: Counts::new(0, task.frame) };
        let mut fit = Self { task, model, members };
        fit.recount(size);
        fit
    }

    /// The model without nodes: a Poisson number of nodes joined at random.
    pub fn null(task: Task<'a>, indices: impl Iterator<Item = usize>) -> Self {
        let mut fit = Self::new(task, 0, indices.map(|index| task.unmatched(index)).collect());
        fit.tune();
        fit
    }

    /// The fit of aligned graphs, whose maps are known.
    pub fn aligned(task: Task<'a>, indices: &[usize]) -> Self {
        let member =
            |&index: &usize| Some(Member { index, map: task.samples[index].named_map.clone()? });
        let members = indices.iter().filter_map(member).collect();
        let mut fit = Self::new(task, task.frame.name_count(), members);
        fit.tune();
        fit
    }

    pub fn size(&self) -> usize {
        self.model.counts.size()
    }

    pub fn sample(&self, member: &Member) -> &'a Sample<'a> {
        &self.task.samples[member.index]
    }

    pub fn admit(&mut self, member: Member) {
        self.model.counts.add(self.sample(&member), &member.map);
        self.members.push(member);
    }

    /// Takes out the member at `position`, whose place the last member takes.
    pub fn dismiss(&mut self, position: usize) -> Member {
        let member = self.members.swap_remove(position);
        self.model.counts.remove(self.sample(&member), &member.map);
        member
    }

    /// Rebuilds the counts after the maps were edited.
    pub fn recount(&mut self, size: usize) {
        self.model.counts = Counts::new(size, self.task.frame);
        for member in &self.members {
            self.model.counts.add(&self.task.samples[member.index], &member.map);
        }
    }

    /// Renumbers the prototype's nodes. Those sent to `None` become clutter.
    pub fn renumber(&mut self, new_index: &[Option<u32>]) {
        self.members.iter_mut().for_each(|member| retarget(&mut member.map, new_index));
        self.recount(new_index.iter().flatten().max().map_or(0, |&last| last as usize + 1));
    }

    /// The nodes of all the members.
    pub fn graph_nodes(&self) -> f64 {
        self.members.iter().map(|member| member.map.len()).sum::<usize>() as f64
    }

    pub fn node_pairs(&self) -> usize {
        self.members.iter().map(|member| possible_edges(self.sample(member).graph)).sum()
    }

    /// The code length of the members and their maps, in nats.
    pub fn length(&self) -> f64 {
        let clutter = |member| self.model.clutter_cost(self.sample(member));
        self.members.iter().map(clutter).sum::<f64>()
            + self.model.prototype_length()
            + self.model.hyperparameter_length(self.members.len(), self.node_pairs())
    }

    /// The model of every member but one, so that no graph votes for its own map.
    pub fn without(&self, member: &Member) -> Model {
        let mut others = self.model.clone();
        others.counts.remove(self.sample(member), &member.map);
        others
    }

    /// The best map found for each of `outsiders`, with its cost.
    pub fn match_all(&self, outsiders: &[Member], random: &mut Random) -> Result<Vec<(f64, Map)>> {
        let seed = random.random();
        parallel::try_map(outsiders.len(), |job| {
            let (member, sample) = (&outsiders[job], self.sample(&outsiders[job]));
            if let Some(map) = &sample.named_map {
                return Ok((self.model.cost(sample, map), map.clone()));
            }
            let costs = self.model.costs(sample);
            let map = self.task.search(&costs, member, &mut stream(seed, job))?;
            Ok((self.model.unmatched_cost(sample) + costs.total(&map), map))
        })
    }

    /// Matches every member again. The code length cannot rise.
    pub fn sweep(&mut self, random: &mut Random) -> Result<()> {
        let mut order: Vec<usize> = (0..self.members.len()).collect();
        order.shuffle(random);
        // A batch searches in parallel against the same counts. Its size ignores the thread count.
        for batch in order.chunks((order.len() / 8 * 2).clamp(1, 32)) {
            let seed = random.random();
            let proposals = parallel::try_map(batch.len(), |job| {
                let member = &self.members[batch[job]];
                let costs = self.without(member).costs(self.sample(member));
                self.task.search(&costs, member, &mut stream(seed, job))
            })?;
            let mut stale = false;
            for (&position, proposal) in batch.iter().zip(proposals) {
                let sample = self.sample(&self.members[position]);
                let map = &mut self.members[position].map;
                if proposal != *map {
                    self.model.counts.remove(sample, map);
                    if !stale || self.model.costs(sample).prefers(&proposal, map) {
                        (*map, stale) = (proposal, true);
                    }
                    self.model.counts.add(sample, map);
                }
            }
        }
        Ok(())
    }

    /// Sets each hyperparameter to the value that gives the shortest code.
    pub fn tune(&mut self) {
        let (mut nodes, mut edges, mut node_pairs) = (0, 0, 0);
        for member in &self.members {
            let (graph, used) = (self.sample(member).graph, matched(&member.map).count());
            nodes += graph.node_count() - used;
            edges += graph.edge_count() - matched_edges(graph, &member.map).count();
            node_pairs += possible_edges(graph) - pair_count(used, graph.is_directed());
        }
        let model = &mut self.model;
        // Neither floor depends on the members, or moving a graph could make tuning raise the length.
        let least_clutter = 0.5 / self.task.samples.len() as f64;
        model.hyper.clutter = (nodes as f64 / self.members.len() as f64).max(least_clutter);
        if node_pairs > 0 {
            let density = model.frame.density;
            model.hyper.clutter_density =
                (edges as f64 / node_pairs as f64).clamp(density.min(0.01), density.max(0.99));
        }

        let best = |grid: Vec<f64>, length: &dyn Fn(f64) -> f64| {
            grid[argmin(grid.iter().map(|&value| length(value)))]
        };
        model.hyper.concentration =
            best(CONCENTRATIONS.map(|power| 2f64.powi(power)).collect(), &|concentration| {
                PairCode::new(model, concentration).total(model)
            });
        for (dimension, variance) in model.hyper.variances.iter_mut().enumerate() {
            let grid = VARIANCES.map(|power| 0.5f64.powi(power).sqrt()).collect();
            *variance = best(grid, &|variance| {
                let nodes = model.counts.nodes.iter();
                nodes.map(|node| attribute_length(node, dimension, variance)).sum()
            });
        }
    }

    /// One iteration of learning. No part of it can raise the code length.
    pub fn iterate(&mut self, random: &mut Random) -> Result<()> {
        if self.task.frame.is_aligned() {
            self.tune();
            return Ok(());
        }
        self.sweep(random)?;
        self.tune();
        self.give_birth(20, random);
        self.prune();
        Ok(())
    }
}
