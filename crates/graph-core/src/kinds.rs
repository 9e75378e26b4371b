//! Graphs whose direction is part of their type.

use std::ops::Deref;

use ref_cast::{RefCastCustom, ref_cast_custom};

use crate::{Attributes, Direction, Error, Graph, GraphBuilder, Labels};

/// A [`Graph`] that is known to be undirected.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let path = UndirectedGraph::from_edges(3, [(0, 1), (2, 1)])?;
/// assert!(path.has_edge(1, 2));
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, RefCastCustom)]
#[repr(transparent)]
pub struct UndirectedGraph(pub(crate) Graph);

/// A [`Graph`] that is known to be directed.
///
/// ```
/// # use graphent_core::DirectedGraph;
/// let chain = DirectedGraph::from_edges(3, [(0, 1), (1, 2)])?;
/// assert!(chain.has_edge(1, 2) && !chain.has_edge(2, 1));
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, RefCastCustom)]
#[repr(transparent)]
pub struct DirectedGraph(pub(crate) Graph);

macro_rules! graph_kind {
    ($kind:ident, $direction:expr) => {
        impl $kind {
            #[ref_cast_custom]
            fn from_ref(graph: &Graph) -> &Self;

            /// Builds a graph on the nodes `0..node_count`, by the rules of [`GraphBuilder`].
            ///
            /// # Errors
            /// An edge names a node that does not exist.
            pub fn from_edges(
                node_count: usize,
                edges: impl IntoIterator<Item = (u32, u32)>,
            ) -> Result<Self, Error> {
                Graph::from_edges($direction, node_count, edges).map(Self)
            }

            /// Builds a weighted graph from `(from, to, weight)`, by the rules of [`GraphBuilder`].
            ///
            /// # Errors
            /// An edge names a node that does not exist, or a weight is not positive and finite.
            pub fn from_weighted_edges(
                node_count: usize,
                edges: impl IntoIterator<Item = (u32, u32, f64)>,
            ) -> Result<Self, Error> {
                let mut builder = GraphBuilder::new($direction, node_count);
                for (from, to, weight) in edges {
                    builder.add_weighted_edge(from, to, weight);
                }
                builder.build().map(Self)
            }

            /// Attaches one label per node.
            ///
            /// # Errors
            /// The number of labels is not the number of nodes.
            pub fn with_labels(self, labels: Labels) -> Result<Self, Error> {
                self.0.with_labels(labels).map(Self)
            }

            /// Attaches one row of attributes per node.
            ///
            /// # Errors
            /// The number of rows is not the number of nodes.
            pub fn with_attributes(self, attributes: Attributes) -> Result<Self, Error> {
                self.0.with_attributes(attributes).map(Self)
            }

            /// Attaches one label per edge, in the order of [`edges`](Graph::edges).
            ///
            /// # Errors
            /// The number of labels is not the number of edges.
            pub fn with_edge_labels(self, labels: Labels) -> Result<Self, Error> {
                self.0.with_edge_labels(labels).map(Self)
            }

            /// Names the nodes, as [`Graph::with_node_names`] does.
            ///
            /// # Errors
            /// There is not one name per node, or two nodes share a name.
            pub fn with_node_names(self, names: Labels) -> Result<Self, Error> {
                self.0.with_node_names(names).map(Self)
            }

            /// The same graph, with node `u` renamed `new_index[u]`.
            ///
            /// # Errors
            /// `new_index` is not a permutation of the nodes.
            pub fn renumbered(&self, new_index: &[u32]) -> Result<Self, Error> {
                self.0.renumbered(new_index).map(Self)
            }
        }

        impl Deref for $kind {
            type Target = Graph;

            #[inline]
            fn deref(&self) -> &Graph {
                &self.0
            }
        }

        impl AsRef<Graph> for $kind {
            fn as_ref(&self) -> &Graph {
                &self.0
            }
        }

        impl From<$kind> for Graph {
            fn from(graph: $kind) -> Self {
                graph.0
            }
        }

        impl TryFrom<Graph> for $kind {
            type Error = Error;

            fn try_from(graph: Graph) -> Result<Self, Error> {
                graph.check_direction($direction).map(|()| Self(graph))
            }
        }
    };
}

graph_kind!(UndirectedGraph, Direction::Undirected);
graph_kind!(DirectedGraph, Direction::Directed);

impl Graph {
    /// Borrows the graph as an [`UndirectedGraph`], if it is one.
    pub fn as_undirected(&self) -> Option<&UndirectedGraph> {
        (!self.is_directed()).then(|| UndirectedGraph::from_ref(self))
    }

    /// Borrows the graph as a [`DirectedGraph`], if it is one.
    pub fn as_directed(&self) -> Option<&DirectedGraph> {
        self.is_directed().then(|| DirectedGraph::from_ref(self))
    }

    /// A copy in which every arc is an edge. A two-way pair keeps the larger of its weights,
    /// and both its labels, as [`GraphBuilder`] joins them.
    pub fn to_undirected(&self) -> UndirectedGraph {
        let Some(incoming) = &self.incoming else {
            return UndirectedGraph(self.clone());
        };
        let (outgoing, conflicts) = self.outgoing.symmetrized(incoming);
        let graph = Self {
            outgoing,
            incoming: None,
            labels: self.labels.clone(),
            attributes: self.attributes.clone(),
            edge_labels: None,
            node_names: self.node_names.clone(),
            molecule: self.molecule,
            cleaning: self.cleaning.with_conflicts(conflicts),
            weight_key: self.weight_key.clone(),
            cut: self.cut,
        };
        UndirectedGraph(graph.with_edge_labels_of(self, Some))
    }

    /// A copy in which every undirected edge is an arc each way.
    pub fn to_directed(&self) -> DirectedGraph {
        let mut graph = self.clone();
        graph.incoming.get_or_insert_with(|| self.outgoing.clone());
        DirectedGraph(graph.with_edge_labels_of(self, Some))
    }

    pub(crate) fn check_direction(&self, expected: Direction) -> Result<(), Error> {
        let found = self.direction();
        if found == expected { Ok(()) } else { Err(Error::WrongDirection { expected, found }) }
    }
}
