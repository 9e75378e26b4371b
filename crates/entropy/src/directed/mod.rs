//! Chung's Laplacian of a directed graph: I − (Q + Qᵀ)/2 with Q = Φ^½ P Φ^−½, where P is a random
//! walk and Φ holds its stationary distribution.

mod elimination;
mod iteration;
mod sparse;
mod spectrum;
mod walk;

pub(crate) use sparse::SparseLaplacian;
pub(crate) use spectrum::{dense_laplacian, spectrum};
pub(crate) use walk::Walk;

/// A smaller flow of probability may have lost terms to underflow.
const SMALLEST_FLOW: f64 = 1e-280;
