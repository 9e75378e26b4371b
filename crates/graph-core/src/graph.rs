use std::ops::Range;

use crate::edge_labels::EdgeLabels;
use crate::{Adjacency, Attributes, Cleaning, Degree, Error, GraphBuilder, Labels};

/// Whether edges have a direction. There will never be a third case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// An edge joins two nodes both ways.
    Undirected,
    /// An edge is an arc from one node to another.
    Directed,
}

crate::named_enum!(Direction { Undirected => "undirected", Directed => "directed" });

/// An immutable simple graph of either direction, with optional weights, labels and attributes.
///
/// Nodes are `0..node_count`. Build one with [`UndirectedGraph`](crate::UndirectedGraph),
/// [`DirectedGraph`](crate::DirectedGraph) or [`GraphBuilder`]. Two graphs are equal when they have
/// the same edges and data under the same numbering, whatever their [`cleaning`](Self::cleaning).
#[derive(Debug, Clone)]
pub struct Graph {
    pub(crate) outgoing: Adjacency,
    /// Present exactly when the graph is directed.
    pub(crate) incoming: Option<Adjacency>,
    pub(crate) labels: Option<Labels>,
    pub(crate) attributes: Option<Attributes>,
    pub(crate) edge_labels: Option<Box<EdgeLabels>>,
    pub(crate) node_names: Option<Box<Labels>>,
    pub(crate) molecule: bool,
    pub(crate) cleaning: Cleaning,
    /// The edge field that the weights came from, if the reader was told one.
    pub(crate) weight_key: Option<String>,
    pub(crate) cut: crate::schema::Cut,
}

impl Graph {
    /// Builds a graph on the nodes `0..node_count`, by the rules of [`GraphBuilder`].
    ///
    /// # Errors
    /// An edge names a node that does not exist.
    pub fn from_edges(
        direction: Direction,
        node_count: usize,
        edges: impl IntoIterator<Item = (u32, u32)>,
    ) -> Result<Self, Error> {
        GraphBuilder::from_parts(direction, node_count, edges.into_iter().collect(), None).build()
    }

    /// Whether the graph is directed or undirected.
    #[inline]
    pub fn direction(&self) -> Direction {
        if self.is_directed() { Direction::Directed } else { Direction::Undirected }
    }

    /// Whether edges are arcs.
    #[inline]
    pub fn is_directed(&self) -> bool {
        self.incoming.is_some()
    }

    /// Whether edges carry weights.
    #[inline]
    pub fn is_weighted(&self) -> bool {
        self.outgoing.weights.is_some()
    }

    /// The number of nodes, isolated ones included.
    #[inline]
    pub fn node_count(&self) -> usize {
        self.outgoing.node_count()
    }

    /// The number of arcs, or of undirected edges.
    #[inline]
    pub fn edge_count(&self) -> usize {
        self.outgoing.targets.len() / if self.is_directed() { 1 } else { 2 }
    }

    /// The node indices.
    #[inline]
    pub fn nodes(&self) -> Range<u32> {
        0..self.node_count() as u32
    }

