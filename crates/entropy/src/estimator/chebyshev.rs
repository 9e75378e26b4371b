//! Functions of an operator, as polynomials that need nothing but its products.

use std::f64::consts::PI;
use std::mem;

use graphent_core::internal::{Stage, memory};

use super::lanes::{Lanes, add_multiple, map_runs};
use super::operator::Operator;
use crate::Error;

/// Terms below this are lost in single precision.
const NEGLIGIBLE: f64 = 1e-8;

/// Σ c_k T_k(x − 1), for x in [0, 2]. It has two terms or more.
pub(super) struct Series(Vec<f64>);

impl Series {
    /// Errs by at most 1 / `degree`², and by that much only near 0.
    pub fn x_ln_x(degree: usize) -> Self {
        let later = (2..=degree).map(|k| {
            let sign = if k % 2 == 0 { 2.0 } else { -2.0 };
            sign / (k * (k * k - 1)) as f64
        });
        let ln_half = 0.5f64.ln();
        Self([1.0 + ln_half, 1.5 + ln_half].into_iter().chain(later).collect())
    }

    /// exp(−`rate` x), to single precision. Its degree grows as the square root of `rate`.
    pub fn decay(rate: f64) -> Self {
        let count = 12 + (40.0 * rate).sqrt() as usize;
        let angles = (0..count).map(|at| PI * (at as f64 + 0.5) / count as f64);
        let samples: Vec<_> =
            angles.map(|angle| (angle, (-rate * (1.0 + angle.cos())).exp())).collect();
        let coefficient = |k: usize| {
            let sum: f64 = samples.iter().map(|(angle, y)| y * (k as f64 * angle).cos()).sum();
            sum / count as f64 * if k == 0 { 1.0 } else { 2.0 }
        };
        let mut all: Vec<f64> = (0..count).map(coefficient).collect();
        let mut dropped = 0.0;
        let is_needed = |c: &f64| {
            dropped += c.abs();
            dropped > NEGLIGIBLE
        };
        all.truncate(1 + all.iter().rposition(is_needed).unwrap_or(0).max(1));
        Self(all)
    }

    pub fn degree(&self) -> usize {
        self.0.len() - 1
    }

    /// The polynomial of `operator`, times `vectors`. `stage` can stop it after any product.
    pub fn apply(
        &self,
        operator: &Operator,
        vectors: Vec<Lanes>,
        stage: &Stage,
    ) -> Result<Vec<Lanes>, Error> {
        let (mut current, mut previous, mut sum) = (vectors, operator.zeros()?, operator.zeros()?);
        add_multiple(&mut sum, &current, &Lanes::all(self.0[0] as f32));
        for (k, &coefficient) in self.0.iter().enumerate().skip(1) {
            let factor = if k == 1 { 1.0 } else { 2.0 };
            let product = operator.product(&current, Lanes::all(factor), Lanes::all(-1.0));
            map_runs(&mut previous, |first, run| {
                operator.apply(&product, first, run);
                add_multiple(run, &current[first..], &Lanes::all(-factor));
            });
            mem::swap(&mut current, &mut previous);
            let coefficient = Lanes::all(coefficient as f32);
            map_runs(&mut sum, |first, run| add_multiple(run, &current[first..], &coefficient));
            stage.advance(0)?;
        }
        Ok(sum)
    }
}

impl Operator<'_> {
    pub(super) fn zeros(&self) -> Result<Vec<Lanes>, Error> {
        Ok(memory::filled(Lanes::default(), self.diagonal.len())?)
    }

    pub(super) fn probes(&self, signs: impl FnMut(usize) -> u32) -> Result<Vec<Lanes>, Error> {
        let mut probes = self.zeros()?;
        self.fill_probes(&mut probes, signs);
        Ok(probes)
    }

    pub(super) fn times(&self, vectors: &[Lanes]) -> Result<Vec<Lanes>, Error> {
        let mut image = self.zeros()?;
        let product = self.product(vectors, Lanes::all(1.0), Lanes::default());
        map_runs(&mut image, |first, run| self.apply(&product, first, run));
        Ok(image)
    }
}
