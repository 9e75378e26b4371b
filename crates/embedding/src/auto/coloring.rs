//! Colour refinement with node and edge labels, and the colours in words.

use graphent_core::{Adjacency, Graph, Labels, Schema};

use crate::multiscale::hash::{mix, of_text};

/// A hash of a multiset of hashes.
pub(crate) fn fold_hash(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().map(mix).fold(0, u64::wrapping_add)
}

/// The hash of each item's label. Names may be shared by a whole collection, and outnumber items.
pub(super) fn hashed(labels: &Labels) -> Vec<u64> {
    if labels.names().len() > labels.codes().len() {
        return labels.iter().map(of_text).collect();
    }
    let names: Vec<u64> = labels.names().iter().map(|name| of_text(name)).collect();
    labels.codes().iter().map(|&code| names[code as usize]).collect()
}

/// A graph with the labels that a model uses.
pub(crate) struct Coloring<'a> {
    pub(super) graph: &'a Graph,
    nodes: Option<&'a Labels>,
    /// The hash of each edge label's code. Empty if they are not used.
    edges: Vec<u64>,
    weighted: bool,
}

impl<'a> Coloring<'a> {
    pub(crate) fn new(graph: &'a Graph, schema: &Schema) -> Self {
        let edges = graph.edge_labels().filter(|_| schema.edge_labels());
        Self {
            graph,
            nodes: graph.labels().filter(|_| schema.node_labels()),
            edges: edges
                .iter()
                .flat_map(|labels| labels.names())
                .map(|name| of_text(name))
                .collect(),
            weighted: false,
        }
    }

    pub(crate) fn weighted(self, weighted: bool) -> Self {
        Self { weighted, ..self }
    }

    pub(crate) fn labels(&self) -> Option<Vec<u64>> {
        self.nodes.map(hashed)
    }

    /// The labels, or the degrees in their place.
    pub(super) fn first_colors(&self) -> Vec<u64> {
        self.labels().unwrap_or_else(|| {
            self.graph.nodes().map(|node| mix(self.degree(node) as u64)).collect()
        })
    }

    fn degree(&self, node: u32) -> usize {
        self.sides(node).map(|(_, side, _)| side.degree(node)).sum()
    }

    /// Each way to leave `node`: its mark, its arcs, and their label codes.
    fn sides(
        &self,
        node: u32,
    ) -> impl Iterator<Item = (&'static str, &'a Adjacency, Option<&'a [u32]>)> {
        let (graph, labeled) = (self.graph, !self.edges.is_empty());
        let incoming =
            graph.is_directed().then(|| ("<", graph.incoming(), graph.incoming_label_codes(node)));
        let outgoing = (
            if graph.is_directed() { ">" } else { "" },
            graph.outgoing(),
            graph.outgoing_label_codes(node),
        );
        [outgoing]
            .into_iter()
            .chain(incoming)
            .map(move |(mark, side, codes)| (mark, side, codes.filter(|_| labeled)))
    }

    /// Hashes each node's colour with the multiset of its edges and the colours at their ends.
    pub(crate) fn refine(&self, colors: &[u64]) -> Vec<u64> {
        let refined = |node: u32| {
            self.sides(node).fold(mix(colors[node as usize]), |hash, (_, side, codes)| {
                let weights = side.weights(node).filter(|_| self.weighted);
                let arcs = side.neighbors(node).iter().enumerate().map(|(arc, &neighbor)| {
                    let label = codes.map_or(1, |codes| self.edges[codes[arc] as usize]);
                    let weight = weights.map_or(0, |weights| mix(weights[arc].to_bits()));
                    colors[neighbor as usize].wrapping_add(label.rotate_left(17) ^ weight)
                });
                mix(hash.wrapping_add(fold_hash(arcs)))
            })
        };
        self.graph.nodes().map(refined).collect()
    }

    /// What a node's colour stands for after `radius` rounds, as in `C(double:O, single:N)`.
    pub(super) fn unfold(&self, node: u32, radius: usize) -> String {
        let label = self.nodes.and_then(|labels| labels.get(node));
        let label = label.map_or_else(|| format!("degree{}", self.degree(node)), str::to_owned);
        let Some(radius) = radius.checked_sub(1) else { return label };
        let names = self.graph.edge_labels().map_or(&[][..], Labels::names);
        let mut branches = Vec::new();
        for (mark, side, codes) in self.sides(node) {
            for (arc, &next) in side.neighbors(node).iter().enumerate() {
                let edge =
                    codes.map_or(String::new(), |codes| format!("{}:", names[codes[arc] as usize]));
                branches.push(format!("{mark}{edge}{}", self.unfold(next, radius)));
            }
        }
        branches.sort_unstable();
        let counted = branches.chunk_by(String::eq).map(|same| match same.len() {
            1 => same[0].clone(),
            times => format!("{times}*{}", same[0]),
        });
        format!("{label}({})", counted.collect::<Vec<_>>().join(", "))
    }
}
