//! Kernel ridge regression on the automatic features. It serves classes and numbers alike.

mod algebra;
mod exact;
mod folds;
mod kernel;
mod landmarks;
mod model;
mod problem;
mod tuning;

use graphent_core::Observer;
use graphent_embedding::{Embedder, Points, Space};

use self::algebra::Matrix;
use self::exact::Solution;
pub(crate) use self::folds::Fold;
use self::landmarks::Landmarks;
pub(crate) use self::model::Ridge;
#[cfg(feature = "serde")]
pub(crate) use self::problem::class_columns;
use self::problem::{Arranged, Scale};
pub(crate) use self::problem::{Problem, Response};
use self::tuning::Tuned;
use crate::Error;
use crate::folds::pick;

/// Up to this many graphs are fitted exactly.
pub(crate) const MAX_EXACT: usize = 5000;
const LANDMARKS: usize = 4096;
/// The graphs that tune an exact fit. A larger one can afford twice as many.
const TUNING_SAMPLE: usize = 1000;
/// The bytes that landmarks and their coefficients may take in a model file.
const FILE_BUDGET: usize = 44_000_000;

pub(crate) struct Method {
    pub(crate) embedder: Embedder,
    /// The side of the largest matrix that may be held.
    pub(crate) dense_limit: usize,
    pub(crate) observer: Observer,
}

/// Training graphs, each with the outputs of a model that had not seen it.
pub(crate) type HeldOut = Vec<(usize, Vec<f64>)>;

pub(crate) struct Fit {
    pub(crate) model: Ridge,
    /// The position of each landmark among the training graphs.
    pub(crate) origins: Vec<usize>,
    pub(crate) held_out: HeldOut,
}

impl Method {
    pub(crate) fn fit(&self, problem: &Problem<'_>) -> Result<Fit, Error> {
        let graphs = problem.arranged();
        let (problem, scale) = (&graphs.problem, graphs.problem.scale());
        let (space, tuned) = self.tune(&graphs)?;
        let (positions, stored) = self.landmarks(&space, &graphs, scale.means.len())?;
        let (points, targets) = (stored.iter().collect::<Vec<_>>(), problem.targets(&scale));
        let (coefficients, predicted) = if positions.len() == problem.len() {
            let stage = self.observer.stage("training", 2);
            stage.advance(0)?;
            let kernel = tuned.kernel.among(&space, &points)?;
            stage.advance(1)?;
            let (weights, units) =
                (problem.weights(&problem.response.class_weights()), graphs.units());
            let solution =
                Solution::new(kernel.as_ref(), tuned.noise, &weights, targets.as_ref(), &units)?;
            stage.advance(1)?;
            let predicted = &targets - solution.residuals();
            (solution.coefficients, predicted)
        } else {
            let landmarks = Landmarks { space: &space, positions: &positions, points: &points };
            landmarks.fit(&graphs, &tuned, &targets, &self.observer)?
        };
        Ok(Fit {
            origins: pick(&graphs.origins, &positions),
            held_out: held_out(&graphs, &scale, &predicted),
            model: Ridge::new(space, tuned.kernel, stored, &coefficients, scale)?,
        })
    }

    fn fits_exactly(&self, graphs: usize) -> bool {
        graphs <= MAX_EXACT.min(self.dense_limit)
    }

    fn tune(&self, graphs: &Arranged<'_>) -> Result<(Space, Tuned), Error> {
        let space = graphs.problem.examples.space(&self.embedder)?;
        let count = TUNING_SAMPLE * if self.fits_exactly(graphs.problem.len()) { 1 } else { 2 };
        let sample = graphs.select(&graphs.sample(count.min(self.dense_limit).max(1)));
        tuning::tune(&space, &sample, &self.observer).map(|tuned| (space, tuned))
    }

    /// The graphs that the model keeps: all, if memory and the size of its file allow.
    fn landmarks(
        &self,
        space: &Space,
        graphs: &Arranged<'_>,
        columns: usize,
    ) -> Result<(Vec<usize>, Points), Error> {
        let all = graphs.problem.len();
        let mut count = if self.fits_exactly(all) { all } else { LANDMARKS.min(self.dense_limit) };
        loop {
            let positions = graphs.sample(count.max(1));
            let points = graphs.problem.examples.select(&positions).points(space)?;
            match file_size(&points, columns) {
                size if size <= FILE_BUDGET || count <= 1 => return Ok((positions, points)),
                size => count = (0.97 * count as f64 * FILE_BUDGET as f64 / size as f64) as usize,
            }
        }
    }
}

fn file_size(points: &Points, columns: usize) -> usize {
    Points::stored_size(&points.iter().collect::<Vec<_>>()) + 6 * points.len() * columns
}

fn outputs(scale: &Scale, predicted: &Matrix, row: usize) -> Vec<f64> {
    scale.restore(predicted.row(row).iter().map(|&target| f64::from(target)))
}

/// `predicted` has a row for each of the last graphs.
fn held_out(graphs: &Arranged<'_>, scale: &Scale, predicted: &Matrix) -> HeldOut {
    let (first, is_fair) = (graphs.origins.len() - predicted.nrows(), graphs.can_be_judged());
    let fair = (first..graphs.origins.len()).filter(|&graph| is_fair[graph]);
    fair.map(|graph| (graphs.origins[graph], outputs(scale, predicted, graph - first))).collect()
}
