//! The quantum Jensen-Shannon divergence between graphs on the same named nodes.

use std::f64::consts::LN_2;
use std::sync::OnceLock;

use foldhash::HashMap;
use graphent_core::Graph;
use graphent_core::internal::parallel;

use crate::estimator::{Problem, weighted_sum};
use crate::names::{self, node_names};
use crate::network::Network;
use crate::undirected::{self, Mixture};
use crate::{Density, Entropy, Error, Measurement, Method};

/// The density (D − A) / Σ d of a graph with named nodes, to be compared with many others.
///
/// Made by [`Entropy::aligned`]. See [`aligned_js`](crate::aligned_js).
#[derive(Debug, Clone)]
pub struct AlignedDensity<'a> {
    options: Entropy,
    network: Network<'a>,
    exact: OnceLock<f64>,
}

impl Entropy {
    /// Prepares `graph` for [`aligned_js`](crate::aligned_js) under these options.
    ///
    /// The density is always the combinatorial one. [`Method::Auto`] counts the nodes of both
    /// graphs together, and the tolerance is relative to the entropy of their mixture.
    ///
    /// # Errors
    /// The graph is directed, or lacks node names or weights that were asked for. An option is out
    /// of range, β is set, or the method is one of the degree formulas.
    pub fn aligned<'a>(&self, graph: &'a impl AsRef<Graph>) -> Result<AlignedDensity<'a>, Error> {
        let graph = graph.as_ref();
        let options = self.clone().density(Density::Combinatorial);
        options.require_spectrum("auto, exact or estimate for the aligned divergence")?;
        options.check_options()?;
        if let Some(beta) = self.beta {
            let (value, expected) = (format!("{beta:?}"), "left out for the aligned divergence");
            return Err(Error::InvalidParameter { name: "beta", value, expected });
        }
        node_names(graph).map(drop)?;
        Ok(AlignedDensity { network: options.network(graph)?, options, exact: OnceLock::new() })
    }
}

impl AlignedDensity<'_> {
    /// The divergence from `other`, by the method, tolerance and seed of `self`.
    ///
    /// # Errors
    /// The union is too large for the exact method, or the observer asks to stop.
    pub fn jensen_shannon(&self, other: &AlignedDensity) -> Result<Measurement, Error> {
        let (a, b) = (self.network, other.network);
        match [a, b].map(|network| network.graph.edge_count() > 0) {
            [true, true] if !std::ptr::addr_eq(self, other) => {}
            [one, other] => {
                return Ok(Measurement::plain(
                    Method::Exact,
                    if one == other { 0.0 } else { LN_2 },
                ));
            }
        }
        let (place, size) = places(a.graph, b.graph)?;
        let mixture = Mixture::new(a.outgoing, b.outgoing, &place, size);
        let exact = || {
            let mixed = mixture.exact(self.options.dense_limit, &self.options.observer)?;
            let value = mixed - self.exact_entropy()?.midpoint(other.exact_entropy()?);
            Ok(Measurement::plain(Method::Exact, value))
        };
        let estimate = || {
            let problem = |network| undirected::problem(network, Density::Combinatorial);
            let (first, second) = parallel::join(|| problem(a), || problem(b));
            let purity = |problem: &Problem| problem.trace_of_square / problem.trace.powi(2);
            let mixed = mixture.problem([purity(&first), purity(&second)]);
            let mut keys: Vec<u64> = node_names(a.graph)?.map(names::key).collect();
            keys.resize(size, 0);
            node_names(b.graph)?
                .zip(&place)
                .for_each(|(name, &at)| keys[at as usize] = names::key(name));
            let signs = |batch, term, node: usize| {
                let node = if term == 2 { place[node] as usize } else { node };
                names::signs(keys[node], self.options.seed, batch)
            };
            let terms = [(1.0, &mixed), (-0.5, &first), (-0.5, &second)];
            weighted_sum(&terms, self.options.sampling(), signs)
        };
        let found = self.options.exact_or_estimate(|| mixture.nodes().count(), exact, estimate)?;
        Ok(Measurement { value: found.value.clamp(0.0, LN_2), ..found })
    }

    fn exact_entropy(&self) -> Result<f64, Error> {
        // Not `get_or_init`: a thread that waits inside the solver may be handed this graph again.
        if let Some(&known) = self.exact.get() {
            return Ok(known);
        }
        let value = self.options.exact(self.network)?.value;
        Ok(*self.exact.get_or_init(|| value))
    }
}

/// The number of each node of `second` when its new names follow the nodes of `first`, and the
/// size of that union.
fn places(first: &Graph, second: &Graph) -> Result<(Vec<u32>, usize), Error> {
    let known: HashMap<&str, u32> = node_names(first)?.zip(0..).collect();
    let mut size = first.node_count();
    let place = |name| {
        known.get(name).copied().unwrap_or_else(|| {
            size += 1;
            size as u32 - 1
        })
    };
    Ok((node_names(second)?.map(place).collect(), size))
}
