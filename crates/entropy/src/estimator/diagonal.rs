//! Each node's share of the entropy, from the diagonal of L ln L.
//!
//! For a ±1 probe z, the mean of z_i (M z)_i is M_ii. The diagonals of L and L² are known, so each
//! node corrects its probes by a regression of its own, as the trace does.

use std::array;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::chebyshev::Series;
use super::lanes::{LANES, map_runs};
use super::operator::Operator;
use super::{Problem, ROUNDING, Sampling};
use crate::{Error, Measurement, NodeShares};

/// One node is known less well than the whole, so the shares' errors may sum to this many times
/// the tolerance.
pub(super) const SLACK: f64 = 10.0;

/// With fewer probes, a node's standard error is itself too uncertain.
pub(super) const FEWEST_BATCHES: usize = 8;

const MAX_DEGREE: f64 = 1000.0;

impl Problem<'_> {
    /// The shares of `total`, which is this problem's entropy.
    pub fn node_shares(&self, total: Measurement, sampling: Sampling) -> Result<NodeShares, Error> {
        let Self { operator, divisor, .. } = self;
        let allowed = SLACK * sampling.allowed(total.value());
        let for_one_node = allowed * divisor / operator.nodes.len() as f64;
        let degree = (10.0 / for_one_node).sqrt().clamp(16.0, MAX_DEGREE);
        let series = Series::x_ln_x(degree.ceil() as usize);
        let bias = (degree.powi(-2) / 3f64.sqrt()).hypot(ROUNDING);
        let work = operator.entry_count().saturating_mul(series.degree());
        let most = ((1 << 31) / work).clamp(2 * FEWEST_BATCHES, 1024);
        let stage = sampling.observer.stage("estimating node shares", most * LANES);
        let mut random = ChaCha8Rng::seed_from_u64(sampling.seed);
        // Other probes than those of the total, whose error is then independent.
        random.set_stream(1);
        let known = operator.row_moments();
        let mut tallies = vec![Tally::default(); known.len()];
        let (mut shares, mut errors) = (vec![0.0; known.len()], vec![0.0; known.len()]);
        for batches in 1..=most {
            let probes = operator.probes(|_| random.next_u32())?;
            let once = operator.times(&probes)?;
            let twice = operator.times(&once)?;
            let images = [once, twice, series.apply(operator, probes.clone(), &stage)?];
            map_runs(&mut tallies, |first, run| {
                for (node, tally) in (first..).zip(run) {
                    let products = images.each_ref().map(|image| image[node].times(probes[node]));
                    for lane in 0..LANES {
                        let [a, b, value] = products.map(|product| f64::from(product.0[lane]));
                        tally.add([1.0, a - known[node][0], b - known[node][1], value]);
                    }
                }
            });
            stage.advance(LANES)?;
            if batches < FEWEST_BATCHES {
                continue;
            }
            let mut noise = 0.0;
            for node in operator.nodes.iter().map(|&node| node as usize) {
                let (value, error) = tallies[node].fit();
                shares[node] = (known[node][0] * divisor.ln() - value) / divisor;
                errors[node] = error.hypot(bias) / divisor;
                noise += error / divisor;
            }
            if noise <= super::MARGIN * allowed {
                break;
            }
        }
        // What the shares miss of the total goes to the nodes that are least certain.
        let missing = total.value() - shares.iter().sum::<f64>();
        let variance: f64 = errors.iter().map(|error| error * error).sum();
        for (share, error) in shares.iter_mut().zip(&mut errors) {
            let part = *error * *error / variance;
            *share += part * missing;
            *error = error.hypot(part * total.standard_error().unwrap_or(0.0));
        }
        Ok(NodeShares::estimated(total, shares, errors, allowed))
    }
}

/// Sums of products of 1, the two controls and the value, over the probes of one node.
#[derive(Clone, Default)]
struct Tally([[f64; 4]; 4]);

impl Tally {
    fn add(&mut self, sample: [f64; 4]) {
        self.0 = array::from_fn(|i| array::from_fn(|j| self.0[i][j] + sample[i] * sample[j]));
    }

    /// The value where both controls are 0, and its standard error.
    fn fit(&self) -> (f64, f64) {
        let (mut sums, count) = (self.0, self.0[0][0]);
        for control in [1, 2] {
            // A control that repeats the other, or holds nothing but rounding, is left out.
            if sums[control][control] > 1e-8 * self.0[control][control] + count * 1e-14 {
                let pivot = sums[control];
                sums = array::from_fn(|i| {
                    array::from_fn(|j| sums[i][j] - pivot[i] * pivot[j] / pivot[control])
                });
            }
        }
        let value = sums[0][3] / sums[0][0];
        let residual = (sums[3][3] - value * sums[0][3]).max(0.0);
        (value, (residual / (count - 3.0) / sums[0][0]).sqrt())
    }
}

impl Operator<'_> {
    /// The diagonals of L and L².
    fn row_moments(&self) -> Vec<[f64; 2]> {
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let jumps = self.jumps.as_ref().map(|jumps| {
            let (a, b) = (&jumps.leaving, &jumps.arriving);
            (a, b, [dot(a, a), dot(a, b), dot(b, b)])
        });
        let jump =
            |i: usize, j: usize| jumps.map_or(0.0, |(a, b, _)| (a[i] * b[j] + b[i] * a[j]) / 2.0);
        let mut row = Vec::new();
        let moments = |node: usize| {
            let diagonal = f64::from(self.diagonal[node]);
            row.clear();
            row.push((node as u32, -diagonal));
            for part in &self.couplings {
                let entry = |at| part.scale * part.per_arc.as_ref().map_or(1.0, |all| all[at]);
                row.extend(
                    part.rows.span(node).map(|at| (part.rows.targets[at], entry(at).into())),
                );
            }
            row.sort_by_key(|entry| entry.0);
            let sparse = row.chunk_by(|a, b| a.0 == b.0).map(|same| {
                let entry: f64 = same.iter().map(|entry| entry.1).sum();
                entry * (entry + 2.0 * jump(node, same[0].0 as usize))
            });
            let dense = jumps.map_or(0.0, |(a, b, [aa, ab, bb])| {
                (a[node].powi(2) * bb + 2.0 * a[node] * b[node] * ab + b[node].powi(2) * aa) / 4.0
            });
            [diagonal - jump(node, node), sparse.sum::<f64>() + dense]
        };
        (0..self.diagonal.len()).map(moments).collect()
    }
}
