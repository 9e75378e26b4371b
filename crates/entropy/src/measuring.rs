//! The entropy of whole graphs, and the choice of algorithm.

use graphent_core::Graph;
use graphent_core::internal::{borrow_graphs, parallel};

use crate::degree_sums::NormalizedSums;
use crate::directed::{self, SparseLaplacian, Walk};
use crate::edge_terms::term_sum;
use crate::estimator::{Problem, Thermal};
use crate::network::Network;
use crate::shannon::shannon;
use crate::undirected::{self, Laplacian};
use crate::{Bounds, Density, Entropy, Error, Form, Measurement, Method};

/// Up to this size the exact entropy takes a fraction of a second.
const AUTO_EXACT_NODES: usize = 2_000;

impl Entropy {
    /// Measures one graph. Without edges, its entropy is 0 by every method.
    ///
    /// # Errors
    /// - An option is out of range, or weights are asked for and absent.
    /// - The combination has no meaning: a directed graph or the edge sum with another density than
    ///   the normalized one, the strongly directed form outside the edge sum, or the quadratic
    ///   entropy of a directed graph with weights.
    /// - The graph is too large for the exact method, or β too large for an estimate.
    /// - The stationary distribution of a directed graph underflows or does not converge.
    /// - The observer asks to stop.
    pub fn measure(&self, graph: &impl AsRef<Graph>) -> Result<Measurement, Error> {
        let graph = graph.as_ref();
        self.check_options()?;
        let network = self.network(graph)?;
        let plain = |value| Measurement::plain(self.method, value);
        match self.method {
            Method::Auto | Method::Exact | Method::Estimate => {
                let size = || network.active_nodes().count();
                self.exact_or_estimate(size, || self.exact(network), || self.estimate(network))
            }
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
        self.each(&borrow_graphs(graphs), |graph| self.measure(graph))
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

    /// Runs `measure` on each graph in parallel, and names the first that fails.
    pub(crate) fn each<R: Send>(
        &self,
        graphs: &[&Graph],
        measure: impl Fn(&Graph) -> Result<R, Error> + Sync + Send,
    ) -> Result<Vec<R>, Error> {
        self.check_options()?;
        let stage = self.observer.stage("measuring graphs", graphs.len());
        parallel::try_map(graphs.len(), |index| {
            let measured = measure(graphs[index]).map_err(|cause| match cause {
                Error::Graph(graphent_core::Error::Stopped { .. }) => cause,
                _ => Error::InGraph { index, cause: Box::new(cause) },
            })?;
            stage.advance(1)?;
            Ok(measured)
        })
    }

    /// Follows the method, or for [`Method::Auto`] the number of nodes with an edge.
    pub(crate) fn exact_or_estimate<R>(
        &self,
        size: impl FnOnce() -> usize,
        exact: impl FnOnce() -> Result<R, Error>,
        estimate: impl FnOnce() -> Result<R, Error>,
    ) -> Result<R, Error> {
        let size = match self.method {
            Method::Exact => return exact(),
            Method::Estimate => return estimate(),
            _ => size(),
        };
        if size <= AUTO_EXACT_NODES.min(self.dense_limit) {
            return exact();
        }
        match estimate() {
            Err(Error::SlowMixing { .. } | Error::TooColdToEstimate { .. })
                if size <= self.dense_limit =>
            {
                exact()
            }
            estimated => estimated,
        }
    }

    fn estimate(&self, network: Network) -> Result<Measurement, Error> {
        match self.beta {
            _ if network.graph.edge_count() == 0 => Ok(Measurement::estimated(0.0, 0.0, 0.0)),
            Some(beta) => self.thermal(network, beta)?.estimate(self.sampling()),
            None => self.problem(network)?.estimate(self.sampling()),
        }
    }

    pub(crate) fn problem<'a>(&self, network: Network<'a>) -> Result<Problem<'a>, Error> {
        if network.graph.is_directed() {
            Ok(SparseLaplacian::new(Walk::new(network, self.damping))?.problem())
        } else {
            Ok(undirected::problem(network, self.density))
        }
    }

    pub(crate) fn thermal<'a>(
        &self,
        network: Network<'a>,
        beta: f64,
    ) -> Result<Thermal<'a>, Error> {
        if network.graph.is_directed() {
            SparseLaplacian::new(Walk::new(network, self.damping))?.thermal(beta)
        } else {
            undirected::thermal(network, self.density, beta)
        }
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

    pub(crate) fn exact(&self, network: Network) -> Result<Measurement, Error> {
        if !network.graph.is_directed() && self.beta.is_none() {
            let laplacian = Laplacian::new(network.outgoing, self.density);
            let divisor = |trace| self.divisor(&[trace]);
            let value = undirected::entropy(&laplacian, divisor, self.dense_limit, &self.observer)?;
            return Ok(Measurement::plain(Method::Exact, value));
        }
        let (values, root_unit) = self.scaled_spectrum(network)?;
        let masses: Vec<f64> = values.iter().map(|&value| self.mass(value, root_unit)).collect();
        Ok(Measurement::plain(Method::Exact, shannon(&masses, self.divisor(&masses))))
    }

    /// The probability that an eigenvalue stands for, before it is divided.
    pub(crate) fn mass(&self, value: f64, root_unit: f64) -> f64 {
        self.beta.map_or(value, |beta| (-beta * value * root_unit * root_unit).exp())
    }

    pub(crate) fn divisor(&self, masses: &[f64]) -> f64 {
        if self.density == Density::Half && self.beta.is_none() { 2.0 } else { masses.iter().sum() }
    }

    /// The eigenvalues in a unit in which they cannot overflow, and the square root of that unit.
    fn scaled_spectrum(&self, network: Network) -> Result<(Vec<f64>, f64), Error> {
        if network.graph.is_directed() {
            let walk = Walk::new(network, self.damping);
            return Ok((directed::spectrum(&walk, self.dense_limit, &self.observer)?, 1.0));
        }
        let laplacian = Laplacian::new(network.outgoing, self.density);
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

pub(crate) fn finite(value: f64, what: &'static str) -> Result<f64, Error> {
    if value.is_finite() { Ok(value) } else { Err(Error::Overflow { what }) }
}
