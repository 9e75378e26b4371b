//! What all fitted models share: the model file, and what they need of a graph.

use std::path::PathBuf;
use std::sync::Arc;

use graphent::{Schema, model};
use pyo3::prelude::*;

use crate::embedding::Embedding;
use crate::learn::{Classifier, Regressor};
use crate::unsupervised::{AnomalyModel, Prototype};
use crate::work::run;

/// [`model::Model`], as an object.
trait Saved: Send + Sync {
    fn to_json(&self) -> Result<String, model::Error>;
    fn save(&self, path: PathBuf) -> Result<(), model::Error>;
}

impl<M: model::Model + Send + Sync> Saved for M {
    fn to_json(&self) -> Result<String, model::Error> {
        model::to_json(self)
    }

    fn save(&self, path: PathBuf) -> Result<(), model::Error> {
        model::save(self, path)
    }
}

#[pyclass(frozen, subclass, module = "graphent._native")]
pub struct Model {
    saved: Arc<dyn Saved>,
    schema: Schema,
}

impl Model {
    pub fn new(saved: Arc<impl model::Model + Send + Sync + 'static>, schema: &Schema) -> Self {
        Self { saved, schema: schema.clone() }
    }
}

#[pymethods]
impl Model {
    fn schema_json(&self) -> String {
        serde_json::to_string(&self.schema).expect("a schema holds flags and text")
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> PyResult<()> {
        let saved = self.saved.clone();
        run(py, move || Ok(saved.save(path)?))
    }

    /// A pickle holds the model file, so later versions open it too.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let saved = self.saved.clone();
        let text = run(py, move || Ok(saved.to_json()?))?;
        Ok((py.import("graphent._native")?.getattr("load")?, (text,)))
    }
}

/// Declares the subclass of [`Model`] that holds one kind of model.
macro_rules! model_class {
    ($class:ident($fitted:ty)) => {
        #[pyclass(frozen, extends = $crate::model::Model, module = "graphent._native")]
        pub struct $class(std::sync::Arc<$fitted>);

        impl $class {
            pub fn wrap(py: Python<'_>, fitted: $fitted) -> PyResult<Py<PyAny>> {
                let fitted = std::sync::Arc::new(fitted.observer($crate::work::observer()));
                let base = $crate::model::Model::new(fitted.clone(), fitted.schema());
                Ok(Py::new(py, PyClassInitializer::from(base).add_subclass(Self(fitted)))?
                    .into_any())
            }
        }
    };
}
pub(crate) use model_class;

/// The model in the text of a model file, whatever its kind.
#[pyfunction]
pub fn load(py: Python<'_>, text: String) -> PyResult<Py<PyAny>> {
    use model::Model as _;

    #[derive(serde::Deserialize)]
    struct Header {
        kind: String,
    }

    fn parse<M: model::Model + Send + 'static>(py: Python<'_>, text: String) -> PyResult<M> {
        run(py, move || Ok(model::from_json(&text, &[])?))
    }

    let header = py.detach(|| serde_json::from_str::<Header>(&text));
    match header.map(|header| header.kind).as_deref() {
        Ok(graphent::learn::Classifier::KIND) => Classifier::wrap(py, parse(py, text)?),
        Ok(graphent::learn::Regressor::KIND) => Regressor::wrap(py, parse(py, text)?),
        Ok(graphent::explore::AnomalyModel::KIND) => AnomalyModel::wrap(py, parse(py, text)?),
        Ok(graphent::prototype::Prototype::KIND) => Prototype::wrap(py, parse(py, text)?),
        // This also says what is wrong with any other text.
        _ => Embedding::wrap(py, parse(py, text)?),
    }
}
