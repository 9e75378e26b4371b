use std::fmt;

use graphent_core::Graph;
use graphent_core::internal::borrow_graphs;

use crate::categories::Categories;
use crate::folds::Targets;
use crate::{Error, Trainer, baseline};

/// How well a method classified graphs that it was not trained on.
#[derive(Debug, Clone, PartialEq)]
pub struct Evaluation {
    accuracy: f64,
    standard_error: f64,
    baseline_accuracy: f64,
    confusion: Confusion,
}

/// Test graphs counted by true class (rows) and predicted class (columns), over all repeats.
///
/// It displays as a table with both axes named.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Confusion {
    classes: Vec<String>,
    rows: Vec<Vec<usize>>,
}

/// The classes of the test graphs of one split.
pub(crate) struct Outcome {
    pub(crate) truth: Vec<usize>,
    pub(crate) predicted: Vec<usize>,
    pub(crate) baseline: Vec<usize>,
}

impl Outcome {
    /// Turns predictions among the classes `seen` in training into positions among `all`.
    pub(crate) fn recoded(mut self, seen: &[String], all: &[String]) -> Self {
        // Both lists are in natural order.
        let mut unmatched = 0..all.len();
        let positions: Vec<usize> =
            seen.iter().filter_map(|name| unmatched.find(|&at| all[at] == *name)).collect();
        self.predicted
            .iter_mut()
            .chain(&mut self.baseline)
            .for_each(|code| *code = positions[*code]);
        self
    }
}

fn share_correct(outcomes: &[Outcome], answers: fn(&Outcome) -> &Vec<usize>) -> f64 {
    let pairs = outcomes.iter().flat_map(|outcome| outcome.truth.iter().zip(answers(outcome)));
    pairs.clone().filter(|(truth, answer)| truth == answer).count() as f64 / pairs.count() as f64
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

    /// Which classes were taken for which.
    pub fn confusion(&self) -> &Confusion {
        &self.confusion
    }

    pub(crate) fn from_folds(classes: Vec<String>, outcomes: &[Outcome], folds: usize) -> Self {
        let scores: Vec<f64> =
            outcomes.chunks(1).map(|fold| share_correct(fold, |o| &o.predicted)).collect();
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>()
            / (scores.len() - 1) as f64;
        Self::new(classes, outcomes, |_| (variance / folds as f64).sqrt())
    }

    fn new(
        classes: Vec<String>,
        outcomes: &[Outcome],
        standard_error: impl Fn(f64) -> f64,
    ) -> Self {
        let mut rows = vec![vec![0; classes.len()]; classes.len()];
        for outcome in outcomes {
            outcome
                .truth
                .iter()
                .zip(&outcome.predicted)
                .for_each(|(&truth, &answer)| rows[truth][answer] += 1);
        }
        let accuracy = share_correct(outcomes, |outcome| &outcome.predicted);
        Self {
            accuracy,
            standard_error: standard_error(accuracy),
            baseline_accuracy: share_correct(outcomes, |outcome| &outcome.baseline),
            confusion: Confusion { classes, rows },
        }
    }
}

impl Trainer {
    /// Trains on one set of graphs and tests on another, where a collection has a fixed split.
    ///
    /// A test graph whose class never occurs in training counts as wrong.
    ///
    /// # Errors
    /// Those of [`fit`](Self::fit) and [`Classifier::predict`](crate::Classifier::predict); also
    /// when there are no test graphs, or not one class for each.
    pub fn evaluate<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
        &self,
        train: impl IntoIterator<Item = &'a G>,
        train_classes: impl IntoIterator<Item = impl ToString>,
        test: impl IntoIterator<Item = &'a H>,
        test_classes: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Evaluation, Error> {
        let known = Targets { classes: Categories::new(train_classes), groups: None };
        self.evaluate_split(
            &borrow_graphs(train),
            &known,
            &borrow_graphs(test),
            &Categories::new(test_classes),
        )
    }

    fn evaluate_split(
        &self,
        train: &[&Graph],
        known: &Targets,
        test: &[&Graph],
        truth: &Categories,
    ) -> Result<Evaluation, Error> {
        truth.check_length("test classes", test.len())?;
        if test.is_empty() {
            return Err(graphent_core::Error::NoGraphs.into());
        }
        let seen = &known.classes.names;
        let mut all = Categories::new(
            (0..test.len()).map(|graph| truth.name_of(graph)).chain(seen.iter().map(|s| &**s)),
        );
        all.codes.truncate(test.len());
        let outcome = Outcome {
            truth: all.codes,
            predicted: self
                .fit_graphs(train, known)?
                .observer(self.settings.observer.clone())
                .predict_codes(test)?,
            baseline: baseline::predict(train, known, test, &self.settings)?,
        };
        let outcome = outcome.recoded(seen, &all.names);
        Ok(Evaluation::new(all.names, &[outcome], |p| (p * (1.0 - p) / test.len() as f64).sqrt()))
    }
}

impl Confusion {
    /// The class of each row and column.
    pub fn classes(&self) -> &[String] {
        &self.classes
    }

    /// For each true class, how many of its graphs were predicted as each class.
    pub fn rows(&self) -> &[Vec<usize>] {
        &self.rows
    }

    /// How many graphs of class `truth` were predicted as `predicted`, if both classes exist.
    pub fn count(&self, truth: &str, predicted: &str) -> Option<usize> {
        let position = |name: &str| self.classes.iter().position(|class| class == name);
        Some(self.rows[position(truth)?][position(predicted)?])
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "accuracy       {:5.1}% ± {:.1}",
            100.0 * self.accuracy,
            100.0 * self.standard_error
        )?;
        write!(f, "size baseline  {:5.1}%\n\n{}", 100.0 * self.baseline_accuracy, self.confusion)
    }
}

impl fmt::Display for Confusion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CORNER: &str = "true \\ predicted";
        let length = |name: &String| name.chars().count();
        let first = self.classes.iter().map(length).fold(CORNER.len(), usize::max).min(80);
        let digits =
            self.rows.iter().flatten().max().map_or(1, |largest| largest.to_string().len());
        let widths: Vec<usize> =
            self.classes.iter().map(|class| length(class).clamp(digits, 80)).collect();
        write!(f, "{CORNER:first$}")?;
        self.classes
            .iter()
            .zip(&widths)
            .try_for_each(|(class, &width)| write!(f, "  {class:>width$}"))?;
        for (class, row) in self.classes.iter().zip(&self.rows) {
            write!(f, "\n{class:first$}")?;
            row.iter()
                .zip(&widths)
                .try_for_each(|(count, &width)| write!(f, "  {count:>width$}"))?;
        }
        Ok(())
    }
}
