use crate::{Density, Form, Method};

/// Why an entropy could not be computed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// The graph lacks weights, a limit was reached, or the observer asked to stop.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),

    /// An option is outside its range.
    #[error("{name} is {value}, but must be {expected}")]
    InvalidParameter { name: &'static str, value: String, expected: &'static str },

    /// Only the edge sum has more than one form.
    #[error("the {form} form belongs to the edge-sum method, but the method is {method}")]
    FormNeedsEdgeSum { form: Form, method: Method },

    /// The edge sum is defined on the normalized Laplacian alone.
    #[error("the edge-sum method has only the normalized density, not {density}")]
    EdgeSumDensity { density: Density },

    /// Chung's Laplacian has only the normalized density.
    #[error("the {density} density needs an undirected graph, but this one is directed")]
    DirectedDensity { density: Density },

    /// Strengths predict a weighted walk so badly that this value can turn negative.
    #[error(
        "a directed graph has no weighted quadratic entropy; use the exact, estimate or edge-sum \
         method, or leave out the weights"
    )]
    WeightedDirectedQuadratic,

    /// The exact spectrum needs a larger dense matrix than the limit allows.
    #[error(
        "the exact spectrum needs a dense matrix of {rows} rows, over the dense limit of {limit}; \
         raise the limit, or use the estimate method for the entropy"
    )]
    TooLargeForExact { rows: usize, limit: usize },

    /// Some stationary probabilities of the random walk are too small for an `f64`.
    #[error(
        "the random walk visits some nodes so rarely that their stationary probabilities \
         underflow; the edge-sum method does not need them"
    )]
    StationaryUnderflow,

    /// The sparse iteration for the stationary distribution did not settle.
    #[error(
        "the stationary distribution of the random walk did not converge in {sweeps} sweeps; the \
         exact method finds it without iterating"
    )]
    SlowMixing { sweeps: usize },

    /// A thermal state this cold depends on eigenvalues that single precision cannot resolve.
    #[error(
        "beta times the largest diagonal entry of the Laplacian is {scaled_beta:e}, over the \
         {limit:e} that an estimate can resolve; lower beta, or use the exact method"
    )]
    TooColdToEstimate { scaled_beta: f64, limit: f64 },

    /// Aligned graphs say which node is which by name.
    #[error(
        "the graph has no node names to align by; give it distinct ones with Record::aligned or \
         Graph::with_node_names"
    )]
    Unaligned,

    /// The result is too large for an `f64`.
    #[error("the {what} overflows, because the weights are too large or too far apart")]
    Overflow { what: &'static str },

    /// A mass of a distribution is negative, infinite or NaN.
    #[error("mass {index} (counting from 0) is {value}; masses must be finite and not negative")]
    InvalidMass { index: usize, value: f64 },

    /// One graph of several is at fault.
    #[error("graph {index} (counting from 0): {cause}")]
    InGraph { index: usize, cause: Box<Error> },
}
