//! The eigenvalue of largest magnitude of a sparse symmetric matrix.

use std::mem;

use graphent_core::Observer;
use graphent_core::internal::eigen;
use nalgebra::DMatrix;

use crate::Error;

/// These settle an eigenvalue that stands out to many digits, and the edge of the noise to three.
const STEPS: usize = 48;

/// A residual this small beside the entries is rounding: the recurrence has seen all that it can.
const BREAKDOWN: f64 = 1e-12;

/// Each entry off the diagonal stands for its mirror image too.
pub(super) struct SparseMatrix(Vec<([u32; 2], f64)>);

pub(super) struct Extreme {
    pub magnitude: f64,
    /// The eigenvector, in the basis of the recurrence.
    coordinates: Vec<f64>,
}

impl SparseMatrix {
    /// Adds up the `entries` at each place, and multiplies rows and columns by `scales`.
    pub fn new(mut entries: Vec<([u32; 2], f64)>, scales: &[f64]) -> Self {
        entries.iter_mut().for_each(|entry| entry.0.sort_unstable());
        entries.sort_by_key(|&([a, b], _)| u64::from(a) << 32 | u64::from(b));
        let merged = entries.chunk_by(|a, b| a.0 == b.0).filter_map(|same| {
            let (sum, [a, b]) = (same.iter().map(|entry| entry.1).sum::<f64>(), same[0].0);
            let has_changed = sum.abs() > BREAKDOWN * same[0].1.abs();
            has_changed.then(|| ([a, b], sum * scales[a as usize] * scales[b as usize]))
        });
        Self(merged.collect())
    }

    pub fn extreme(&self, start: Vec<f64>, observer: &Observer) -> Result<Extreme, Error> {
        let stage = observer.stage("looking for a change", STEPS);
        let projected = self.recur(start, |_, _| Ok(stage.advance(1)?))?;
        let (values, vectors) = eigen::eigenpairs(projected)?;
        // The spectrum of a directed graph is symmetric, and rounding must not choose its side.
        let last = values.len() - 1;
        let side = if -values[0] > values[last] * (1.0 + 1e-6) { 0 } else { last };
        let magnitude = values[0].abs().max(values[last].abs());
        Ok(Extreme { magnitude, coordinates: vectors.column(side).iter().copied().collect() })
    }

    /// The eigenvector of an `extreme` from the same `start`. Running the recurrence again saves
    /// holding its basis.
    pub fn vector(&self, start: Vec<f64>, extreme: &Extreme) -> Result<Vec<f64>, Error> {
        let mut vector = vec![0.0; start.len()];
        self.recur(start, |step, axis| {
            add_multiple(&mut vector, extreme.coordinates[step], axis);
            Ok(())
        })?;
        Ok(vector)
    }

    /// Shows each vector of the basis to `visit`, and gives the matrix in that basis.
    fn recur(
        &self,
        mut current: Vec<f64>,
        mut visit: impl FnMut(usize, &[f64]) -> Result<(), Error>,
    ) -> Result<DMatrix<f64>, Error> {
        let negligible = BREAKDOWN * self.0.iter().fold(0.0, |top, entry| entry.1.abs().max(top));
        let mut projected = DMatrix::zeros(STEPS + 1, STEPS + 1);
        let (mut previous, mut length) = (vec![0.0; current.len()], dot(&current, &current).sqrt());
        let mut steps = 0;
        while steps < STEPS && length > negligible {
            current.iter_mut().for_each(|entry| *entry /= length);
            visit(steps, &current)?;
            previous.iter_mut().for_each(|entry| *entry *= -length);
            for &([a, b], entry) in &self.0 {
                previous[a as usize] += entry * current[b as usize];
                previous[b as usize] += entry * current[a as usize];
            }
            let along = dot(&previous, &current);
            add_multiple(&mut previous, -along, &current);
            length = dot(&previous, &previous).sqrt();
            projected[(steps, steps)] = along;
            (projected[(steps, steps + 1)], projected[(steps + 1, steps)]) = (length, length);
            mem::swap(&mut current, &mut previous);
            steps += 1;
        }
        Ok(projected.resize(steps.max(1), steps.max(1), 0.0))
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_multiple(sum: &mut [f64], factor: f64, vector: &[f64]) {
    sum.iter_mut().zip(vector).for_each(|(sum, entry)| *sum += factor * entry);
}
