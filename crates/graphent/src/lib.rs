//! Measure, compare, classify and generate whole graphs through von Neumann entropy.
//!
//! This crate gathers the others of the project. The graph types are at its root.
//!
//! | To | Start with | Feature |
//! |---|---|---|
//! | Build a graph, or convert one from petgraph or nalgebra | [`UndirectedGraph`], [`DirectedGraph`] | |
//! | Compute entropies | [`entropy::exact`], [`entropy::Entropy`] | |
//! | Turn graphs into vectors, or compare them | [`embedding::Embedder`], [`embedding::Comparison`] | |
//! | Find odd graphs, tell whether groups differ, or when a network changed | [`explore`] | |
//! | Learn a prototype, sample from it, match graphs | [`prototype::Learner`], [`prototype::match_graphs`] | |
//! | Read, write and generate graphs | `data::read`, `data::Reader` | `data` |
//! | Predict classes or numbers, and explain them | `learn::Trainer`, `learn::CrossValidation` | `learn` |
//! | Save and load models | `model::save`, `model::load` | `serde` |
//! | Draw results as SVG | `plot::Scatter` | `plot` |
//!
//! # Tour
//!
//! The easy call is a plain function. Options go in a builder, and fitting a builder gives a model.
//!
//! ```
//! use graphent::prelude::*;
//!
//! let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
//!
//! // Entropy, in nats.
//! assert!((entropy::exact(&ring(3)?)? - 2_f64.ln()).abs() < 1e-12);
//! let large = Entropy::new().method(entropy::Method::Estimate).measure(&ring(2000)?)?;
//! assert!(large.standard_error() < Some(1e-3));
//!
//! // One row of numbers per graph.
//! let rings = [ring(5)?, ring(6)?, ring(7)?];
//! let embedding = Embedder::new().fit(&rings)?;
//! assert_eq!(embedding.transform([&ring(8)?])?.nrows(), 1);
//!
//! // A generative model of a family of graphs.
//! let prototype = Learner::new().fit(&vec![ring(8)?; 12])?;
//! assert!(prototype.score(&ring(8)?)?.code_length() < prototype.score(&ring(12)?)?.code_length());
//! assert_eq!(prototype.sample(3, 0)?.len(), 3);
//! # Ok::<(), graphent::AnyError>(())
//! ```
//!
//! Weights, node labels and node attributes are used only where a builder is told to use them.
//! One seed gives the same result on any number of threads. Each module has its own `Error`, and
//! [`Result`] takes them all through `?`.
//!
//! # Features
//!
//! | Feature | Default | Effect |
//! |---|---|---|
//! | `data` | yes | File readers and writers, random graphs, graphs from points |
//! | `molecules` | yes | Molecules as labelled graphs, from SMILES, SDF, MOL and OGB |
//! | `learn` | yes | Classifiers, regressors and cross-validation |
//! | `plot` | yes | SVG plots |
//! | `serde` | yes | Builders and models can be serialised, and `model` saves versioned files |
//! | `rayon` | yes | Work runs on the current rayon thread pool |
//! | `faer` | no | Faster exact spectra, PCA and MDS of large inputs, for a longer build |
//! | `proptest` | no | Graph `strategies`, and a battery of `invariants` for your own additions |
#![cfg_attr(docsrs, feature(doc_cfg))]

mod error;

#[cfg(feature = "proptest")]
pub use graphent_core::strategies;
pub use graphent_core::{
    Adjacency, Attributes, Cleaning, Collection, DataUse, Degree, DegreeCounts, DirectedGraph,
    Direction, Error, Graph, GraphBuilder, Labels, NodeIds, Observer, Progress, Record, Schema,
    Stage, UndirectedGraph,
};
#[cfg(feature = "data")]
#[doc(inline)]
pub use graphent_data as data;
#[doc(inline)]
pub use graphent_embedding as embedding;
#[doc(inline)]
pub use graphent_entropy as entropy;
#[doc(inline)]
pub use graphent_explore as explore;
#[cfg(feature = "proptest")]
#[doc(inline)]
pub use graphent_invariants as invariants;
#[cfg(feature = "learn")]
#[doc(inline)]
pub use graphent_learn as learn;
#[cfg(feature = "serde")]
#[doc(inline)]
pub use graphent_model as model;
#[cfg(feature = "molecules")]
#[doc(inline)]
pub use graphent_molecules as molecules;
#[cfg(feature = "plot")]
#[doc(inline)]
pub use graphent_plot as plot;
#[doc(inline)]
pub use graphent_prototype as prototype;
pub use {nalgebra, petgraph};

pub use self::error::{AnyError, Result, innermost};

/// The modules and the types that most programs need: `use graphent::prelude::*`.
pub mod prelude {
    #[cfg(feature = "data")]
    #[doc(no_inline)]
    pub use crate::data::{self, Reader};
    #[doc(no_inline)]
    pub use crate::embedding::{self, Comparison, Embedder, Embedding, Features, Measure, Pca};
    #[doc(no_inline)]
    pub use crate::entropy::{self, Entropy};
    #[cfg(all(feature = "learn", feature = "serde"))]
    #[doc(no_inline)]
    pub use crate::learn::ModelFile;
    #[cfg(feature = "learn")]
    #[doc(no_inline)]
    pub use crate::learn::{self, Classifier, CrossValidation, Trainer};
    #[cfg(feature = "plot")]
    #[doc(no_inline)]
    pub use crate::plot;
    #[doc(no_inline)]
    pub use crate::prototype::{self, Learner, Prototype};
    #[doc(no_inline)]
    pub use crate::{Collection, DirectedGraph, Direction, Graph, Record, UndirectedGraph};
}

#[cfg(all(doctest, feature = "data", feature = "learn"))]
#[doc = include_str!("../README.md")]
struct Readme;
