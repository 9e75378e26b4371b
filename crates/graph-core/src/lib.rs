//! The graph types that every graphent crate works on.
//!
//! A [`Graph`] is immutable and simple: building one drops self-loops, merges repeated edges and
//! keeps isolated nodes. [`UndirectedGraph`] and [`DirectedGraph`] fix the direction in the type,
//! for formulas that hold for one kind only. Both dereference to [`Graph`].
//!
//! ```
//! use graphent_core::{Labels, UndirectedGraph};
//!
//! let water = UndirectedGraph::from_edges(3, [(0, 1), (0, 2), (2, 0)])?
//!     .with_labels(Labels::new(["O", "H", "H"]))?;
//! assert_eq!(water.edge_count(), 2);
//! assert_eq!(water.cleaning().duplicates_merged(), 1);
//! assert_eq!(water.outgoing().neighbors(0), [1, 2]);
//!
//! // petgraph and nalgebra, both ways.
//! let (again, _ids) = UndirectedGraph::from_petgraph(&water.to_petgraph())?;
//! assert_eq!(again.adjacency_matrix()?, water.adjacency_matrix()?);
//! # Ok::<(), graphent_core::Error>(())
//! ```
//!
//! A [`Collection`] holds graphs with their names, node ids and classes, as files provide them.
//!
//! # Features
//!
//! | Feature | Effect |
//! |---|---|
//! | `rayon` | Work runs on the current rayon thread pool |
//! | `faer` | Large eigenproblems are solved by faer, several times faster |
//! | `serde` | [`Graph`], [`Schema`] and [`DegreeCounts`] can be serialised |
//! | `proptest` | The `strategies` module generates graphs for property tests |
#![cfg_attr(docsrs, feature(doc_cfg))]

mod adjacency;
mod builder;
mod collection;
mod csr;
mod degree;
mod edge_labels;
mod error;
mod graph;
mod kinds;
mod matrix_conversion;
mod named_enum;
mod node_data;
mod observer;
mod petgraph_conversion;
mod record;
mod schema;
#[cfg(feature = "serde")]
mod stored;
mod subgraph;

#[doc(hidden)]
pub mod internal;
#[cfg(any(test, feature = "proptest"))]
pub mod strategies;

pub use adjacency::Adjacency;
pub use builder::{Cleaning, GraphBuilder};
pub use collection::Collection;
pub use degree::{Degree, DegreeCounts};
pub use error::Error;
pub use graph::{Direction, Graph};
pub use kinds::{DirectedGraph, UndirectedGraph};
pub use node_data::{Attributes, Labels};
pub use observer::{Observer, Progress, Stage};
pub use record::{NodeIds, Record};
pub use schema::{DataUse, Schema};

#[cfg(test)]
mod properties;
