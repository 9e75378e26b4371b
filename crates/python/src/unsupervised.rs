//! Anomaly detectors and prototypes.

use graphent::explore::{self, Anomaly, AnomalyDetector};
use graphent::prototype::{self, Learner};
use pyo3::prelude::*;

use crate::array::Table;
use crate::embedding::embedder;
use crate::graph::Graph;
use crate::model::model_class;
use crate::options::{Options, configure, configure_method};
use crate::work::{observer, run};

/// Rows of a score and its p-value.
fn table(anomalies: &[Anomaly]) -> Table {
    Table::of_rows(2, anomalies.iter().map(|each| [each.score(), each.p_value()]))
}

model_class!(AnomalyModel(explore::AnomalyModel));

#[pymethods]
impl AnomalyModel {
    /// The model, and each graph judged against the others.
    #[staticmethod]
    fn fit(
        py: Python<'_>,
        graphs: Vec<Graph>,
        names: Vec<String>,
        options: &Options<'_>,
    ) -> PyResult<(Py<PyAny>, Table)> {
        let detector = AnomalyDetector::new().embedder(embedder(options)?).observer(observer());
        let detector = configure!(detector, options; neighbors: usize);
        let (fitted, own) = run(py, move || {
            let (fitted, own) = detector.fit_score(&graphs)?;
            Ok((fitted.with_names(names)?, table(&own)))
        })?;
        Ok((Self::wrap(py, fitted)?, own))
    }

    fn score(&self, py: Python<'_>, graphs: Vec<Graph>) -> PyResult<Table> {
        let fitted = self.0.clone();
        run(py, move || Ok(table(&fitted.score(&graphs)?)))
    }
}

pub fn learner(options: &Options<'_>) -> PyResult<Learner> {
    Ok(configure_method!(Learner::new(), options;
        components: usize, restarts: usize, effort: f64, max_nodes: usize, seed: u64;
        parsed method))
}

#[derive(IntoPyObject)]
struct Score {
    code_length: f64,
    p_value: Option<f64>,
    component: usize,
    unexpected_nodes: Vec<u32>,
    unexpected_edges: Vec<(u32, u32)>,
    missing_edges: Vec<(u32, u32)>,
}

model_class!(Prototype(prototype::Prototype));

#[pymethods]
impl Prototype {
    #[staticmethod]
    fn fit(py: Python<'_>, graphs: Vec<Graph>, options: &Options<'_>) -> PyResult<Py<PyAny>> {
        let learner = learner(options)?;
        Self::wrap(py, run(py, move || Ok(learner.fit(&graphs)?))?)
    }

    #[getter]
    fn method(&self) -> String {
        self.0.method().to_string()
    }

    #[getter]
    fn converged(&self) -> bool {
        self.0.converged()
    }

    /// The weight and the likeliest graph of each component.
    fn components(&self, py: Python<'_>) -> PyResult<Vec<(f64, Graph)>> {
        let fitted = self.0.clone();
        run(py, move || {
            Ok(fitted
                .components()
                .iter()
                .map(|each| (each.weight(), each.to_graph().into()))
                .collect())
        })
    }

    fn score(&self, py: Python<'_>, graphs: Vec<Graph>) -> PyResult<Vec<Score>> {
        let fitted = self.0.clone();
        run(py, move || {
            let scores = fitted.score_all(&graphs)?.into_iter().map(|score| Score {
                code_length: score.code_length(),
                p_value: score.p_value(),
                component: score.component(),
                unexpected_nodes: score.unexpected_nodes().to_vec(),
                unexpected_edges: score.unexpected_edges().to_vec(),
                missing_edges: score.missing_edges().to_vec(),
            });
            Ok(scores.collect())
        })
    }

    fn sample(&self, py: Python<'_>, count: usize, seed: u64) -> PyResult<Vec<Graph>> {
        let fitted = self.0.clone();
        run(py, move || Ok(fitted.sample(count, seed)?.into_iter().map(Graph::from).collect()))
    }
}
