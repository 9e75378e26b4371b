//! The options of a measurement.

use graphent_core::internal::memory;
use graphent_core::{Graph, Observer};

use crate::estimator::Sampling;
use crate::network::Network;
use crate::{Density, Error, Form, Method};

/// Measures the entropy of graphs, with every option.
///
/// ```
/// use graphent_core::UndirectedGraph;
/// use graphent_entropy::{Entropy, Method};
///
/// let graph = UndirectedGraph::from_weighted_edges(3, [(0, 1, 2.0), (1, 2, 1.0), (2, 0, 1.0)])?;
/// let measured = Entropy::new().weighted(true).measure(&graph)?;
/// assert_eq!(measured.method(), Method::Exact);
/// assert!((measured.value() - 0.686962).abs() < 1e-6);
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Entropy {
    pub(crate) method: Method,
    pub(crate) density: Density,
    pub(crate) form: Form,
    pub(crate) beta: Option<f64>,
    pub(crate) weighted: bool,
    pub(crate) tolerance: f64,
    pub(crate) damping: f64,
    pub(crate) seed: u64,
    pub(crate) dense_limit: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) observer: Observer,
}

impl Default for Entropy {
    fn default() -> Self {
        Self {
            method: Method::default(),
            density: Density::default(),
            form: Form::default(),
            beta: None,
            weighted: false,
            tolerance: 1e-4,
            damping: 0.95,
            seed: 0,
            dense_limit: memory::DEFAULT_DENSE_LIMIT,
            observer: Observer::default(),
        }
    }
}

macro_rules! getters {
    ($($getter:ident: $field:ident -> $type:ty),+) => {$(
        #[doc = concat!("The value of [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        pub fn $getter(&self) -> $type {
            self.$field
        }
    )+};
}

impl Entropy {
    /// The normalized entropy without weights: exact for small graphs, estimated for large ones.
    pub fn new() -> Self {
        Self::default()
    }

    /// What to compute. The default is [`Method::Auto`].
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Whose eigenvalues to take. The default is [`Density::Normalized`].
    #[must_use]
    pub fn density(self, density: Density) -> Self {
        Self { density, ..self }
    }

    /// The terms of [`Method::EdgeSum`]. The default is [`Form::Full`].
    #[must_use]
    pub fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// Measures the [thermal](crate::thermal) entropy at this inverse temperature, 0 or more.
    ///
    /// The Laplacian is D − A for [`Density::Combinatorial`], and otherwise the normalized one. The
    /// method must be exact, an estimate or the choice between them.
    #[must_use]
    pub fn beta(self, beta: f64) -> Self {
        Self { beta: Some(beta), ..self }
    }

    /// Whether to use edge weights, so that degrees are strengths. The default is not to.
    #[must_use]
    pub fn weighted(self, weighted: bool) -> Self {
        Self { weighted, ..self }
    }

    /// The standard error that an estimate must reach, relative to its value or to 1 nat if that is
    /// more. Between 0 and 1, and 10⁻⁴ by default. [`converged`](crate::Measurement::converged)
    /// says if it did.
    #[must_use]
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// The chance that the walk follows an arc instead of jumping to any node, on a directed graph
    /// that is not strongly connected. Between 0 and 1, and 0.95 by default.
    #[must_use]
    pub fn damping(self, damping: f64) -> Self {
        Self { damping, ..self }
    }

    /// The seed of an estimate, 0 by default. It gives the same result on any number of threads.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The most rows that the dense matrix of an exact spectrum may have, 20,000 by default.
    #[must_use]
    pub fn dense_limit(self, dense_limit: usize) -> Self {
        Self { dense_limit, ..self }
    }

    /// Watches the graphs of a batch, the probes of an estimate and large spectra, and can stop them.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    getters! {
        get_method: method -> Method, get_density: density -> Density, get_form: form -> Form,
        get_weighted: weighted -> bool, get_tolerance: tolerance -> f64, get_damping: damping -> f64,
        get_beta: beta -> Option<f64>, get_seed: seed -> u64, get_dense_limit: dense_limit -> usize
    }

    pub(crate) fn check_options(&self) -> Result<(), Error> {
        for (name, value) in [("tolerance", self.tolerance), ("damping", self.damping)] {
            if !(value > 0.0 && value < 1.0) {
                let (value, expected) = (format!("{value:?}"), "above 0 and below 1");
                return Err(Error::InvalidParameter { name, value, expected });
            }
        }
        if let Some(beta) = self.beta {
            if !(0.0..f64::INFINITY).contains(&beta) {
                let (value, expected) = (format!("{beta:?}"), "finite and not negative");
                return Err(Error::InvalidParameter { name: "beta", value, expected });
            }
            self.require_spectrum("auto, exact or estimate for a thermal entropy")?;
        }
        let Self { method, density, form, .. } = *self;
        match method {
            Method::EdgeSum if density == Density::Normalized => Ok(()),
            Method::EdgeSum => Err(Error::EdgeSumDensity { density }),
            _ if form == Form::Full => Ok(()),
            _ => Err(Error::FormNeedsEdgeSum { form, method }),
        }
    }

    pub(crate) fn require_spectrum(&self, expected: &'static str) -> Result<(), Error> {
        match self.method {
            Method::Auto | Method::Exact | Method::Estimate => Ok(()),
            method => {
                Err(Error::InvalidParameter { name: "method", value: method.to_string(), expected })
            }
        }
    }

    pub(crate) fn network<'a>(&self, graph: &'a Graph) -> Result<Network<'a>, Error> {
        if graph.is_directed() && self.density != Density::Normalized {
            return Err(Error::DirectedDensity { density: self.density });
        }
        if self.weighted && !graph.is_weighted() && graph.edge_count() > 0 {
            return Err(graphent_core::Error::MissingData { what: "edge weights" }.into());
        }
        Ok(Network::new(graph, self.weighted))
    }

    pub(crate) fn sampling(&self) -> Sampling<'_> {
        Sampling { tolerance: self.tolerance, seed: self.seed, observer: &self.observer }
    }
}
