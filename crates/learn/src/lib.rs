//! Predicts classes and numbers for graphs, says how surely and why, and measures it fairly.
//!
//! A [`Trainer`] holds the method; [`Trainer::auto`] is the best. Fitting it gives a [`Classifier`]
//! or a [`Regressor`]. [`CrossValidation`] fits on training graphs alone, and reports beside the
//! score what graph size alone achieves.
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
//! | `serde` | The `ModelFile` trait saves and loads classifiers, regressors, embeddings and prototypes |
//! | `rayon` | Graphs, folds and distances are spread over threads |
//! | `faer` | Spectra of larger graphs are several times faster |
#![cfg_attr(docsrs, feature(doc_cfg))]

mod baseline;
mod calibration;
mod categories;
mod classifier;
mod error;
mod evaluation;
mod examples;
mod explanation;
mod folds;
mod minimize;
#[cfg(feature = "serde")]
mod model_file;
mod provenance;
mod regressor;
mod ridge;
mod row_classifier;
mod trainer;
mod training;
mod vectors;
mod verdict;
mod warning;

pub use classifier::Classifier;
pub use error::Error;
pub use evaluation::{Confusion, CrossValidation, Evaluation, ValueEvaluation};
pub use explanation::{Explanation, Similar};
#[cfg(feature = "serde")]
pub use model_file::ModelFile;
pub use regressor::{Estimate, Regressor};
pub use row_classifier::RowClassifier;
pub use trainer::{ClassifierKind, Trainer};
pub use verdict::Prediction;
pub use warning::Warning;
