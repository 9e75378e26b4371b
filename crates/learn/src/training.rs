//! From a trainer's options and its graphs to a model.

use graphent_core::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use graphent_core::internal::{DataUse, borrow_graphs};
use graphent_core::{Collection, Graph, Record, Schema};
use graphent_embedding::{Description, Embedder, Features};
use graphent_prototype::Learner;

use crate::calibration::{Aim, Calibration};
use crate::categories::Categories;
use crate::classifier::{Fitted, Rule};
use crate::examples::Examples;
use crate::folds::Targets;
use crate::provenance::Provenance;
use crate::regressor::{checked_values, margin};
use crate::ridge::{self, HeldOut, Problem, Response};
use crate::trainer::Method;
use crate::vectors::{MAX_CLASSES, VectorModel};
use crate::verdict::Verdict;
use crate::{Classifier, Error, Regressor, Trainer, Warning};

/// The learner that a trainer's options come to for some graphs.
pub(crate) enum Route<'a> {
    Ridge(ridge::Method),
    Vectors(&'a Embedder),
    Prototypes(&'a Learner),
}

/// What needs no fitting, and so is done once for all folds.
pub(crate) struct Prepared<'a> {
    graphs: &'a [&'a Graph],
    described: Vec<Description<'a>>,
    schema: Schema,
}

impl Prepared<'_> {
    pub(crate) fn examples(&self) -> Examples<'_> {
        Examples::new(self.graphs, &self.described, &self.schema)
    }
}

impl ridge::Method {
    pub(crate) fn prepare<'a>(&self, graphs: &'a [&'a Graph]) -> Result<Prepared<'a>, Error> {
        let schema = self.embedder.schema_for(graphs)?;
        let described = match graphs.len() <= ridge::MAX_EXACT {
            true => self.embedder.describe(graphs.iter().copied())?,
            false => Vec::new(),
        };
        Ok(Prepared { graphs, described, schema })
    }
}

impl Trainer {
    /// Trains on `graphs` and one class for each. Numbers and other displayable classes become
    /// their text. A support vector machine and nearest neighbours take time and memory quadratic
    /// in the number of graphs.
    ///
    /// # Errors
    /// There is not one class per graph, there are fewer than two classes, a limit is passed, or
    /// the embedder or learner fails.
    pub fn fit<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
        classes: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Classifier, Error> {
        let graphs = borrow_graphs(graphs);
        let targets = self.targets(graphs.len(), Categories::new(classes))?;
        Ok(self.fit_graphs(&graphs, &targets)?.0)
    }

    /// Trains [`auto`](Self::auto) on `graphs` and one number for each.
    ///
    /// # Errors
    /// There is not one finite value per graph, another method was chosen, or the embedder fails.
    pub fn fit_values<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
        values: impl IntoIterator<Item = f64>,
    ) -> Result<Regressor, Error> {
        let graphs = borrow_graphs(graphs);
        Ok(self.fit_regressor(&graphs, &checked_values("values", values, graphs.len())?)?.0)
    }

    /// [`fit`](Self::fit) on the records that have a class. It takes their groups, if each has one,
    /// and their [names](Classifier::with_names).
    ///
    /// # Errors
    /// As for [`fit`](Self::fit).
    pub fn fit_collection(&self, collection: &Collection) -> Result<Classifier, Error> {
        let records: Vec<&Record> =
            collection.iter().filter(|each| each.class().is_some()).collect();
        let classifier =
            self.grouped_as(&records).fit(&records, records.iter().filter_map(|each| each.class()));
        classifier?.with_names(records.iter().map(|each| each.name()))
    }

    /// [`fit_collection`](Self::fit_collection), on the records that have a value.
    ///
    /// # Errors
    /// As for [`fit_values`](Self::fit_values).
    pub fn fit_collection_values(&self, collection: &Collection) -> Result<Regressor, Error> {
        let records: Vec<&Record> =
            collection.iter().filter(|each| each.value().is_some()).collect();
        let regressor = self
            .grouped_as(&records)
            .fit_values(&records, records.iter().filter_map(|each| each.value()));
        regressor?.with_names(records.iter().map(|each| each.name()))
    }

