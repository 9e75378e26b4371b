//! The scores of a classifier.

use std::fmt;

use super::{Caveats, Confusion, mean, standard_error};
use crate::Warning;
use crate::verdict::Verdict;

/// A probability is taken to be at least this, so that one unseen class leaves the loss finite.
const LEAST_PROBABILITY: f64 = 1e-15;
const CONFIDENCE_BINS: usize = 10;

/// How well a method classified graphs that it was not trained on.
#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    accuracy: f64,
    standard_error: f64,
    baseline_accuracy: f64,
    auc: Option<f64>,
    log_loss: Option<f64>,
    calibration_error: Option<f64>,
    confusion: Confusion,
    caveats: Caveats,
}

/// The answers for the test graphs of one split.
pub(super) struct Outcome {
    pub(super) truth: Vec<usize>,
    pub(super) verdicts: Vec<Verdict>,
    pub(super) baseline: Vec<usize>,
}

/// Where each of the classes `seen` in training is among `all`. Both are in natural order.
pub(super) fn positions(seen: &[String], all: &[String]) -> Vec<usize> {
    let mut unmatched = 0..all.len();
    seen.iter().filter_map(|name| unmatched.find(|&at| all[at] == *name)).collect()
}

impl Verdict {
    /// The same among `count` classes, of which this knew those at `positions`.
    pub(super) fn widened(self, positions: &[usize], count: usize) -> Self {
        let widen = |values: Vec<f64>, absent: f64| {
            let mut wide = vec![absent; count];
            positions.iter().zip(values).for_each(|(&at, value)| wide[at] = value);
            wide
        };
        Self {
            class: positions[self.class],
            scores: widen(self.scores, f64::MIN),
            probabilities: self.probabilities.map(|values| widen(values, 0.0)),
        }
    }

    /// What ranks graphs by how likely they are to be of `class`.
    fn evidence(&self, class: usize) -> f64 {
        let others = (0..self.scores.len()).filter(|&other| other != class);
        let margin =
            || self.scores[class] - others.map(|other| self.scores[other]).fold(f64::MIN, f64::max);
        self.probabilities.as_ref().map_or_else(margin, |all| all[class])
    }
}

impl Outcome {
    fn answers(&self) -> impl Iterator<Item = (usize, &Verdict)> + Clone {
        self.truth.iter().copied().zip(&self.verdicts)
    }

    /// Of the pairs of a graph of `class` and another, how many are ranked rightly; and all of them.
    fn ranked_pairs(&self, class: usize) -> [f64; 2] {
        let mut ranked: Vec<(f64, bool)> = self
            .answers()
            .map(|(truth, verdict)| (verdict.evidence(class), truth == class))
            .collect();
        ranked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (mut right, mut members, mut others) = (0.0, 0.0, 0.0);
        for tied in ranked.chunk_by(|a, b| a.0 == b.0) {
            let inside = tied.iter().filter(|graph| graph.1).count() as f64;
            let outside = tied.len() as f64 - inside;
            right += inside * (others + outside / 2.0);
            (members, others) = (members + inside, others + outside);
        }
        [right, members * others]
    }
}

fn share_correct<'a>(answers: impl Iterator<Item = (usize, &'a Verdict)>) -> f64 {
    mean(answers.map(|(truth, verdict)| f64::from(truth == verdict.class)))
}

fn auc(outcomes: &[Outcome], class_count: usize) -> Option<f64> {
    let of_class = |class: usize| {
        let pairs = outcomes
            .iter()
            .filter(|outcome| outcome.truth.contains(&class))
            .map(|outcome| outcome.ranked_pairs(class));
        let [right, all] =
            pairs.fold([0.0; 2], |sums, pairs| [sums[0] + pairs[0], sums[1] + pairs[1]]);
        (all > 0.0).then_some(right / all)
    };
    Some(mean((0..class_count).filter_map(of_class))).filter(|auc| auc.is_finite())
}

fn calibration_error<'a>(answers: impl Iterator<Item = (usize, &'a Verdict)>) -> Option<f64> {
    let (mut excess, mut count) = ([0.0; CONFIDENCE_BINS], 0.0);
    for (truth, verdict) in answers {
        let confidence = verdict.probabilities.as_ref()?[verdict.class];
        let bin = ((confidence * CONFIDENCE_BINS as f64) as usize).min(CONFIDENCE_BINS - 1);
        excess[bin] += confidence - f64::from(truth == verdict.class);
        count += 1.0;
    }
    Some(excess.iter().map(|sum| sum.abs()).sum::<f64>() / count)
}

impl Evaluation {
    /// The share of test graphs classified correctly, from 0 to 1.
    pub fn accuracy(&self) -> f64 {
        self.accuracy
    }

    /// The spread of the folds' accuracies over √folds, or the binomial error on a test set.
    ///
    /// Repeats reuse the same graphs, so they do not shrink it.
    pub fn standard_error(&self) -> f64 {
        self.standard_error
    }

    /// The accuracy of nearest neighbours that see only node and edge counts, on the same splits.
    pub fn baseline_accuracy(&self) -> f64 {
        self.baseline_accuracy
    }

