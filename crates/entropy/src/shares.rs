//! Each node's share of the entropy.

use graphent_core::Graph;
use graphent_core::internal::{borrow_graphs, eigen};
use nalgebra::DMatrix;

use crate::directed::{self, Walk};
use crate::measuring::finite;
use crate::network::Network;
use crate::shannon::x_ln_x;
use crate::undirected::{self, Laplacian};
use crate::{EdgeTerm, Entropy, Error, Form, Measurement, Method, NodeShares};
use crate::{edge_terms, weighted_edge_terms};

impl Entropy {
    /// Splits the entropy among the nodes: see [`node_shares`](crate::node_shares).
    ///
    /// For the quadratic entropy a share is the node's diagonal entry of ρ − ρ², and for the edge
    /// sum it is the terms of the arcs that leave the node.
    ///
    /// # Errors
    /// As for [`measure`](Self::measure), or the method is [`Method::Bounds`]. Exact shares need a
    /// row for every node of a component, twins included.
    pub fn node_shares(&self, graph: &impl AsRef<Graph>) -> Result<NodeShares, Error> {
        let graph = graph.as_ref();
        self.check_options()?;
        let network = self.network(graph)?;
        let shares = match self.method {
            Method::Quadratic if !graph.is_directed() => self.quadratic_shares(network),
            Method::Quadratic if self.weighted => return Err(Error::WeightedDirectedQuadratic),
            Method::Quadratic => {
                let count = network.active_nodes().count() as f64;
                let mut shares = self.own_terms(graph, Form::Full);
                for node in network.active_nodes() {
                    shares[node] = (count - 1.0 - shares[node] / 2.0) / (count * count);
                }
                shares
            }
            Method::EdgeSum => {
                let sums = self.own_terms(graph, self.form).into_iter();
                sums.map(|sum| sum / (2 * graph.node_count()) as f64).collect()
            }
            _ => {
                self.require_spectrum("any other for node shares")?;
                let size = || network.active_nodes().count();
                return self.exact_or_estimate(
                    size,
                    || self.exact_shares(network),
                    || self.estimated_shares(network),
                );
            }
        };
        let shares = NodeShares::plain(self.method, shares);
        finite(shares.total().value(), "edge sum").map(|_| shares)
    }

    /// The [`node_shares`](Self::node_shares) of each graph, in parallel.
    ///
    /// # Errors
    /// As for [`measure_all`](Self::measure_all).
    pub fn node_shares_all<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<NodeShares>, Error> {
        self.each(&borrow_graphs(graphs), |graph| self.node_shares(graph))
    }

    fn exact_shares(&self, network: Network) -> Result<NodeShares, Error> {
        // The diagonals of M and −M ln M, where M is the density before it is divided.
        let size = network.graph.node_count();
        let (mut masses, mut entropies) = (vec![0.0; size], vec![0.0; size]);
        let stage = self.observer.stage("finding eigenvectors", network.active_nodes().count());
        let mut add_block = |nodes: &[usize], matrix: DMatrix<f64>, root_unit: f64| {
            let (mut values, vectors) = eigen::eigenpairs(matrix)?;
            values[0] = 0.0;
            for (value, vector) in values.iter().zip(vectors.as_slice().chunks(nodes.len())) {
                let mass = self.mass(value.max(0.0), root_unit);
                let entropy = -x_ln_x(mass);
                for (&node, entry) in nodes.iter().zip(vector) {
                    masses[node] += entry * entry * mass;
                    entropies[node] += entry * entry * entropy;
                }
            }
            stage.advance(nodes.len())
        };
        if network.graph.edge_count() == 0 {
            return Ok(NodeShares::plain(Method::Exact, vec![0.0; size]));
        } else if network.graph.is_directed() {
            let walk = Walk::new(network, self.damping);
            let matrix = directed::dense_laplacian(&walk, self.dense_limit, &self.observer)?;
            add_block(&walk.nodes, matrix, 1.0)?;
        } else {
            let laplacian = Laplacian::new(network.outgoing, self.density);
            for block in undirected::blocks(&laplacian, self.dense_limit) {
                let (nodes, matrix) = block?;
                add_block(&nodes, matrix, laplacian.root_unit)?;
            }
        }
        let divisor = self.divisor(&masses);
        let share =
            |(mass, entropy): (&f64, f64)| ((entropy + mass * divisor.ln()) / divisor).max(0.0);
        Ok(NodeShares::plain(Method::Exact, masses.iter().zip(entropies).map(share).collect()))
    }

    fn estimated_shares(&self, network: Network) -> Result<NodeShares, Error> {
        if network.graph.edge_count() == 0 {
            let (zero, zeros) =
                (Measurement::estimated(0.0, 0.0, 0.0), vec![0.0; network.graph.node_count()]);
            return Ok(NodeShares::estimated(zero, zeros.clone(), zeros, 0.0));
        }
        if let Some(beta) = self.beta {
            return self.thermal(network, beta)?.node_shares(self.sampling());
        }
        let problem = self.problem(network)?;
        problem.node_shares(problem.estimate(self.sampling())?, self.sampling())
    }

    fn quadratic_shares(&self, network: Network) -> Vec<f64> {
        let laplacian = Laplacian::new(network.outgoing, self.density);
        let divisor = self.divisor(&laplacian.diagonal).max(f64::MIN_POSITIVE);
        let share = |(node, diagonal): (usize, &f64)| {
            let row = laplacian.couplings(node).map(|(_, entry)| entry).chain([*diagonal]);
            diagonal / divisor - row.map(|entry| (entry / divisor).powi(2)).sum::<f64>()
        };
        laplacian.diagonal.iter().enumerate().map(share).collect()
    }

    fn own_terms(&self, graph: &Graph, form: Form) -> Vec<f64> {
        let mut sums = vec![0.0; graph.node_count()];
        let add = |term: EdgeTerm| sums[term.source() as usize] += term.total(form);
        if self.weighted {
            weighted_edge_terms(graph).for_each(add)
        } else {
            edge_terms(graph).for_each(add)
        }
        sums
    }
}
