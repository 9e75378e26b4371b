use std::path::Path;

use graphent_model::{self as model, Model};

use crate::Error;

/// The functions of [`graphent_model`] as methods, for models with built-in descriptors.
pub trait ModelFile: Model {
    /// As [`model::save`].
    fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        Ok(model::save(self, path)?)
    }

    /// As [`model::load`].
    fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(model::load(path, &[])?)
    }

    /// As [`model::to_json`].
    fn to_json(&self) -> Result<String, Error> {
        Ok(model::to_json(self)?)
    }

    /// As [`model::from_json`].
    fn from_json(text: &str) -> Result<Self, Error> {
        Ok(model::from_json(text, &[])?)
    }
}

impl<M: Model> ModelFile for M {}

impl From<model::Error> for Error {
    fn from(error: model::Error) -> Self {
        use model::Error::*;
        match error {
            Descriptor(cause) => Self::Embedding(cause),
            Io(cause) => Self::Io(cause),
            NotAModel { reason } => Self::NotAModel { reason },
            UnknownVersion { found, latest } => Self::UnknownVersion { found, latest },
            WrongKind { expected, found } => Self::WrongKind { expected, found },
            Checksum => Self::Checksum,
            InvalidModel { reason } => Self::InvalidModel { reason },
            InFile { path, cause } => Self::InFile { path, cause: Box::new((*cause).into()) },
            other => Self::InvalidModel { reason: other.to_string() },
        }
    }
}
