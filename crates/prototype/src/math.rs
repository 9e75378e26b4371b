//! Small formulas that both models use. Logarithms are natural.

use graphent_core::Graph;
pub(crate) use libm::lgamma as ln_gamma;

pub(crate) fn ln_factorial(n: usize) -> f64 {
    ln_gamma(n as f64 + 1.0)
}

pub(crate) fn logit(p: f64) -> f64 {
    (p / (1.0 - p)).ln()
}

pub(crate) fn log_sum_exp(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = values.clone().fold(f64::NEG_INFINITY, f64::max);
    largest + values.map(|value| (value - largest).exp()).sum::<f64>().ln()
}

/// The position of the first least value; 0 if there are none.
pub(crate) fn argmin(values: impl IntoIterator<Item = f64>) -> usize {
    values.into_iter().enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |least| least.0)
}

/// The places for an edge among `nodes` nodes.
pub(crate) fn pair_count(nodes: usize, directed: bool) -> usize {
    nodes * nodes.saturating_sub(1) / if directed { 1 } else { 2 }
}

/// Those places: ordered pairs if `directed`, and otherwise each pair once.
pub(crate) fn pairs(nodes: usize, directed: bool) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..nodes).flat_map(move |from| {
        let first = if directed { 0 } else { from + 1 };
        (first..nodes).filter(move |&to| to != from).map(move |to| (from, to))
    })
}

pub(crate) fn possible_edges(graph: &Graph) -> usize {
    pair_count(graph.node_count(), graph.is_directed())
}

/// The edge density of all `graphs` together, strictly between 0 and 1.
pub(crate) fn pooled_density(graphs: &[&Graph]) -> f64 {
    let edges: usize = graphs.iter().map(|graph| graph.edge_count()).sum();
    let possible: usize = graphs.iter().map(|graph| possible_edges(graph)).sum();
    (edges as f64 + 0.5) / (possible as f64 + 1.0)
}

/// The cost of a graph's edges when each is present with probability `density`.
pub(crate) fn erdos_renyi_cost(graph: &Graph, density: f64) -> f64 {
    let absent = possible_edges(graph) - graph.edge_count();
    -(graph.edge_count() as f64) * density.ln() - absent as f64 * (1.0 - density).ln()
}
