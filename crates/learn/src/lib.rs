//! Trains graph classifiers, measures them fairly, and keeps models in files.
//!
//! A [`Trainer`] holds the method. Fitting it gives a [`Classifier`]. [`CrossValidation`] refits
//! everything inside each fold, and reports beside the score what graph size alone achieves.
//!
//! ```
//! use graphent_core::UndirectedGraph;
//! use graphent_learn::{CrossValidation, Trainer};
//!
//! let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
//! let star = |n: u32| UndirectedGraph::from_edges(n as usize, (1..n).map(|u| (0, u)));
//! let (mut graphs, mut classes) = (Vec::new(), Vec::new());
//! for n in 6..12 {
//!     graphs.extend([ring(n)?, star(n)?]);
//!     classes.extend(["ring", "star"]);
//! }
//!
//! let score = CrossValidation::new().folds(3).evaluate(&Trainer::new(), &graphs, &classes)?;
//! assert_eq!(score.accuracy(), 1.0);
//!
//! let classifier = Trainer::new().fit(&graphs, &classes)?;
//! assert_eq!(classifier.predict([&star(9)?])?, ["star"]);
//! # Ok::<(), graphent_learn::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Effect |
//! |---|---|
//! | `serde` | The `ModelFile` trait saves and loads classifiers, embeddings and prototypes |
//! | `rayon` | Graphs, folds and distances are spread over threads |
//! | `faer` | Spectra of larger graphs are several times faster |
#![cfg_attr(docsrs, feature(doc_cfg))]

mod baseline;
mod categories;
mod classifier;
mod cross_validation;
mod error;
mod evaluation;
mod folds;
#[cfg(feature = "serde")]
mod model_file;
mod row_classifier;
mod trainer;
mod vectors;

pub use classifier::Classifier;
pub use cross_validation::CrossValidation;
pub use error::Error;
pub use evaluation::{Confusion, Evaluation};
#[cfg(feature = "serde")]
pub use model_file::ModelFile;
pub use row_classifier::RowClassifier;
pub use trainer::{ClassifierKind, Trainer};
