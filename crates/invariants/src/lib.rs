//! The properties that every measure, embedding and learner must have, checked on seeded random
//! graphs of both directions that carry weights, labels, attributes and node names.
//!
//! | Invariant | Meaning |
//! |---|---|
//! | `finite` | Every graph, however degenerate, gets finite numbers |
//! | `renumbering` | The order of the nodes changes nothing |
//! | `subset` | A graph's result does not depend on the graphs given with it, or on their order |
//! | `threads` | One thread and three fit the same model and give the same result |
//! | `saving` | A model that is saved and loaded gives the same result, and the same file |
//!
//! ```
//! use graphent_invariants::Battery;
//!
//! let battery = Battery::new();
//! battery.measure(|graph| Ok(vec![graph.edge_count() as f64]))?;
//! let first_degree = battery.measure(|graph| Ok(vec![graph.outgoing().degree(0) as f64]));
//! assert_eq!(first_degree.unwrap_err().invariant(), "renumbering");
//! # Ok::<(), graphent_invariants::Violation>(())
//! ```

mod battery;
mod samples;
mod violation;

pub use battery::Battery;
pub use violation::{Outcome, Violation};
