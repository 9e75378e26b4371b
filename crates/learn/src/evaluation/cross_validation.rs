use graphent_core::internal::{borrow_graphs, parallel};
use graphent_core::{Graph, Observer, Stage};

use super::Caveats;
use super::classes::{Outcome, positions};
use super::values::Answer;
use crate::categories::Categories;
use crate::examples::Examples;
use crate::folds::{Split, Targets, in_waves, pick};
use crate::regressor::{checked_values, margin};
use crate::ridge::{self, Fold, Problem, Response};
use crate::training::Route;
use crate::verdict::Verdict;
use crate::{Classifier, Error, Estimate, Evaluation, Trainer, ValueEvaluation, Warning, baseline};

const MAX_REPEATS: usize = 1000;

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
    /// An option is out of range, there is one class, there are fewer graphs than folds, or the
    /// groups are too few or not one per graph.
    pub fn assignments(
        &self,
        classes: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Vec<Vec<usize>>, Error> {
        let classes = Categories::new(classes);
        let targets = self.class_targets(classes.codes.len(), classes)?;
        Ok((0..self.repeats).map(|repeat| targets.assign(self.folds, self.seed, repeat)).collect())
    }

    /// Trains and tests `trainer` on every fold. A class with fewer graphs than folds gets a
    /// [warning](Evaluation::warnings).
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
        let targets = self.class_targets(graphs.len(), classes)?;
        let (route, classes) = (trainer.route(graphs, &targets)?, &targets.classes);
        let prepared = trainer.prepare(&route, graphs)?;
        let (examples, repeats) = (prepared.examples(), self.splits(&targets));
        let (splits, stage) = (repeats.concat(), self.stage(&repeats)?);
        let verdicts: Vec<Vec<Verdict>> = match &route {
            Route::Ridge(method) => {
                let judge = |fold: Fold| {
                    let calibration = trainer.calibrate_ridge(&fold.held_out, &targets);
                    fold.test
                        .iter()
                        .map(|outputs| calibration.complete(Verdict::of_outputs(outputs)))
                        .collect()
                };
                run_ridge(
                    method,
                    &trainer.problem(&examples, &targets),
                    &repeats,
                    &stage,
                    |fold, _| judge(fold),
                )?
            }
            _ => in_waves(&splits, graphs.len(), &stage, |split| {
                run_fold(trainer, &route, &examples, &targets, split)
            })?,
        };
        let outcomes = parallel::map_owned(verdicts, |fold, verdicts| {
            let (Split { train, test }, known) =
                (&splits[fold], targets.select(&splits[fold].train));
            let baseline = baseline::classes(&pick(graphs, train), &known, &pick(graphs, test));
            let baseline = pick(&positions(&known.classes.names, &classes.names), &baseline);
            Outcome { truth: pick(&classes.codes, test), verdicts, baseline }
        });
        let mut warnings = Warning::of_categories(classes, Some(self.folds));
        warnings.extend(Warning::of_imbalance(classes).filter(|_| !trainer.balanced));
        let caveats = caveats(&examples, &targets, warnings);
        Ok(Evaluation::new(targets.classes.names, &outcomes, Some(self.folds), caveats))
    }

    /// [`evaluate`](Self::evaluate), for numbers. The folds are random, not stratified.
    ///
    /// # Errors
    /// Those of [`assignments`](Self::assignments) and [`Trainer::fit_values`].
    pub fn evaluate_values<'a, G: AsRef<Graph> + 'a>(
        &self,
        trainer: &Trainer,
        graphs: impl IntoIterator<Item = &'a G>,
        values: impl IntoIterator<Item = f64>,
    ) -> Result<ValueEvaluation, Error> {
        let graphs = borrow_graphs(graphs);
        self.evaluate_numbers(trainer, &graphs, &checked_values("values", values, graphs.len())?)
    }

    fn evaluate_numbers(
        &self,
        trainer: &Trainer,
        graphs: &[&Graph],
        values: &[f64],
    ) -> Result<ValueEvaluation, Error> {
        let method = trainer.regression()?;
        let targets = self.targets(graphs.len(), Categories::new(values.iter().map(|_| "")))?;
        let (prepared, repeats) = (method.prepare(graphs)?, self.splits(&targets));
        let groups = targets.group_codes().map(<[usize]>::to_vec);
        let problem = Problem {
            examples: prepared.examples(),
            response: Response::Values(values.to_vec()),
            groups,
        };
        let answers = run_ridge(
            &method,
            &problem,
            &repeats,
            &self.stage(&repeats)?,
            |fold, Split { train, test }| {
                let (known, groups) =
                    (pick(values, train), targets.group_codes().map(|all| pick(all, train)));
                let margin = margin(&fold.held_out, values, known.iter().copied());
                let baseline = baseline::values(
                    &pick(graphs, train),
                    &known,
                    groups.as_deref(),
                    &pick(graphs, test),
                );
                Answer::all(
                    &pick(values, test),
                    fold.test.iter().map(|outputs| Estimate { value: outputs[0], margin }),
                    baseline,
                )
            },
        )?;
        Ok(ValueEvaluation::new(
            &answers,
            Some(self.folds),
            caveats(&problem.examples, &targets, Vec::new()),
        ))
    }

    fn splits(&self, targets: &Targets) -> Vec<Vec<Split>> {
        (0..self.repeats).map(|repeat| targets.splits(self.folds, self.seed, repeat)).collect()
    }

    fn stage(&self, repeats: &[Vec<Split>]) -> Result<Stage<'_>, Error> {
        let stage = self.observer.stage("cross-validating", repeats.iter().map(Vec::len).sum());
        Ok(stage.advance(0).map(|()| stage)?)
    }

    fn class_targets(&self, graphs: usize, classes: Categories) -> Result<Targets, Error> {
        self.check_options()?;
        classes.check_classes(graphs)?;
        if graphs < self.folds {
            let (class, graphs) = (classes.names[0].clone(), classes.counts()[0]);
            return Err(Error::SmallClass { class, graphs, folds: self.folds });
        }
        self.targets(graphs, classes)
    }

    fn check_options(&self) -> Result<(), Error> {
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
        Ok(())
    }

    fn targets(&self, graphs: usize, classes: Categories) -> Result<Targets, Error> {
        self.check_options()?;
        let folds = self.folds;
        if graphs < folds {
            return Err(Error::TooFewGraphs { graphs, folds });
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

fn caveats(examples: &Examples<'_>, targets: &Targets, mut warnings: Vec<Warning>) -> Caveats {
    let [duplicates, across_folds] = examples.copies(targets.group_codes());
    warnings.extend(Warning::of_copies(across_folds, examples.graphs.len()));
    Caveats { duplicates, warnings }
}

fn run_ridge<R: Send>(
    method: &ridge::Method,
    problem: &Problem<'_>,
    repeats: &[Vec<Split>],
    stage: &Stage<'_>,
    finish: impl Fn(Fold, &Split) -> R + Sync,
) -> Result<Vec<R>, Error> {
    let mut results = Vec::new();
    for splits in repeats {
        let folds = method.run_folds(problem, splits, stage)?;
        results.extend(parallel::map_owned(folds, |at, fold| finish(fold, &splits[at])));
    }
    Ok(results)
}

fn run_fold(
    trainer: &Trainer,
    route: &Route<'_>,
    examples: &Examples<'_>,
    targets: &Targets,
    Split { train, test }: &Split,
) -> Result<Vec<Verdict>, Error> {
    let (known, all) = (targets.select(train), &targets.classes.names);
    let fitted = trainer.fit_examples(route, &examples.select(train), &known);
    let classifier =
        Classifier::new(fitted.map_err(|error| renumbered(error, train))?.0, Vec::new());
    let verdicts = classifier
        .judge_examples(&examples.select(test))
        .map_err(|error| renumbered(error, test))?;
    let positions = positions(&known.classes.names, all);
    Ok(verdicts.into_iter().map(|verdict| verdict.widened(&positions, all.len())).collect())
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