    /// The share of each class's test graphs that is classified correctly, averaged over classes.
    pub fn balanced_accuracy(&self) -> f64 {
        mean(
            self.class_sizes()
                .map(|(class, size)| self.confusion.rows()[class][class] as f64 / size as f64),
        )
    }

    /// How often a graph of a class outranks one of another, averaged over classes: the area under
    /// the ROC curve. Graphs are compared within a fold, so there is none if no fold has two classes.
    pub fn auc(&self) -> Option<f64> {
        self.auc
    }

    /// The mean of −ln(probability of the true class), if the method gives probabilities.
    pub fn log_loss(&self) -> Option<f64> {
        self.log_loss
    }

    /// The expected calibration error: how far the predicted class's probability is from how often
    /// that class is right, over ten bins of equal width.
    pub fn calibration_error(&self) -> Option<f64> {
        self.calibration_error
    }

    /// Which classes were taken for which.
    pub fn confusion(&self) -> &Confusion {
        &self.confusion
    }

    /// The graphs that have an identical one, in the data that the method uses. With a test set,
    /// the test graphs that have one in training.
    pub fn duplicates(&self) -> usize {
        self.caveats.duplicates
    }

    /// What should be read beside the scores.
    pub fn warnings(&self) -> &[Warning] {
        &self.caveats.warnings
    }

    /// Each class that was tested, with its number of graphs.
    fn class_sizes(&self) -> impl Iterator<Item = (usize, usize)> {
        self.confusion
            .rows()
            .iter()
            .map(|row| row.iter().sum())
            .enumerate()
            .filter(|class| class.1 > 0)
    }

    /// `folds` is the number in each repeat, or none for a test set.
    pub(super) fn new(
        classes: Vec<String>,
        outcomes: &[Outcome],
        folds: Option<usize>,
        caveats: Caveats,
    ) -> Self {
        let answers = outcomes.iter().flat_map(Outcome::answers);
        let accuracy = share_correct(answers.clone());
        let by_fold: Vec<f64> = outcomes.iter().map(|fold| share_correct(fold.answers())).collect();
        let binomial = || (accuracy * (1.0 - accuracy) / answers.clone().count() as f64).sqrt();
        let baseline =
            outcomes.iter().flat_map(|outcome| outcome.truth.iter().zip(&outcome.baseline));
        let loss = |(truth, verdict): (usize, &Verdict)| {
            Some(-verdict.probabilities.as_ref()?[truth].max(LEAST_PROBABILITY).ln())
        };
        Self {
            accuracy,
            standard_error: folds.map_or_else(binomial, |folds| standard_error(&by_fold, folds)),
            baseline_accuracy: mean(baseline.map(|(truth, answer)| f64::from(truth == answer))),
            auc: auc(outcomes, classes.len()),
            log_loss: Some(mean(answers.clone().filter_map(loss))).filter(|loss| loss.is_finite()),
            calibration_error: calibration_error(answers.clone()),
            confusion: Confusion::new(
                classes,
                answers.map(|(truth, verdict)| (truth, verdict.class)),
            ),
            caveats,
        }
    }
}

/// Where one class is more than twice another, the scores that are fair to both come first.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |name: &str, share: f64| format!("{name:18} {:5.1}%", 100.0 * share);
        let plain = vec![
            format!("{} ± {:.1}", percent("accuracy", self.accuracy), 100.0 * self.standard_error),
            percent("size baseline", self.baseline_accuracy),
        ];
        let mut fair = vec![percent("balanced accuracy", self.balanced_accuracy())];
        fair.extend(self.auc.map(|auc| percent("AUC", auc)));
        let sizes = || self.class_sizes().map(|class| class.1);
        let is_uneven = sizes().max() > sizes().min().map(|least| 2 * least);
        let mut lines = if is_uneven { [fair, plain] } else { [plain, fair] }.concat();
        lines.extend(self.log_loss.map(|loss| format!("{:18} {loss:5.3}", "log loss")));
        write!(f, "{}\n\n{}", lines.join("\n"), self.confusion)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scores_of_five_answers_are_those_worked_out_by_hand() {
        let verdict =
            |p: f64| Verdict { probabilities: Some(vec![1.0 - p, p]), ..Verdict::of_outputs(&[p]) };
        let outcome = Outcome {
            truth: vec![0, 0, 0, 1, 1],
            verdicts: [0.25, 0.25, 0.875, 0.25, 0.875].map(verdict).to_vec(),
            baseline: vec![0, 0, 0, 0, 0],
        };
        let caveats = Caveats { duplicates: 0, warnings: Vec::new() };
        let scores = Evaluation::new(vec!["a".into(), "b".into()], &[outcome], None, caveats);
        let loss = -(0.75_f64 * 0.75 * 0.125 * 0.25 * 0.875).ln() / 5.0;
        let found = [
            Some(scores.balanced_accuracy()),
            scores.auc,
            scores.log_loss,
            scores.calibration_error,
        ];
        let expected = [7.0 / 12.0, 3.5 / 6.0, loss, (0.25 + 0.75) / 5.0];
        approx::assert_abs_diff_eq!(&found.map(Option::unwrap)[..], &expected[..], epsilon = 1e-12);
    }
}
