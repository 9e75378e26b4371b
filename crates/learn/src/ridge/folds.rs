//! Cross-validation that shares work between folds without sharing a test graph.
//!
//! A fit tunes on a sample of its training graphs. Where half of the folds hold such a sample, the
//! other half can all use it: one space, one kernel and one elimination then serve them all.

use std::collections::HashSet;

use graphent_core::Stage;
use graphent_core::internal::parallel;

use super::algebra::{self, Factor, Matrix};
use super::exact::Solution;
use super::{FILE_BUDGET, HeldOut, Method, Problem, TUNING_SAMPLE, file_size, held_out, outputs};
use crate::Error;
use crate::folds::{Split, pick};

/// With fewer, a half would have too few held-out graphs to calibrate on.
const LEAST_FOLDS: usize = 8;

pub(crate) struct Fold {
    /// By position among all graphs.
    pub(crate) held_out: HeldOut,
    /// The outputs for each test graph.
    pub(crate) test: Vec<Vec<f64>>,
}

impl Method {
    /// Runs `splits`, whose test graphs are together all graphs, once each.
    pub(crate) fn run_folds(
        &self,
        problem: &Problem<'_>,
        splits: &[Split],
        stage: &Stage<'_>,
    ) -> Result<Vec<Fold>, Error> {
        let (first, second) = splits.split_at(splits.len() / 2);
        let graphs = |half: &[Split]| half.iter().flat_map(|split| &split.test).copied().collect();
        let (halves, members): (_, [Vec<usize>; 2]) =
            ([first, second], [first, second].map(graphs));
        let can_tune = |graphs: &Vec<usize>| {
            let sizes = problem.select(graphs).response.class_sizes();
            graphs.len() >= TUNING_SAMPLE
                && sizes.iter().all(|&size| size >= TUNING_SAMPLE / sizes.len())
        };
        if splits.len() >= LEAST_FOLDS
            && self.fits_exactly(problem.len())
            && members.iter().all(can_tune)
        {
            let half = |at: usize| self.run_half(problem, &members[1 - at], halves[at], stage);
            if let [Some(first), Some(second)] = &mut parallel::try_map(2, half)?[..] {
                return Ok(first.drain(..).chain(second.drain(..)).collect());
            }
        }
        crate::folds::in_waves(splits, problem.len().max(2 * TUNING_SAMPLE), stage, |split| {
            self.run_fold(problem, split)
        })
    }

    fn run_fold(&self, problem: &Problem<'_>, split: &Split) -> Result<Fold, Error> {
        let fit = self.fit(&problem.select(&split.train))?;
        let held_out =
            fit.held_out.into_iter().map(|(graph, outputs)| (split.train[graph], outputs));
        let test = fit
            .model
            .outputs_at(&problem.examples.select(&split.test).points(fit.model.space())?)?;
        Ok(Fold { held_out: held_out.collect(), test })
    }

    /// Runs `splits`, which all train on `common`. Gives nothing if a model could not keep every
    /// graph, as each fit is then a different one.
    fn run_half(
        &self,
        problem: &Problem<'_>,
        common: &[usize],
        splits: &[Split],
        stage: &Stage<'_>,
    ) -> Result<Option<Vec<Fold>>, Error> {
        let (common, rest) =
            (problem.select(common).arranged(), splits.iter().flat_map(|split| &split.test));
        let rest: Vec<usize> = rest.copied().collect();
        let (space, tuned) = self.tune(&common)?;
        let (common, others) = (common.problem, problem.select(&rest));
        let (scale, class_weights) = (common.scale(), common.response.class_weights());
        let points = [common.examples.points(&space)?, others.examples.points(&space)?];
        if points.iter().map(|half| file_size(half, scale.means.len())).sum::<usize>() > FILE_BUDGET
        {
            return Ok(None);
        }
        let [common_points, other_points] =
            points.each_ref().map(|half| half.iter().collect::<Vec<_>>());

        // What the common graphs predict for the others, and the kernel of what they leave open.
        let weights = common.weights(&class_weights);
        let factor = Factor::new(tuned.kernel.among(&space, &common_points)?.as_ref(), |at| {
            tuned.noise / weights[at]
        })?;
        let index = graphent_embedding::Index::new(&space, &points[0])?;
        let (mut across, mut known) =
            (tuned.kernel.between(&index, &other_points)?, common.targets(&scale));
        factor.whiten(&mut across);
        factor.whiten(&mut known);
        let expected = algebra::product(across.transpose(), known.as_ref());
        let mut open = tuned.kernel.among(&space, &other_points)?;
        algebra::add_lower_product(&mut open, -1.0, across.transpose(), across.as_ref());
        algebra::mirror(&mut open);

        let in_common: HashSet<u64> = common.examples.identities.iter().copied().collect();
        let (mut folds, mut start, columns) = (Vec::new(), 0, Vec::from_iter(0..scale.means.len()));
        for split in splits {
            let test: Vec<usize> = (start..start + split.test.len()).collect();
            let train: Vec<usize> = (0..start).chain(start + test.len()..rest.len()).collect();
            start += test.len();
            let graphs = others.select(&train).arranged();
            let (train, units) = (pick(&train, &graphs.origins), graphs.units());
            let (targets, weights) =
                (graphs.problem.targets(&scale), graphs.problem.weights(&class_weights));
            let surprises = &targets - gather(&expected, &train, &columns);
            let kernel = gather(&open, &train, &train);
            let solution =
                Solution::new(kernel.as_ref(), tuned.noise, &weights, surprises.as_ref(), &units)?;

            let mut predicted = gather(&expected, &test, &columns);
            let across = gather(&open, &test, &train);
            algebra::add_product(
                predicted.as_mut(),
                1.0,
                across.as_ref(),
                solution.coefficients.as_ref(),
            );
            let kept = |at: usize| rest[at + if at < test[0] { 0 } else { test.len() }];
            let held_out = held_out(&graphs, &scale, &(&targets - solution.residuals()));
            let held_out = held_out.into_iter().map(|(at, outputs)| (kept(at), outputs));
            folds.push(Fold {
                held_out: held_out
                    .filter(|each| !in_common.contains(&problem.examples.identities[each.0]))
                    .collect(),
                test: (0..test.len()).map(|row| outputs(&scale, &predicted, row)).collect(),
            });
            stage.advance(1)?;
        }
        Ok(Some(folds))
    }
}

fn gather(matrix: &Matrix, rows: &[usize], columns: &[usize]) -> Matrix {
    let mut gathered = Matrix::zeros(rows.len(), columns.len());
    for (target, &column) in algebra::columns(&mut gathered).into_iter().zip(columns) {
        let source = matrix.col_as_slice(column);
        target.iter_mut().zip(rows).for_each(|(entry, &row)| *entry = source[row]);
    }
    gathered
}
