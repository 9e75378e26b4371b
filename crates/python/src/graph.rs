//! Graphs, and building them from what `_parts.py` takes out of Python's objects.

use std::error::Error;
use std::sync::Arc;

use graphent::{Attributes, Direction, GraphBuilder, Labels};
use pyo3::buffer::{Element, PyBuffer};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use rayon::prelude::*;

use crate::work::{Failure, run};

#[pyclass(frozen, from_py_object, module = "graphent._native")]
#[derive(Clone)]
pub struct Graph(Arc<graphent::Graph>);

impl From<graphent::Graph> for Graph {
    fn from(graph: graphent::Graph) -> Self {
        Self(Arc::new(graph))
    }
}

impl AsRef<graphent::Graph> for Graph {
    fn as_ref(&self) -> &graphent::Graph {
        &self.0
    }
}

#[pymethods]
impl Graph {
    #[new]
    fn from_json(py: Python<'_>, text: String) -> PyResult<Self> {
        run(py, move || serde_json::from_str(&text).map_err(Failure::invalid))
            .map(|graph: graphent::Graph| graph.into())
    }

    fn to_json(&self) -> String {
        serde_json::to_string(&*self.0).expect("a graph holds finite numbers and text")
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.to_json(),)
    }

    #[getter]
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    #[getter]
    fn edge_count(&self) -> usize {
        self.0.edge_count()
    }

    #[getter]
    fn directed(&self) -> bool {
        self.0.is_directed()
    }
}

/// A list, which is quickest to make for a small graph, or an array.
struct Numbers<T>(Vec<T>);

impl<'py, T: Element + FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Numbers<T> {
    type Error = PyErr;

    fn extract(numbers: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(list) = numbers.cast::<PyList>() {
            let each = list.iter().map(|number| number.extract().map_err(Into::into));
            return each.collect::<PyResult<_>>().map(Self);
        }
        PyBuffer::get(&numbers)?.to_vec(numbers.py()).map(Self)
    }
}

/// The name of their field, and one text for each node or edge.
type Texts = (Option<String>, Vec<String>);

#[derive(FromPyObject)]
struct Parts {
    directed: bool,
    node_count: usize,
    sources: Numbers<u32>,
    targets: Numbers<u32>,
    weights: Option<(Option<String>, Numbers<f64>)>,
    edge_labels: Option<Texts>,
    node_labels: Option<Texts>,
    /// Their names, their number per node, and their values node by node.
    attributes: Option<(Option<Vec<String>>, usize, Numbers<f64>)>,
}

impl Parts {
    fn build(self) -> Result<graphent::Graph, graphent::Error> {
        let labels = |(key, texts): Texts| {
            key.as_deref().into_iter().fold(Labels::new(texts), Labels::with_key)
        };
        let direction = if self.directed { Direction::Directed } else { Direction::Undirected };
        let ends = self.sources.0.into_iter().zip(self.targets.0).collect();
        let (weight_key, weights) = self.weights.map(|(key, weights)| (key, weights.0)).unzip();
        let builder = GraphBuilder::from_parts(direction, self.node_count, ends, weights);
        let mut graph = match self.edge_labels {
            Some(texts) => builder.build_labeled(&labels(texts))?,
            None => builder.build()?,
        };
        if let Some(key) = weight_key.flatten() {
            graph = graph.with_weight_key(&key);
        }
        if let Some(texts) = self.node_labels {
            graph = graph.with_labels(labels(texts))?;
        }
        if let Some((names, width, values)) = self.attributes {
            let unnamed = Attributes::new(width, values.0)?;
            graph = graph
                .with_attributes(names.into_iter().try_fold(unnamed, Attributes::with_names)?)?;
        }
        Ok(graph)
    }
}

enum Source {
    Built(Graph),
    Smiles(String),
    Parts(Box<Parts>),
}

impl Source {
    fn of(source: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(if source.is_instance_of::<Graph>() {
            Self::Built(source.extract()?)
        } else if source.is_instance_of::<PyString>() {
            Self::Smiles(source.extract()?)
        } else {
            Self::Parts(Box::new(source.extract()?))
        })
    }

    fn build(self, node_names: Option<Vec<String>>) -> Result<Graph, Box<dyn Error>> {
        let graph = match self {
            Self::Built(graph) => graph,
            Self::Smiles(text) => graphent::molecules::from_smiles(&text)
                .map_err(|error| format!("{text:?}: {error}"))?
                .into(),
            Self::Parts(parts) => parts.build()?.into(),
        };
        let Some(names) = node_names else { return Ok(graph) };
        Ok(Arc::unwrap_or_clone(graph.0).with_node_names(Labels::new(names))?.into())
    }
}

/// A graph, or why it cannot be built.
#[derive(IntoPyObject)]
pub enum Outcome {
    Built(Graph),
    Refused(String),
}

/// Builds each source, and gives it the node names beside it.
#[pyfunction]
pub fn build(
    py: Python<'_>,
    sources: Vec<(Bound<'_, PyAny>, Option<Vec<String>>)>,
) -> PyResult<Vec<Outcome>> {
    let sources = sources.into_iter().map(|(source, names)| Ok((Source::of(&source)?, names)));
    let sources: Vec<_> = sources.collect::<PyResult<_>>()?;
    run(py, move || {
        let built = sources.into_par_iter().map(|(source, names)| match source.build(names) {
            Ok(graph) => Outcome::Built(graph),
            Err(error) => Outcome::Refused(error.to_string()),
        });
        Ok(built.collect())
    })
}
