//! Questions about graphs that have no classes.
//!
//! | To learn | Call | With options |
//! |---|---|---|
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

mod changes;
mod error;

pub use changes::{Change, ChangeMonitor, changes};
pub use error::Error;
