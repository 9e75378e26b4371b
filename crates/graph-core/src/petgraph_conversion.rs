//! Graphs to and from petgraph, through its visit traits.

use num_traits::ToPrimitive;
use petgraph::graph::NodeIndex;
use petgraph::visit::{EdgeRef, GraphProp, IntoEdgeReferences, IntoNodeIdentifiers, NodeIndexable};
use petgraph::{Directed, EdgeType, Undirected};

use crate::{DirectedGraph, Direction, Error, Graph, GraphBuilder, UndirectedGraph};

macro_rules! petgraph_conversions {
    ($kind:ident, $edge_type:ident) => {
        impl $kind {
            /// Converts a petgraph `Graph`, `StableGraph`, `GraphMap` or `Csr`, ignoring its weights.
            ///
            /// Also returns the petgraph id of each node, since indices with holes are made compact.
            ///
            /// ```
            #[doc = concat!("# use graphent_core::", stringify!($kind), ";")]
            #[doc = concat!("use petgraph::{", stringify!($edge_type), ", graphmap::GraphMap};")]
            ///
            #[doc = concat!("let calls = GraphMap::<_, (), ", stringify!($edge_type), ">::from_edges([(\"main\", \"parse\")]);")]
            #[doc = concat!("let (graph, ids) = ", stringify!($kind), "::from_petgraph(&calls)?;")]
            /// assert!(graph.has_edge(0, 1));
            /// assert_eq!(ids, ["main", "parse"]);
            /// # Ok::<(), graphent_core::Error>(())
            /// ```
            ///
            /// # Errors
            /// The graph has more than `u32::MAX` nodes.
            pub fn from_petgraph<G>(graph: G) -> Result<(Self, Vec<G::NodeId>), Error>
            where
                G: IntoNodeIdentifiers + IntoEdgeReferences + NodeIndexable + GraphProp<EdgeType = $edge_type>,
            {
                import(graph, |_| None).map(|(graph, ids)| (Self(graph), ids))
            }

            /// Like [`from_petgraph`](Self::from_petgraph), with `weight` giving each edge's weight.
            ///
            /// # Errors
            /// A weight is not positive and finite.
            pub fn from_weighted_petgraph<G, W: ToPrimitive>(
                graph: G,
                mut weight: impl FnMut(&G::EdgeWeight) -> W,
            ) -> Result<(Self, Vec<G::NodeId>), Error>
            where
                G: IntoNodeIdentifiers + IntoEdgeReferences + NodeIndexable + GraphProp<EdgeType = $edge_type>,
            {
                import(graph, |edge| Some(weight(edge).to_f64().unwrap_or(f64::NAN)))
                    .map(|(graph, ids)| (Self(graph), ids))
            }

            /// A petgraph graph with the same node indices. Unweighted edges get weight 1.
            pub fn to_petgraph(&self) -> petgraph::Graph<(), f64, $edge_type> {
                export(self)
            }
        }
    };
}

petgraph_conversions!(UndirectedGraph, Undirected);
petgraph_conversions!(DirectedGraph, Directed);

fn import<G>(
    graph: G,
    mut weight: impl FnMut(&G::EdgeWeight) -> Option<f64>,
) -> Result<(Graph, Vec<G::NodeId>), Error>
where
    G: IntoNodeIdentifiers + IntoEdgeReferences + NodeIndexable + GraphProp,
{
    let ids: Vec<G::NodeId> = graph.node_identifiers().collect();
    let mut compact = vec![u32::MAX; graph.node_bound()];
    for (index, &id) in ids.iter().enumerate() {
        compact[graph.to_index(id)] = index as u32;
    }
    let direction = if graph.is_directed() { Direction::Directed } else { Direction::Undirected };
    let mut builder = GraphBuilder::new(direction, ids.len());
    for edge in graph.edge_references() {
        let [from, to] = [edge.source(), edge.target()].map(|id| compact[graph.to_index(id)]);
        match weight(edge.weight()) {
            Some(weight) => builder.add_weighted_edge(from, to, weight),
            None => builder.add_edge(from, to),
        };
    }
    Ok((builder.build()?, ids))
}

fn export<Ty: EdgeType>(graph: &Graph) -> petgraph::Graph<(), f64, Ty> {
    let mut copy = petgraph::Graph::with_capacity(graph.node_count(), graph.edge_count());
    for _ in graph.nodes() {
        copy.add_node(());
    }
    for (from, to, weight) in graph.weighted_edges() {
        copy.add_edge(NodeIndex::from(from), NodeIndex::from(to), weight);
    }
    copy
}
