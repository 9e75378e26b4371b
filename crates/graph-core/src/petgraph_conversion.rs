//! Graphs to and from petgraph, through its visit traits.

use std::any::type_name;

use num_traits::ToPrimitive;
use petgraph::graph::NodeIndex;
use petgraph::visit::{EdgeRef, GraphProp, IntoEdgeReferences, IntoNodeIdentifiers, NodeIndexable};
use petgraph::{Directed, EdgeType, Undirected};

use crate::{DirectedGraph, Direction, Error, Graph, GraphBuilder, Labels, UndirectedGraph};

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
                let (builder, ids) = import(graph, |_| None);
                Ok((Self(builder.build()?), ids))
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
                let (builder, ids) = import(graph, |edge| Some(weight(edge).to_f64().unwrap_or(f64::NAN)));
                Ok((Self(builder.build()?), ids))
            }

            /// Like [`from_petgraph`](Self::from_petgraph), with `edge` giving each edge's label,
            /// and its weight if the graph is to have weights.
            ///
            /// # Errors
            /// A weight is not positive and finite.
            pub fn from_labeled_petgraph<G, L: ToString>(
                graph: G,
                mut edge: impl FnMut(&G::EdgeWeight) -> (L, Option<f64>),
            ) -> Result<(Self, Vec<G::NodeId>), Error>
            where
                G: IntoNodeIdentifiers + IntoEdgeReferences + NodeIndexable + GraphProp<EdgeType = $edge_type>,
            {
                let mut labels = Vec::new();
                let (builder, ids) = import(graph, |data| {
                    let (label, weight) = edge(data);
                    labels.push(label);
                    weight
                });
                Ok((Self(builder.build_labeled(&Labels::new(labels))?), ids))
            }

            /// A petgraph graph with the same node indices. Unweighted edges get weight 1.
            pub fn to_petgraph(&self) -> petgraph::Graph<(), f64, $edge_type> {
                export(self, |_| (), |_, _, weight| weight)
            }

            /// A petgraph graph whose nodes hold their labels, and whose edges hold their labels
            /// and weights. Labels are empty if the graph has none.
            pub fn to_labeled_petgraph(&self) -> petgraph::Graph<&str, (&str, f64), $edge_type> {
                export(
                    self,
                    |node| self.labels().and_then(|labels| labels.get(node)).unwrap_or_default(),
                    |from, to, weight| (self.edge_label(from, to).unwrap_or_default(), weight),
                )
            }
        }
    };
}

petgraph_conversions!(UndirectedGraph, Undirected);
petgraph_conversions!(DirectedGraph, Directed);

fn import<G>(
    graph: G,
    mut weight: impl FnMut(&G::EdgeWeight) -> Option<f64>,
) -> (GraphBuilder, Vec<G::NodeId>)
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
    // An undirected edge that comes each way is two parallel edges in a `Graph` or `StableGraph`,
    // but one edge in a `Csr`. No visit trait tells them apart; a test holds the name to this.
    let parallel =
        !graph.is_directed() && type_name::<G::EdgeRef>().contains("petgraph::graph_impl");
    for edge in graph.edge_references() {
        let [from, to] = [edge.source(), edge.target()].map(|id| compact[graph.to_index(id)]);
        let (from, to) = if parallel && from > to { (to, from) } else { (from, to) };
        match weight(edge.weight()) {
            Some(weight) => builder.add_weighted_edge(from, to, weight),
            None => builder.add_edge(from, to),
        };
    }
    (builder, ids)
}

fn export<N, E, Ty: EdgeType>(
    graph: &Graph,
    node: impl Fn(u32) -> N,
    edge: impl Fn(u32, u32, f64) -> E,
) -> petgraph::Graph<N, E, Ty> {
    let mut copy = petgraph::Graph::with_capacity(graph.node_count(), graph.edge_count());
    for index in graph.nodes() {
        copy.add_node(node(index));
    }
    for (from, to, weight) in graph.weighted_edges() {
        copy.add_edge(NodeIndex::from(from), NodeIndex::from(to), edge(from, to, weight));
    }
    copy
}
