//! Turns whole graphs into vectors of one length, and compares graphs with each other.
//!
//! An [`Embedder`] holds the options. Fitting it gives an [`Embedding`], which maps any later graph
//! to the same named columns.
//!
//! ```
//! use graphent_core::UndirectedGraph;
//! use graphent_embedding::{Comparison, Embedder, Pca};
//!
//! let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
//! let star = |n: u32| UndirectedGraph::from_edges(n as usize, (1..n).map(|u| (0, u)));
//! let graphs = [ring(6)?, ring(8)?, star(6)?, star(8)?];
//!
//! let (embedding, rows) = Embedder::new().fit_transform(&graphs)?;
//! assert_eq!(rows.shape(), (4, embedding.columns().len()));
//! let unseen = embedding.transform([&ring(7)?])?;
//!
//! let plane = Pca::new(2).fit(&rows)?;
//! assert_eq!(plane.transform(&unseen)?.shape(), (1, 2));
//!
//! let divergence = Comparison::new().pairwise(&graphs)?;
//! assert_eq!(divergence[(0, 0)], 0.0);
//! # Ok::<(), graphent_embedding::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Effect |
//! |---|---|
//! | `rayon` | Graphs are embedded and compared on several threads |
//! | `faer` | Spectra, PCA and MDS of large inputs are several times faster |
//! | `serde` | Builders and models can be serialised; models are validated when read |
#![cfg_attr(docsrs, feature(doc_cfg))]

mod auto;
mod batches;
mod comparison;
mod cuts;
mod description;
mod descriptor;
mod embedder;
mod embedding;
mod error;
mod histogram;
mod identity;
mod mds;
mod multiscale;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod packed;
mod pca;
mod rows;
mod space;
mod summary;

pub use batches::Batches;
pub use comparison::{Comparison, Measure, Neighbor};
pub use description::Description;
pub use descriptor::Descriptor;
pub use embedder::{Embedder, Features, embed};
pub use embedding::Embedding;
pub use error::Error;
pub use histogram::Scaling;
pub use identity::identity;
pub use mds::mds;
pub use multiscale::{Block, Mass, decode_column};
pub use pca::{Pca, Projection};
pub use rows::Rows;
pub use space::{Index, Part, Point, Points, Space};
pub use summary::Summary;
