//! The scores of a regressor.

use std::fmt;

use super::{Caveats, mean, standard_error};
use crate::{Estimate, Warning};

/// How well a method predicted numbers for graphs that it was not trained on.
#[derive(Debug, Clone, PartialEq)]
pub struct ValueEvaluation {
    rmse: f64,
    standard_error: f64,
    mae: f64,
    r2: Option<f64>,
    baseline_rmse: f64,
    coverage: f64,
    caveats: Caveats,
}

/// One test graph.
pub(super) struct Answer {
    pub(super) truth: f64,
    pub(super) estimate: Estimate,
    pub(super) baseline: f64,
}

impl Answer {
    pub(super) fn all(
        truth: &[f64],
        estimates: impl IntoIterator<Item = Estimate>,
        baseline: Vec<f64>,
    ) -> Vec<Self> {
        let answer = |((&truth, estimate), baseline)| Self { truth, estimate, baseline };
        truth.iter().zip(estimates).zip(baseline).map(answer).collect()
    }

    fn square(&self) -> f64 {
        (self.truth - self.estimate.value).powi(2)
    }
}

impl ValueEvaluation {
    /// The root of the mean squared error, over all test graphs.
    pub fn rmse(&self) -> f64 {
        self.rmse
    }

    /// The standard error of the [`rmse`](Self::rmse), from the spread of the folds or of a test
    /// set's graphs.
    pub fn standard_error(&self) -> f64 {
        self.standard_error
    }

    /// The mean absolute error.
    pub fn mae(&self) -> f64 {
        self.mae
    }

    /// The share of the variance that is explained, if the true values vary. It is negative where
    /// their mean would have done better.
    pub fn r2(&self) -> Option<f64> {
        self.r2
    }

    /// The RMSE of nearest neighbours that see only node and edge counts, on the same splits.
    pub fn baseline_rmse(&self) -> f64 {
        self.baseline_rmse
    }

    /// The share of true values that lie in their 90% [interval](Estimate::interval).
    pub fn coverage(&self) -> f64 {
        self.coverage
    }

    /// As [`Evaluation::duplicates`](crate::Evaluation::duplicates).
    pub fn duplicates(&self) -> usize {
        self.caveats.duplicates
    }

    /// What should be read beside the scores.
    pub fn warnings(&self) -> &[Warning] {
        &self.caveats.warnings
    }

    /// `folds` is the number in each repeat, or none for a test set.
    pub(super) fn new(splits: &[Vec<Answer>], folds: Option<usize>, caveats: Caveats) -> Self {
        let mean_of = |value: &dyn Fn(&Answer) -> f64| mean(splits.iter().flatten().map(value));
        let (square, center) = (mean_of(&Answer::square), mean_of(&|answer| answer.truth));
        let relative = |square_of_some: f64| square_of_some / square.max(f64::MIN_POSITIVE);
        let units: Vec<f64> = match folds {
            Some(_) => {
                splits.iter().map(|fold| relative(mean(fold.iter().map(Answer::square)))).collect()
            }
            None => splits.iter().flatten().map(|answer| relative(answer.square())).collect(),
        };
        let varies = splits.iter().flatten().any(|answer| answer.truth != splits[0][0].truth);
        let r2 = 1.0 - square / mean_of(&|answer| (answer.truth - center).powi(2));
        Self {
            rmse: square.sqrt(),
            standard_error: square.sqrt() / 2.0
                * standard_error(&units, folds.unwrap_or(units.len())),
            mae: mean_of(&|answer| answer.square().sqrt()),
            r2: Some(r2).filter(|r2| varies && r2.is_finite()),
            baseline_rmse: mean_of(&|answer| (answer.truth - answer.baseline).powi(2)).sqrt(),
            coverage: mean_of(&|answer| {
                f64::from(answer.estimate.interval().contains(&answer.truth))
            }),
            caveats,
        }
    }
}

impl fmt::Display for ValueEvaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |value: f64| match self.rmse {
            0.0 | 1e-4..1e9 => {
                format!("{value:.*}", (2.0 - self.rmse.log10().floor()).clamp(0.0, 6.0) as usize)
            }
            _ => format!("{value:.2e}"),
        };
        writeln!(f, "RMSE           {} ± {}", number(self.rmse), number(self.standard_error))?;
        writeln!(f, "size baseline  {}", number(self.baseline_rmse))?;
        writeln!(f, "MAE            {}", number(self.mae))?;
        self.r2.iter().try_for_each(|r2| writeln!(f, "R²             {r2:.3}"))?;
        write!(
            f,
            "coverage       {:.1}% of values lie in their 90% interval",
            100.0 * self.coverage
        )
    }
}
