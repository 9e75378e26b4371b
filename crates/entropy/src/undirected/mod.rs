//! The Laplacians of an undirected graph.

mod component;
mod laplacian;
mod sparse;
mod spectrum;
mod sums;

pub(crate) use laplacian::Laplacian;
pub(crate) use sparse::problem;
pub(crate) use spectrum::spectrum;
pub(crate) use sums::{degree_sums, normalized_sums};
