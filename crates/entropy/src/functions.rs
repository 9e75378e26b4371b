//! Each entropy as a plain function, with default options.

use graphent_core::{Graph, UndirectedGraph};

use crate::network::Network;
use crate::{Bounds, Density, Entropy, Error, Form, Measurement, Method, entropy, undirected};

/// The von Neumann entropy −Σ p ln p in nats, where p is the [`spectrum`] over its sum.
///
/// Isolated nodes and weights play no part, and a graph without edges has entropy 0. Takes O(n³)
/// time and O(n²) memory; for an undirected graph, n is the size of the largest component.
///
/// # Errors
/// As for [`spectrum`].
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let triangle = UndirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// assert!((graphent_entropy::exact(&triangle)? - 2f64.ln()).abs() < 1e-12);
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn exact(graph: &impl AsRef<Graph>) -> Result<f64, Error> {
    let graph = graph.as_ref();
    Ok(Entropy::new().method(Method::Exact).measure(graph)?.value())
}

/// The [`exact`] entropy to a relative standard error of 10⁻⁴, for graphs of any size.
///
/// The trace of L ln L is sampled with random ±1 probes and Lanczos quadrature. The traces of L and
/// L² are known, and serve as control variates. The seed is 0, the value lies within the
/// [`bounds`], and a graph without edges gives 0. Takes O(nodes + edges) memory, and that much time
/// for each step of a batch of 16 probes. Large graphs tend to need one batch of 4 to 30 steps.
///
/// # Errors
/// The stationary distribution of a directed graph underflows or does not converge.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let n = 10_000;
/// let ring = UndirectedGraph::from_edges(n as usize, (0..n).map(|node| (node, (node + 1) % n)))?;
/// let measured = graphent_entropy::estimate(&ring)?;
/// let limit = f64::from(2 * n).ln() - 1.0;
/// assert!((measured.value() - limit).abs() < 4.0 * measured.standard_error().unwrap());
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn estimate(graph: &impl AsRef<Graph>) -> Result<Measurement, Error> {
    Entropy::new().method(Method::Estimate).measure(graph)
}

/// The eigenvalues of the normalized Laplacian in ascending order, one for each node with an edge.
///
/// They lie in [0, 2]. A directed graph has Chung's Laplacian, I − (Q + Qᵀ)/2 with
/// Q = Φ^½ P Φ^−½, where P is the random walk and Φ holds its stationary distribution. Unless the
/// graph is strongly connected, the walk is [damped](Entropy::damping). Takes O(n³) time.
///
/// # Errors
/// The matrix would have more than 20,000 rows, or stationary probabilities underflow.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let path = UndirectedGraph::from_edges(4, [(0, 1), (1, 2)])?;
/// let values = graphent_entropy::spectrum(&path)?;
/// approx::assert_abs_diff_eq!(values[..], [0.0, 1.0, 2.0], epsilon = 1e-12);
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn spectrum(graph: &impl AsRef<Graph>) -> Result<Vec<f64>, Error> {
    Entropy::new().spectrum(graph)
}

/// An interval that contains the [`exact`] entropy: ln n − R/n ≤ H ≤ ln n − (2 ln 2 − 1) R/n.
///
/// Here n counts the nodes with an edge, and R = Σ 1/(d_u d_v) over ordered adjacent pairs. Both
/// ends are 0 for a graph without edges. Takes O(nodes + edges) time. For directed graphs and other
/// densities, use [`Entropy`] with [`Method::Bounds`].
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let triangle = UndirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// let bounds = graphent_entropy::bounds(&triangle);
/// assert!(bounds.lower() < 2f64.ln() && 2f64.ln() < bounds.upper());
/// # Ok::<(), graphent_core::Error>(())
/// ```
pub fn bounds(graph: &UndirectedGraph) -> Bounds {
    undirected::normalized_sums(Network::new(graph, false)).bounds(Density::Normalized)
}

/// The quadratic entropy Σ p(1 − p), from degrees: 1 − 1/n − (T1 + T2)/(2n²).
///
/// This is a quantity of its own, **not an estimate in nats**: it is below 1 for every graph. Here
/// n counts the nodes with an edge, and T1 and T2 sum the one-way and two-way
/// [terms](crate::EdgeTerm) of Ye, Wilson and Hancock (2014). The formula equals its spectral
/// definition on undirected graphs, and on strongly connected ones whose in- and out-degrees
/// agree. A graph without edges gives 0. Takes O(nodes + edges) time.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let triangle = UndirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// assert_eq!(graphent_entropy::quadratic(&triangle), 0.5);
/// # Ok::<(), graphent_core::Error>(())
/// ```
pub fn quadratic(graph: &impl AsRef<Graph>) -> f64 {
    let graph = graph.as_ref();
    entropy::quadratic(Network::new(graph, false), Density::Normalized)
}

/// Equation 3 of Ye, Wilson and Hancock (2014): (T1 + T2)/(2 |V|).
///
/// T1 and T2 sum the one-way and two-way [terms](crate::EdgeTerm) of all arcs, and |V| counts
/// isolated nodes too. The paper calls this the entropy, but the [`quadratic`] entropy falls as it
/// rises. A graph without edges gives 0. Takes O(nodes + edges) time. For equation 4, use
/// [`Entropy::form`].
///
/// ```
/// # use graphent_core::DirectedGraph;
/// let cycle = DirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// assert_eq!(graphent_entropy::edge_sum(&cycle), 0.5);
/// # Ok::<(), graphent_core::Error>(())
/// ```
pub fn edge_sum(graph: &impl AsRef<Graph>) -> f64 {
    let graph = graph.as_ref();
    entropy::edge_sum(Network::new(graph, false), Form::Full)
}
