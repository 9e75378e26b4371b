//! Training on one set of graphs and testing on another.

use std::collections::HashSet;

use graphent_core::internal::borrow_graphs;
use graphent_core::{Graph, Schema};

use super::Caveats;
use super::classes::{Outcome, positions};
use super::values::Answer;
use crate::categories::Categories;
use crate::examples::identities;
use crate::regressor::checked_values;
use crate::{Error, Evaluation, Trainer, ValueEvaluation, Warning, baseline};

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
        let classes = [Categories::new(train_classes), Categories::new(test_classes)];
        self.evaluate_split(&borrow_graphs(train), &borrow_graphs(test), classes)
    }

    fn evaluate_split(
        &self,
        train: &[&Graph],
        test: &[&Graph],
        [known, truth]: [Categories; 2],
    ) -> Result<Evaluation, Error> {
        truth.check_length("test classes", test.len())?;
        if test.is_empty() {
            return Err(graphent_core::Error::NoGraphs.into());
        }
        let known = self.targets(train.len(), known)?;
        let seen = &known.classes.names;
        let mut all = Categories::new(
            (0..test.len()).map(|graph| truth.name_of(graph)).chain(seen.iter().map(|s| &**s)),
        );
        all.codes.truncate(test.len());
        let (classifier, trained) = self.fit_graphs(train, &known)?;
        let (verdicts, positions) =
            (classifier.judge(test, &self.settings.observer)?, positions(seen, &all.names));
        let outcome = Outcome {
            truth: all.codes,
            verdicts: verdicts
                .into_iter()
                .map(|each| each.widened(&positions, all.names.len()))
                .collect(),
            baseline: crate::folds::pick(&positions, &baseline::classes(train, &known, test)),
        };
        let warnings =
            [classifier.warnings(), &classifier.warnings_for(test.iter().copied())].concat();
        Ok(Evaluation::new(
            all.names,
            &[outcome],
            None,
            caveats(trained, test, classifier.schema(), warnings),
        ))
    }

    /// [`evaluate`](Self::evaluate), for numbers.
    ///
    /// # Errors
    /// Those of [`fit_values`](Self::fit_values), for either set of graphs.
    pub fn evaluate_values<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
        &self,
        train: impl IntoIterator<Item = &'a G>,
        train_values: impl IntoIterator<Item = f64>,
        test: impl IntoIterator<Item = &'a H>,
        test_values: impl IntoIterator<Item = f64>,
    ) -> Result<ValueEvaluation, Error> {
        let (train, test) = (borrow_graphs(train), borrow_graphs(test));
        let known = checked_values("values", train_values, train.len())?;
        self.evaluate_value_split(
            &train,
            &known,
            &test,
            &checked_values("test values", test_values, test.len())?,
        )
    }

    fn evaluate_value_split(
        &self,
        train: &[&Graph],
        known: &[f64],
        test: &[&Graph],
        truth: &[f64],
    ) -> Result<ValueEvaluation, Error> {
        let (regressor, trained) = self.fit_regressor(train, known)?;
        let regressor = regressor.observer(self.settings.observer.clone());
        let groups = self.own_groups(train.len())?.map(|groups| groups.codes);
        let baseline = baseline::values(train, known, groups.as_deref(), test);
        let answers = Answer::all(truth, regressor.predictions(test.iter().copied())?, baseline);
        let warnings = regressor.warnings_for(test.iter().copied());
        Ok(ValueEvaluation::new(
            &[answers],
            None,
            caveats(trained, test, regressor.schema(), warnings),
        ))
    }
}

fn caveats(
    trained: Vec<u64>,
    test: &[&Graph],
    schema: &Schema,
    mut warnings: Vec<Warning>,
) -> Caveats {
    let trained: HashSet<u64> = trained.into_iter().collect();
    let duplicates =
        identities(test, schema).iter().filter(|graph| trained.contains(graph)).count();
    // Copies within the training set cannot flatter this score.
    warnings.retain(|warning| !matches!(warning, Warning::Copies { .. }));
    warnings.extend(
        (duplicates > 0)
            .then_some(Warning::CopiesInTest { copies: duplicates, graphs: test.len() }),
    );
    Caveats { duplicates, warnings }
}
