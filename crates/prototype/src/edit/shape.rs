//! What is worked out once per graph, however many others it is compared with.

use std::cmp::Ordering;

use super::gains::Gains;
use crate::encoding::Sample;

/// The exact search holds a set of nodes in one word.
pub(super) const MOST_EXACT_NODES: usize = 64;

/// An edge as one of its ends sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    pub to: u8,
    /// Whether it is an arc that comes in.
    pub inward: bool,
    pub label: u32,
}

#[derive(Debug)]
pub(crate) struct Shape<'a> {
    pub(crate) sample: Sample<'a>,
    /// Each list descends.
    labels: Vec<u32>,
    edge_labels: Vec<u32>,
    degrees: [Vec<u32>; 2],
    /// The rest is empty for a graph that is too large for the exact search.
    links: Vec<Link>,
    link_starts: Vec<u16>,
    pub(super) neighbors: Vec<u64>,
    /// For each node, those that it can trade places with, itself included.
    pub(super) twins: Vec<u64>,
}

impl<'a> Shape<'a> {
    pub(crate) fn new(sample: Sample<'a>) -> Self {
        let graph = sample.graph;
        let descending = |mut values: Vec<u32>| {
            values.sort_unstable_by(|a, b| b.cmp(a));
            values
        };
        let mut shape = Self {
            labels: descending(sample.labels.clone()),
            edge_labels: descending(sample.edge_labels.clone()),
            degrees: [graph.outgoing(), graph.incoming()]
                .map(|side| descending(graph.nodes().map(|u| side.degree(u) as u32).collect())),
            links: Vec::new(),
            link_starts: vec![0],
            neighbors: Vec::new(),
            twins: Vec::new(),
            sample,
        };
        if shape.node_count() <= MOST_EXACT_NODES {
            shape.find_links();
            let nodes = 0..shape.node_count();
            let twins = |x| nodes.clone().filter(|&y| shape.are_twins(x, y)).map(|y| 1 << y).sum();
            shape.twins = nodes.clone().map(twins).collect();
        }
        shape
    }

    pub(super) fn node_count(&self) -> usize {
        self.sample.node_count()
    }

    #[inline(always)]
    pub(super) fn links(&self, node: usize) -> &[Link] {
        &self.links[self.link_starts[node].into()..self.link_starts[node + 1].into()]
    }

    fn find_links(&mut self) {
        let mut lists = vec![Vec::new(); self.node_count()];
        let directed = self.sample.graph.is_directed();
        for ((from, to), label) in self.sample.labeled_edges() {
            lists[from as usize].push(Link { to: to as u8, inward: false, label });
            lists[to as usize].push(Link { to: from as u8, inward: directed, label });
        }
        for list in lists {
            self.neighbors.push(list.iter().fold(0, |set, link| set | 1 << link.to));
            self.links.extend(list);
            self.link_starts.push(self.links.len() as u16);
        }
    }

    fn are_twins(&self, x: usize, y: usize) -> bool {
        let swapped = |link: &Link| Link {
            to: if usize::from(link.to) == y { x as u8 } else { link.to },
            ..*link
        };
        self.neighbors[x] & !(1 << y) == self.neighbors[y] & !(1 << x)
            && self.sample.label(x) == self.sample.label(y)
            && self.sample.values(x) == self.sample.values(y)
            && self.links(x).len() == self.links(y).len()
            && self.links(x).iter().all(|link| self.links(y).contains(&swapped(link)))
    }

    /// No map gains more than this, as counting labels and degrees shows in linear time.
    pub(super) fn most_gain(&self, other: &Self, gains: &Gains) -> i64 {
        let nodes = self.node_count().min(other.node_count()) as i64;
        let alike = if gains.node_label == 0 { nodes } else { shared(&self.labels, &other.labels) };
        let ends = |side: usize| -> i64 {
            let pairs = self.degrees[side].iter().zip(&other.degrees[side]);
            pairs.map(|(&a, &b)| i64::from(a.min(b))).sum()
        };
        let directed = self.sample.graph.is_directed();
        let edges = if directed { ends(0).min(ends(1)) } else { ends(0) / 2 };
        let labeled = shared(&self.edge_labels, &other.edge_labels).min(edges);
        (alike * gains.node + (nodes - alike) * (gains.node - gains.node_label).max(0))
            .saturating_add(edges.saturating_mul(gains.edge))
            .saturating_add(labeled.saturating_mul(gains.edge_label))
    }

    /// An order that puts fewer nodes first, so that a pair is searched alike from either side.
    pub(super) fn order(&self, other: &Self) -> Ordering {
        let (a, b) = (&self.sample, &other.sample);
        let size = |sample: &Sample| (sample.node_count(), sample.graph.edge_count());
        (size(a).cmp(&size(b)))
            .then_with(|| a.labeled_edges().cmp(b.labeled_edges()))
            .then_with(|| a.labels.cmp(&b.labels))
    }
}

/// The size of the intersection of two descending multisets.
fn shared(a: &[u32], b: &[u32]) -> i64 {
    let (mut i, mut j, mut count) = (0, 0, 0);
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        count += i64::from(x == y);
        i += usize::from(x >= y);
        j += usize::from(y >= x);
    }
    count
}
