use graphent_core::internal::borrow_graphs;
use graphent_core::{Graph, Observer, Schema};
use graphent_embedding::{Embedding, Rows};
use graphent_prototype::PrototypeClassifier;
use nalgebra::DMatrix;

use crate::calibration::Calibration;
use crate::examples::Examples;
use crate::provenance::Provenance;
use crate::ridge::Ridge;
use crate::vectors::VectorModel;
use crate::verdict::{Verdict, highest};
use crate::{Error, Explanation, Prediction, Warning};

/// Graphs are predicted this many at a time, which bounds memory and paces the observer.
const BATCH: usize = 256;

/// A fitted [`Trainer`](crate::Trainer): it names the class of any graph, says how sure it is, and why.
///
/// ```
/// use graphent_core::UndirectedGraph;
/// use graphent_learn::Trainer;
///
/// let path = |n: u32| (1..n).map(|u| (u - 1, u));
/// let plain = |n: u32| UndirectedGraph::from_edges(n as usize, path(n));
/// let with_triangle = |n: u32| UndirectedGraph::from_edges(n as usize, path(n).chain([(0, 2)]));
/// let (mut graphs, mut classes) = (Vec::new(), Vec::new());
/// for n in 8..20 {
///     graphs.extend([plain(n)?, with_triangle(n)?]);
///     classes.extend(["plain", "triangle"]);
/// }
/// let classifier = Trainer::auto().fit(&graphs, &classes)?;
///
/// let new = with_triangle(21)?;
/// assert!(classifier.predictions([&new])?[0].probability("triangle") > Some(0.9));
/// let why = classifier.explain(&new)?;
/// assert!(why.contributions()[1] > why.contributions()[10]);
/// # Ok::<(), graphent_learn::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Classifier {
    fitted: Fitted,
    warnings: Vec<Warning>,
    observer: Observer,
}

/// All that is saved.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Fitted {
    pub(crate) classes: Vec<String>,
    pub(crate) rule: Rule,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub(crate) calibration: Option<Calibration>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub(crate) provenance: Option<Provenance>,
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase", deny_unknown_fields))]
pub(crate) enum Rule {
    Vectors { embedding: Box<Embedding>, model: VectorModel },
    Prototypes(PrototypeClassifier),
    Ridge(Box<Ridge>),
}

impl Rule {
    pub(crate) fn schema(&self) -> &Schema {
        match self {
            Self::Vectors { embedding, .. } => embedding.schema(),
            Self::Prototypes(prototypes) => prototypes.schema(),
            Self::Ridge(ridge) => ridge.schema(),
        }
    }
}

impl Classifier {
    pub(crate) fn new(fitted: Fitted, warnings: Vec<Warning>) -> Self {
        Self { fitted, warnings, observer: Observer::default() }
    }

    /// The classes: numbers first, by value, then names. A tie goes to the earlier class.
    pub fn classes(&self) -> &[String] {
        &self.fitted.classes
    }

    /// The direction and data that graphs must have.
    pub fn schema(&self) -> &Schema {
        self.fitted.rule.schema()
    }

    /// Whether it gives probabilities. Prototypes and models of format version 1 do not.
    pub fn is_calibrated(&self) -> bool {
        self.fitted.calibration.is_some()
    }

    /// Whether [`auto`](crate::Trainer::auto) made it, by choice or by default.
    pub fn is_auto(&self) -> bool {
        matches!(self.fitted.rule, Rule::Ridge(_))
    }

    /// What training noticed. They are not saved.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// What should lower trust in the answers for `graphs`: labels that training never saw.
    pub fn warnings_for<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Vec<Warning> {
        let known = self.fitted.provenance.as_ref();
        known.map_or(Vec::new(), |known| known.unseen_labels(&borrow_graphs(graphs)))
    }

    /// Names the training graphs, so that an [`Explanation`] can say which are similar.
    ///
    /// # Errors
    /// There is not one name per training graph.
    pub fn with_names(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        self.fitted.provenance.as_mut().map_or(Ok(()), |known| known.name(names)).map(|()| self)
    }

