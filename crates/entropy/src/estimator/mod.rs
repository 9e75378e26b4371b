//! The entropy of a large graph, from the trace of L ln L estimated with random ±1 probes.

mod lanczos;
mod operator;
mod quadrature;
mod regression;

use graphent_core::Observer;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::lanczos::Lanczos;
use self::operator::LANES;
pub(crate) use self::operator::{Couplings, Jumps, Operator};
use self::regression::{Sample, TraceEstimate, estimate_trace};
use crate::{Bounds, Error, Measurement, Method};

/// The most Lanczos steps for one probe.
const MAX_STEPS: usize = 300;

/// Sampling stops at this share of the tolerance, because the standard error is an estimate too.
const MARGIN: f64 = 0.7;

/// The error that single precision leaves in the trace of L ln L, per unit of the trace of L.
const ROUNDING: f64 = 1e-7;

/// A Laplacian, with all that is known exactly about its spectrum.
pub(crate) struct Problem<'a> {
    pub operator: Operator<'a>,
    pub trace: f64,
    pub trace_of_square: f64,
    /// The entropy is that of the eigenvalues over this.
    pub divisor: f64,
    pub bounds: Bounds,
}

impl Problem<'_> {
    /// The graph must have an edge.
    pub fn estimate(
        &self,
        tolerance: f64,
        seed: u64,
        observer: &Observer,
    ) -> Result<Measurement, Error> {
        // Small graphs can afford more probes, and need them for a steady standard error.
        let batches_within = |work: usize| work / self.operator.entry_count();
        let fewest = LANES * batches_within(1 << 19).clamp(1, 4);
        let most = LANES * batches_within(1 << 28).clamp(64, 4096);
        let stage = observer.stage("estimating the entropy", most);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut lanczos = Lanczos::new(&self.operator, self.trace)?;
        let mut samples = Vec::new();
        let mut steps = None;
        loop {
            lanczos.restart(&mut random);
            match steps {
                Some(steps) => (0..steps).for_each(|_| lanczos.step()),
                None => steps = Some(self.step_until_accurate(&mut lanczos, tolerance, fewest)),
            }
            samples.extend(lanczos.samples());
            stage.advance(LANES)?;
            // The fit reads all samples, so it is repeated at widening intervals.
            let batches = samples.len() / LANES;
            let is_due = batches.is_multiple_of(1 << batches.ilog2().saturating_sub(3));
            if (samples.len() < fewest || !is_due) && samples.len() < most {
                continue;
            }
            let outcome = self.outcome(&samples);
            let allowed = outcome.allowed(tolerance);
            if outcome.sampling <= outcome.rounding.max(MARGIN * allowed) || samples.len() >= most {
                return Ok(outcome.measurement(allowed));
            }
        }
    }

    /// Steps until truncation is small beside the sampling error that the estimate will end with,
    /// after `probes` probes or more.
    fn step_until_accurate(&self, lanczos: &mut Lanczos, tolerance: f64, probes: usize) -> usize {
        for steps in 1..MAX_STEPS {
            lanczos.step();
            let outcome = self.outcome(&lanczos.samples());
            let allowed = outcome.allowed(tolerance);
            let sampling = outcome.sampling * (LANES as f64 / probes as f64).sqrt();
            let wanted = (0.5 * sampling).clamp(allowed / 200.0, allowed / 5.0);
            if outcome.truncation <= wanted.max(outcome.rounding) {
                return steps;
            }
        }
        lanczos.step();
        MAX_STEPS
    }

    fn outcome(&self, samples: &[Sample]) -> Outcome {
        let TraceEstimate { value, standard_error, truncation } =
            estimate_trace(samples, [self.trace, self.trace_of_square]);
        let entropy = (self.trace * self.divisor.ln() - value) / self.divisor;
        let bounded = entropy.max(self.bounds.lower()).min(self.bounds.upper());
        Outcome {
            entropy: if bounded > 0.0 { bounded } else { 0.0 },
            sampling: standard_error / self.divisor,
            truncation: truncation / self.divisor,
            rounding: ROUNDING * self.trace / self.divisor,
        }
    }
}

/// An estimate and its three sources of error, in nats.
struct Outcome {
    entropy: f64,
    sampling: f64,
    /// A bound on what more Lanczos steps could change.
    truncation: f64,
    rounding: f64,
}

impl Outcome {
    /// Below 1 nat the tolerance is absolute, since the entropy can be 0.
    fn allowed(&self, tolerance: f64) -> f64 {
        tolerance * self.entropy.max(1.0)
    }

    fn measurement(&self, allowed: f64) -> Measurement {
        // The truncation error counts as uniform between its bounds.
        let error = self.sampling.hypot(self.truncation / 3f64.sqrt()).hypot(self.rounding);
        Measurement {
            standard_error: Some(error),
            converged: error <= allowed,
            ..Measurement::plain(Method::Estimate, self.entropy)
        }
    }
}
