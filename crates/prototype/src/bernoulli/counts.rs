use std::collections::BTreeMap;

use nalgebra::DMatrix;

use super::Frame;
use super::roster::Roster;
use crate::encoding::Sample;
use crate::search::matched;
use crate::vocabulary::Seen;

/// What the graphs that use one prototype node have shown of it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NodeCounts {
    pub uses: u32,
    /// The sum of each standardised attribute.
    pub sums: Vec<f64>,
    /// The sum of its squares.
    pub squares: Vec<f64>,
    pub labels: BTreeMap<u32, u32>,
}

impl NodeCounts {
    pub fn new(dimensions: usize) -> Self {
        let zeros = vec![0.0; dimensions];
        Self { uses: 0, sums: zeros.clone(), squares: zeros, labels: BTreeMap::new() }
    }

    /// Counts a node of `sample` in (`sign` 1) or out (`sign` -1).
    pub fn update(&mut self, sample: &Sample, node: usize, sign: i32) {
        self.uses = self.uses.wrapping_add_signed(sign);
        for (dimension, value) in sample.values(node).iter().enumerate() {
            self.sums[dimension] += f64::from(sign) * value;
            self.squares[dimension] += f64::from(sign) * value * value;
        }
        if let Some(label) = sample.label(node) {
            count_in(&mut self.labels, label, sign);
        }
    }

    pub fn seen_labels(&self) -> impl Seen {
        self.labels.iter().map(|(&label, &count)| (label, count))
    }
}

/// Changes a count, and keeps no zeros.
pub(super) fn count_in<K: Ord + Copy>(counts: &mut BTreeMap<K, u32>, key: K, sign: i32) {
    let count = counts.entry(key).or_insert(0);
    *count = count.wrapping_add_signed(sign);
    if *count == 0 {
        counts.remove(&key);
    }
}

/// For each two nodes, the graphs that use both, and those of them with an edge.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Pairs {
    /// Both have a zero diagonal. An edge leads from the row's node to the column's.
    Dense {
        together: DMatrix<u32>,
        edges: DMatrix<u32>,
    },
    Aligned(Roster),
}

/// The sufficient statistics of a set of graphs and their maps.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Counts {
    pub graphs: u32,
    pub nodes: Vec<NodeCounts>,
    pub pairs: Pairs,
    /// The edges by the [`key`](Self::key) of their ends and by their label.
    pub edge_labels: BTreeMap<((u32, u32), u32), u32>,
    directed: bool,
}

impl Counts {
    pub fn new(size: usize, frame: &Frame) -> Self {
        let pairs = if frame.is_aligned() && size > 0 {
            Pairs::Aligned(Roster::new(size))
        } else {
            Pairs::Dense { together: DMatrix::zeros(size, size), edges: DMatrix::zeros(size, size) }
        };
        let nodes = vec![NodeCounts::new(frame.encoding.dimensions()); size];
        Self { graphs: 0, nodes, pairs, edge_labels: BTreeMap::new(), directed: frame.directed }
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn roster(&self) -> Option<&Roster> {
        match &self.pairs {
            Pairs::Dense { .. } => None,
            Pairs::Aligned(roster) => Some(roster),
        }
    }

    /// The ends of an edge, ascending if it has no direction.
    fn key(&self, (from, to): (usize, usize)) -> (u32, u32) {
        if self.directed || from < to { (from as u32, to as u32) } else { (to as u32, from as u32) }
    }

    /// The graphs with an edge between these `ends`, and the graphs that use both.
    #[inline]
    pub fn pair(&self, ends: (usize, usize)) -> (u32, u32) {
        match &self.pairs {
            Pairs::Dense { together, edges } => (edges[ends], together[ends]),
            Pairs::Aligned(roster) => {
                (roster.edges(self.key(ends)), roster.together(ends.0, ends.1))
            }
        }
    }

    /// Whether every graph has every node, and the same edges.
    pub fn are_unanimous(&self) -> bool {
        self.nodes.iter().all(|node| node.uses == self.graphs)
            && match &self.pairs {
                Pairs::Dense { edges, .. } => edges.iter().all(|&n| n == 0 || n == self.graphs),
                Pairs::Aligned(roster) => roster.joined().all(|(_, n, _)| n == self.graphs),
            }
    }

    pub fn seen_edge_labels(&self, ends: (usize, usize)) -> impl Seen {
        let key = self.key(ends);
        self.edge_labels.range((key, 0)..=(key, u32::MAX)).map(|(&(_, label), &n)| (label, n))
    }

    /// The ends of the edges that have labels, in order.
    pub fn labeled_pairs(&self) -> Vec<(usize, usize)> {
        let ends = self.edge_labels.keys().map(|&((from, to), _)| (from as usize, to as usize));
        let mut ends: Vec<_> = ends.collect();
        ends.dedup();
        ends
    }

    pub fn add(&mut self, sample: &Sample, map: &[Option<u32>]) {
        self.update(sample, map, 1);
    }

    pub fn remove(&mut self, sample: &Sample, map: &[Option<u32>]) {
        self.update(sample, map, -1);
    }

    fn update(&mut self, sample: &Sample, map: &[Option<u32>], sign: i32) {
        self.graphs = self.graphs.wrapping_add_signed(sign);
        let mut used = vec![false; self.size()];
        for (node, target) in matched(map) {
            self.nodes[target].update(sample, node, sign);
            used[target] = true;
        }
        match &mut self.pairs {
            Pairs::Dense { together, .. } => update_together(together, &used, sign),
            Pairs::Aligned(roster) => roster.update_nodes(&used, sign),
        }
        for (ends, label) in sample.matched_edges(map) {
            let key = self.key(ends);
            match &mut self.pairs {
                Pairs::Dense { edges, .. } => {
                    edges[ends] = edges[ends].wrapping_add_signed(sign);
                    if !self.directed {
                        edges[(ends.1, ends.0)] = edges[ends];
                    }
                }
                Pairs::Aligned(roster) => roster.update_edge(key, sign),
            }
            if !sample.edge_labels.is_empty() {
                count_in(&mut self.edge_labels, (key, label), sign);
            }
        }
    }
}

fn update_together(together: &mut DMatrix<u32>, used: &[bool], sign: i32) {
    let changes: Vec<i32> = used.iter().map(|&used| sign * i32::from(used)).collect();
    for target in (0..used.len()).filter(|&target| used[target]) {
        let column = &mut together.as_mut_slice()[target * used.len()..];
        column.iter_mut().zip(&changes).for_each(|(n, &by)| *n = n.wrapping_add_signed(by));
        column[target] = 0;
    }
}
