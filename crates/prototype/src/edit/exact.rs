//! Branch and bound over the maps from the smaller graph into the larger.
//!
//! A branch is bounded by an assignment problem in which each pair of nodes claims half of the
//! edges that they could share. Its solution is also a map to try, and its prices rule out pairs.
//! The search first asks for a map that meets the bound, and then for ever less. So whenever its
//! budget ends, it has proved a bound.

use graphent_core::Stage;

use super::assignment::{Assignment, Workspace, members};
use super::gains::Gains;
use super::partial::Partial;
use super::shape::Shape;
use crate::error::Result;
use crate::search::Map;

/// The observer is asked after this much work, which takes some milliseconds.
const WORK_PER_REPORT: u64 = 1 << 17;

#[derive(Debug, Clone, Copy)]
pub(super) struct Limits {
    /// The rows that the assignment problems may have in all.
    pub work: u64,
    /// The search ends once it is clear that no map gains this much.
    pub wanted: i64,
}

pub(super) struct Outcome {
    pub map: Map,
    pub gain: i64,
    pub most_gain: i64,
}

/// The first graph has nodes, but no more than the second, which has at most 64.
pub(super) fn search(
    shapes: [&Shape; 2],
    gains: Gains,
    limits: Limits,
    stage: &Stage,
) -> Result<Outcome> {
    match shapes[1].node_count() {
        ..=16 => Search::<16>::new(shapes, gains, limits, stage).run(),
        17..=32 => Search::<32>::new(shapes, gains, limits, stage).run(),
        _ => Search::<64>::new(shapes, gains, limits, stage).run(),
    }
}

#[derive(Debug, Clone, Copy)]
struct Branch<const N: usize> {
    rest: Assignment<N>,
    fixed_gain: i64,
    /// The rows that are deleted. They take up a column, which is inserted.
    deleted: u64,
}

/// Why a search ends before it has seen every branch.
enum Halt {
    Solved,
    Spent,
    Stopped(graphent_core::Error),
}

struct Search<'a, const N: usize> {
    partial: Partial<'a, N>,
    space: Workspace<N>,
    gains: Gains,
    limits: Limits,
    stage: &'a Stage<'a>,
    /// The rows that are nodes.
    nodes: u64,
    work: u64,
    best: Branch<N>,
    best_gain: i64,
    /// Branches that cannot gain this much are cut.
    needed: i64,
    most_gain: i64,
}

