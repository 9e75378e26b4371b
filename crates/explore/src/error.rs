/// Why graphs could not be explored.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// A graph lacks data, a limit was reached, or an observer asked to stop.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),

    /// The graphs could not be embedded.
    #[error(transparent)]
    Embedding(#[from] graphent_embedding::Error),

    /// The entropy of a graph could not be measured.
    #[error(transparent)]
    Entropy(#[from] graphent_entropy::Error),

    /// There are no permutations, or too many to hold.
    #[error("the number of permutations is {found}, but must be from 1 to {most} for these graphs")]
    Permutations { found: usize, most: usize },

    /// An option is outside its range.
    #[error("{name} is {value}, but must be {expected}")]
    InvalidParameter { name: &'static str, value: String, expected: &'static str },

    /// There is too little to judge by.
    #[error("{what} needs at least {least} graphs, but has {found}")]
    TooFewGraphs { what: &'static str, least: usize, found: usize },
}

impl Error {
    pub(crate) fn check_count(what: &'static str, least: usize, found: usize) -> Result<(), Self> {
        if found < least { Err(Self::TooFewGraphs { what, least, found }) } else { Ok(()) }
    }

    pub(crate) fn check_positive(name: &'static str, value: usize) -> Result<(), Self> {
        match value {
            0 => Err(Self::InvalidParameter { name, value: "0".into(), expected: "at least 1" }),
            _ => Ok(()),
        }
    }
}
