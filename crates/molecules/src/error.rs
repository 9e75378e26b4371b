/// Why a molecule could not be read.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// The text breaks the grammar of SMILES. Positions count from 0.
    #[error("invalid SMILES: {reason}")]
    Smiles { reason: String },

    /// A line of a MOL or SDF text is not what belongs there. Lines count from 1.
    #[error("invalid MOL data on line {line}: expected {expected}")]
    Molfile { line: usize, expected: &'static str },

    /// A number is outside the Open Graph Benchmark's list for its feature.
    #[error("{code} is not an OGB code for {feature}")]
    OgbCode { feature: &'static str, code: u32 },

    /// A bond cannot exist. Atoms count from 0.
    #[error("the bond between atoms {from} and {to} (counting from 0) {fault}")]
    Bond { from: u32, to: u32, fault: &'static str },

    /// A valence is impossible, or an aromatic ring has no Kekulé form.
    #[error("impossible molecule: {reason}")]
    Chemistry { reason: String },

    /// There are no atoms.
    #[error("the molecule has no atoms")]
    Empty,

    /// The molecule is past [`MAX_ATOMS`](crate::MAX_ATOMS), [`MAX_RINGS`](crate::MAX_RINGS) or
    /// [`MAX_RING_WILDCARDS`](crate::MAX_RING_WILDCARDS).
    #[error("the molecule is over the limit of {limit} {what}")]
    TooLarge { what: &'static str, limit: usize },

    /// The graph could not be built.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),
}

pub(crate) fn check_limit(what: &'static str, count: usize, limit: usize) -> Result<(), Error> {
    if count <= limit { Ok(()) } else { Err(Error::TooLarge { what, limit }) }
}
