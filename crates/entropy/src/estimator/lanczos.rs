//! The Lanczos recurrence for one batch of probes.

use std::{array, mem};

use graphent_core::internal::{memory, parallel};

use super::Problem;
use super::lanes::{LANES, Lanes, Wide, add_multiple, dot, sum_over_runs};
use super::quadrature::Quadrature;
use super::regression::Sample;
use crate::Error;

/// A residual this small beside the vector it came from is rounding: the probe is exhausted.
const BREAKDOWN: f64 = 1e-6;

pub(super) struct Lanczos<'a> {
    problem: &'a Problem<'a>,
    /// The squared length of a probe: the number of nodes with an edge.
    size: f64,
    mean_eigenvalue: f64,
    current: Batch,
    previous: Batch,
    quadratures: Vec<Quadrature>,
    /// What the close pairs add to each probe of L ln L, L and L². Its mean is 0.
    known_noise: [Wide; 3],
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
    pub fn new(problem: &'a Problem<'a>) -> Result<Self, Error> {
        let Problem { operator, trace, .. } = problem;
        let batch = || {
            let values = memory::filled(Lanes::default(), operator.diagonal.len());
            values.map(|values| Batch { values, lengths: [0.0; LANES] })
        };
        let (current, previous) = parallel::join(batch, batch);
        let size = operator.nodes.len() as f64;
        Ok(Self {
            problem,
            size,
            mean_eigenvalue: trace / size,
            current: current?,
            previous: previous?,
            quadratures: Vec::new(),
            known_noise: Default::default(),
        })
    }

    /// Starts on fresh probes. They are 0 at isolated nodes, and stay so.
    pub fn restart(&mut self, signs: impl FnMut(usize) -> u32) {
        self.problem.operator.fill_probes(&mut self.current.values, signs);
        self.known_noise = [[0.0; LANES]; 3];
        for pair in &self.problem.close_pairs {
            let [a, b] = pair.nodes.map(|node| self.current.values[node as usize]);
            for (noise, entry) in self.known_noise.iter_mut().zip(pair.entries) {
                let signs = a.times(b).0;
                *noise = array::from_fn(|lane| noise[lane] + 2.0 * entry * f64::from(signs[lane]));
            }
        }
        self.current.lengths = [self.size.sqrt(); LANES];
        self.previous.lengths = [0.0; LANES];
        self.quadratures = vec![Quadrature::new(self.mean_eigenvalue); LANES];
    }

    pub fn step(&mut self) {
        let (operator, current) = (&self.problem.operator, &self.current.values);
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
        let sample = |(lane, quadrature): (usize, &Quadrature)| {
            let [noise, control_noise @ ..] = self.known_noise.map(|noise| noise[lane]);
            let [lower, upper] = quadrature.bracket().map(|end| end * self.size);
            Sample {
                value: lower.midpoint(upper) - noise,
                truncation: 0.5 * (upper - lower).abs(),
                controls: array::from_fn(|k| {
                    quadrature.moments()[k] * self.size - control_noise[k]
                }),
            }
        };
        self.quadratures.iter().enumerate().map(sample).collect()
    }
}