    fn grouped_as(&self, records: &[&Record]) -> Self {
        let groups =
            records.iter().map(|record| record.group().map(str::to_owned)).collect::<Option<_>>();
        Self { groups: self.groups.clone().or(groups), ..self.clone() }
    }

    pub(crate) fn own_groups(&self, graphs: usize) -> Result<Option<Categories>, Error> {
        let groups = self.groups.as_ref().map(Categories::new);
        groups.iter().try_for_each(|groups| groups.check_length("groups", graphs)).map(|()| groups)
    }

    pub(crate) fn targets(&self, graphs: usize, classes: Categories) -> Result<Targets, Error> {
        classes.check_classes(graphs)?;
        Ok(Targets { classes, groups: self.own_groups(graphs)? })
    }

    /// Also gives the identities of the graphs.
    pub(crate) fn fit_graphs(
        &self,
        graphs: &[&Graph],
        targets: &Targets,
    ) -> Result<(Classifier, Vec<u64>), Error> {
        let route = self.route(graphs, targets)?;
        let prepared = self.prepare(&route, graphs)?;
        let examples = prepared.examples();
        let mut warnings = Warning::of_categories(&targets.classes, None);
        warnings.extend(Warning::of_imbalance(&targets.classes).filter(|_| !self.balanced));
        warnings.extend(Warning::of_copies(examples.copies(None)[0], graphs.len()));
        let (mut fitted, origins) = self.fit_examples(&route, &examples, targets)?;
        fitted.provenance = Some(Provenance::new(graphs, fitted.rule.schema(), origins));
        Ok((Classifier::new(fitted, warnings), examples.identities))
    }

    /// Also gives the identities of the graphs.
    pub(crate) fn fit_regressor(
        &self,
        graphs: &[&Graph],
        values: &[f64],
    ) -> Result<(Regressor, Vec<u64>), Error> {
        let (method, groups) = (self.regression()?, self.own_groups(graphs.len())?);
        let prepared = method.prepare(graphs)?;
        let problem = Problem {
            examples: prepared.examples(),
            response: Response::Values(values.to_vec()),
            groups: groups.map(|groups| groups.codes),
        };
        let fit = method.fit(&problem)?;
        let warnings =
            Vec::from_iter(Warning::of_copies(problem.examples.copies(None)[0], graphs.len()));
        let margin = margin(&fit.held_out, values, values.iter().copied());
        let provenance = Provenance::new(graphs, fit.model.schema(), fit.origins);
        Ok((Regressor::new(fit.model, margin, provenance, warnings), problem.examples.identities))
    }

    pub(crate) fn check_table(&self, graphs: usize) -> Result<(), Error> {
        Ok(memory::check_dense(graphs, graphs, self.dense_limit)?)
    }

    fn ridge(&self, embedder: &Embedder) -> ridge::Method {
        ridge::Method {
            embedder: embedder.clone().features(Features::Auto),
            dense_limit: self.dense_limit,
            observer: self.settings.observer.clone(),
        }
    }

    pub(crate) fn regression(&self) -> Result<ridge::Method, Error> {
        let what = match self.get_embedder() {
            None => "prototypes",
            Some(_) if self.kind_was_set => "a choice of classifier",
            Some(_) if self.balanced => "balanced classes",
            Some(embedder)
                if embedder.get_features().is_some_and(|chosen| chosen != Features::Auto) =>
            {
                "a method other than auto"
            }
            Some(embedder) => return Ok(self.ridge(embedder)),
        };
        Err(Error::Unsupported { what, with: "numbers to predict" })
    }

