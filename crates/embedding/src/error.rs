/// Why graphs could not be embedded or compared.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// A graph lacks data, a matrix is over the dense limit, or an observer asked to stop.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),

    /// A spectrum or divergence could not be computed.
    #[error(transparent)]
    Entropy(#[from] graphent_entropy::Error),

    /// An option is outside its range.
    #[error("{name} is {value}, but must be {expected}")]
    InvalidParameter { name: &'static str, value: String, expected: String },

    /// Two options do not go together.
    #[error("{what} cannot be used with {with}")]
    Unsupported { what: &'static str, with: &'static str },

    /// The rows would have more columns than [`Embedder::max_bins`](crate::Embedder::max_bins).
    #[error(
        "{bins} histogram bins is over the limit of {limit}; use fewer quantiles or attributes"
    )]
    TooManyBins { bins: u128, limit: usize },

    /// A matrix has another number of columns than the fitted one.
    #[error("the matrix has {found} columns, but {expected} are needed")]
    WrongWidth { expected: usize, found: usize },

    /// A matrix is not a table of distances.
    #[error("entry ({row}, {column}) is not a distance: distances are symmetric and not negative")]
    NotADistance { row: usize, column: usize },

    /// A saved model or a builder names a descriptor that was not given.
    #[error("the descriptor {name:?} is not built in; give its definition when loading the model")]
    UnknownDescriptor { name: String },

    /// A descriptor cannot be used.
    #[error("the descriptor {name:?} {problem}")]
    InvalidDescriptor { name: String, problem: &'static str },

    /// A serialised model contradicts itself.
    #[error("the saved embedding has invalid {part}")]
    InvalidModel { part: &'static str },
}

impl Error {
    pub(crate) fn check_range(
        name: &'static str,
        value: usize,
        range: std::ops::RangeInclusive<usize>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        let expected = match range.into_inner() {
            (least, usize::MAX) => format!("at least {least}"),
            (least, most) => format!("from {least} to {most}"),
        };
        Err(Self::InvalidParameter { name, value: value.to_string(), expected })
    }

    pub(crate) fn check_saved(part: &'static str, valid: bool) -> Result<(), Self> {
        if valid { Ok(()) } else { Err(Self::InvalidModel { part }) }
    }
}
