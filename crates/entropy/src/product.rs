//! The entropy of a tensor product of graphs, without building it.

use graphent_core::UndirectedGraph;

use crate::Density;
use crate::degree_sums::NormalizedSums;
use crate::network::Network;
use crate::undirected::normalized_sums;

/// H(G ⊗ G′) − (H(G) + H(G′))/2, where H is the quadratic entropy of the [half](Density::Half)
/// density and ⊗ is the tensor product.
///
/// Han, Hancock and Wilson call this the Jensen-Shannon divergence of two graphs, but it is not a
/// distance: it is not 0 for equal graphs, and it grows with their size. Use
/// [`spectral_js`](crate::spectral_js) to compare graphs.
///
/// With n nodes that have an edge and R = Σ 1/(d_u d_v) over ordered adjacent pairs, H(G) is
/// (n − R)/4 and H(G ⊗ G′) is (n n′ − R R′)/4, so the cost is O(nodes + edges). The value is negative
/// only if one graph has no edges.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let triangle = UndirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// assert_eq!(graphent_entropy::product_entropy(&triangle, &triangle), 1.3125);
/// # Ok::<(), graphent_core::Error>(())
/// ```
pub fn product_entropy(a: &UndirectedGraph, b: &UndirectedGraph) -> f64 {
    ProductFactor::new(a).product_entropy(&ProductFactor::new(b))
}

/// All that [`product_entropy`] needs to know of one graph, for use in many pairs.
#[derive(Debug, Clone, Copy)]
pub struct ProductFactor(NormalizedSums);

impl ProductFactor {
    /// Ignores weights.
    pub fn new(graph: &UndirectedGraph) -> Self {
        Self(normalized_sums(Network::new(graph, false)))
    }

    /// Uses the weights, if the graph has any. Those of the product graph are their products.
    pub fn weighted(graph: &UndirectedGraph) -> Self {
        Self(normalized_sums(Network::new(graph, true)))
    }

    /// See [`product_entropy`].
    pub fn product_entropy(&self, other: &Self) -> f64 {
        let (a, b) = (self.0, other.0);
        let product =
            NormalizedSums { nodes: a.nodes * b.nodes, loops: 0.0, returns: a.returns * b.returns };
        let entropy = |sums: NormalizedSums| sums.quadratic(Density::Half);
        entropy(product) - 0.5 * (entropy(a) + entropy(b))
    }
}
