//! Generative graph prototypes, learned by minimum description length.
//!
//! A prototype is a graph whose nodes and edges have probabilities. A [`Learner`] finds one from
//! graphs whose nodes come in any order, together with the correspondences between them. The
//! prototype then scores new graphs in nats, classifies them, and generates more.
//!
//! ```
//! use graphent_core::UndirectedGraph;
//! use graphent_prototype::Learner;
//!
//! // Eight copies of one tree, each numbered differently.
//! let tree = UndirectedGraph::from_edges(7, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (2, 6)])?;
//! let rotated = |by: u32| tree.renumbered(&[0, 1, 2, 3, 4, 5, 6].map(|node| (node + by) % 7));
//! let copies = (0..8).map(rotated).collect::<Result<Vec<_>, _>>()?;
//!
//! let prototype = Learner::new().fit(&copies)?;
//! assert!(prototype.beats_null());
//! let learned = prototype.components()[0].to_graph();
//! assert_eq!((learned.node_count(), learned.edge_count()), (7, 6));
//!
//! // An unusual graph takes more nats to describe.
//! let star = UndirectedGraph::from_edges(7, (1..7).map(|leaf| (0, leaf)))?;
//! assert!(prototype.score(&star)?.code_length() > prototype.score(&tree)?.code_length() + 10.0);
//!
//! let new_graphs = prototype.sample(100, 0)?;
//! assert_eq!(new_graphs.len(), 100);
//! # Ok::<(), graphent_prototype::Error>(())
//! ```
//!
//! A [`Score`] also has a p-value, and names the nodes and edges that surprise.
//! [`Learner::fit_classes`] learns one prototype per class. [`match_graphs`] and [`Matcher`] give
//! edit distances with proved bounds. [`Method`] also offers the supergraph of Han, Hancock and Wilson ("An Information
//! Theoretic Approach to Learning Generative Graph Prototypes") and its two baselines.
//!
//! Matching is for graphs of up to some hundreds of nodes. Embed larger ones instead, unless their
//! nodes are [aligned](Learner::aligned).
//!
//! # Features
//!
//! | Feature | Effect |
//! |---|---|
//! | `rayon` | Learning, scoring and sampling run on the current rayon thread pool |
//! | `serde` | [`Prototype`] and [`PrototypeClassifier`] can be saved, and are checked when loaded. [`Learner`] and [`Matcher`] can be serialised |
#![cfg_attr(docsrs, feature(doc_cfg))]

mod bernoulli;
mod blend;
mod calibration;
mod classifier;
mod component;
mod distances;
mod edit;
mod encoding;
mod entropy;
mod error;
mod learner;
mod matching;
mod math;
mod method;
mod names;
mod outline;
mod prototype;
mod random;
mod sampling;
#[cfg(feature = "serde")]
mod saved;
mod score;
mod search;
mod settings;
mod supergraph;
mod surprises;
#[cfg(test)]
mod testing;
mod training;
mod vocabulary;

pub use classifier::PrototypeClassifier;
pub use component::Component;
pub use distances::{EditDistances, EditNeighbor};
pub use edit::{Edit, EditCosts};
pub use error::Error;
pub use learner::Learner;
pub use matching::{Matcher, Matching, match_graphs};
pub use method::Method;
pub use prototype::Prototype;
pub use score::Score;
pub use settings::DEFAULT_MAX_NODES;
pub use training::{Iteration, Placement};
