//! Finds a first prototype. This decides the result: later iterations only refine it.
//!
//! Two noisy graphs often match better wrongly than rightly, and a wrong prototype confirms itself.
//! So several are grown from different graphs, and the least promising drop out at each step.

use graphent_core::internal::parallel;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::fit::{Fit, Member, Task};
use super::growth::Growth;
use super::mixture::Plan;
use crate::error::Result;
use crate::math::argmin;
use crate::random::{Random, stream};

/// The most graphs that take part in a contest. The winner then admits the others.
const POOL: usize = 48;
/// The founders of a full contest.
const FOUNDERS: usize = 24;
/// A full contest is held up to this sum of squared node counts. Larger graphs get fewer founders.
const FULL_CONTEST_WORK: usize = POOL * 64 * 64;
/// Two starts agree if their code lengths are this close, in nats per node of the graphs.
const AGREEMENT: f64 = 0.01;
/// Agreement counts only between starts that save this many nats per node. Wrong ones save little.
const CLEAR_SAVING: f64 = 0.5;
/// From this many nodes, two graphs often match rightly in some regions only.
const LARGE: usize = 80;
/// A careful start gives the first few of such graphs this many times the search.
const FOUNDING_EFFORT: f64 = 8.0;
pub(super) const MOST_REFOUNDINGS: usize = 6;

/// A prototype for the graphs of `group`, which is one of the plan's components.
///
/// Without a number of restarts, a contest is held only if two single starts leave doubt.
pub(super) fn start<'a>(
    mut task: Task<'a>,
    null_costs: &'a [f64],
    group: &[usize],
    plan: &Plan,
    random: &mut Random,
) -> Result<Fit<'a>> {
    let samples = task.samples;
    let nodes = |index: usize| samples[index].node_count();
    let mut pool = group.to_vec();
    pool.shuffle(random);
    let rest = pool.split_off(POOL.min(pool.len()));
    pool.sort_by_key(|&index| std::cmp::Reverse(nodes(index)));
    let mut may_improve = plan.is_careful && nodes(pool[pool.len() / 2]) >= LARGE;
    if may_improve {
        task.founding_effort = task.effort.times(FOUNDING_EFFORT);
    }
    let grow = |founders: &[usize], earlier: Option<&Fit>, random: &mut Random| {
        contest(task, null_costs, founders, &pool, earlier, random)
    };
    let contest = |founders: &[usize], random: &mut Random| grow(founders, None, random);
    // A large graph holds most of the prototype, but the very largest may be an outlier.
    let single = |rank: usize| [pool[(pool.len() / 4 + rank) % pool.len()]];
    let largest = |count: usize| pool.iter().copied().cycle().take(count).collect::<Vec<_>>();

    let mut fit = match plan.restarts {
        Some(1) => contest(&single(0), random)?,
        Some(count) => contest(&largest(count), random)?,
        None => {
            let seed = random.random();
            let mut fits = parallel::try_map(2, |i| contest(&single(i), &mut stream(seed, i)))?;
            let work: usize = pool.iter().map(|&index| nodes(index).pow(2)).sum();
            let count = (FOUNDERS * FULL_CONTEST_WORK / work.max(FULL_CONTEST_WORK))
                / plan.components.pow(2);
            let is_settled = agree(&fits[0], &fits[1], null_costs);
            may_improve &= !is_settled;
            if count > 2 && !is_settled {
                fits.push(contest(&largest(count.min(pool.len())), random)?);
            }
            fits.swap_remove(argmin(fits.iter().map(Fit::length)))
        }
    };
    // A prototype that is right in patches has seams that no single match can mend. One graph has
    // none, and the patches tell the others where they belong on it.
    let mut failures = 0;
    for attempt in (0..MOST_REFOUNDINGS).filter(|_| may_improve) {
        let trial = grow(&[pool[(1 + attempt) % pool.len()]], Some(&fit), random)?;
        let is_settled = agree(&trial, &fit, null_costs);
        let is_progress = trial.length() < fit.length() - AGREEMENT * fit.graph_nodes();
        failures = if is_progress { 0 } else { failures + 1 };
        if trial.length() < fit.length() {
            fit = trial;
        }
        if is_settled || failures == 2 {
            break;
        }
    }
    let latecomers: Vec<Member> = rest.into_iter().map(|index| task.unmatched(index)).collect();
    for (member, (_, map)) in latecomers.iter().zip(fit.match_all(&latecomers, random)?) {
        fit.admit(Member { index: member.index, map });
    }
    Ok(fit)
}

fn agree(a: &Fit, b: &Fit, null_costs: &[f64]) -> bool {
    let nodes = a.graph_nodes();
    let null: f64 = a.members.iter().map(|member| null_costs[member.index]).sum();
    (a.length() - b.length()).abs() <= AGREEMENT * nodes && null - a.length() > CLEAR_SAVING * nodes
}

/// Grows a prototype from each of `founders` until all of `pool` is in, and returns the best.
fn contest<'a>(
    task: Task<'a>,
    null_costs: &'a [f64],
    founders: &[usize],
    pool: &[usize],
    earlier: Option<&Fit>,
    random: &mut Random,
) -> Result<Fit<'a>> {
    let seed = random.random();
    let mut field = parallel::try_map(founders.len(), |job| {
        Growth::new(task, null_costs, founders[job], pool, earlier, &mut stream(seed, job))
    })?;
    loop {
        field.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        if field[0].is_complete() {
            break;
        }
        field.truncate((field.len() * 7 / 10).max(1));
        let seed = random.random();
        parallel::map_owned(field.iter_mut().collect(), |job, growth| {
            growth.step(&mut stream(seed, job))
        })
        .into_iter()
        .collect::<Result<()>>()?;
    }
    let mut fit = field.swap_remove(0).fit;
    fit.iterate(random)?;
    task.stage.advance(1)?;
    Ok(fit)
}
