//! Von Neumann entropy of graphs: exact, estimated, bounded and incremental.

mod degree_sums;
mod directed;
mod divergence;
mod edge_terms;
mod entropy;
mod error;
mod functions;
mod measurement;
mod network;
mod options;
mod product;
mod shannon;
mod undirected;

#[doc(hidden)]
pub use divergence::Distribution;
pub use divergence::{jensen_shannon, spectral_js};
pub use edge_terms::{EdgeTerm, edge_terms, weighted_edge_terms};
pub use entropy::Entropy;
pub use error::Error;
pub use functions::{bounds, edge_sum, exact, quadratic, spectrum};
pub use measurement::{Bounds, Measurement};
pub use options::{Density, Form, Method};
#[doc(hidden)]
pub use product::ProductFactor;
pub use product::product_entropy;
