//! Chung's Laplacian of a directed graph: I − (Q + Qᵀ)/2 with Q = Φ^½ P Φ^−½, where P is a random
//! walk and Φ holds its stationary distribution.

mod elimination;
mod spectrum;
mod walk;

pub(crate) use spectrum::spectrum;
pub(crate) use walk::Walk;