    pub(crate) fn route(&self, graphs: &[&Graph], targets: &Targets) -> Result<Route<'_>, Error> {
        let unsupported = |what| Err(Error::Unsupported { what, with: "prototypes" });
        let embedder = match &self.method {
            Method::Prototypes(_) if self.kind_was_set => {
                return unsupported("a choice of classifier");
            }
            Method::Prototypes(_) if self.balanced => return unsupported("balanced classes"),
            Method::Prototypes(learner) => return Ok(Route::Prototypes(learner)),
            Method::Embedding(embedder) => embedder,
        };
        let is_beyond_svm =
            self.balanced || graphs.len() > self.dense_limit.max(DEFAULT_DENSE_LIMIT);
        let is_auto = embedder.features_for(graphs) == Features::Auto
            || (embedder.get_features().is_none() && is_beyond_svm);
        match targets.classes.names.len() {
            _ if self.kind_was_set || !is_auto => Ok(Route::Vectors(embedder)),
            classes if classes > MAX_CLASSES => {
                Err(Error::TooManyClasses { classes, limit: MAX_CLASSES })
            }
            _ => Ok(Route::Ridge(self.ridge(embedder))),
        }
    }

    pub(crate) fn prepare<'a>(
        &self,
        route: &Route<'_>,
        graphs: &'a [&'a Graph],
    ) -> Result<Prepared<'a>, Error> {
        match route {
            Route::Ridge(method) => method.prepare(graphs),
            Route::Vectors(embedder) => {
                self.check_table(graphs.len())?;
                let described = embedder.describe(graphs.iter().copied())?;
                Ok(Prepared { graphs, described, schema: embedder.schema_for(graphs)? })
            }
            Route::Prototypes(learner) => {
                let molecules = graphs.iter().all(|graph| graph.is_molecule());
                let uses = DataUse {
                    labels: molecules || learner.get_node_labels(),
                    attributes: learner.get_node_attributes(),
                    edge_labels: molecules || learner.get_edge_labels(),
                    aligned: learner.get_aligned(),
                    ..DataUse::default()
                };
                let schema = Schema::of(graphs, uses).map_err(graphent_prototype::Error::from)?;
                Ok(Prepared { graphs, described: Vec::new(), schema })
            }
        }
    }

    pub(crate) fn problem<'a>(&self, examples: &Examples<'a>, targets: &Targets) -> Problem<'a> {
        let (codes, count) = (targets.classes.codes.clone(), targets.classes.names.len());
        Problem {
            examples: examples.clone(),
            response: Response::Classes { codes, count, balanced: self.balanced },
            groups: targets.group_codes().map(<[usize]>::to_vec),
        }
    }

    pub(crate) fn calibrate_ridge(&self, held_out: &HeldOut, targets: &Targets) -> Calibration {
        let classes = &targets.classes;
        let judged = held_out
            .iter()
            .map(|(graph, outputs)| (classes.codes[*graph], Verdict::of_outputs(outputs).scores));
        let aim = if self.balanced { Aim::BalancedAccuracy } else { Aim::Accuracy };
        Calibration::fit(
            &judged.collect::<Vec<_>>(),
            classes.names.len(),
            aim,
            targets.group_codes(),
        )
    }

    /// The model, and the positions of the graphs that it keeps.
    pub(crate) fn fit_examples(
        &self,
        route: &Route<'_>,
        examples: &Examples<'_>,
        targets: &Targets,
    ) -> Result<(Fitted, Vec<usize>), Error> {
        let classes = &targets.classes;
        let (rule, calibration, origins) = match route {
            Route::Prototypes(learner) => {
                let prototypes =
                    learner.fit_classes(examples.graphs.iter().copied(), &classes.codes)?;
                (Rule::Prototypes(prototypes), None, Vec::new())
            }
            Route::Vectors(embedder) => {
                let (embedding, rows) =
                    embedder.fit_described(examples.described.iter().copied())?;
                let fit = VectorModel::fit_rows(&rows, targets, &self.settings)?;
                let aim = if self.balanced { Aim::BalancedAccuracy } else { Aim::KeepClass };
                let calibration = Calibration::fit(
                    &fit.held_out,
                    classes.names.len(),
                    aim,
                    targets.group_codes(),
                );
                (
                    Rule::Vectors { embedding: Box::new(embedding), model: fit.model },
                    Some(calibration),
                    fit.origins,
                )
            }
            Route::Ridge(method) => {
                let fit = method.fit(&self.problem(examples, targets))?;
                (
                    Rule::Ridge(Box::new(fit.model)),
                    Some(self.calibrate_ridge(&fit.held_out, targets)),
                    fit.origins,
                )
            }
        };
        Ok((
            Fitted { classes: classes.names.clone(), rule, calibration, provenance: None },
            origins,
        ))
    }
}
