//! From scores to probabilities: a softmax, fitted on graphs that the scorer had not seen.

use std::convert::Infallible;

use crate::categories::{balance, counts};
use crate::minimize::minimize;
use crate::verdict::{Verdict, highest};

/// The slope's prior: its logarithm is normal, around this value and with this spread.
const USUAL_SLOPE: f64 = 3.0;
const SLOPE_SPREAD: f64 = 1.5;
const BIAS_SPREAD: f64 = 0.5;
/// A group's graphs err together, which looks like a bias that the next group will not share.
const BIAS_SPREAD_WITH_GROUPS: f64 = 0.2;

/// What a calibration may do beside giving probabilities.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// Nothing: the scorer's class stands.
    KeepClass,
    /// Choose the class that is most often right.
    Accuracy,
    /// The same, as if all classes were equally common.
    BalancedAccuracy,
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Calibration {
    slope: f64,
    /// One per class, or none if the scorer's class stands.
    biases: Vec<f64>,
}

impl Calibration {
    /// `held_out` has the true class and the scores of each graph.
    pub(crate) fn fit(
        held_out: &[(usize, Vec<f64>)],
        class_count: usize,
        aim: Aim,
        groups: Option<&[usize]>,
    ) -> Self {
        let spread = if groups.is_some() { BIAS_SPREAD_WITH_GROUPS } else { BIAS_SPREAD };
        let sizes = counts(&held_out.iter().map(|graph| graph.0).collect::<Vec<_>>(), class_count);
        let weights =
            if aim == Aim::BalancedAccuracy { balance(&sizes) } else { vec![1.0; class_count] };
        let at = |knobs: &[f64]| Self {
            slope: USUAL_SLOPE * (SLOPE_SPREAD * knobs[0]).clamp(-9.0, 9.0).exp(),
            biases: knobs[1..].iter().map(|knob| spread * knob).collect(),
        };
        let dimension = if aim == Aim::KeepClass { 1 } else { 1 + class_count };
        let Ok(knobs) = minimize(dimension, 60, 1e-4, |knobs| {
            let (trial, mut cost, mut gradient) = (at(knobs), 0.0, vec![0.0; dimension]);
            for &(truth, ref scores) in held_out {
                let probabilities = trial.probabilities(scores);
                cost -= weights[truth] * probabilities[truth].max(f64::MIN_POSITIVE).ln();
                for (class, (probability, score)) in probabilities.iter().zip(scores).enumerate() {
                    let excess = weights[truth] * (probability - f64::from(class == truth));
                    gradient[0] += excess * score * trial.slope * SLOPE_SPREAD;
                    gradient.get_mut(1 + class).into_iter().for_each(|sum| *sum += excess * spread);
                }
            }
            Ok::<_, Infallible>((cost, gradient))
        });
        at(&knobs)
    }

    pub(crate) fn logits(&self, scores: &[f64]) -> Vec<f64> {
        let biases = self.biases.iter().chain(std::iter::repeat(&0.0));
        scores.iter().zip(biases).map(|(score, bias)| self.slope * score + bias).collect()
    }

    fn probabilities(&self, scores: &[f64]) -> Vec<f64> {
        let mut values = self.logits(scores);
        let largest = values[highest(&values)];
        values.iter_mut().for_each(|value| *value = (*value - largest).exp());
        let total: f64 = values.iter().sum();
        values.iter_mut().for_each(|value| *value /= total);
        values
    }

    /// Adds the probabilities. The class is always a most probable one.
    pub(crate) fn complete(&self, Verdict { mut class, scores, .. }: Verdict) -> Verdict {
        let mut probabilities = self.probabilities(&scores);
        let likeliest = highest(&probabilities);
        if self.biases.is_empty() {
            // Pairwise votes and margins can disagree where no class beats all others.
            probabilities.swap(class, likeliest);
        } else {
            class = likeliest;
        }
        Verdict { class, scores, probabilities: Some(probabilities) }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn is_valid(&self, class_count: usize) -> bool {
        (1e-9..1e9).contains(&self.slope)
            && [0, class_count].contains(&self.biases.len())
            && self.biases.iter().all(|bias| bias.abs() < 1e9)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probabilities_are_the_held_out_shares() {
        let graphs = |class, score, count| std::iter::repeat_n((class, vec![0.0, score]), count);
        let held_out: Vec<_> =
            [graphs(0, 0.0, 9000), graphs(1, 0.0, 1000), graphs(0, 1.0, 400), graphs(1, 1.0, 600)]
                .into_iter()
                .flatten()
                .collect();
        let second =
            |aim, score| Calibration::fit(&held_out, 2, aim, None).probabilities(&[0.0, score])[1];
        approx::assert_abs_diff_eq!(second(Aim::Accuracy, 0.0), 0.1, epsilon = 0.005);
        approx::assert_abs_diff_eq!(second(Aim::Accuracy, 1.0), 0.6, epsilon = 0.005);
        let (of_first, of_second) = (400.0 / 9400.0, 600.0 / 1600.0);
        approx::assert_abs_diff_eq!(
            second(Aim::BalancedAccuracy, 1.0),
            of_second / (of_first + of_second),
            epsilon = 0.005
        );
    }
}
