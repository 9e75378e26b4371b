//! Features with an open vocabulary: neighbourhoods, pairs of labels, and named nodes and edges.

use foldhash::HashMap;
use graphent_core::{Graph, Schema};

use super::coloring::{Coloring, hashed};
use crate::Part;
use crate::multiscale::describe::Edge;
use crate::multiscale::hash::mix;

const MAX_PAIR_DISTANCE: u32 = 12;
/// The search for pairs goes no further from a node than this many arcs allow.
const PAIR_SEARCH_ARCS: usize = 256;
/// A larger bag keeps its lowest keys, which are a random sample that all graphs agree on.
const MAX_KEYS: usize = 1 << 17;
/// The amount of a named node or edge that has the mean share.
const MEAN_SHARE: f64 = 32.0;

/// Ascending keys, each with an amount that is not 0.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Bag {
    pub(crate) keys: Vec<u32>,
    pub(crate) amounts: Vec<u8>,
}

/// Where in a graph a key was found.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Neighborhood { node: u32, radius: usize },
    Pair { ends: [u32; 2], distance: u32 },
    Node(u32),
    Edge([u32; 2]),
}

/// Finds the keys of one graph.
pub(super) struct Finder<'a> {
    graph: &'a Graph,
    skeleton: &'a Graph,
    coloring: Coloring<'a>,
    /// The colours after 0 to 3 rounds.
    colors: Vec<Vec<u64>>,
    edges: &'a [Edge],
}

impl<'a> Finder<'a> {
    /// `edges` are those of `graph`, with their entropy terms.
    pub(super) fn new(
        graph: &'a Graph,
        skeleton: &'a Graph,
        edges: &'a [Edge],
        schema: &Schema,
    ) -> Self {
        // Without labels, other blocks see direction, and this one is better off without it.
        let labeled = schema.node_labels() || schema.edge_labels();
        let coloring = Coloring::new(if labeled { graph } else { skeleton }, schema);
        let mut colors = vec![coloring.first_colors()];
        (0..3).for_each(|radius| colors.push(coloring.refine(&colors[radius])));
        Self { graph, skeleton, coloring, colors, edges }
    }

    pub(super) fn bag(&self, part: Part) -> Bag {
        let mut totals = HashMap::<u32, f32>::default();
        totals.reserve(self.graph.node_count().min(256) * if part == Part::Pairs { 8 } else { 2 });
        self.for_each(part, |key, amount, _| *totals.entry(key).or_default() += amount);
        let amount = |total: f32| match part {
            Part::Pairs => 8.0 * (1.0 + total).log2(),
            // Large counts are squeezed into a byte.
            _ if total > 64.0 => 64.0 * (1.0 + (total / 64.0).ln()),
            _ => total,
        };
        let entry = |(key, total): (u32, f32)| {
            u64::from(key) << 8 | u64::from(((amount(total) + 0.5) as u8).max(1))
        };
        let mut entries: Vec<u64> = totals.into_iter().map(entry).collect();
        entries.sort_unstable();
        entries.truncate(MAX_KEYS);
        let (keys, amounts) =
            entries.into_iter().map(|entry| ((entry >> 8) as u32, entry as u8)).unzip();
        Bag { keys, amounts }
    }

    /// Calls `visit(key, amount, item)` for each occurrence.
    pub(super) fn for_each(&self, part: Part, mut visit: impl FnMut(u32, f32, Item)) {
        let radii = match part {
            Part::Pairs => return self.for_each_pair(visit),
            Part::Aligned => return self.for_each_name(visit),
            Part::Labels => 0..=0,
            Part::Neighbors => 1..=1,
            _ => 2..=3,
        };
        for radius in radii {
            for (node, &color) in self.graph.nodes().zip(&self.colors[radius]) {
                visit(color as u32, 1.0, Item::Neighborhood { node, radius });
            }
        }
    }

    fn for_each_pair(&self, mut visit: impl FnMut(u32, f32, Item)) {
        let (adjacency, colors) = (self.skeleton.outgoing(), &self.colors[0]);
        let (mut seen_from, mut found) = (vec![u32::MAX; colors.len()], Vec::new());
        for start in self.skeleton.nodes() {
            seen_from[start as usize] = start;
            found.clear();
            found.push(start);
            let (mut ring, mut arcs) = (0..1, 0);
            for distance in 1..=MAX_PAIR_DISTANCE {
                arcs +=
                    found[ring.clone()].iter().map(|&node| adjacency.degree(node)).sum::<usize>();
                if ring.is_empty() || (distance > 1 && arcs > PAIR_SEARCH_ARCS) {
                    break;
                }
                for index in ring.clone() {
                    for &node in adjacency.neighbors(found[index]) {
                        if std::mem::replace(&mut seen_from[node as usize], start) != start {
                            found.push(node);
                        }
                    }
                }
                ring = ring.end..found.len();
                for &node in &found[ring.clone()] {
                    let labels = colors[start as usize].wrapping_add(colors[node as usize]);
                    // Each pair is met from both of its ends.
                    visit(
                        mix(labels ^ u64::from(distance)) as u32,
                        0.5,
                        Item::Pair { ends: [start, node], distance },
                    );
                }
            }
        }
    }

    /// Amounts are the roots of the entropy terms, so that they are proportional to weights.
    fn for_each_name(&self, mut visit: impl FnMut(u32, f32, Item)) {
        let Some(names) = self.graph.node_names().map(hashed) else { return };
        let mut node_mass = vec![0.0; names.len()];
        let total: f64 =
            self.edges.iter().map(|edge| edge.mass).sum::<f64>().max(f64::MIN_POSITIVE);
        let amount = |mass: f64, count: f64| (MEAN_SHARE * (mass / total * count).sqrt()) as f32;
        for &Edge { from, to, mass } in self.edges {
            let [source, target] = [from, to].map(|node| names[node as usize]);
            let target = if self.graph.is_directed() { mix(target) } else { target };
            visit(
                mix(source.wrapping_add(target)) as u32,
                amount(mass, self.edges.len() as f64),
                Item::Edge([from, to]),
            );
            [from, to].into_iter().for_each(|node| node_mass[node as usize] += mass / 2.0);
        }
        for (node, mass) in self.graph.nodes().zip(node_mass) {
            visit(names[node as usize] as u32, amount(mass, names.len() as f64), Item::Node(node));
        }
    }

    /// The name of the column that counts `item`.
    pub(super) fn name(&self, item: Item) -> String {
        let name =
            |node| self.graph.node_names().and_then(|names| names.get(node)).unwrap_or_default();
        match item {
            Item::Neighborhood { node, radius: 0 } => {
                format!("label.{}", self.coloring.unfold(node, 0))
            }
            Item::Neighborhood { node, radius } => {
                format!("around.{}", self.coloring.unfold(node, radius))
            }
            Item::Pair { ends, distance } => {
                let [a, b] = ends.map(|node| self.coloring.unfold(node, 0));
                format!("pair{distance}.{}.{}", (&a).min(&b), (&a).max(&b))
            }
            Item::Node(node) => format!("node.{}", name(node)),
            Item::Edge(ends) => match ends.map(name) {
                [a, b] if a > b && !self.graph.is_directed() => format!("edge.{b}.{a}"),
                [a, b] => format!("edge.{a}.{b}"),
            },
        }
    }
}
