//! Cuts a prototype back to its soundest part, and grows the rest again from there.
//!
//! Two large noisy graphs often match rightly in one region only. Elsewhere the prototype is wrong,
//! and holds the graphs' nodes where no single match can free them. A node that is born beside a
//! sound part is vouched for by all the graphs at once, which is far more reliable.

use rand::seq::SliceRandom;

use super::fit::Fit;
use crate::error::Result;
use crate::random::Random;
use crate::search::{compacted, polished};

/// The share of the nodes that each attempt keeps. Two failures in a row end the attempts.
const KEPT_SHARES: [f64; 3] = [0.6, 0.85, 0.35];
const MOST_ATTEMPTS: usize = 8;
/// An attempt counts as progress if it saves this many nats per node of the graphs.
const PROGRESS: f64 = 0.005;
/// The graphs are matched again whenever the prototype has grown by this share.
const SPURT: f64 = 0.15;

/// While a prototype spreads, a match must save more than this many right edges do.
const TIES: f64 = 0.7;
/// Smaller prototypes are right or wrong as a whole.
const SMALLEST: usize = 50;

impl Fit<'_> {
    /// Tries regrowth from parts of several sizes, while that shortens the code.
    pub fn regrow(&mut self, random: &mut Random) -> Result<()> {
        let nodes: usize = self.members.iter().map(|member| member.map.len()).sum();
        if self.size() < SMALLEST {
            return Ok(());
        }
        let mut failures = 0;
        for &share in KEPT_SHARES.iter().cycle().take(MOST_ATTEMPTS) {
            let mut trial = self.clone();
            trial.cut_back(share);
            trial.spread(random)?;
            trial.iterate(random)?;
            let saving = self.length() - trial.length();
            if saving > 0.0 {
                *self = trial;
            }
            failures = if saving > PROGRESS * nodes as f64 { 0 } else { failures + 1 };
            if failures == 2 {
                break;
            }
        }
        Ok(())
    }

    /// Keeps a `share` of the nodes, joined up if they can be, that save the most nats.
    fn cut_back(&mut self, share: f64) {
        let (size, model) = (self.size(), &self.model);
        let is_likely = |ends| {
            let (edges, together) = model.counts.pair(ends);
            2 * edges > together
        };
        let neighbors: Vec<Vec<usize>> = (0..size)
            .map(|a| (0..size).filter(|&b| is_likely((a, b)) || is_likely((b, a))).collect())
            .collect();
        // A node can fit well by chance, but a whole neighbourhood seldom does.
        let shares = self.shares(&model.pair_code());
        let mut costs: Vec<f64> = shares
            .iter()
            .zip(&neighbors)
            .map(|(own, near)| own / (near.len() + 1) as f64)
            .collect();
        for _ in 0..2 {
            let smoothed = neighbors.iter().zip(&costs).map(|(near, own)| {
                (own + near.iter().map(|&other| costs[other]).sum::<f64>())
                    / (near.len() + 1) as f64
            });
            costs = smoothed.collect();
        }
        let (mut kept, mut is_near) = (vec![false; size], vec![false; size]);
        for _ in 0..(share * size as f64).ceil() as usize {
            let order = |&a: &usize, &b: &usize| {
                is_near[b].cmp(&is_near[a]).then(costs[a].total_cmp(&costs[b]))
            };
            let Some(next) = (0..size).filter(|&node| !kept[node]).min_by(order) else { break };
            kept[next] = true;
            neighbors[next].iter().for_each(|&other| is_near[other] = true);
        }
        self.renumber(&compacted(kept));
    }

    /// Adds nodes at the border, and corrects the maps, until no more are worth having.
    fn spread(&mut self, random: &mut Random) -> Result<()> {
        let density = self.task.frame.density;
        self.model.hyper.clutter_density = density;
        let (mut largest, mut stalls) = (self.size(), 0);
        while stalls < 2 {
            self.task.stage.advance(0)?;
            // Any node saves the edges that it lacks, and there is always one that has an edge right.
            let sides = if self.task.frame.directed { 2.0 } else { 1.0 };
            let by_chance = sides * density * self.size() as f64 - TIES * density.ln();
            self.model.hyper.clutter = by_chance.min(600.0).exp();
            self.extend_border(((SPURT * self.size() as f64) as usize).max(4), random);
            self.settle(random);
            self.prune();
            stalls = if self.size() > largest { 0 } else { stalls + 1 };
            largest = largest.max(self.size());
        }
        self.tune();
        Ok(())
    }

    /// Moves single nodes of each map while that shortens the code: a sweep without the search.
    fn settle(&mut self, random: &mut Random) {
        let mut order: Vec<usize> = (0..self.members.len()).collect();
        order.shuffle(random);
        for position in order {
            let sample = self.sample(&self.members[position]);
            let map = &mut self.members[position].map;
            self.model.counts.remove(sample, map);
            *map = polished(&self.model.costs(sample), map);
            self.model.counts.add(sample, map);
        }
    }
}
