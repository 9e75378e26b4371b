//! The options of a measurement, and the choice of algorithm.

use graphent_core::internal::{borrow_graphs, memory, parallel};
use graphent_core::{Graph, Observer};

use crate::degree_sums::NormalizedSums;
use crate::directed::{self, SparseLaplacian, Walk};
use crate::edge_terms::term_sum;
use crate::network::Network;
use crate::shannon::shannon;
use crate::undirected::{self, Laplacian};
use crate::{Bounds, Density, Error, Form, Measurement, Method};

/// Up to this size the exact entropy takes a fraction of a second.
const AUTO_EXACT_NODES: usize = 2_000;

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
    method: Method,
    density: Density,
    form: Form,
    weighted: bool,
    tolerance: f64,
    damping: f64,
    seed: u64,
    dense_limit: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    observer: Observer,
}

impl Default for Entropy {
    fn default() -> Self {
        Self {
            method: Method::default(),
            density: Density::default(),
            form: Form::default(),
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

    /// Whether to use edge weights, so that degrees are strengths. The default is not to.
    #[must_use]
    pub fn weighted(self, weighted: bool) -> Self {
        Self { weighted, ..self }
    }

    /// The standard error that an estimate must reach, relative to its value or to 1 nat if that is
    /// more. Between 0 and 1, and 10⁻⁴ by default. [`Measurement::converged`] says if it did.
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
        get_seed: seed -> u64, get_dense_limit: dense_limit -> usize
    }

    /// Measures one graph. Without edges, its entropy is 0 by every method.
    ///
    /// # Errors
    /// - An option is out of range, or weights are asked for and absent.
    /// - The combination has no meaning: a directed graph or the edge sum with another density than
    ///   the normalized one, the strongly directed form outside the edge sum, or the quadratic
    ///   entropy of a directed graph with weights.
    /// - The graph is too large for the exact method.
    /// - The stationary distribution of a directed graph underflows or does not converge.
    /// - The observer asks to stop.
    pub fn measure(&self, graph: &impl AsRef<Graph>) -> Result<Measurement, Error> {
        let graph = graph.as_ref();
        self.check_options()?;
        let network = self.network(graph)?;
        let plain = |value| Measurement::plain(self.method, value);
        match self.method {
            Method::Auto => self.exact_or_estimate(network),
            Method::Exact => self.exact(network),
            Method::Estimate => self.estimate(network),
            Method::Bounds => self.bounds(network).map(Measurement::between),
            Method::Quadratic if graph.is_directed() && self.weighted => {
                Err(Error::WeightedDirectedQuadratic)
            }
            Method::Quadratic => Ok(plain(quadratic(network, self.density))),
            Method::EdgeSum => finite(edge_sum(network, self.form), "edge sum").map(plain),
        }
    }

    /// Measures graphs in parallel. Each result is what [`measure`](Self::measure) gives.
    ///
    /// # Errors
    /// An option is wrong, the observer asks to stop, or [`Error::InGraph`] names the first graph
    /// that fails.
    pub fn measure_all<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<Measurement>, Error> {
        self.measure_each(&borrow_graphs(graphs))
    }

    /// The eigenvalues of the Laplacian in ascending order, one for each node with an edge.
    ///
    /// They are those of D − A for [`Density::Combinatorial`], and otherwise as in
    /// [`spectrum`](crate::spectrum). No divisor is applied, and the method plays no part.
    ///
    /// # Errors
    /// As for [`measure`](Self::measure) with the exact method, or an eigenvalue overflows.
    pub fn spectrum(&self, graph: &impl AsRef<Graph>) -> Result<Vec<f64>, Error> {
        let graph = graph.as_ref();
        self.check_options()?;
        let (values, root_unit) = self.scaled_spectrum(self.network(graph)?)?;
        values.into_iter().map(|value| finite(value * root_unit * root_unit, "spectrum")).collect()
    }

    fn measure_each(&self, graphs: &[&Graph]) -> Result<Vec<Measurement>, Error> {
        self.check_options()?;
        let stage = self.observer.stage("measuring graphs", graphs.len());
        parallel::try_map(graphs.len(), |index| {
            let measured = self.measure(graphs[index]).map_err(|cause| match cause {
                Error::Graph(graphent_core::Error::Stopped { .. }) => cause,
                _ => Error::InGraph { index, cause: Box::new(cause) },
            })?;
            stage.advance(1)?;
            Ok(measured)
        })
    }

    fn check_options(&self) -> Result<(), Error> {
        for (name, value) in [("tolerance", self.tolerance), ("damping", self.damping)] {
            if !(value > 0.0 && value < 1.0) {
                let (value, expected) = (format!("{value:?}"), "above 0 and below 1");
                return Err(Error::InvalidParameter { name, value, expected });
            }
        }
        let Self { method, density, form, .. } = *self;
        match method {
            Method::EdgeSum if density == Density::Normalized => Ok(()),
            Method::EdgeSum => Err(Error::EdgeSumDensity { density }),
            _ if form == Form::Full => Ok(()),
            _ => Err(Error::FormNeedsEdgeSum { form, method }),
        }
    }

    fn network<'a>(&self, graph: &'a Graph) -> Result<Network<'a>, Error> {
        if graph.is_directed() && self.density != Density::Normalized {
            return Err(Error::DirectedDensity { density: self.density });
        }
        if self.weighted && !graph.is_weighted() && graph.edge_count() > 0 {
            return Err(graphent_core::Error::MissingData { what: "edge weights" }.into());
        }
        Ok(Network::new(graph, self.weighted))
    }

    fn exact_or_estimate(&self, network: Network) -> Result<Measurement, Error> {
        let size = network.active_nodes().count();
        if size <= AUTO_EXACT_NODES.min(self.dense_limit) {
            return self.exact(network);
        }
        match self.estimate(network) {
            Err(Error::SlowMixing { .. }) if size <= self.dense_limit => self.exact(network),
            estimated => estimated,
        }
    }

    fn estimate(&self, network: Network) -> Result<Measurement, Error> {
        if network.graph.edge_count() == 0 {
            let zero = Measurement::plain(Method::Estimate, 0.0);
            return Ok(Measurement { standard_error: Some(0.0), ..zero });
        }
        let problem = if network.graph.is_directed() {
            SparseLaplacian::new(Walk::new(network, self.damping))?.problem()
        } else {
            undirected::problem(network, self.density)
        };
        problem.estimate(self.tolerance, self.seed, &self.observer)
    }

    fn bounds(&self, network: Network) -> Result<Bounds, Error> {
        if network.graph.edge_count() == 0 {
            Ok(Bounds::ZERO)
        } else if network.graph.is_directed() {
            Ok(SparseLaplacian::new(Walk::new(network, self.damping))?.bounds())
        } else {
            Ok(undirected::degree_sums(network, self.density).bounds())
        }
    }

    fn exact(&self, network: Network) -> Result<Measurement, Error> {
        let (values, _) = self.scaled_spectrum(network)?;
        let divisor = if self.density == Density::Half { 2.0 } else { values.iter().sum() };
        Ok(Measurement::plain(Method::Exact, shannon(&values, divisor)))
    }

    /// The eigenvalues in a unit in which they cannot overflow, and the square root of that unit.
    fn scaled_spectrum(&self, network: Network) -> Result<(Vec<f64>, f64), Error> {
        if network.graph.is_directed() {
            let walk = Walk::new(network, self.damping);
            return Ok((directed::spectrum(&walk, self.dense_limit, &self.observer)?, 1.0));
        }
        let laplacian = Laplacian::new(network, self.density);
        let mut values = undirected::spectrum(&laplacian, self.dense_limit, &self.observer)?;
        if self.density != Density::Combinatorial {
            values.iter_mut().for_each(|value| *value = value.min(2.0));
        }
        Ok((values, laplacian.root_unit))
    }
}

pub(crate) fn quadratic(network: Network, density: Density) -> f64 {
    if !network.graph.is_directed() {
        return undirected::degree_sums(network, density).quadratic();
    }
    let returns = 0.5 * term_sum(network, Form::Full);
    NormalizedSums::without_loops(network.active_nodes().count(), returns).quadratic(density)
}

pub(crate) fn edge_sum(network: Network, form: Form) -> f64 {
    term_sum(network, form) / (2.0 * network.graph.node_count().max(1) as f64)
}

fn finite(value: f64, what: &'static str) -> Result<f64, Error> {
    if value.is_finite() { Ok(value) } else { Err(Error::Overflow { what }) }
}
