//! The share of each arc in equation 3 of Ye, Wilson and Hancock (2014).

use graphent_core::Graph;

use crate::Form;
use crate::network::{Network, sum_over_nodes};

/// The two terms of one arc u → v, inside the braces of equation 3 of Ye, Wilson and Hancock (2014).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EdgeTerm {
    source: u32,
    target: u32,
    one_way: f64,
    two_way: Option<f64>,
}

impl EdgeTerm {
    /// The node u that the arc leaves.
    #[inline]
    pub fn source(&self) -> u32 {
        self.source
    }

    /// The node v that the arc enters.
    #[inline]
    pub fn target(&self) -> u32 {
        self.target
    }

    /// d_in(u) / (d_in(v) d_out(u)²), times w(u, v)² with weights.
    #[inline]
    pub fn one_way(&self) -> f64 {
        self.one_way
    }

    /// 1 / (d_out(u) d_out(v)), times w(u, v) w(v, u) with weights; 0 without the arc v → u.
    #[inline]
    pub fn two_way(&self) -> f64 {
        self.two_way.unwrap_or(0.0)
    }

    /// Whether the arc v → u exists too.
    #[inline]
    pub fn is_two_way(&self) -> bool {
        self.two_way.is_some()
    }

    #[inline]
    pub(crate) fn total(&self, form: Form) -> f64 {
        match form {
            Form::Full => self.one_way + self.two_way(),
            Form::StronglyDirected => self.one_way,
        }
    }
}

/// The terms of every arc, in ascending order of source and target. Weights play no part.
///
/// An undirected edge is an arc each way. All terms together, over twice the number of nodes, are
/// the [`edge_sum`](crate::edge_sum). Takes O(nodes + edges) time and allocates nothing.
///
/// ```
/// # use graphent_core::DirectedGraph;
/// let graph = DirectedGraph::from_edges(3, [(0, 1), (1, 0), (1, 2)])?;
/// let first = graphent_entropy::edge_terms(&graph).next().unwrap();
/// assert_eq!((first.source(), first.target()), (0, 1));
/// assert_eq!((first.one_way(), first.two_way()), (1.0, 0.5));
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[inline]
pub fn edge_terms(graph: &impl AsRef<Graph>) -> impl Iterator<Item = EdgeTerm> + '_ {
    let graph = graph.as_ref();
    let network = Network::new(graph, false);
    (0..graph.node_count()).flat_map(move |source| plain_terms(network, source))
}

/// Like [`edge_terms()`], with strengths for degrees. A graph without weights has weights of 1.
///
/// Allocates two numbers per node. A one-way term is at most the in-strength of its source over
/// the out-strength, so it is finite unless that ratio is beyond 10³⁰⁸.
///
/// ```
/// # use graphent_core::{DirectedGraph, Record};
/// let graph = DirectedGraph::from_weighted_edges(3, [(0, 1, 1.0), (1, 0, 1.0), (1, 2, 3.0)])?;
/// let record = Record::new("fork", graph);
/// let first = graphent_entropy::weighted_edge_terms(&record).next().unwrap();
/// assert!((first.two_way() - 0.25).abs() < 1e-12);
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[inline]
pub fn weighted_edge_terms(graph: &impl AsRef<Graph>) -> impl Iterator<Item = EdgeTerm> + '_ {
    let graph = graph.as_ref();
    let network = Network::new(graph, true);
    let roots = RootStrengths::new(network);
    (0..graph.node_count())
        .flat_map(move |source| arcs_with_reverse(network, source))
        .map(move |arc| roots.term(arc))
}

/// T1 + T2 for the full form, T1 for the strongly directed one.
pub(crate) fn term_sum(network: Network, form: Form) -> f64 {
    let roots = network.is_weighted().then(|| RootStrengths::new(network));
    let add = |sum: f64, term: EdgeTerm| sum + term.total(form);
    sum_over_nodes(network.graph.node_count(), |nodes| {
        nodes.fold(0.0, |sum, source| match &roots {
            Some(roots) => {
                arcs_with_reverse(network, source).map(|arc| roots.term(arc)).fold(sum, add)
            }
            None => plain_terms(network, source).fold(sum, add),
        })
    })
}

#[inline]
fn plain_terms(network: Network<'_>, source: usize) -> impl Iterator<Item = EdgeTerm> + '_ {
    let Network { outgoing, incoming, .. } = network;
    let step = 1.0 / outgoing.degree(source) as f64;
    let flow = incoming.degree(source) as f64 * step * step;
    arcs_with_reverse(network, source).map(move |PairedArc { target, reverse, .. }| EdgeTerm {
        source: source as u32,
        target: target as u32,
        one_way: flow / incoming.degree(target) as f64,
        two_way: reverse.map(|_| step / outgoing.degree(target) as f64),
    })
}

/// An arc, and the weight of its reverse if that exists.
#[derive(Clone, Copy)]
pub(crate) struct PairedArc {
    pub source: usize,
    pub target: usize,
    pub weight: f64,
    pub reverse: Option<f64>,
}

/// Both neighbour lists are sorted, so one pass over each finds the two-way pairs.
#[inline]
pub(crate) fn arcs_with_reverse(
    network: Network<'_>,
    source: usize,
) -> impl Iterator<Item = PairedArc> + '_ {
    let incoming = network.incoming;
    let mut unseen = incoming.span(source);
    network.outgoing.arcs(source).map(move |(target, weight)| {
        while !unseen.is_empty() && (incoming.targets[unseen.start] as usize) < target {
            unseen.start += 1;
        }
        let found = !unseen.is_empty() && incoming.targets[unseen.start] as usize == target;
        let reverse = found.then(|| incoming.weights.map_or(1.0, |all| all[unseen.start]));
        PairedArc { source, target, weight, reverse }
    })
}

struct RootStrengths {
    outgoing: Vec<f64>,
    incoming: Vec<f64>,
}

impl RootStrengths {
    fn new(network: Network) -> Self {
        Self {
            outgoing: network.outgoing.root_strengths(),
            incoming: network.incoming.root_strengths(),
        }
    }

    #[inline]
    fn term(&self, PairedArc { source, target, weight, reverse }: PairedArc) -> EdgeTerm {
        let share = |weight: f64, node: usize| weight / self.outgoing[node] / self.outgoing[node];
        let step = share(weight, source);
        EdgeTerm {
            source: source as u32,
            target: target as u32,
            one_way: (step * self.incoming[source] / self.incoming[target]).powi(2),
            two_way: reverse.map(|weight| step * share(weight, target)),
        }
    }
}
