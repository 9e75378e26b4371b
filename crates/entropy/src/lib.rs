//! Von Neumann entropy of graphs: exact, estimated, bounded and incremental.
//!
//! The entropy is −Σ p ln p over the eigenvalues p of a scaled Laplacian, in nats. It is defined
//! for directed and undirected graphs, with weights or without. Isolated nodes play no part, and a
//! graph without edges has entropy 0.
//!
//! ```
//! use graphent_core::UndirectedGraph;
//! use graphent_entropy::{Density, Entropy, Method, bounds, estimate, exact};
//!
//! let ring = UndirectedGraph::from_edges(100, (0..100).map(|node| (node, (node + 1) % 100)))?;
//! let entropy = exact(&ring)?;
//!
//! // For graphs of any size: bounds from the degrees, or an estimate with a standard error.
//! let interval = bounds(&ring);
//! assert!(interval.lower() <= entropy && entropy <= interval.upper());
//! assert!((estimate(&ring)?.value() - entropy).abs() < 1e-3 * entropy);
//!
//! // Options go in a builder, which measures one graph or many.
//! let like_slaq = Entropy::new().density(Density::Combinatorial).measure(&ring)?;
//! assert_eq!(like_slaq.method(), Method::Exact);
//! # Ok::<(), graphent_entropy::Error>(())
//! ```
//!
//! | To get | Call | Time |
//! |---|---|---|
//! | The entropy, or the eigenvalues | [`exact`], [`spectrum`] | Cubic in the nodes |
//! | The entropy to a tolerance | [`estimate`] | Linear in the edges |
//! | Each node's share of it | [`node_shares`] | Cubic if small, else linear |
//! | The entropy of a diffusion, at a chosen scale | [`thermal`] | Cubic if small, else linear |
//! | An interval that contains it | [`bounds`] | Linear |
//! | The papers' degree formulas, which are not in nats | [`quadratic`], [`edge_sum`], [`edge_terms()`] | Linear |
//! | Those, as edges come and go | [`Incremental`] | The degrees of two nodes, per edit |
//! | A divergence between graphs | [`spectral_js`], [`jensen_shannon`] | Cubic; linear |
//! | A divergence between graphs on the same nodes | [`aligned_js`] | Cubic if small, else linear |
//! | The entropy of a tensor product | [`product_entropy`] | Linear |
//!
//! The sources are Ye, Wilson and Hancock (2014) for directed graphs, and Han, Hancock and Wilson
//! for the half density and the product graph.
//!
//! # Features
//!
//! | Feature | Effect |
//! |---|---|
//! | `rayon` | Work runs on the current rayon thread pool, with the same results |
//! | `serde` | [`Entropy`] and its options can be serialised |
//! | `faer` | Large matrix products come from faer, which speeds up exact spectra |

mod aligned;
mod degree_sums;
mod directed;
mod divergence;
mod edge_terms;
mod entropy;
mod error;
mod estimator;
mod functions;
mod incremental;
mod measurement;
mod measuring;
mod names;
mod network;
mod options;
mod product;
mod shannon;
mod shares;
mod undirected;

pub use aligned::AlignedDensity;
pub use divergence::{Distribution, jensen_shannon, spectral_js};
pub use edge_terms::{EdgeTerm, edge_terms, weighted_edge_terms};
pub use entropy::Entropy;
pub use error::Error;
pub use functions::{
    aligned_js, bounds, edge_sum, estimate, exact, node_shares, quadratic, spectrum, thermal,
};
pub use incremental::Incremental;
pub use measurement::{Bounds, Measurement, NodeShares};
pub use options::{Density, Form, Method};
pub use product::{ProductFactor, product_entropy};
