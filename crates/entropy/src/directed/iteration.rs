//! The stationary distribution of a large graph, by Gauss-Seidel sweeps.

use super::{SMALLEST_FLOW, Walk};
use crate::Error;

/// The sweeps end when no mass moves by more than this share of itself.
const SETTLED: f64 = 1e-9;

/// Keeping a little of the last sweep stops a periodic walk from oscillating.
const MEMORY: f64 = 0.1;

/// One mass for each node of the graph, with a mean of 1 over those that have an edge.
pub(super) fn stationary(walk: &Walk) -> Result<Vec<f64>, Error> {
    let incoming = walk.network.incoming;
    let steps: Vec<f64> = (0..incoming.len())
        .flat_map(|node| incoming.arcs(node).map(|(source, weight)| walk.step(source, weight)))
        .collect();
    let order = sweep_order(walk);
    let sweeps = ((1 << 30) / steps.len()).clamp(2_000, 100_000);
    let mut masses = first_guess(walk);
    let mut before = masses.clone();
    for _ in 0..sweeps {
        before.copy_from_slice(&masses);
        let jumped: f64 = walk.nodes.iter().map(|&node| masses[node] * walk.jump(node)).sum();
        for &node in &order {
            let arcs = incoming.neighbors(node).iter().zip(&steps[incoming.span(node)]);
            masses[node] = arcs
                .fold(jumped, |inflow, (&source, step)| inflow + masses[source as usize] * step);
        }
        let scale = order.len() as f64 / masses.iter().sum::<f64>();
        let mut is_settled = true;
        for &node in &walk.nodes {
            let change = masses[node] * scale - before[node];
            is_settled &= change.abs() <= SETTLED * before[node];
            masses[node] = before[node] + (1.0 - MEMORY) * change;
            if !(SMALLEST_FLOW..f64::INFINITY).contains(&masses[node]) {
                return Err(Error::StationaryUnderflow);
            }
        }
        if is_settled {
            return Ok(masses);
        }
    }
    Err(Error::SlowMixing { sweeps })
}

/// Following the arcs lets one sweep carry mass all the way round a long cycle.
fn sweep_order(walk: &Walk) -> Vec<usize> {
    let outgoing = walk.network.outgoing;
    if walk.is_damped() {
        walk.nodes.clone()
    } else {
        outgoing.reach(walk.nodes[0], &mut vec![false; outgoing.len()])
    }
}

/// In-strengths, which are the answer when each equals the out-strength.
fn first_guess(walk: &Walk) -> Vec<f64> {
    let mut masses = walk.network.incoming.root_strengths();
    let largest = masses.iter().copied().fold(0.0, f64::max);
    masses.iter_mut().for_each(|mass| *mass = (*mass / largest).powi(2));
    let scale = walk.nodes.len() as f64 / masses.iter().sum::<f64>();
    masses.iter_mut().for_each(|mass| *mass *= scale);
    masses
}
