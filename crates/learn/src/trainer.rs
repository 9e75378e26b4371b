use graphent_core::internal::borrow_graphs;
use graphent_core::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use graphent_core::{Graph, Observer};
use graphent_embedding::{Description, Embedder};
use graphent_prototype::Learner;

use crate::categories::Categories;
use crate::classifier::Rule;
use crate::folds::Targets;
use crate::vectors::{Settings, VectorModel};
use crate::{Classifier, Error};

/// How embedded graphs are classified. Parameters are chosen on the training graphs alone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ClassifierKind {
    /// One-against-one support vector machines, tuned by three inner folds; for up to 1,000 classes.
    ///
    /// Multi-scale rows use exp(−L1 distance). The paper's histograms are scaled to `[0, 1]` and
    /// use the Pearson VII kernel, 1 / (1 + (2‖x − y‖ √(2^(1/ω) − 1) / σ)²)^ω.
    #[default]
    Svm,
    /// The vote of the k nearest training graphs and any tied with them; k by leave-one-out.
    Knn,
}

graphent_core::named_enum!(ClassifierKind { Svm => "svm", Knn => "knn" });

#[derive(Debug, Clone)]
pub(crate) enum Method {
    Embedding(Embedder),
    Prototypes(Learner),
}

/// A way to classify graphs: by an embedding, or by one prototype per class.
///
/// ```
/// use graphent_embedding::{Embedder, Features};
/// use graphent_learn::{ClassifierKind, Trainer};
/// use graphent_prototype::Learner;
///
/// let molecules = Trainer::embedding(Embedder::new().node_labels(true));
/// let paper = Trainer::embedding(Embedder::new().features(Features::Full));
/// let nearest = paper.classifier(ClassifierKind::Knn);
/// let shapes = Trainer::prototypes(Learner::new().components(3));
/// ```
#[derive(Debug, Clone)]
pub struct Trainer {
    pub(crate) method: Method,
    pub(crate) settings: Settings,
    kind_was_set: bool,
    dense_limit: usize,
}

impl Default for Trainer {
    fn default() -> Self {
        Self::embedding(Embedder::new())
    }
}

impl Trainer {
    /// A support vector machine on the multi-scale embedding of structure.
    pub fn new() -> Self {
        Self::default()
    }

    /// Classifies the rows that `embedder` gives.
    pub fn embedding(embedder: Embedder) -> Self {
        Self::with_method(Method::Embedding(embedder))
    }

    /// Gives a graph the class whose prototype codes it most briefly.
    pub fn prototypes(learner: Learner) -> Self {
        Self::with_method(Method::Prototypes(learner))
    }

    fn with_method(method: Method) -> Self {
        Self {
            method,
            settings: Settings::default(),
            kind_was_set: false,
            dense_limit: DEFAULT_DENSE_LIMIT,
        }
    }

    /// Uses node labels.
    #[must_use]
    pub fn node_labels(self, labels: bool) -> Self {
        let method = match self.method {
            Method::Embedding(embedder) => Method::Embedding(embedder.node_labels(labels)),
            Method::Prototypes(learner) => Method::Prototypes(learner.node_labels(labels)),
        };
        Self { method, ..self }
    }

    /// Chooses the classifier of an embedding.
    #[must_use]
    pub fn classifier(self, kind: ClassifierKind) -> Self {
        Self { settings: Settings { kind, ..self.settings }, kind_was_set: true, ..self }
    }

    /// Seeds the inner folds. A [`Learner`] has its own seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { settings: Settings { seed, ..self.settings }, ..self }
    }

    /// Refuses more training graphs than this where all their distances are held in memory, which
    /// prototypes do not. The default is 20,000.
    #[must_use]
    pub fn dense_limit(self, side: usize) -> Self {
        Self { dense_limit: side, ..self }
    }

    /// Reports the tuning of a support vector machine. The embedder or learner has its own observer.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { settings: Settings { observer, ..self.settings }, ..self }
    }

    /// Trains on `graphs` and one class for each. Numbers and other displayable classes become
    /// their text. With an embedding, time and memory are quadratic in the number of graphs.
    ///
    /// # Errors
    /// There is not one class per graph, there are fewer than two classes, a limit is passed, or
    /// the embedder or learner fails.
    pub fn fit<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
        classes: impl IntoIterator<Item = impl ToString>,
    ) -> Result<Classifier, Error> {
        self.fit_graphs(
            &borrow_graphs(graphs),
            &Targets { classes: Categories::new(classes), groups: None },
        )
    }

    pub(crate) fn fit_graphs(
        &self,
        graphs: &[&Graph],
        targets: &Targets,
    ) -> Result<Classifier, Error> {
        targets.classes.check_classes(graphs.len())?;
        let prepared = self.prepare(graphs)?;
        self.fit_prepared(graphs, &prepared.iter().collect::<Vec<_>>(), targets)
    }

    pub(crate) fn check_table(&self, graphs: usize) -> Result<(), Error> {
        Ok(memory::check_dense(graphs, graphs, self.dense_limit)?)
    }

    /// Does what needs no fitting, once for all folds. Prototypes have nothing to prepare.
    pub(crate) fn prepare<'a>(&self, graphs: &[&'a Graph]) -> Result<Vec<Description<'a>>, Error> {
        match &self.method {
            Method::Embedding(embedder) => {
                self.check_table(graphs.len())?;
                Ok(embedder.describe(graphs.iter().copied())?)
            }
            Method::Prototypes(_) if self.kind_was_set => {
                Err(Error::Unsupported { what: "a choice of classifier", with: "prototypes" })
            }
            Method::Prototypes(_) => Ok(Vec::new()),
        }
    }

    pub(crate) fn fit_prepared(
        &self,
        graphs: &[&Graph],
        prepared: &[&Description<'_>],
        targets: &Targets,
    ) -> Result<Classifier, Error> {
        let rule = match &self.method {
            Method::Prototypes(learner) => Rule::Prototypes(
                learner.fit_classes(graphs.iter().copied(), &targets.classes.codes)?,
            ),
            Method::Embedding(embedder) => {
                let (embedding, rows) = embedder.fit_described(prepared.iter().copied())?;
                let model = VectorModel::fit_rows(&rows, targets, &self.settings)?;
                Rule::Vectors { embedding: Box::new(embedding), model }
            }
        };
        Ok(Classifier::new(targets.classes.names.clone(), rule))
    }
}
