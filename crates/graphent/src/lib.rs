//! Measure, compare, classify and generate whole graphs through von Neumann entropy.

pub use graphent_core::*;
#[cfg(feature = "data")]
pub use graphent_data as data;
pub use graphent_embedding as embedding;
pub use graphent_entropy as entropy;
#[cfg(feature = "learn")]
pub use graphent_learn as learn;
#[cfg(feature = "plot")]
pub use graphent_plot as plot;
pub use graphent_prototype as prototype;
pub use {nalgebra, petgraph};
