use plotters::drawing::DrawingAreaErrorKind;

/// Why a plot could not be made.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// A matrix is not finite, or that of an undirected graph is not symmetric.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),

    /// A number is outside its range.
    #[error("{name} is {value}, but must be {expected}")]
    InvalidParameter { name: &'static str, value: String, expected: &'static str },

    /// Two inputs that go together differ in size.
    #[error("expected {expected} {what}, found {found}")]
    WrongLength { what: &'static str, expected: usize, found: usize },

    /// There is nothing to show.
    #[error("there are no {what} to plot")]
    Empty { what: &'static str },

    /// The layout takes cubic time, so it has a limit.
    #[error("{nodes} nodes is more than the layout's limit of {limit}; give positions instead")]
    TooLargeForLayout { nodes: usize, limit: usize },

    /// The SVG back end failed.
    #[error("the plot could not be drawn: {cause}")]
    Drawing { cause: String },
}

impl Error {
    pub(crate) fn drawing(cause: DrawingAreaErrorKind<std::io::Error>) -> Self {
        Self::Drawing { cause: cause.to_string() }
    }
}

pub(crate) fn check_length(what: &'static str, expected: usize, found: usize) -> Result<(), Error> {
    if found == expected { Ok(()) } else { Err(Error::WrongLength { what, expected, found }) }
}

pub(crate) fn check_finite(
    name: &'static str,
    mut values: impl Iterator<Item = f64>,
) -> Result<(), Error> {
    let Some(value) = values.find(|value| !value.is_finite()) else { return Ok(()) };
    Err(Error::InvalidParameter { name, value: value.to_string(), expected: "finite" })
}

pub(crate) fn check_positions(
    name: &'static str,
    count: usize,
    mut positions: impl Iterator<Item = usize>,
) -> Result<(), Error> {
    let Some(value) = positions.find(|&position| position >= count) else { return Ok(()) };
    Err(Error::InvalidParameter { name, value: value.to_string(), expected: "one that exists" })
}
