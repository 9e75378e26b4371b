use graphent_core::Observer;
use graphent_core::internal::memory::DEFAULT_DENSE_LIMIT;
use graphent_embedding::{Embedder, Features};
use graphent_prototype::Learner;

use crate::vectors::Settings;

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub(crate) enum Method {
    Embedding(Embedder),
    Prototypes(Learner),
}

/// A way to predict: [automatically](Self::auto), by an embedding, or by one prototype per class.
///
/// ```
/// use graphent_embedding::{Embedder, Features};
/// use graphent_learn::{ClassifierKind, Trainer};
/// use graphent_prototype::Learner;
///
/// let best = Trainer::auto().node_labels(true).balanced(true);
/// let paper = Trainer::embedding(Embedder::new().features(Features::Full));
/// let nearest = paper.classifier(ClassifierKind::Knn);
/// let shapes = Trainer::prototypes(Learner::new().components(3));
/// ```
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Trainer {
    pub(crate) method: Method,
    pub(crate) settings: Settings,
    pub(crate) kind_was_set: bool,
    pub(crate) balanced: bool,
    pub(crate) groups: Option<Vec<String>>,
    pub(crate) dense_limit: usize,
}

impl Default for Trainer {
    fn default() -> Self {
        Self::embedding(Embedder::new())
    }
}

impl Trainer {
    /// A support vector machine on the multi-scale embedding of structure.
    ///
    /// It gives way to [`auto`](Self::auto) for what it cannot do: molecules, edge labels, aligned
    /// graphs, balanced classes, numbers, and more than 20,000 training graphs.
    pub fn new() -> Self {
        Self::default()
    }

    /// The best method of this version: kernel ridge regression on [`Features::Auto`], which tunes
    /// itself by leave-one-out on the training graphs. A later version may have a better one, but a
    /// saved model keeps its answers.
    ///
    /// Up to 5,000 graphs are fitted exactly. Beyond that the model keeps 4,096 of them as
    /// landmarks, time is linear in the graphs, and memory is constant.
    pub fn auto() -> Self {
        Self::embedding(Embedder::new().features(Features::Auto))
    }

    /// Learns from what `embedder` gives. With [`Features::Auto`] and no choice of
    /// [`classifier`](Self::classifier), this is [`auto`](Self::auto).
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
            balanced: false,
            groups: None,
            dense_limit: DEFAULT_DENSE_LIMIT,
        }
    }

    fn with_data(
        self,
        used: bool,
        of_embedder: fn(Embedder, bool) -> Embedder,
        of_learner: fn(Learner, bool) -> Learner,
    ) -> Self {
        let method = match self.method {
            Method::Embedding(embedder) => Method::Embedding(of_embedder(embedder, used)),
            Method::Prototypes(learner) => Method::Prototypes(of_learner(learner, used)),
        };
        Self { method, ..self }
    }

    /// Uses node labels.
    #[must_use]
    pub fn node_labels(self, used: bool) -> Self {
        self.with_data(used, Embedder::node_labels, Learner::node_labels)
    }

    /// Uses node attributes.
    #[must_use]
    pub fn node_attributes(self, used: bool) -> Self {
        self.with_data(used, Embedder::node_attributes, Learner::node_attributes)
    }

    /// Uses edge labels.
    #[must_use]
    pub fn edge_labels(self, used: bool) -> Self {
        self.with_data(used, Embedder::edge_labels, Learner::edge_labels)
    }

    /// Takes a node's name to mean the same node in every graph.
    #[must_use]
    pub fn aligned(self, used: bool) -> Self {
        self.with_data(used, Embedder::aligned, Learner::aligned)
    }

    /// Weights the classes equally, so that a rare one is found as often as a common one.
    /// Probabilities are then those of a collection in which all classes are equally common.
    #[must_use]
    pub fn balanced(self, balanced: bool) -> Self {
        Self { balanced, ..self }
    }

    /// Gives each training graph a group, such as its study, which tuning and calibration hold out
    /// whole. A [`CrossValidation`](crate::CrossValidation) uses its own groups instead.
    #[must_use]
    pub fn groups(self, groups: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { groups: Some(groups.into_iter().map(|group| group.to_string()).collect()), ..self }
    }

    /// Chooses the classifier of an embedding.
    #[must_use]
    pub fn classifier(self, kind: ClassifierKind) -> Self {
        Self { settings: Settings { kind, ..self.settings }, kind_was_set: true, ..self }
    }

    /// Seeds the inner folds of a support vector machine. A [`Learner`] has its own seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { settings: Settings { seed, ..self.settings }, ..self }
    }

    /// Limits the side of a table of distances; the default is 20,000. A support vector machine and
    /// nearest neighbours refuse more graphs, and [`auto`](Self::auto) keeps no more landmarks.
    #[must_use]
    pub fn dense_limit(self, side: usize) -> Self {
        Self { dense_limit: side, ..self }
    }

    /// Reports tuning and training. The embedder or learner has its own observer.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { settings: Settings { observer, ..self.settings }, ..self }
    }

    /// The embedder, unless this trains prototypes. The `serde` feature gives every option.
    pub fn get_embedder(&self) -> Option<&Embedder> {
        match &self.method {
            Method::Embedding(embedder) => Some(embedder),
            Method::Prototypes(_) => None,
        }
    }

    /// The learner, if this trains prototypes.
    pub fn get_learner(&self) -> Option<&Learner> {
        match &self.method {
            Method::Embedding(_) => None,
            Method::Prototypes(learner) => Some(learner),
        }
    }

    /// The classifier that was chosen, if one was.
    pub fn get_classifier(&self) -> Option<ClassifierKind> {
        self.kind_was_set.then_some(self.settings.kind)
    }

    /// Whether the classes are weighted equally.
    pub fn get_balanced(&self) -> bool {
        self.balanced
    }
}
