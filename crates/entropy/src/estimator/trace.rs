//! Entropies from the trace of L ln L, alone or in a weighted sum that shares its probes.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::lanczos::Lanczos;
use super::lanes::LANES;
use super::regression::{Sample, TraceEstimate, estimate_trace};
use super::{MARGIN, Problem, ROUNDING, Sampling};
use crate::{Error, Measurement};

/// The most Lanczos steps for one probe.
const MAX_STEPS: usize = 300;

/// The most parts into which the jackknife splits the probes.
const JACKKNIFE_GROUPS: usize = 64;

impl Problem<'_> {
    pub fn estimate(&self, sampling: Sampling) -> Result<Measurement, Error> {
        let mut random = ChaCha8Rng::seed_from_u64(sampling.seed);
        weighted_sum(&[(1.0, self)], sampling, |_, _, _| random.next_u32())
    }

    fn outcome(&self, samples: &[Sample]) -> Outcome {
        let TraceEstimate { value, standard_error, truncation } =
            estimate_trace(samples, [self.trace, self.trace_of_square]);
        let entropy = (self.trace * self.divisor.ln() - value) / self.divisor;
        let bounded = entropy.max(self.bounds.lower()).min(self.bounds.upper());
        let entropy = if bounded > 0.0 { bounded } else { 0.0 };
        Outcome {
            value: entropy,
            largest_entropy: entropy,
            sampling: standard_error / self.divisor,
            truncation: truncation / self.divisor,
            rounding: ROUNDING * self.trace / self.divisor,
        }
    }
}

/// Σ weight × entropy over `terms`. The probes are the bits of `signs(batch, term, node)`.
pub(crate) fn weighted_sum(
    terms: &[(f64, &Problem)],
    sampling: Sampling,
    mut signs: impl FnMut(usize, usize, usize) -> u32,
) -> Result<Measurement, Error> {
    // Small graphs can afford more probes, and need them for a steady standard error.
    let batches_within = |work: usize| work / terms[0].1.operator.entry_count();
    let fewest = LANES * batches_within(1 << 19).clamp(1, 4);
    let most = LANES * batches_within(1 << 28).clamp(64, 4096);
    let stage = sampling.observer.stage("estimating the entropy", most);
    let mut runs = terms.iter().map(|term| Lanczos::new(term.1)).collect::<Result<Vec<_>, _>>()?;
    let mut samples = vec![Vec::new(); terms.len()];
    let mut steps = None;
    loop {
        let batch = samples[0].len() / LANES;
        for (term, run) in runs.iter_mut().enumerate() {
            run.restart(|node| signs(batch, term, node));
        }
        match steps {
            Some(steps) => runs.iter_mut().for_each(|run| (0..steps).for_each(|_| run.step())),
            None => steps = Some(step_until_accurate(terms, &mut runs, sampling, fewest)),
        }
        samples.iter_mut().zip(&runs).for_each(|(samples, run)| samples.extend(run.samples()));
        stage.advance(LANES)?;
        // The fit reads all samples, so it is repeated at widening intervals.
        let (batches, probes) = (batch + 1, samples[0].len());
        let is_due = batches.is_multiple_of(1 << batches.ilog2().saturating_sub(3));
        if (probes < fewest || !is_due) && probes < most {
            continue;
        }
        let outcome = Outcome::of_sum(terms, &samples);
        let allowed = sampling.allowed(outcome.largest_entropy);
        if outcome.sampling <= outcome.rounding.max(MARGIN * allowed) || probes >= most {
            // The truncation error counts as uniform between its bounds.
            let error =
                outcome.sampling.hypot(outcome.truncation / 3f64.sqrt()).hypot(outcome.rounding);
            return Ok(Measurement::estimated(outcome.value, error, allowed));
        }
    }
}

/// Steps until truncation is small beside the sampling error that the estimate will end with,
/// after `probes` probes or more.
fn step_until_accurate(
    terms: &[(f64, &Problem)],
    runs: &mut [Lanczos],
    sampling: Sampling,
    probes: usize,
) -> usize {
    let is_accurate_after_step = |_: &usize| {
        runs.iter_mut().for_each(Lanczos::step);
        let outcome =
            Outcome::of_sum(terms, &runs.iter().map(Lanczos::samples).collect::<Vec<_>>());
        let allowed = sampling.allowed(outcome.largest_entropy);
        let expected = outcome.sampling * (LANES as f64 / probes as f64).sqrt();
        // Each term may leave what it would if it were estimated alone.
        let weights: f64 = terms.iter().map(|term| term.0.abs()).sum();
        let wanted = match terms {
            // Wide weights crowd the eigenvalues at 0, where each digit takes three times the steps.
            [(_, problem)] if !problem.close_pairs.is_empty() => allowed / 2.0,
            _ => (0.5 * expected).clamp(weights * allowed / 200.0, allowed / 5.0),
        };
        outcome.truncation <= wanted.max(outcome.rounding)
    };
    (1..=MAX_STEPS).find(is_accurate_after_step).unwrap_or(MAX_STEPS)
}

/// An estimate and its three sources of error, in nats.
#[derive(Default)]
struct Outcome {
    value: f64,
    /// The tolerance is relative to this.
    largest_entropy: f64,
    sampling: f64,
    /// A bound on what more Lanczos steps could change.
    truncation: f64,
    rounding: f64,
}

impl Outcome {
    fn of_sum(terms: &[(f64, &Problem)], samples: &[Vec<Sample>]) -> Self {
        let mut sum = Self::default();
        for ((weight, problem), samples) in terms.iter().zip(samples) {
            let term = problem.outcome(samples);
            sum.value += weight * term.value;
            sum.largest_entropy = sum.largest_entropy.max(term.largest_entropy);
            sum.sampling += weight.abs() * term.sampling;
            sum.truncation += weight.abs() * term.truncation;
            sum.rounding += weight.abs() * term.rounding;
        }
        if terms.len() > 1 {
            sum.sampling = jackknife(terms, samples);
        }
        sum
    }
}

/// The standard error of a sum whose terms err together, from leaving out some probes at a time.
fn jackknife(terms: &[(f64, &Problem)], samples: &[Vec<Sample>]) -> f64 {
    let groups = samples[0].len().min(JACKKNIFE_GROUPS);
    let without = |group: usize| -> f64 {
        let term = |((weight, problem), samples): (&(f64, &Problem), &Vec<Sample>)| {
            let others = (0..samples.len()).filter(|probe| probe % groups != group);
            weight * problem.outcome(&others.map(|probe| samples[probe]).collect::<Vec<_>>()).value
        };
        terms.iter().zip(samples).map(term).sum()
    };
    let values: Vec<f64> = (0..groups).map(without).collect();
    let count = groups as f64;
    let mean = values.iter().sum::<f64>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() * (count - 1.0) / count).sqrt()
}
