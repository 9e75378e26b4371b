//! Entropies of large graphs, from products of the Laplacian with random ±1 probes.

mod chebyshev;
mod deflation;
mod diagonal;
mod lanczos;
mod lanes;
mod operator;
mod quadrature;
mod regression;
mod thermal;
mod trace;

use graphent_core::Observer;

pub(crate) use self::deflation::Ground;
pub(crate) use self::operator::{Couplings, Jumps, Operator, narrowed};
pub(crate) use self::thermal::Thermal;
pub(crate) use self::trace::weighted_sum;
use crate::Bounds;

/// Sampling stops at this share of the tolerance, because the standard error is an estimate too.
const MARGIN: f64 = 0.7;

/// The error that single precision leaves in the trace of L ln L, per unit of the trace of L.
const ROUNDING: f64 = 1e-7;

/// A Laplacian with an edge, and all that is known exactly about its spectrum.
pub(crate) struct Problem<'a> {
    pub operator: Operator<'a>,
    pub trace: f64,
    pub trace_of_square: f64,
    /// The entropy is that of the eigenvalues over this.
    pub divisor: f64,
    pub bounds: Bounds,
    pub close_pairs: Vec<ClosePair>,
}

/// Two nodes, with a good guess at their entries in L ln L, L and L².
pub(crate) struct ClosePair {
    pub nodes: [u32; 2],
    pub entries: [f64; 3],
}

/// How an estimate is to be made.
#[derive(Clone, Copy)]
pub(crate) struct Sampling<'a> {
    pub tolerance: f64,
    pub seed: u64,
    pub observer: &'a Observer,
}

impl Sampling<'_> {
    /// Below 1 nat the tolerance is absolute, since the entropy can be 0.
    fn allowed(&self, entropy: f64) -> f64 {
        self.tolerance * entropy.max(1.0)
    }
}
