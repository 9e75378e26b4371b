//! A model that `train` saved.

use std::path::Path;

use anyhow::Result;
use graphent::learn::{self, Classifier, ModelFile, Regressor, Warning};
use graphent::model::Model;
use graphent::{Record, Schema};

#[allow(clippy::large_enum_variant, reason = "a run has one")]
pub enum Predictor {
    Classes(Classifier),
    Values(Regressor),
}

impl Predictor {
    pub fn load(path: &Path) -> Result<Self> {
        let is_regressor = |error: &learn::Error| matches!(graphent::innermost(error).downcast_ref(), Some(learn::Error::WrongKind { found, .. }) if found == Regressor::KIND);
        Ok(match Classifier::load(path) {
            Err(error) if is_regressor(&error) => Self::Values(Regressor::load(path)?),
            loaded => Self::Classes(loaded?),
        })
    }

    pub fn observer(self, observer: graphent::Observer) -> Self {
        match self {
            Self::Classes(model) => Self::Classes(model.observer(observer)),
            Self::Values(model) => Self::Values(model.observer(observer)),
        }
    }

    pub fn schema(&self) -> &Schema {
        match self {
            Self::Classes(model) => model.schema(),
            Self::Values(model) => model.schema(),
        }
    }

    pub fn warnings_for(&self, graphs: &[Record]) -> Vec<Warning> {
        match self {
            Self::Classes(model) => model.warnings_for(graphs),
            Self::Values(model) => model.warnings_for(graphs),
        }
    }
}
