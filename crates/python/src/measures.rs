//! What needs no fitting: entropies, distances and matches.

use graphent::embedding::Comparison;
use graphent::entropy::Entropy;
use graphent::prototype::{EditCosts, Matcher};
use pyo3::prelude::*;

use crate::array::Table;
use crate::graph::Graph;
use crate::options::{Options, configure, configure_method};
use crate::work::{observer, run};

/// The entropy, and whether an estimate reached its tolerance.
#[pyfunction]
pub fn entropy(py: Python<'_>, graph: Graph, options: &Options<'_>) -> PyResult<(f64, bool)> {
    let entropy = configure!(Entropy::new().observer(observer()), options;
        weighted: bool, beta: f64, tolerance: f64, damping: f64, seed: u64, dense_limit: usize;
        parsed method, density, form);
    let found = run(py, move || Ok(entropy.measure(&graph)?))?;
    Ok((found.value(), found.converged()))
}

#[pyfunction]
pub fn distance(
    py: Python<'_>,
    graphs: Vec<Graph>,
    others: Option<Vec<Graph>>,
    options: &Options<'_>,
) -> PyResult<Table> {
    let comparison = configure_method!(Comparison::new(), options;
        weighted: bool, kernel: bool, quantiles: usize, seed: u64, dense_limit: usize;
        parsed measure);
    run(py, move || match others {
        Some(others) => Ok(Table::from(&comparison.between(&graphs, &others)?)),
        None => Ok(Table::from(&comparison.pairwise(&graphs)?)),
    })
}

fn matcher(options: &Options<'_>) -> PyResult<Matcher> {
    let costs = configure!(EditCosts::new(), options;
        node_insertion: f64, node_deletion: f64, node_relabeling: f64, attribute_change: f64,
        edge_insertion: f64, edge_deletion: f64, edge_relabeling: f64);
    Ok(configure_method!(Matcher::new().costs(costs), options;
        effort: f64, max_nodes: usize, seed: u64, dense_limit: usize))
}

/// The cheapest costs found, and their proved lower bounds.
#[pyfunction]
pub fn edit_distance(
    py: Python<'_>,
    graphs: Vec<Graph>,
    others: Option<Vec<Graph>>,
    options: &Options<'_>,
) -> PyResult<(Table, Table)> {
    let matcher = matcher(options)?;
    run(py, move || {
        let found = match others {
            Some(others) => matcher.distances_between(&graphs, &others)?,
            None => matcher.distances(&graphs)?,
        };
        Ok((found.costs().into(), found.lower_bounds().into()))
    })
}

#[derive(IntoPyObject)]
pub struct Matching {
    map: Vec<Option<u32>>,
    cost: f64,
    lower_bound: f64,
    is_exact: bool,
    /// The kind of each, its nodes, whether they are the second graph's, and its cost.
    edits: Vec<(&'static str, Vec<u32>, bool, f64)>,
}

#[pyfunction]
pub fn match_graphs(
    py: Python<'_>,
    a: Graph,
    b: Graph,
    options: &Options<'_>,
) -> PyResult<Matching> {
    let matcher = matcher(options)?;
    let found = run(py, move || Ok(matcher.match_graphs(&a, &b)?))?;
    let edits = found.edits().iter();
    Ok(Matching {
        map: found.map().to_vec(),
        cost: found.cost(),
        lower_bound: found.lower_bound(),
        is_exact: found.is_exact(),
        edits: edits
            .map(|&(edit, cost)| (edit.name(), edit.nodes().collect(), edit.is_insertion(), cost))
            .collect(),
    })
}
