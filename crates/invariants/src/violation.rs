/// What the code under test returns. Any error converts with `?`.
pub type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// An invariant that does not hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the invariant `{invariant}` fails: {detail}")]
pub struct Violation {
    invariant: &'static str,
    detail: String,
}

impl Violation {
    /// Its name in the [crate](crate)'s table.
    pub fn invariant(&self) -> &'static str {
        self.invariant
    }

    /// Runs a check, whose error says how `invariant` fails.
    pub(crate) fn unless<T>(
        invariant: &'static str,
        check: impl FnOnce() -> Outcome<T>,
    ) -> Result<T, Self> {
        check().map_err(|cause| Self { invariant, detail: cause.to_string() })
    }
}