    /// The edges in ascending order. An undirected edge comes once, with its smaller node first.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.weighted_edges().map(|(from, to, _)| (from, to))
    }

    /// The [`edges`](Self::edges) with their weights, which are 1 in an unweighted graph.
    pub fn weighted_edges(&self) -> impl Iterator<Item = (u32, u32, f64)> + '_ {
        self.nodes()
            .flat_map(|from| {
                self.outgoing.weighted_neighbors(from).map(move |(to, weight)| (from, to, weight))
            })
            .filter(|&(from, to, _)| self.is_directed() || from < to)
    }

    /// Whether an edge leads from `from` to `to`. O(log degree).
    #[inline]
    pub fn has_edge(&self, from: u32, to: u32) -> bool {
        self.outgoing.neighbors(from).binary_search(&to).is_ok()
    }

    /// The successors of each node; its neighbours in an undirected graph.
    #[inline]
    pub fn outgoing(&self) -> &Adjacency {
        &self.outgoing
    }

    /// The predecessors of each node; its neighbours in an undirected graph.
    #[inline]
    pub fn incoming(&self) -> &Adjacency {
        self.incoming.as_ref().unwrap_or(&self.outgoing)
    }

    /// The out- and in-degree of `node`, which are equal in an undirected graph.
    #[inline]
    pub fn degree(&self, node: u32) -> Degree {
        Degree::new(self.outgoing.degree(node), self.incoming().degree(node))
    }

    /// One label per node, if the graph has them.
    pub fn labels(&self) -> Option<&Labels> {
        self.labels.as_ref()
    }

    /// One row of numbers per node, if the graph has them.
    pub fn attributes(&self) -> Option<&Attributes> {
        self.attributes.as_ref()
    }

    /// What was dropped or merged when the graph was built.
    pub fn cleaning(&self) -> Cleaning {
        self.cleaning
    }

    /// Attaches one label per node.
    ///
    /// # Errors
    /// The number of labels is not the number of nodes.
    pub fn with_labels(self, labels: Labels) -> Result<Self, Error> {
        self.check_length("labels", labels.len())?;
        Ok(Self { labels: Some(labels), ..self })
    }

    /// Attaches one row of attributes per node.
    ///
    /// # Errors
    /// The number of rows is not the number of nodes.
    pub fn with_attributes(self, attributes: Attributes) -> Result<Self, Error> {
        self.check_length("attribute rows", attributes.len())?;
        Ok(Self { attributes: Some(attributes), ..self })
    }

    /// Records the edge field of the weights, so that a model can ask for the same one.
    #[must_use]
    pub fn with_weight_key(self, key: &str) -> Self {
        Self { weight_key: Some(key.to_owned()), ..self }
    }

    /// Records that a reader took magnitudes or kept only the edges over a finite `threshold`, so
    /// that a model can ask for the same.
    #[doc(hidden)]
    #[must_use]
    pub fn with_cut(self, threshold: Option<f64>, absolute: bool) -> Self {
        Self { cut: crate::schema::Cut { threshold, absolute }, ..self }
    }

    /// Names the nodes, so that a name means the same node in every graph of a collection.
    ///
    /// # Errors
    /// There is not one name per node, or two nodes share a name.
    pub fn with_node_names(self, names: Labels) -> Result<Self, Error> {
        self.check_length("node names", names.len())?;
        if let Some(name) = names.first_repeat() {
            return Err(Error::RepeatedNode { name: name.to_owned() });
        }
        Ok(Self { node_names: Some(Box::new(names)), ..self })
    }

    /// The distinct names that align these nodes with those of other graphs, if there are any.
    pub fn node_names(&self) -> Option<&Labels> {
        self.node_names.as_deref()
    }

    /// Declares that the node labels are atoms and the edge labels are bonds.
    #[must_use]
    pub fn with_molecule_mark(self) -> Self {
        Self { molecule: true, ..self }
    }

    /// Whether the labels are atoms and bonds, which are part of what the graph is.
    pub fn is_molecule(&self) -> bool {
        self.molecule
    }

    pub(crate) fn check_length(&self, what: &'static str, found: usize) -> Result<(), Error> {
        let node_count = self.node_count();
        if found == node_count {
            Ok(())
        } else {
            Err(Error::WrongLength { what, found, node_count })
        }
    }
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        // Without edges there is nothing to tell whether edges have weights or labels.
        self.direction() == other.direction()
            && self.node_count() == other.node_count()
            && (self.outgoing == other.outgoing || self.edge_count() + other.edge_count() == 0)
            && self.labels == other.labels
            && self.attributes == other.attributes
            && (self.edge_labels() == other.edge_labels() || self.edge_count() == 0)
            && self.node_names == other.node_names
    }
}

impl AsRef<Graph> for Graph {
    fn as_ref(&self) -> &Graph {
        self
    }
}
