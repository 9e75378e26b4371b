//! Grows a prototype from one graph, which the others join in order of how well they fit.

use super::fit::{Fit, Member, Task};
use crate::error::Result;
use crate::random::Random;
use crate::search::{compacted, extend_to_all, inverted, retarget};

/// Until this many graphs are in, the prototype is their union. Then rare nodes are dropped.
const UNION_GRAPHS: usize = 9;
/// The number of best waiting graphs that count towards a prototype's promise.
const LOOKAHEAD: usize = 3;

pub(super) struct Growth<'a> {
    pub fit: Fit<'a>,
    /// Each graph's cost under the null model, by its position in the task.
    null_costs: &'a [f64],
    /// The graphs not yet in, best first, with their last maps.
    waiting: Vec<Member>,
    /// The nats that the members and the best waiting graphs save against the null model.
    pub promise: f64,
}

impl<'a> Growth<'a> {
    /// The prototype of `founder` alone, with the rest of `pool` waiting. Their search starts from
    /// the nodes that they share with the founder in an `earlier` fit.
    pub fn new(
        task: Task<'a>,
        null_costs: &'a [f64],
        founder: usize,
        pool: &[usize],
        earlier: Option<&Fit>,
        random: &mut Random,
    ) -> Result<Self> {
        let mut first = task.unmatched(founder);
        let fit = Fit::new(task, extend_to_all(&mut first.map, 0), vec![first]);
        let others = pool.iter().filter(|&&index| index != founder);
        let waiting = match earlier {
            Some(earlier) => earlier.seen_from(founder),
            None => others.map(|&index| task.unmatched(index)).collect(),
        };
        let mut growth = Self { fit, null_costs, waiting, promise: 0.0 };
        growth.rank(random)?;
        Ok(growth)
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Admits half as many graphs again, and revises the maps and the nodes.
    pub fn step(&mut self, random: &mut Random) -> Result<()> {
        let fit = &mut self.fit;
        let effort = fit.task.effort;
        if fit.members.len() < UNION_GRAPHS {
            fit.task.effort = fit.task.founding_effort;
        }
        let count = (fit.members.len() / 2).max(1).min(self.waiting.len());
        for mut member in self.waiting.drain(..count) {
            let costs = fit.model.costs(fit.sample(&member));
            member.map = fit.task.search(&costs, &member, random)?;
            fit.admit(member);
            if fit.members.len() <= UNION_GRAPHS {
                fit.unite();
            }
        }
        fit.sweep(random)?;
        fit.sweep(random)?;
        fit.task.effort = effort;
        let young = fit.members.len() < UNION_GRAPHS;
        if young {
            fit.unite();
        } else {
            fit.give_birth(5, random);
        }
        let least_uses = if young { 1 } else { 2 };
        let new_index = compacted(fit.model.counts.nodes.iter().map(|n| n.uses >= least_uses));
        fit.renumber(&new_index);
        self.waiting.iter_mut().for_each(|member| retarget(&mut member.map, &new_index));
        self.rank(random)
    }

    /// Matches the waiting graphs again, and sorts them by the nats that they would save.
    fn rank(&mut self, random: &mut Random) -> Result<()> {
        let found = self.fit.match_all(&self.waiting, random)?;
        let saving = |(Member { index, .. }, (cost, map))| {
            let null_cost: f64 = self.null_costs[index];
            (null_cost - cost, Member { index, map })
        };
        let mut ranked: Vec<(f64, Member)> =
            self.waiting.drain(..).zip(found).map(saving).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let members: f64 = self.fit.members.iter().map(|m| self.null_costs[m.index]).sum();
        let next: f64 = ranked.iter().take(LOOKAHEAD).map(|(saving, _)| saving).sum();
        self.promise = members - self.fit.length() + next;
        self.waiting = ranked.into_iter().map(|(_, member)| member).collect();
        Ok(())
    }
}

impl Fit<'_> {
    /// The other members, with maps that lead through the prototype to the nodes of `founder`.
    fn seen_from(&self, founder: usize) -> Vec<Member> {
        let (founders, mut others): (Vec<_>, Vec<_>) =
            self.members.iter().cloned().partition(|member| member.index == founder);
        let nodes = inverted(&founders[0].map, self.size());
        others.iter_mut().for_each(|member| retarget(&mut member.map, &nodes));
        others
    }

    /// Makes clutter nodes prototype nodes of their own, while there is room.
    fn unite(&mut self) {
        // Graphs that have little in common would otherwise make every match several times slower.
        let largest = self.members.iter().map(|member| member.map.len()).max().unwrap_or(0);
        let mut size = self.size();
        for member in &mut self.members {
            if size <= largest + largest / 2 {
                size = extend_to_all(&mut member.map, size);
            }
        }
        self.recount(size);
    }
}
