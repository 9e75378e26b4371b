//! Graphs made from some or all of another's nodes.

use crate::{Error, Graph, GraphBuilder};

const ABSENT: u32 = u32::MAX;

impl Graph {
    /// The graph on `nodes` and the edges between them, with all their data. Its node `i` is
    /// `nodes[i]`.
    ///
    /// # Errors
    /// A node does not exist, or is listed twice.
    pub fn subgraph(&self, nodes: &[u32]) -> Result<Self, Error> {
        let mut new_index = vec![ABSENT; self.node_count()];
        for (&node, index) in nodes.iter().zip(0..) {
            self.check_node(node)?;
            if std::mem::replace(&mut new_index[node as usize], index) != ABSENT {
                return Err(Error::RepeatedNode { name: node.to_string() });
            }
        }
        let moved = |(from, to): (u32, u32)| {
            let ends = (new_index[from as usize], new_index[to as usize]);
            (ends.0 != ABSENT && ends.1 != ABSENT).then_some(ends)
        };
        let (ends, weights) = self
            .weighted_edges()
            .filter_map(|(from, to, weight)| Some((moved((from, to))?, weight)))
            .unzip();
        let weights = self.is_weighted().then_some(weights);
        let built =
            GraphBuilder::from_parts(self.direction(), nodes.len(), ends, weights).build()?;
        Ok(Self {
            labels: self.labels.as_ref().map(|labels| labels.select(nodes)),
            attributes: self.attributes.as_ref().map(|attributes| attributes.select(nodes)),
            node_names: self.node_names.as_ref().map(|names| Box::new(names.select(nodes))),
            weight_key: self.weight_key.clone(),
            cut: self.cut,
            molecule: self.molecule,
            ..built.with_edge_labels_of(self, moved)
        })
    }

    /// The [`subgraph`](Self::subgraph) on all other nodes. Those after `node` move down by one.
    ///
    /// # Errors
    /// The node does not exist.
    pub fn without_node(&self, node: u32) -> Result<Self, Error> {
        self.check_node(node)?;
        self.subgraph(&self.nodes().filter(|&other| other != node).collect::<Vec<_>>())
    }

    /// The same graph, with node `u` renamed `new_index[u]`.
    ///
    /// # Errors
    /// `new_index` is not a permutation of the nodes.
    pub fn renumbered(&self, new_index: &[u32]) -> Result<Self, Error> {
        let mut sorted = new_index.to_vec();
        sorted.sort_unstable();
        if !sorted.into_iter().eq(self.nodes()) {
            return Err(Error::NotAPermutation { node_count: self.node_count() });
        }
        let mut old_index: Vec<u32> = self.nodes().collect();
        old_index.sort_unstable_by_key(|&node| new_index[node as usize]);
        Ok(Self { cleaning: self.cleaning, ..self.subgraph(&old_index)? })
    }

    fn check_node(&self, node: u32) -> Result<(), Error> {
        let node_count = self.node_count();
        if self.nodes().contains(&node) {
            Ok(())
        } else {
            Err(Error::NoSuchNode { node, node_count })
        }
    }
}
