//! The Lanczos recurrence for one batch of probes.

use std::{array, mem};

use graphent_core::internal::simd::one_vector_per_iteration;
use graphent_core::internal::{memory, parallel};
use multiversion::multiversion;
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::operator::{LANES, Lanes, Operator, Wide};
use super::quadrature::Quadrature;
use super::regression::Sample;
use crate::Error;

/// Sums are split into runs of this many nodes, whatever the number of threads.
const NODES_PER_TASK: usize = 2048;

/// A residual this small beside the vector it came from is rounding: the probe is exhausted.
const BREAKDOWN: f64 = 1e-6;

pub(super) struct Lanczos<'a> {
    operator: &'a Operator<'a>,
    /// The squared length of a probe: the number of nodes with an edge.
    size: f64,
    mean_eigenvalue: f64,
    current: Batch,
    previous: Batch,
    quadratures: Vec<Quadrature>,
}

/// Vectors are left unscaled, which saves a pass over them. A length of 0 marks an ended lane.
struct Batch {
    values: Vec<Lanes>,
    lengths: Wide,
}

impl Batch {
    fn inverse_lengths(&self) -> Wide {
        self.lengths.map(|length| if length > 0.0 { length.recip() } else { 0.0 })
    }
}

impl<'a> Lanczos<'a> {
    pub fn new(operator: &'a Operator<'a>, trace: f64) -> Result<Self, Error> {
        let batch = || {
            let values = memory::filled(Lanes::default(), operator.diagonal.len());
            values.map(|values| Batch { values, lengths: [0.0; LANES] })
        };
        let (current, previous) = parallel::join(batch, batch);
        let size = operator.network.active_nodes().count() as f64;
        Ok(Self {
            operator,
            size,
            mean_eigenvalue: trace / size,
            current: current?,
            previous: previous?,
            quadratures: Vec::new(),
        })
    }

    /// Starts on fresh probes. They are 0 at isolated nodes, and stay so.
    pub fn restart(&mut self, random: &mut ChaCha8Rng) {
        for node in self.operator.network.active_nodes() {
            let signs = random.next_u32();
            self.current.values[node] =
                Lanes(array::from_fn(|lane| if signs & (1 << lane) == 0 { 1.0 } else { -1.0 }));
        }
        self.current.lengths = [self.size.sqrt(); LANES];
        self.previous.lengths = [0.0; LANES];
        self.quadratures = vec![Quadrature::new(self.mean_eigenvalue); LANES];
    }

    pub fn step(&mut self) {
        let (operator, current) = (self.operator, &self.current.values);
        let (unit, previous_unit) =
            (self.current.inverse_lengths(), self.previous.inverse_lengths());
        let carry = Lanes::rounded(array::from_fn(|i| -self.current.lengths[i] * previous_unit[i]));
        let product = operator.product(current, Lanes::rounded(unit), carry);
        let dots = sum_over_runs(&mut self.previous.values, |first, run| {
            operator.apply(&product, first, run);
            dot(run, &current[first..])
        });
        let alphas: Wide = array::from_fn(|lane| dots[lane] * unit[lane]);
        let against = Lanes::rounded(array::from_fn(|lane| -alphas[lane] * unit[lane]));
        let squares = sum_over_runs(&mut self.previous.values, |first, run| {
            add_multiple(run, &current[first..], &against);
            dot(run, run)
        });
        for (lane, quadrature) in self.quadratures.iter_mut().enumerate() {
            let (alpha, beta) = (alphas[lane], squares[lane].sqrt());
            let is_exhausted = beta <= BREAKDOWN * alpha.max(self.mean_eigenvalue);
            self.previous.lengths[lane] = if is_exhausted { 0.0 } else { beta };
            if self.current.lengths[lane] > 0.0 {
                quadrature.push(alpha, self.previous.lengths[lane]);
            }
        }
        mem::swap(&mut self.current, &mut self.previous);
    }

    /// What each probe has shown after one step or more.
    pub fn samples(&self) -> Vec<Sample> {
        let sample = |quadrature: &Quadrature| {
            let [lower, upper] = quadrature.bracket().map(|end| end * self.size);
            Sample {
                value: lower.midpoint(upper),
                truncation: 0.5 * (upper - lower).abs(),
                controls: quadrature.moments().map(|moment| moment * self.size),
            }
        };
        self.quadratures.iter().map(sample).collect()
    }
}

fn sum_over_runs(
    values: &mut [Lanes],
    part: impl Fn(usize, &mut [Lanes]) -> Wide + Sync + Send,
) -> Wide {
    parallel::map_chunks(values, NODES_PER_TASK, |task, run| part(task * NODES_PER_TASK, run))
        .iter()
        .fold([0.0; LANES], |sum, part| array::from_fn(|lane| sum[lane] + part[lane]))
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_multiple(run: &mut [Lanes], vectors: &[Lanes], factors: &Lanes) {
    for (values, vector) in run.iter_mut().zip(vectors) {
        one_vector_per_iteration();
        *values = values.plus(vector.times(*factors));
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn dot(left: &[Lanes], right: &[Lanes]) -> Wide {
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        one_vector_per_iteration();
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum += f64::from(left.0[lane]) * f64::from(right.0[lane]);
        }
    }
    sums
}
