//! Questions about graphs that have no classes.
//!
//! | To learn | Call | With options |
//! |---|---|---|
//! | Which graphs are odd | [`anomalies()`] | [`AnomalyDetector`] |
//! | Whether two groups differ, and in what | [`compare()`] | [`TwoSampleTest`] |
//! | When a network changed | [`changes()`] | [`ChangeMonitor`] |
//!
//! The nearest graphs come from [`Comparison::nearest`](graphent_embedding::Comparison::nearest).
//!
//! # Features
//!
//! | Feature | Effect |
//! |---|---|
//! | `rayon` | Work runs on the current rayon thread pool, with the same results |
//! | `serde` | A detector can be saved with `graphent_model` |
#![cfg_attr(docsrs, feature(doc_cfg))]

mod anomalies;
mod changes;
mod compare;
mod error;
mod metric;

pub use anomalies::{Anomaly, AnomalyDetector, AnomalyModel, anomalies};
pub use changes::{Change, ChangeMonitor, changes};
pub use compare::{Difference, GroupComparison, TwoSampleTest, compare};
pub use error::Error;
