//! Each entropy as a plain function, with default options.

use graphent_core::{Graph, UndirectedGraph};

use crate::network::Network;
use crate::{
    Bounds, Density, Entropy, Error, Form, Measurement, Method, NodeShares, measuring, undirected,
};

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

/// Each node's share of the entropy: its diagonal entry of −ρ ln ρ. The shares sum to the entropy.
///
/// They are exact up to 2,000 nodes with an edge, in cubic time. Beyond, each is estimated with a
/// standard error, in time linear in the edges. An isolated node has a share of 0. Normalized
/// shares are nearly equal, and lowest where a walk soon returns; combinatorial ones grow with the
/// degree. [`Entropy::node_shares`] has that option and all others.
///
/// # Errors
/// As for [`estimate`].
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let path = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)])?;
/// let split = graphent_entropy::node_shares(&path)?;
/// assert!(split.shares()[1] < split.shares()[0]);
/// assert!((split.total().value() - graphent_entropy::exact(&path)?).abs() < 1e-12);
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn node_shares(graph: &impl AsRef<Graph>) -> Result<NodeShares, Error> {
    Entropy::new().node_shares(graph)
}

/// The entropy of ρ = exp(−βL)/Z for the normalized Laplacian L (De Domenico and Biamonte 2016).
///
/// With n nodes that have an edge, it falls from ln n at β = 0 to the logarithm of the number of
/// components. In between, it is the logarithm of the number of groups that a diffusion has not
/// mixed by time β. It is exact up to 2,000 such nodes, and beyond is estimated in time that grows
/// as the edges times √β. A graph without edges gives 0. See [`Entropy::beta`] for other options.
///
/// # Errors
/// β is negative or not finite, or over 10⁵ for a graph of more than 20,000 nodes.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let two_pairs = UndirectedGraph::from_edges(4, [(0, 1), (2, 3)])?;
/// assert_eq!(graphent_entropy::thermal(&two_pairs, 0.0)?.value(), 4f64.ln());
/// assert_eq!(graphent_entropy::thermal(&two_pairs, 50.0)?.value(), 2f64.ln());
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn thermal(graph: &impl AsRef<Graph>, beta: f64) -> Result<Measurement, Error> {
    Entropy::new().beta(beta).measure(graph)
}

/// H((ρ + σ)/2) − (H(ρ) + H(σ))/2, where ρ and σ are (D − A) / Σ d of two undirected graphs over
/// the union of their [node names](Graph::node_names).
///
/// Unlike [`spectral_js`](crate::spectral_js) it sees which edges moved. It lies in [0, ln 2], and
/// its square root is a metric. A graph without edges is at ln 2 from any graph that has one. It is
/// exact up to 2,000 nodes with an edge. Beyond, the three entropies are estimated with the same
/// probes, so that most of their noise cancels. See [`Entropy::aligned`] for options and many pairs.
///
/// # Errors
/// A graph is directed, or has no node names.
///
/// ```
/// # use graphent_core::{Record, UndirectedGraph};
/// let edge = |ends| UndirectedGraph::from_edges(4, [ends]).map(|g| Record::new("", g).aligned());
/// let apart = graphent_entropy::aligned_js(&edge((0, 1))?, &edge((2, 3))?)?;
/// assert!((apart.value() - 2f64.ln()).abs() < 1e-12);
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn aligned_js(a: &impl AsRef<Graph>, b: &impl AsRef<Graph>) -> Result<Measurement, Error> {
    let options = Entropy::new();
    options.aligned(a)?.jensen_shannon(&options.aligned(b)?)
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
    measuring::quadratic(Network::new(graph, false), Density::Normalized)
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
    measuring::edge_sum(Network::new(graph, false), Form::Full)
}
