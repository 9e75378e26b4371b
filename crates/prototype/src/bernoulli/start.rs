//! The first prototype: one graph, joined by the others in order of how well they fit.

use graphent_core::internal::parallel;
use rand::RngExt;

use super::fit::{Fit, Member, Task};
use crate::error::Result;
use crate::math::{erdos_renyi_cost, ln_factorial};
use crate::random::{Random, stream};
use crate::search::{Map, extend_to_all, search};

/// Until this many graphs are in, a newcomer's unmatched nodes join the prototype.
const UNION_GRAPHS: usize = 6;

impl<'a> Fit<'a> {
    /// Grows a prototype from `first` until all of `others` are members too.
    pub fn grow(
        task: Task<'a>,
        first: usize,
        others: impl Iterator<Item = usize>,
        random: &mut Random,
    ) -> Result<Self> {
        let unmatched =
            |index: usize| Member { index, map: vec![None; task.samples[index].node_count()] };
        let mut founder = unmatched(first);
        let size = extend_to_all(&mut founder.map, 0);
        let mut fit = Self::new(task, size, vec![founder]);
        let mut waiting: Vec<Member> = others.map(unmatched).collect();
        while !waiting.is_empty() {
            waiting = fit.ranked(waiting, random)?;
            let count = (fit.members.len() / 2).clamp(1, waiting.len());
            for mut member in waiting.drain(..count) {
                let costs = fit.model.costs(fit.sample(&member));
                member.map = search(&costs, Some(&member.map), task.effort, random);
                if fit.members.len() < UNION_GRAPHS {
                    fit.recount(extend_to_all(&mut member.map, fit.size()));
                }
                fit.admit(member);
            }
            fit.sweep(task.effort, random)?;
            let mut least_uses = 1;
            if fit.members.len() >= UNION_GRAPHS {
                fit.give_birth(5, random);
                least_uses = 2;
            }
            let uses = fit.model.counts.nodes.iter().map(|node| node.uses >= least_uses);
            let new_index = crate::search::compacted(uses);
            fit.renumber(&new_index);
            waiting.iter_mut().for_each(|m| crate::search::retarget(&mut m.map, &new_index));
        }
        Ok(fit)
    }

    /// The best map found for each of `outsiders`, with its cost.
    pub fn match_all(&self, outsiders: &[Member], random: &mut Random) -> Result<Vec<(f64, Map)>> {
        let seed = random.random();
        parallel::try_map(outsiders.len(), |job| {
            let (member, sample) = (&outsiders[job], self.sample(&outsiders[job]));
            let costs = self.model.costs(sample);
            let map = search(&costs, Some(&member.map), self.task.effort, &mut stream(seed, job));
            self.task.stage.advance(0)?;
            Ok((self.model.unmatched_cost(sample) + costs.total(&map), map))
        })
    }

    /// `outsiders` matched again, and sorted by their cost per node against a random graph's.
    fn ranked(&self, outsiders: Vec<Member>, random: &mut Random) -> Result<Vec<Member>> {
        let found = self.match_all(&outsiders, random)?;
        let rank = |(member, (cost, map)): (Member, (f64, Map))| {
            let sample = self.sample(&member);
            let at_random = ln_factorial(sample.node_count())
                + sample.pooled_cost
                + erdos_renyi_cost(sample.graph, self.model.frame.density);
            ((cost - at_random) / sample.node_count().max(1) as f64, Member { map, ..member })
        };
        let mut ranked: Vec<_> = outsiders.into_iter().zip(found).map(rank).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(ranked.into_iter().map(|(_, member)| member).collect())
    }
}
