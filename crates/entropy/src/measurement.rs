use crate::Method;

/// An interval that contains the exact entropy.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds {
    lower: f64,
    upper: f64,
}

impl Bounds {
    pub(crate) const ZERO: Self = Self { lower: 0.0, upper: 0.0 };

    /// Rounding must not turn the interval inside out.
    pub(crate) fn new(lower: f64, upper: f64) -> Self {
        Self { lower: lower.min(upper), upper }
    }

    /// The entropy is at least this. On very sparse graphs it can be negative.
    pub fn lower(&self) -> f64 {
        self.lower
    }

    /// The entropy is at most this.
    pub fn upper(&self) -> f64 {
        self.upper
    }

    /// The middle of the interval, or 0 if that is negative, as no entropy is.
    pub fn midpoint(&self) -> f64 {
        self.lower.midpoint(self.upper).max(0.0)
    }
}

/// An entropy, with how it was found and how far it can be trusted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Measurement {
    pub(crate) value: f64,
    pub(crate) method: Method,
    pub(crate) bounds: Option<Bounds>,
    pub(crate) standard_error: Option<f64>,
    pub(crate) converged: bool,
}

impl Measurement {
    pub(crate) fn plain(method: Method, value: f64) -> Self {
        Self { value, method, bounds: None, standard_error: None, converged: true }
    }

    pub(crate) fn estimated(value: f64, standard_error: f64, allowed: f64) -> Self {
        Self {
            standard_error: Some(standard_error),
            converged: standard_error <= allowed,
            ..Self::plain(Method::Estimate, value)
        }
    }

    pub(crate) fn between(bounds: Bounds) -> Self {
        Self { bounds: Some(bounds), ..Self::plain(Method::Bounds, bounds.midpoint()) }
    }

    /// The entropy. For [`Method::Bounds`], their [midpoint](Bounds::midpoint).
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The method that gave the value, which is never [`Method::Auto`].
    pub fn method(&self) -> Method {
        self.method
    }

    /// The interval, for [`Method::Bounds`].
    pub fn bounds(&self) -> Option<Bounds> {
        self.bounds
    }

    /// The standard error in nats, for [`Method::Estimate`].
    pub fn standard_error(&self) -> Option<f64> {
        self.standard_error
    }

    /// Whether the tolerance was reached. Only an estimate that ran out of probes or steps says no.
    pub fn converged(&self) -> bool {
        self.converged
    }
}

/// An entropy, split among the nodes.
#[derive(Debug, Clone, PartialEq)]
pub struct NodeShares {
    total: Measurement,
    shares: Vec<f64>,
    standard_errors: Option<Vec<f64>>,
    converged: bool,
}

impl NodeShares {
    pub(crate) fn plain(method: Method, shares: Vec<f64>) -> Self {
        let total = Measurement::plain(method, shares.iter().fold(0.0, |sum, share| sum + share));
        Self { total, shares, standard_errors: None, converged: true }
    }

    /// The `errors` may sum to `allowed`.
    pub(crate) fn estimated(
        total: Measurement,
        shares: Vec<f64>,
        errors: Vec<f64>,
        allowed: f64,
    ) -> Self {
        let converged = total.converged && errors.iter().sum::<f64>() <= allowed;
        Self { total, shares, standard_errors: Some(errors), converged }
    }

    /// The entropy that the shares sum to.
    pub fn total(&self) -> Measurement {
        self.total
    }

    /// The share of each node, in node order. That of an isolated node is 0.
    pub fn shares(&self) -> &[f64] {
        &self.shares
    }

    /// The standard error of each share, for [`Method::Estimate`].
    pub fn standard_errors(&self) -> Option<&[f64]> {
        self.standard_errors.as_deref()
    }

    /// Whether the total reached the tolerance, and the mean share ten times the tolerance.
    pub fn converged(&self) -> bool {
        self.converged
    }
}
