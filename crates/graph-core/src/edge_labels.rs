//! One category per edge.

use std::collections::BTreeSet;

use crate::{Adjacency, Error, Graph, Labels};

/// Stands between the labels of edges that were merged into one.
const SEPARATOR: &str = "|";

/// The labels in edge order, and their codes again in the order of each adjacency.
#[derive(Debug, Clone)]
pub(crate) struct EdgeLabels {
    labels: Labels,
    outgoing: Vec<u32>,
    /// Empty in an undirected graph.
    incoming: Vec<u32>,
}

impl Graph {
    /// Attaches one label per edge, in the order of [`edges`](Self::edges).
    ///
    /// To label edges in an order of your own, use [`GraphBuilder`](crate::GraphBuilder).
    ///
    /// ```
    /// use graphent_core::{Labels, UndirectedGraph};
    ///
    /// let graph = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)])?
    ///     .with_edge_labels(Labels::new(["double", "single"]))?;
    /// assert_eq!(graph.edge_label(2, 1), Some("single"));
    /// # Ok::<(), graphent_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// The number of labels is not the number of edges.
    pub fn with_edge_labels(self, labels: Labels) -> Result<Self, Error> {
        check_count(&labels, self.edge_count())?;
        Ok(self.attach_edge_labels(labels))
    }

    /// One label per edge, in the order of [`edges`](Self::edges), if the graph has them.
    pub fn edge_labels(&self) -> Option<&Labels> {
        self.edge_labels.as_ref().map(|stored| &stored.labels)
    }

    /// The label of the edge from `from` to `to`, if there is one. O(log degree).
    pub fn edge_label(&self, from: u32, to: u32) -> Option<&str> {
        let stored = self.edge_labels.as_ref()?;
        let code = stored.outgoing[self.outgoing.position(from, to)?];
        Some(&stored.labels.names()[code as usize])
    }

    /// The [codes](Labels::codes) of the edge labels that go with `outgoing().neighbors(node)`.
    #[inline]
    pub fn outgoing_label_codes(&self, node: u32) -> Option<&[u32]> {
        self.edge_labels.as_ref().map(|stored| &stored.outgoing[self.outgoing.row(node)])
    }

    /// The [codes](Labels::codes) of the edge labels that go with `incoming().neighbors(node)`.
    #[inline]
    pub fn incoming_label_codes(&self, node: u32) -> Option<&[u32]> {
        match &self.incoming {
            Some(rows) => self.edge_labels.as_ref().map(|stored| &stored.incoming[rows.row(node)]),
            None => self.outgoing_label_codes(node),
        }
    }

    /// Labels the edges from a list that has each of them at least once, with a code of `labels`.
    pub(crate) fn with_listed_labels(
        self,
        labels: &Labels,
        listed: impl Iterator<Item = ((u32, u32), u32)>,
    ) -> Self {
        let directed = self.is_directed();
        let ordered = |(from, to)| if directed || from < to { (from, to) } else { (to, from) };
        let mut listed: Vec<((u32, u32), u32)> = listed
            .filter(|((from, to), _)| from != to)
            .map(|(ends, code)| (ordered(ends), code))
            .collect();
        listed.sort_unstable();
        listed.dedup();
        if listed.len() == self.edge_count() {
            let codes = listed.into_iter().map(|(_, code)| code).collect();
            return self.attach_edge_labels(labels.with_codes(codes));
        }
        let merged = Labels::new(listed.chunk_by(|a, b| a.0 == b.0).map(|repeats| {
            let names = repeats.iter().map(|&(_, code)| labels.names()[code as usize].as_str());
            if repeats.len() == 1 { names.collect() } else { union(names) }
        }));
        self.attach_edge_labels(match labels.key() {
            Some(key) => merged.with_key(key),
            None => merged,
        })
    }

    /// Gives the edges the labels that they have in `source`, which lists them as `edges`.
    pub(crate) fn with_edge_labels_of(
        self,
        source: &Self,
        edges: impl Fn((u32, u32)) -> Option<(u32, u32)>,
    ) -> Self {
        let Some(stored) = &source.edge_labels else { return self };
        let arcs = source.outgoing.arcs().zip(&stored.outgoing);
        let listed = arcs.filter_map(|(ends, &code)| Some((edges(ends)?, code)));
        self.with_listed_labels(&stored.labels, listed)
    }

    fn attach_edge_labels(self, labels: Labels) -> Self {
        let spread = |rows: &Adjacency, forward: bool, backward: bool| {
            let mut codes = vec![0; rows.targets.len()];
            // Edges ascend, so each row is filled from left to right.
            let mut cursors = rows.offsets.clone();
            let mut place = |row: u32, code| {
                codes[cursors[row as usize]] = code;
                cursors[row as usize] += 1;
            };
            for ((from, to), &code) in self.edges().zip(labels.codes()) {
                if forward {
                    place(from, code);
                }
                if backward {
                    place(to, code);
                }
            }
            codes
        };
        let outgoing = spread(&self.outgoing, true, !self.is_directed());
        let incoming = self.incoming.as_ref().map_or(Vec::new(), |rows| spread(rows, false, true));
        Self { edge_labels: Some(Box::new(EdgeLabels { labels, outgoing, incoming })), ..self }
    }
}

pub(crate) fn check_count(labels: &Labels, edge_count: usize) -> Result<(), Error> {
    let found = labels.len();
    if found == edge_count { Ok(()) } else { Err(Error::EdgeLabelCount { found, edge_count }) }
}

/// Earlier unions are taken apart, so merging in steps gives what merging at once does.
fn union<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let parts = names.flat_map(|name| name.split(SEPARATOR)).filter(|part| !part.is_empty());
    Vec::from_iter(BTreeSet::from_iter(parts)).join(SEPARATOR)
}
