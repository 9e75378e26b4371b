//! The Laplacians of an undirected graph.

mod laplacian;
mod spectrum;
mod sums;

pub(crate) use laplacian::Laplacian;
pub(crate) use spectrum::spectrum;
pub(crate) use sums::{degree_sums, normalized_sums};
