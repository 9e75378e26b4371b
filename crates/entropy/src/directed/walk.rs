use crate::network::Network;

/// The random walk on the nodes that have an edge.
///
/// On a strongly connected graph it only follows arcs. Otherwise it follows one with probability
/// `damping`, and else jumps to any node, as it always does from a sink.
pub(crate) struct Walk<'a> {
    pub network: Network<'a>,
    pub nodes: Vec<usize>,
    /// 1 for the plain walk.
    damping: f64,
    root_strengths: Vec<f64>,
}

impl<'a> Walk<'a> {
    pub fn new(network: Network<'a>, damping: f64) -> Self {
        let nodes: Vec<usize> = network.active_nodes().collect();
        let strongly_connected = nodes.first().is_none_or(|&start| {
            [network.outgoing, network.incoming]
                .iter()
                .all(|rows| rows.reach(start, &mut vec![false; rows.len()]).len() == nodes.len())
        });
        let damping = if strongly_connected { 1.0 } else { damping };
        Self { network, nodes, damping, root_strengths: network.outgoing.root_strengths() }
    }

    pub fn is_damped(&self) -> bool {
        self.damping < 1.0
    }

    /// The chance of following one arc of this `weight` from `source`.
    #[inline]
    pub fn step(&self, source: usize, weight: f64) -> f64 {
        let root = self.root_strengths[source];
        weight / root / root * self.damping
    }

    /// The chance of jumping from `source` to one given node.
    #[inline]
    pub fn jump(&self, source: usize) -> f64 {
        let is_sink = self.network.outgoing.degree(source) == 0;
        (if is_sink { 1.0 } else { 1.0 - self.damping }) / self.nodes.len() as f64
    }
}
