//! The form in which models are saved. Old files must keep loading: add fields only with defaults.
//!
//! It holds counts and hyperparameters, and nothing that can be derived from them. Matrices are
//! written out in full, so that a loaded model is never much larger than its file. An aligned model
//! has none: it lists its edges, and its maps say which nodes were together.

mod counts;
mod load;
mod store;

use graphent_core::Schema;
use serde::{Deserialize, Serialize};

use crate::Method;
use crate::blend::Blend;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedClassifier {
    prototypes: Vec<SavedPrototype>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    blend: Option<Blend>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedPrototype {
    method: Method,
    schema: Schema,
    seed: u64,
    effort: f64,
    max_nodes: usize,
    density: f64,
    /// The mean and standard deviation of each attribute.
    attributes: Vec<(f64, f64)>,
    /// Each label and its count, sorted by name.
    labels: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edge_labels: Vec<(String, u32)>,
    /// The name of each node of an aligned model.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    components: Vec<SavedComponent>,
    /// The component and map of each training graph.
    placements: Vec<(usize, Vec<Option<u32>>)>,
    /// The code length, data cost and entropy of each iteration.
    trace: Vec<(f64, f64, f64)>,
    null_code_length: f64,
    converged: bool,
    /// The nodes and the misfit per node of the graphs that p-values are measured against.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reference: Vec<(u32, f64)>,
}

/// Pairs are listed row by row: above the diagonal, or off it for the edges of a directed model.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
enum SavedComponent {
    Bernoulli(SavedBernoulli),
    Supergraph { nodes: usize, strengths: Vec<f64> },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBernoulli {
    concentration: f64,
    clutter: f64,
    clutter_density: f64,
    variances: Vec<f64>,
    nodes: Vec<SavedNode>,
    together: Vec<u32>,
    edges: Vec<u32>,
    /// The ends and the count of each edge of an aligned model, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joined: Vec<(u32, u32, u32)>,
    /// The ends of an edge, the position of a label seen there, and its count, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edge_labels: Vec<(u32, u32, u32, u32)>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedNode {
    /// Of the standardised attributes that vary.
    sums: Vec<f64>,
    squares: Vec<f64>,
    /// The position of each label seen here, and its count.
    labels: Vec<(u32, u32)>,
}