    /// Reports predicted graphs to `observer`. This setting is not saved.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        let rule = match self.fitted.rule {
            Rule::Prototypes(prototypes) => Rule::Prototypes(prototypes.observer(observer.clone())),
            other => other,
        };
        Self { fitted: Fitted { rule, ..self.fitted }, observer, ..self }
    }

    /// The class of each graph. It does not depend on the other graphs given.
    ///
    /// # Errors
    /// A graph does not meet the [`schema`](Self::schema), or is too large for prototypes.
    pub fn predict<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<&str>, Error> {
        Ok(self.predictions(graphs)?.iter().map(Prediction::class).collect())
    }

    /// The class of each graph, with its probabilities and scores.
    ///
    /// # Errors
    /// As for [`predict`](Self::predict).
    pub fn predictions<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<Prediction<'_>>, Error> {
        let verdicts = self.judge(&borrow_graphs(graphs), &self.observer)?;
        Ok(verdicts
            .into_iter()
            .map(|verdict| Prediction { classes: self.classes(), verdict })
            .collect())
    }

    /// One row per graph, and one column for each of the [`classes`](Self::classes).
    ///
    /// # Errors
    /// As for [`predict`](Self::predict); also if it is not [calibrated](Self::is_calibrated).
    pub fn probabilities<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<DMatrix<f64>, Error> {
        if !self.is_calibrated() {
            return Err(Error::NotCalibrated);
        }
        let rows = self.predictions(graphs)?;
        let values = rows.iter().filter_map(Prediction::probabilities).flatten().copied();
        Ok(DMatrix::from_row_iterator(rows.len(), self.classes().len(), values))
    }

    /// What each node adds to the odds of the predicted class, and the most similar training
    /// graphs. It costs one prediction per node.
    ///
    /// # Errors
    /// As for [`predict`](Self::predict).
    pub fn explain(&self, graph: &impl AsRef<Graph>) -> Result<Explanation, Error> {
        self.schema().check(graph.as_ref())?;
        let verdict = self.judge(&[graph.as_ref()], &Observer::default())?.remove(0);
        self.explain_class(graph, &self.classes()[verdict.class])
    }

    /// [`explain`](Self::explain), for any class.
    ///
    /// # Errors
    /// As for [`predict`](Self::predict); also if there is no such class.
    pub fn explain_class(
        &self,
        graph: &impl AsRef<Graph>,
        class: &str,
    ) -> Result<Explanation, Error> {
        let unknown =
            || Error::UnknownClass { class: class.to_owned(), classes: self.classes().to_vec() };
        let code = self.classes().iter().position(|name| name == class).ok_or_else(unknown)?;
        let (graph, Fitted { rule, calibration, provenance, .. }) = (graph.as_ref(), &self.fitted);
        self.schema().check(graph)?;
        let distances = match rule {
            Rule::Vectors { embedding, model } => {
                embedding.rows([graph])?.iter().flat_map(|row| model.distances(row)).collect()
            }
            Rule::Prototypes(_) => Vec::new(),
            Rule::Ridge(ridge) => ridge.distances(graph)?,
        };
        let log_odds = |Verdict { scores, .. }| {
            let mut others =
                calibration.as_ref().map_or_else(|| scores.clone(), |known| known.logits(&scores));
            let (own, largest) = (others.remove(code), others[highest(&others)]);
            own - largest - others.iter().map(|logit| (logit - largest).exp()).sum::<f64>().ln()
        };
        let similar = provenance.as_ref().map_or(Vec::new(), |known| known.similar(&distances));
        Explanation::new(graph, Some(class.to_owned()), similar, &self.observer, |graphs| {
            Ok(self.judge(graphs, &Observer::default())?.into_iter().map(log_odds).collect())
        })
    }

    pub(crate) fn judge(
        &self,
        graphs: &[&Graph],
        observer: &Observer,
    ) -> Result<Vec<Verdict>, Error> {
        self.schema().check_all(graphs)?;
        let mut verdicts = Vec::with_capacity(graphs.len());
        match &self.fitted.rule {
            Rule::Prototypes(prototypes) => {
                verdicts.extend(
                    prototypes.scores(graphs.iter().copied())?.into_iter().map(Verdict::of_scores),
                );
            }
            Rule::Ridge(ridge) => {
                verdicts.extend(
                    ridge.outputs(graphs, observer)?.iter().map(|each| Verdict::of_outputs(each)),
                );
            }
            Rule::Vectors { embedding, model } => {
                let stage = observer.stage("classifying graphs", graphs.len());
                for batch in graphs.chunks(BATCH) {
                    verdicts
                        .extend(self.judge_rows(model, &embedding.rows(batch.iter().copied())?));
                    stage.advance(batch.len())?;
                }
            }
        }
        Ok(self.calibrated(verdicts))
    }

    /// Like `judge`, for graphs that the trainer may have described.
    pub(crate) fn judge_examples(&self, examples: &Examples<'_>) -> Result<Vec<Verdict>, Error> {
        let Rule::Vectors { embedding, model } = &self.fitted.rule else {
            return self.judge(&examples.graphs, &Observer::default());
        };
        let rows = embedding.transform_described(examples.described.iter().copied())?;
        Ok(self.calibrated(self.judge_rows(model, &rows)))
    }

    fn judge_rows(&self, model: &VectorModel, rows: &Rows) -> Vec<Verdict> {
        model.judge(&rows.iter().collect::<Vec<_>>(), self.classes().len())
    }

    fn calibrated(&self, verdicts: Vec<Verdict>) -> Vec<Verdict> {
        match &self.fitted.calibration {
            Some(calibration) => {
                verdicts.into_iter().map(|verdict| calibration.complete(verdict)).collect()
            }
            None => verdicts,
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Classifier {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fitted.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Classifier {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fitted = Fitted::deserialize(deserializer)?;
        let classes = fitted.classes.len();
        let (agree, kept) = match &fitted.rule {
            Rule::Vectors { embedding, model } => {
                (model.is_valid(embedding.width(), classes), model.row_count())
            }
            Rule::Prototypes(prototypes) => (prototypes.prototypes().len() == classes, 0),
            Rule::Ridge(ridge) => (
                ridge.output_count() == crate::ridge::class_columns(classes).len(),
                ridge.landmark_count(),
            ),
        };
        let is_valid = fitted.calibration.iter().all(|each| each.is_valid(classes))
            && fitted.provenance.iter().all(|each| each.is_valid(kept));
        if classes < 2 || !agree || !is_valid {
            return Err(serde::de::Error::custom(
                "the classifier does not fit its classes or features",
            ));
        }
        Ok(Self::new(fitted, Vec::new()))
    }
}

#[cfg(feature = "serde")]
impl graphent_model::Model for Classifier {
    const KIND: &'static str = "classifier";

    fn resolve(
        mut self,
        known: &[graphent_embedding::Descriptor],
    ) -> Result<Self, graphent_embedding::Error> {
        match &mut self.fitted.rule {
            Rule::Vectors { embedding, .. } => {
                **embedding = embedding.clone().with_descriptors(known)?
            }
            Rule::Ridge(ridge) => ridge.resolve(known)?,
            Rule::Prototypes(_) => {}
        }
        Ok(self)
    }
}
