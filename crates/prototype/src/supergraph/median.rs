//! The set median: the graph with the least summed edit distance to the others.

use graphent_core::Graph;
use graphent_core::internal::{Stage, parallel};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::edit::{EditCosts, cheap_map, script};
use crate::encoding::Sample;
use crate::error::Result;
use crate::math::{argmin, pairs};
use crate::random::{Random, stream};
use crate::search::Effort;

/// The median of a larger set is that of this many random members, as every pair must be matched.
const MOST_GRAPHS: usize = 128;

pub(super) fn set_median(
    graphs: &[&Graph],
    effort: Effort,
    stage: &Stage,
    random: &mut Random,
) -> Result<usize> {
    let mut chosen: Vec<usize> = (0..graphs.len()).collect();
    chosen.shuffle(random);
    chosen.truncate(MOST_GRAPHS);
    chosen.sort_unstable();
    let jobs: Vec<_> = pairs(chosen.len(), false).collect();
    let seed = random.random();
    let distances = parallel::try_map(jobs.len(), |job| {
        let [a, b] = [jobs[job].0, jobs[job].1].map(|at| Sample::plain(graphs[chosen[at]]));
        let map = cheap_map(&a, &b, &EditCosts::new(), effort, stage, &mut stream(seed, job));
        map.map(|map| script(&a, &b, &map, &EditCosts::new()).len() as f64)
    })?;
    let mut sums = vec![0.0; chosen.len()];
    for ((a, b), distance) in jobs.into_iter().zip(distances) {
        sums[a] += distance;
        sums[b] += distance;
    }
    Ok(chosen[argmin(sums)])
}
