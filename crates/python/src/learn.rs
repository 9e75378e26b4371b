//! Classifiers and regressors.

use graphent::learn::{self, Trainer, Warning};
use pyo3::prelude::*;

use crate::array::Table;
use crate::embedding::embedder;
use crate::graph::Graph;
use crate::model::model_class;
use crate::options::{Options, configure};
use crate::unsupervised::learner;
use crate::work::{observer, run};

/// The option `method` chooses a prototype; without it, `features` choose an embedding.
fn trainer(options: &Options<'_>) -> PyResult<Trainer> {
    let trainer = match options.contains("method")? {
        true => Trainer::prototypes(learner(options)?),
        false => Trainer::embedding(embedder(options)?),
    };
    Ok(configure!(trainer.observer(observer()), options;
        balanced: bool, groups: Vec<String>, seed: u64, dense_limit: usize;
        parsed classifier))
}

fn texts(warnings: &[Warning]) -> Vec<String> {
    warnings.iter().map(Warning::to_string).collect()
}

#[derive(IntoPyObject)]
struct Explanation {
    target: Option<String>,
    score: f64,
    contributions: Vec<f64>,
    /// The position, name and distance of each.
    similar: Vec<(usize, Option<String>, f64)>,
}

impl From<learn::Explanation> for Explanation {
    fn from(why: learn::Explanation) -> Self {
        let similar = why.similar().iter();
        Self {
            target: why.class().map(str::to_owned),
            score: why.score(),
            contributions: why.contributions().to_vec(),
            similar: similar
                .map(|each| (each.index(), each.name().map(str::to_owned), each.distance()))
                .collect(),
        }
    }
}

model_class!(Classifier(learn::Classifier));

#[pymethods]
impl Classifier {
    #[staticmethod]
    fn fit(
        py: Python<'_>,
        graphs: Vec<Graph>,
        names: Vec<String>,
        classes: Vec<String>,
        options: &Options<'_>,
    ) -> PyResult<(Py<PyAny>, Vec<String>)> {
        let trainer = trainer(options)?;
        let fitted = run(py, move || Ok(trainer.fit(&graphs, classes)?.with_names(names)?))?;
        let warnings = texts(fitted.warnings());
        Ok((Self::wrap(py, fitted)?, warnings))
    }

    #[getter]
    fn classes(&self) -> Vec<String> {
        self.0.classes().to_vec()
    }

    #[getter]
    fn is_calibrated(&self) -> bool {
        self.0.is_calibrated()
    }

    /// The classes, their probabilities if it is calibrated or else their scores, and warnings.
    fn predict(
        &self,
        py: Python<'_>,
        graphs: Vec<Graph>,
    ) -> PyResult<(Vec<String>, Table, Vec<String>)> {
        let fitted = self.0.clone();
        run(py, move || {
            let found = fitted.predictions(&graphs)?;
            let rows = found.iter().map(|each| each.probabilities().unwrap_or(each.scores()));
            Ok((
                found.iter().map(|each| each.class().to_owned()).collect(),
                Table::of_rows(fitted.classes().len(), rows),
                texts(&fitted.warnings_for(&graphs)),
            ))
        })
    }

    fn explain(
        &self,
        py: Python<'_>,
        graph: Graph,
        target: Option<String>,
    ) -> PyResult<Explanation> {
        let fitted = self.0.clone();
        run(py, move || match target {
            Some(class) => Ok(fitted.explain_class(&graph, &class)?.into()),
            None => Ok(fitted.explain(&graph)?.into()),
        })
    }
}

model_class!(Regressor(learn::Regressor));

#[pymethods]
impl Regressor {
    #[staticmethod]
    fn fit(
        py: Python<'_>,
        graphs: Vec<Graph>,
        names: Vec<String>,
        values: Vec<f64>,
        options: &Options<'_>,
    ) -> PyResult<(Py<PyAny>, Vec<String>)> {
        let trainer = trainer(options)?;
        let fitted =
            run(py, move || Ok(trainer.fit_values(&graphs, values)?.with_names(names)?))?;
        let warnings = texts(fitted.warnings());
        Ok((Self::wrap(py, fitted)?, warnings))
    }

    /// Rows of the value and the two ends of its interval, and warnings.
    fn predict(&self, py: Python<'_>, graphs: Vec<Graph>) -> PyResult<(Table, Vec<String>)> {
        let fitted = self.0.clone();
        run(py, move || {
            let found = fitted.predictions(&graphs)?.into_iter();
            let rows = found.map(|x| [x.value(), *x.interval().start(), *x.interval().end()]);
            Ok((Table::of_rows(3, rows), texts(&fitted.warnings_for(&graphs))))
        })
    }

    fn explain(&self, py: Python<'_>, graph: Graph) -> PyResult<Explanation> {
        let fitted = self.0.clone();
        run(py, move || Ok(fitted.explain(&graph)?.into()))
    }
}
