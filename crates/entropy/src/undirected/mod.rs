//! The Laplacians of an undirected graph.

mod clusters;
mod component;
mod determinants;
mod elimination;
mod laplacian;
mod mixture;
mod sparse;
mod spectrum;
mod sums;

pub(crate) use laplacian::Laplacian;
pub(crate) use mixture::Mixture;
pub(crate) use sparse::{problem, thermal};
pub(crate) use spectrum::{blocks, entropy, spectrum};
pub(crate) use sums::{degree_sums, normalized_sums};
