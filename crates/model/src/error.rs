use std::path::PathBuf;

/// Why a model could not be saved or loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// The model names a descriptor that was not given.
    #[error(transparent)]
    Descriptor(#[from] graphent_embedding::Error),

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
