use crate::Placement;
use crate::surprises::Surprises;

/// How well a graph fits a [`Prototype`](crate::Prototype), and where it does not.
///
/// A node, an edge or a label surprises if the alternative was over three times as likely. Each
/// list of surprises has the greatest first.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    pub(crate) code_length: f64,
    pub(crate) p_value: Option<f64>,
    pub(crate) placement: Placement,
    pub(crate) surprises: Surprises,
}

impl Score {
    /// −ln Σₖ weightₖ · P(graph, its best map | component k), in nats. Lower is more typical.
    ///
    /// With attributes P is a density, so the length may be negative. For the supergraph
    /// methods and the median it is a pseudo-likelihood.
    pub fn code_length(&self) -> f64 {
        self.code_length
    }

    /// The chance that a graph like the training graphs fits this badly, given its size.
    ///
    /// `None` for the supergraph methods and the median, whose code lengths are no probabilities.
    pub fn p_value(&self) -> Option<f64> {
        self.p_value
    }

    /// The position of the component that fits best.
    pub fn component(&self) -> usize {
        self.placement.component()
    }

    /// For each node of the graph, its node in that component, or `None` for clutter.
    pub fn map(&self) -> &[Option<u32>] {
        self.placement.map()
    }

    /// The graph's nodes that the component lacks or seldom has, that have a surprising label, or
    /// that have an attribute over four standard deviations from its mean.
    pub fn unexpected_nodes(&self) -> &[u32] {
        &self.surprises.unexpected_nodes
    }

    /// The usual nodes of the component that the graph lacks, numbered as in the component.
    pub fn missing_nodes(&self) -> &[u32] {
        &self.surprises.missing_nodes
    }

    /// The graph's edges that surprise, themselves or by their label. Those of clutter come last.
    pub fn unexpected_edges(&self) -> &[(u32, u32)] {
        &self.surprises.unexpected_edges
    }

    /// The pairs of the graph's nodes that usually have an edge, but have none here.
    pub fn missing_edges(&self) -> &[(u32, u32)] {
        &self.surprises.missing_edges
    }
}
