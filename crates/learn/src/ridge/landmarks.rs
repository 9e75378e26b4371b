//! The fit on any number of graphs, through their kernel values with a few thousand of them.
//!
//! With K = L Lᵀ among the landmarks, a graph becomes the vector L⁻¹ k, and an ordinary ridge
//! regression on those vectors needs only their sums. Graphs pass once, a batch at a time.

use std::ops::Range;

use graphent_core::Observer;
use graphent_embedding::{Index, Point, Space};

use super::algebra::{self, Factor, Matrix};
use super::problem::Arranged;
use super::tuning::Tuned;
use crate::Error;

const BATCH: usize = 2048;
/// At least a tenth of the graphs, or this many, are predicted before they are trained on.
const HELD_OUT: usize = 5000;
/// Keeps landmarks that are nearly the same from making L singular.
const JITTER: f32 = 1e-3;

pub(super) struct Landmarks<'a> {
    pub(super) space: &'a Space,
    /// Their positions among the training graphs, ascending.
    pub(super) positions: &'a [usize],
    pub(super) points: &'a [&'a Point],
}

impl Landmarks<'_> {
    /// The coefficient of each landmark, and what the others predict for the last graphs.
    pub(super) fn fit(
        &self,
        graphs: &Arranged<'_>,
        tuned: &Tuned,
        targets: &Matrix,
        observer: &Observer,
    ) -> Result<(Matrix, Matrix), Error> {
        let (problem, count) = (&graphs.problem, self.points.len());
        let basis = Factor::new(tuned.kernel.among(self.space, self.points)?.as_ref(), |_| JITTER)?;
        let index = Index::new(self.space, self.points.iter().copied())?;
        let weights = problem.weights(&problem.response.class_weights());
        let stage = observer.stage("training", problem.len());

        let (mut gram, mut moments) =
            (Matrix::zeros(count, count), Matrix::zeros(count, targets.ncols()));
        let vectors = |batch: &Range<usize>| {
            stage.advance(batch.len())?;
            let points =
                problem.examples.select(&batch.clone().collect::<Vec<_>>()).points(self.space)?;
            let mut vectors = tuned.kernel.between(&index, &points.iter().collect::<Vec<_>>())?;
            basis.whiten(&mut vectors);
            Ok::<_, Error>(vectors)
        };
        let add =
            |batch: Range<usize>, mut vectors: Matrix, gram: &mut Matrix, moments: &mut Matrix| {
                let roots: Vec<f32> =
                    weights[batch.clone()].iter().map(|weight| weight.sqrt()).collect();
                for (vector, root) in algebra::columns(&mut vectors).into_iter().zip(&roots) {
                    vector.iter_mut().for_each(|entry| *entry *= root);
                }
                let targets = Matrix::from_fn(batch.len(), targets.ncols(), |at, column| {
                    roots[at] * targets[(batch.start + at, column)]
                });
                algebra::add_lower_product(gram, 1.0, vectors.as_ref(), vectors.transpose());
                algebra::add_product(moments.as_mut(), 1.0, vectors.as_ref(), targets.as_ref());
            };
        let solve = |used: usize, gram: &Matrix, moments: &Matrix| {
            Factor::new(gram.get(..used, ..used), |_| tuned.noise)
                .map(|f| f.solve(moments.get(..used, ..)))
        };

        let latest = problem.len() - problem.len().div_ceil(10).min(HELD_OUT);
        let starts = graphs.units().into_iter().map(|unit| unit.start).skip(1);
        let first_held = starts.reduce(|kept, start| if start <= latest { start } else { kept });
        let first_held = first_held.unwrap_or(problem.len());
        for batch in batches(0..first_held) {
            add(batch.clone(), vectors(&batch)?, &mut gram, &mut moments);
        }
        // L is triangular, so the first entries of a vector know nothing of the later landmarks.
        let earlier = self.positions.partition_point(|&position| position < first_held);
        let without = solve(earlier, &gram, &moments)?;
        let mut predicted = Matrix::zeros(problem.len() - first_held, targets.ncols());
        for batch in batches(first_held..problem.len()) {
            let vectors = vectors(&batch)?;
            let rows = predicted.subrows_mut(batch.start - first_held, batch.len());
            algebra::add_product(
                rows,
                1.0,
                vectors.get(..earlier, ..).transpose(),
                without.as_ref(),
            );
            add(batch, vectors, &mut gram, &mut moments);
        }
        let mut coefficients = solve(count, &gram, &moments)?;
        basis.unwhiten(&mut coefficients);
        Ok((coefficients, predicted))
    }
}

fn batches(all: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    all.clone().step_by(BATCH).map(move |start| start..all.end.min(start + BATCH))
}