impl<'a, const N: usize> Search<'a, N> {
    fn new(shapes: [&'a Shape; 2], gains: Gains, limits: Limits, stage: &'a Stage) -> Self {
        let rest = Assignment::new(shapes[1].node_count());
        Self {
            partial: Partial::new(shapes, gains),
            space: Workspace::new(),
            gains,
            limits,
            stage,
            nodes: u64::MAX >> (64 - shapes[0].node_count()),
            work: 0,
            best: Branch { rest, fixed_gain: 0, deleted: 0 },
            best_gain: i64::MIN,
            needed: 0,
            most_gain: shapes[0].most_gain(shapes[1], &gains),
        }
    }

    fn run(&mut self) -> Result<Outcome> {
        let mut root = self.best;
        let bound = self.bound(&mut root).expect("no gain is negative, and every pair is allowed");
        self.try_map(&root);
        self.lower_most_gain(bound);
        let step = self.gains.step;
        let stride = step.max(self.gains.of_edges(true) / 2).max((bound - self.best_gain) / 32);
        while self.most_gain > self.best_gain && self.most_gain >= self.limits.wanted {
            self.needed = (self.most_gain + step - stride).max(self.best_gain + step);
            match self.explore(root) {
                Ok(()) => self.lower_most_gain(self.needed - 1),
                Err(Halt::Solved | Halt::Spent) => break,
                Err(Halt::Stopped(error)) => return Err(error.into()),
            }
        }
        let Branch { rest, deleted, .. } = &self.best;
        let partner = |x: usize| (deleted >> x & 1 == 0).then_some(rest.partners[x].into());
        let map = members::<N>(self.nodes).map(partner).collect();
        Ok(Outcome { map, gain: self.best_gain, most_gain: self.most_gain.max(self.best_gain) })
    }

    fn lower_most_gain(&mut self, bound: i64) {
        let excess = (bound.min(self.most_gain) - self.best_gain).max(0);
        self.most_gain = self.best_gain + excess - excess % self.gains.step;
    }

    #[inline(always)]
    fn bound(&mut self, branch: &mut Branch<N>) -> Option<i64> {
        let gain = |x, y| self.partial.hoped_gain(x, y).max(0);
        let rest = branch.rest.solve(&mut self.space, self.needed - branch.fixed_gain, gain)?;
        Some(branch.fixed_gain + rest)
    }

    /// Completes the map as the assignment suggests, and keeps it if it is the best so far.
    #[inline(always)]
    fn try_map(&mut self, branch: &Branch<N>) {
        let (mut gain, mut kept, mut deleted) = (branch.fixed_gain, 0, branch.deleted);
        for x in members::<N>(branch.rest.rows & self.nodes) {
            let y = usize::from(branch.rest.partners[x]) % N;
            let certain = self.partial.certain_gain(x, y);
            if certain < 0 && self.partial.hoped_gain(x, y) < 0 {
                deleted |= 1 << x;
            } else {
                gain += certain + self.partial.edge_gain(x, kept, &branch.rest.partners);
                kept |= 1 << x;
            }
        }
        if gain > self.best_gain {
            (self.best, self.best_gain) = (Branch { deleted, ..*branch }, gain);
            self.needed = self.needed.max(gain + self.gains.step);
        }
    }

    fn spend(&mut self, work: u32) -> std::result::Result<(), Halt> {
        self.work += u64::from(work);
        if self.work % WORK_PER_REPORT < work.into() {
            self.stage.advance(0).map_err(Halt::Stopped)?;
        }
        if self.work > self.limits.work { Err(Halt::Spent) } else { Ok(()) }
    }

    fn explore(&mut self, mut branch: Branch<N>) -> std::result::Result<(), Halt> {
        self.spend(branch.rest.rows.count_ones())?;
        let Some(bound) = self.bound(&mut branch) else { return Ok(()) };
        self.try_map(&branch);
        if self.best_gain >= self.most_gain {
            return Err(Halt::Solved);
        }
        if bound < self.needed {
            return Ok(());
        }
        branch.rest.narrow(&self.space, bound - self.needed);
        let Some(x) = self.next_node(&branch.rest) else { return Ok(()) };
        let mut losses = [0; N];
        for y in members::<N>(branch.rest.allowed[x]) {
            losses[y] = branch.rest.loss(&self.space, x, y);
        }
        let [small, large] = self.partial.shapes;
        let first = usize::from(branch.rest.partners[x]);
        let rank = |&y: &usize| 2 * losses[y] + i64::from(y != first);
        while let Some(y) = members::<N>(branch.rest.allowed[x]).min_by_key(rank) {
            if bound - losses[y] < self.needed {
                break;
            }
            self.descend(&branch, x, y, true)?;
            if self.partial.certain_gain(x, y) < 0 {
                self.descend(&branch, x, y, false)?;
            }
            for twin in members::<N>(small.twins[x]) {
                branch.rest.allowed[twin] &= !large.twins[y];
            }
        }
        Ok(())
    }

    /// The node with few choices and many open edges. Without open edges the bound is exact.
    #[inline(always)]
    fn next_node(&self, rest: &Assignment<N>) -> Option<usize> {
        let open = members::<N>(rest.rows & self.nodes).map(|x| (x, self.partial.open_degree(x)));
        let price = |&(x, degree): &(usize, u32)| (rest.allowed[x].count_ones() << 12) / degree;
        open.filter(|&(_, degree)| degree > 0).min_by_key(price).map(|(x, _)| x)
    }

    #[inline(always)]
    fn descend(
        &mut self,
        parent: &Branch<N>,
        x: usize,
        y: usize,
        kept: bool,
    ) -> std::result::Result<(), Halt> {
        let mut child = *parent;
        child.rest.rows &= !(1 << x);
        child.rest.columns &= !(1 << y);
        child.rest.partners[x] = y as u8;
        if kept {
            child.fixed_gain += self.partial.certain_gain(x, y);
        } else {
            child.deleted |= 1 << x;
        }
        self.partial.fix(x, y, kept, 1);
        self.explore(child)?;
        self.partial.fix(x, y, kept, -1);
        Ok(())
    }
}
