use graphent_core::internal::{borrow_graphs, parallel};
use graphent_core::{Graph, Observer};
use graphent_embedding::Description;

use crate::categories::Categories;
use crate::evaluation::Outcome;
use crate::folds::{Split, Targets, pick};
use crate::{Error, Evaluation, Trainer, baseline};

const MAX_REPEATS: usize = 1000;

/// Folds run side by side only while their distance tables together stay under this many entries.
const TABLE_BUDGET: usize = 1 << 27;

/// Stratified k-fold cross-validation, optionally repeated or grouped.
///
/// Quantiles, scales, prototypes and the classifier's parameters are all fitted inside each fold,
/// so no test graph can influence the model that judges it.
///
/// ```
/// use graphent_learn::CrossValidation;
///
/// let by_study = CrossValidation::new().folds(2).groups(["a", "a", "b", "b"]);
/// let folds = &by_study.assignments(["sea", "lake", "sea", "lake"])?[0];
/// assert!(folds[0] == folds[1] && folds[1] != folds[2]);
/// # Ok::<(), graphent_learn::Error>(())
/// ```
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct CrossValidation {
    folds: usize,
    repeats: usize,
    groups: Option<Vec<String>>,
    seed: u64,
    #[cfg_attr(feature = "serde", serde(skip))]
    observer: Observer,
}

impl Default for CrossValidation {
    fn default() -> Self {
        Self { folds: 10, repeats: 1, groups: None, seed: 0, observer: Observer::default() }
    }
}

impl CrossValidation {
    /// Ten folds, once, with seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of folds, at least 2.
    #[must_use]
    pub fn folds(self, folds: usize) -> Self {
        Self { folds, ..self }
    }

    /// Repeats the whole procedure with fresh folds, up to 1,000 times.
    #[must_use]
    pub fn repeats(self, repeats: usize) -> Self {
        Self { repeats, ..self }
    }

    /// Gives each graph a group, such as its study. A group is never split, in inner folds either.
    #[must_use]
    pub fn groups(self, groups: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { groups: Some(groups.into_iter().map(|group| group.to_string()).collect()), ..self }
    }

    /// Seeds the folds.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Reports each finished fold to `observer`.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// For each repeat, the fold of each graph: the split that [`evaluate`](Self::evaluate) uses.
    ///
    /// # Errors
    /// An option is out of range, there is one class, a class has fewer graphs than there are
    /// folds, or the groups are too few or not one per graph.
    pub fn assignments(
        &self,
        classes: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Vec<Vec<usize>>, Error> {
        let classes = Categories::new(classes);
        let targets = self.targets(classes.codes.len(), classes)?;
        Ok((0..self.repeats).map(|repeat| targets.assign(self.folds, self.seed, repeat)).collect())
    }

    /// Trains and tests `trainer` on every fold.
    ///
    /// # Errors
    /// Those of [`assignments`](Self::assignments) and [`Trainer::fit`].
    pub fn evaluate<'a, G: AsRef<Graph> + 'a>(
        &self,
        trainer: &Trainer,
        graphs: impl IntoIterator<Item = &'a G>,
        classes: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Evaluation, Error> {
        self.evaluate_graphs(trainer, &borrow_graphs(graphs), Categories::new(classes))
    }

    fn evaluate_graphs(
        &self,
        trainer: &Trainer,
        graphs: &[&Graph],
        classes: Categories,
    ) -> Result<Evaluation, Error> {
        let targets = self.targets(graphs.len(), classes)?;
        let prepared = trainer.prepare(graphs)?;
        let prepared: Vec<&Description<'_>> = prepared.iter().collect();
        let splits: Vec<Split> = (0..self.repeats)
            .flat_map(|repeat| targets.splits(self.folds, self.seed, repeat))
            .collect();
        let stage = self.observer.stage("cross-validating", splits.len());
        stage.advance(0)?;
        let mut outcomes = Vec::with_capacity(splits.len());
        let side_by_side = (TABLE_BUDGET / graphs.len().pow(2)).max(1);
        for wave in splits.chunks(side_by_side) {
            outcomes.extend(parallel::try_map(wave.len(), |index| {
                let outcome = run_fold(trainer, graphs, &prepared, &targets, &wave[index])?;
                stage.advance(1)?;
                Ok::<_, Error>(outcome)
            })?);
        }
        Ok(Evaluation::from_folds(targets.classes.names, &outcomes, self.folds))
    }

    fn targets(&self, graphs: usize, classes: Categories) -> Result<Targets, Error> {
        let invalid = |name, value: usize, expected| Error::InvalidParameter {
            name,
            value: value.to_string(),
            expected,
        };
        let folds = self.folds;
        if folds < 2 {
            return Err(invalid("folds", folds, "at least 2"));
        }
        if !(1..=MAX_REPEATS).contains(&self.repeats) {
            return Err(invalid("repeats", self.repeats, "from 1 to 1000"));
        }
        classes.check_classes(graphs)?;
        if let Some((class, graphs)) =
            classes.names.iter().zip(classes.counts()).find(|class| class.1 < folds)
        {
            return Err(Error::SmallClass { class: class.clone(), graphs, folds });
        }
        let groups = self.groups.as_ref().map(Categories::new);
        if let Some(groups) = &groups {
            groups.check_length("groups", graphs)?;
            if groups.names.len() < folds {
                return Err(Error::TooFewGroups { groups: groups.names.len(), folds });
            }
        }
        Ok(Targets { classes, groups })
    }
}

fn run_fold(
    trainer: &Trainer,
    graphs: &[&Graph],
    prepared: &[&Description<'_>],
    targets: &Targets,
    split: &Split,
) -> Result<Outcome, Error> {
    let prepared =
        |indices: &[usize]| if prepared.is_empty() { Vec::new() } else { pick(prepared, indices) };
    let (train, test) = (pick(graphs, &split.train), pick(graphs, &split.test));
    let known = targets.select(&split.train);
    let classifier = trainer.fit_prepared(&train, &prepared(&split.train), &known);
    let classifier = classifier.map_err(|error| renumbered(error, &split.train))?;
    let predicted = classifier.predict_prepared(&test, &prepared(&split.test));
    let outcome = Outcome {
        truth: pick(&targets.classes.codes, &split.test),
        predicted: predicted.map_err(|error| renumbered(error, &split.test))?,
        baseline: baseline::predict(&train, &known, &test, &trainer.settings)?,
    };
    Ok(outcome.recoded(&known.classes.names, &targets.classes.names))
}

/// Makes an error name its graph by the caller's numbering, not by its place among `indices`.
fn renumbered(mut error: Error, indices: &[usize]) -> Error {
    use graphent_core::Error::InGraph;
    use graphent_prototype::Error::{Graph, TooManyNodes};
    if let Error::Graph(InGraph { index, .. })
    | Error::Prototype(Graph(InGraph { index, .. }) | TooManyNodes { index, .. }) = &mut error
    {
        *index = indices[*index];
    }
    error
}
