use std::path::PathBuf;

/// Why a classifier could not be trained, measured, saved or loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// A graph lacks data, a matrix is over the dense limit, or an observer asked to stop.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),

    /// The graphs could not be embedded.
    #[error(transparent)]
    Embedding(#[from] graphent_embedding::Error),

    /// Prototypes could not be learned or matched.
    #[error(transparent)]
    Prototype(#[from] graphent_prototype::Error),

    /// An option is outside its range.
    #[error("{name} is {value}, but must be {expected}")]
    InvalidParameter { name: &'static str, value: String, expected: &'static str },

    /// Two options do not go together.
    #[error("{what} cannot be used with {with}")]
    Unsupported { what: &'static str, with: &'static str },

    /// Classes or groups are not given one per graph.
    #[error("{found} {what} were given for {graphs} graphs")]
    WrongLength { what: &'static str, found: usize, graphs: usize },

    /// A number to predict is not finite, or too large to square.
    #[error("the value of graph {index} is {value:e}, but must be finite and within ±1e100")]
    InvalidValue { index: usize, value: f64 },

    /// There is nothing to tell apart.
    #[error("every graph has class {class:?}; classification needs at least two classes")]
    OneClass { class: String },

    /// A support vector machine has a machine for each pair of classes, and a ridge regression has
    /// coefficients for each class.
    #[error(
        "{classes} classes is over the limit of {limit}; use nearest neighbours, or predict numbers as values"
    )]
    TooManyClasses { classes: usize, limit: usize },

    /// All classes together have fewer graphs than there are folds.
    #[error("class {class:?} has {graphs} graphs, fewer than the {folds} folds")]
    SmallClass { class: String, graphs: usize, folds: usize },

    /// A fold would be empty.
    #[error("there are {groups} groups, fewer than the {folds} folds")]
    TooFewGroups { groups: usize, folds: usize },

    /// There are fewer graphs with values than folds.
    #[error("there are {graphs} graphs, fewer than the {folds} folds")]
    TooFewGraphs { graphs: usize, folds: usize },

    /// Probabilities were asked of a classifier that has only scores.
    #[error(
        "this classifier has no calibration, so it gives scores but no probabilities: it uses prototypes, or was saved in format version 1 (train it again)"
    )]
    NotCalibrated,

    /// A class was named that the classifier does not have.
    #[error("the classifier has no class {class:?}; it has {classes:?}")]
    UnknownClass { class: String, classes: Vec<String> },

    /// No ridge made the kernel matrix positive definite.
    #[error("the kernel matrix of the training graphs cannot be factored")]
    Singular,

    /// A model file could not be read or written.
    #[error(transparent)]
    Io(#[from] std::io::Error),

    /// The text is not a whole model file.
    #[error("not a graphent model, or a truncated one: {reason}")]
    NotAModel { reason: String },

    /// The file comes from a later version of graphent.
    #[error(
        "the model has format version {found}, but this graphent reads versions 1 to {latest}; upgrade it"
    )]
    UnknownVersion { found: u64, latest: u64 },

    /// The file holds another kind of model.
    #[error("the model's kind is {found:?}, but {expected:?} is needed")]
    WrongKind { expected: &'static str, found: String },

    /// The model differs from what was saved.
    #[error("the model was edited or damaged: its checksum does not match")]
    Checksum,

    /// The model contradicts itself.
    #[error("the model is invalid: {reason}")]
    InvalidModel { reason: String },

    /// The file at fault.
    #[error("{}: {cause}", path.display())]
    InFile { path: PathBuf, cause: Box<Error> },
}
