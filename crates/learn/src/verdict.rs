/// What a classifier makes of one graph.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) class: usize,
    /// One per class.
    pub(crate) scores: Vec<f64>,
    pub(crate) probabilities: Option<Vec<f64>>,
}

impl Verdict {
    pub(crate) fn new(class: usize, scores: Vec<f64>) -> Self {
        Self { class, scores, probabilities: None }
    }

    pub(crate) fn of_scores(scores: Vec<f64>) -> Self {
        Self::new(highest(&scores), scores)
    }

    /// The outputs of a ridge regression are the scores, but for the first of two classes.
    pub(crate) fn of_outputs(outputs: &[f64]) -> Self {
        Self::of_scores(if let &[second] = outputs {
            vec![1.0 - second, second]
        } else {
            outputs.to_vec()
        })
    }
}

/// The position of the highest value; the first, on a tie.
pub(crate) fn highest(values: &[f64]) -> usize {
    (1..values.len()).fold(0, |best, at| if values[at] > values[best] { at } else { best })
}

/// A classifier's answer for one graph.
#[derive(Debug, Clone, PartialEq)]
pub struct Prediction<'a> {
    pub(crate) classes: &'a [String],
    pub(crate) verdict: Verdict,
}

impl<'a> Prediction<'a> {
    /// The predicted class. No other has a higher probability.
    pub fn class(&self) -> &'a str {
        &self.classes[self.verdict.class]
    }

    /// The probability of each of the [classes](crate::Classifier::classes), if the classifier
    /// [is calibrated](crate::Classifier::is_calibrated).
    pub fn probabilities(&self) -> Option<&[f64]> {
        self.verdict.probabilities.as_deref()
    }

    /// The probability of one class, if it exists and the classifier is calibrated.
    pub fn probability(&self, class: &str) -> Option<f64> {
        Some(self.probabilities()?[self.classes.iter().position(|name| name == class)?])
    }

    /// A raw score for each class, which is higher for a likelier one. Every classifier has them:
    /// a regression's outputs, margins, shares of votes, or negative code lengths.
    pub fn scores(&self) -> &[f64] {
        &self.verdict.scores
    }
}
