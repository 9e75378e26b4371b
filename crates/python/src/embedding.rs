//! Embeddings, and the summaries that they can be fitted from.

use std::sync::Arc;

use graphent::embedding::{self, Embedder};
use pyo3::prelude::*;

use crate::array::Table;
use crate::graph::Graph;
use crate::model::model_class;
use crate::options::{Options, configure_method};
use crate::work::{Failure, run};

pub fn embedder(options: &Options<'_>) -> PyResult<Embedder> {
    Ok(configure_method!(Embedder::new(), options;
        weighted: bool, quantiles: usize, max_bins: usize, dense_limit: usize;
        parsed features, scaling))
}

model_class!(Embedding(embedding::Embedding));

#[pymethods]
impl Embedding {
    #[staticmethod]
    fn fit(py: Python<'_>, graphs: Vec<Graph>, options: &Options<'_>) -> PyResult<Py<PyAny>> {
        let embedder = embedder(options)?;
        Self::wrap(py, run(py, move || Ok(embedder.fit(&graphs)?))?)
    }

    #[staticmethod]
    fn fit_transform(
        py: Python<'_>,
        graphs: Vec<Graph>,
        options: &Options<'_>,
    ) -> PyResult<(Py<PyAny>, Table)> {
        let embedder = embedder(options)?;
        let (fitted, rows) =
            run(py, move || Ok(embedder.fit_described(&embedder.describe(&graphs)?)?))?;
        Ok((Self::wrap(py, fitted)?, rows.into()))
    }

    #[staticmethod]
    fn fit_summary(py: Python<'_>, summary: Summary, options: &Options<'_>) -> PyResult<Py<PyAny>> {
        let embedder = embedder(options)?;
        Self::wrap(py, run(py, move || Ok(embedder.fit_summary(&summary.0)?))?)
    }

    fn transform(
        &self,
        py: Python<'_>,
        graphs: Vec<Graph>,
        options: &Options<'_>,
    ) -> PyResult<Table> {
        // The limit is not part of a model, so it would not outlive a pickle.
        let fitted = match crate::options::get(options, "dense_limit")? {
            Some(side) => Arc::new(embedding::Embedding::clone(&self.0).dense_limit(side)),
            None => self.0.clone(),
        };
        run(py, move || Ok(fitted.rows(&graphs)?.into()))
    }

    fn columns(&self) -> Vec<String> {
        self.0.columns()
    }
}

#[pyclass(frozen, from_py_object, module = "graphent._native")]
#[derive(Clone)]
pub struct Summary(Arc<embedding::Summary>);

#[pymethods]
impl Summary {
    #[new]
    fn from_json(py: Python<'_>, text: String) -> PyResult<Self> {
        run(py, move || Ok(Self(Arc::new(serde_json::from_str(&text).map_err(Failure::invalid)?))))
    }

    fn __getnewargs__(&self, py: Python<'_>) -> PyResult<(String,)> {
        let summary = self.0.clone();
        run(py, move || Ok((serde_json::to_string(&*summary).map_err(Failure::invalid)?,)))
    }

    #[staticmethod]
    fn of(py: Python<'_>, graphs: Vec<Graph>, options: &Options<'_>) -> PyResult<Self> {
        let embedder = embedder(options)?;
        run(py, move || Ok(Self(Arc::new(embedder.summarize(&graphs)?))))
    }

    #[staticmethod]
    fn merged(py: Python<'_>, parts: Vec<Self>) -> PyResult<Self> {
        run(py, move || {
            let mut whole = embedding::Summary::new();
            parts.into_iter().try_for_each(|part| whole.merge(Arc::unwrap_or_clone(part.0)))?;
            Ok(Self(Arc::new(whole)))
        })
    }
}
