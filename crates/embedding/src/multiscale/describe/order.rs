//! Random numbers for the estimates on large graphs, tied to structure and not to numbering.

use std::collections::VecDeque;

use graphent_core::Graph;

use crate::multiscale::hash::{mix, refine};

/// Graphs up to this size are described exactly.
pub(crate) const EXACT_NODES: usize = 512;
const MAX_REFINEMENTS: usize = 24;
/// Enough marked nodes to pin down the rotations and reflections of a mesh.
const MAX_MARKS: usize = 3;
const UNSEEN: u32 = u32::MAX;

/// A numbering that isomorphic graphs share, unless they are so regular that colour refinement
/// cannot tell their nodes apart up to symmetry. Small graphs need none.
pub(crate) struct NodeOrder {
    ranks: Option<Vec<u32>>,
    /// Whether estimates take over little by little as graphs grow, and not all at once.
    gradual: bool,
}

/// The nodes dealt into fewer columns, each with a random sign. With a column each, it is exact.
pub(crate) struct Sketch {
    pub(crate) columns: usize,
    pub(crate) places: Vec<(usize, f64)>,
}

impl NodeOrder {
    pub(crate) fn new(graph: &Graph, skeleton: &Graph, weighted: bool) -> Self {
        if graph.node_count() <= EXACT_NODES {
            return Self { ranks: None, gradual: false };
        }
        let mut coloring = Coloring::stable(graph, weighted, vec![0; graph.node_count()]);
        // The search below orders the branches of a tree by itself; cycles need marks.
        let marks = if skeleton.edge_count() < skeleton.node_count() { 0 } else { MAX_MARKS };
        for _ in 0..marks {
            let Some(&[marked, ..]) =
                coloring.rarest_first().into_iter().find(|class| class.len() > 1)
            else {
                break;
            };
            let marked_colors = coloring.colors.iter().zip(hops_from(skeleton, marked));
            let colors = marked_colors.map(|(color, hops)| mix(color ^ u64::from(hops))).collect();
            coloring = Coloring::stable(graph, weighted, colors);
        }
        Self { ranks: Some(coloring.depth_first_ranks(skeleton)), gradual: false }
    }

    pub(crate) fn gradual(self) -> Self {
        Self { gradual: true, ..self }
    }

    pub(crate) fn is_gradual(&self) -> bool {
        self.gradual
    }

    /// As many columns as are affordable at `cost` each, and at least `least`. Nodes are dealt
    /// evenly, so a graph just too large to be exact has only a few that share a column.
    pub(crate) fn sketch(&self, nodes: usize, least: usize, cost: usize, stream: u32) -> Sketch {
        const BUDGET: usize = 1 << 24;
        let tapering = EXACT_NODES.pow(3) / nodes.max(1) / nodes.max(1);
        let columns = least.max(tapering).max(BUDGET / cost.max(1)).min(nodes);
        let mut places: Vec<(usize, f64)> = (0..nodes).map(|node| (node, 1.0)).collect();
        if columns < nodes {
            let mut deck: Vec<_> =
                (0..nodes).map(|node| (self.random(node, stream), node)).collect();
            deck.sort_unstable();
            for (position, (bits, node)) in deck.into_iter().enumerate() {
                places[node] = (position % columns, if bits & 1 == 0 { 1.0 } else { -1.0 });
            }
        }
        Sketch { columns, places }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.ranks.is_none()
    }

    /// 64 random bits for `node`. Each `stream` is independent of the others.
    #[inline]
    pub(crate) fn random(&self, node: usize, stream: u32) -> u64 {
        let rank = self.ranks.as_ref().map_or(node as u32, |ranks| ranks[node]);
        mix(u64::from(stream) << 32 | u64::from(rank))
    }
}

struct Coloring {
    colors: Vec<u64>,
    by_color: Vec<u32>,
}

impl Coloring {
    /// Refines `colors` until no class splits.
    fn stable(graph: &Graph, weighted: bool, mut colors: Vec<u64>) -> Self {
        let mut class_count = 1;
        for _ in 0..MAX_REFINEMENTS {
            colors = refine(graph, &colors, weighted);
            let mut distinct = colors.clone();
            distinct.sort_unstable();
            distinct.dedup();
            if std::mem::replace(&mut class_count, distinct.len()) == distinct.len() {
                break;
            }
        }
        let mut by_color: Vec<u32> = graph.nodes().collect();
        by_color.sort_unstable_by_key(|&node| colors[node as usize]);
        Self { colors, by_color }
    }

    /// The nodes of each colour.
    fn rarest_first(&self) -> Vec<&[u32]> {
        let same_color = |a: &u32, b: &u32| self.colors[*a as usize] == self.colors[*b as usize];
        let mut classes: Vec<&[u32]> = self.by_color.chunk_by(same_color).collect();
        classes.sort_by_key(|class| class.len());
        classes
    }

    /// Takes neighbours by colour. Going deep first finishes one of several equal branches before
    /// it starts the next, so it does not matter which comes first.
    fn depth_first_ranks(&self, skeleton: &Graph) -> Vec<u32> {
        let mut ranks = vec![UNSEEN; self.colors.len()];
        let mut stack = self.rarest_first().concat();
        stack.reverse();
        let mut next_rank = 0;
        while let Some(node) = stack.pop() {
            if ranks[node as usize] == UNSEEN {
                ranks[node as usize] = next_rank;
                next_rank += 1;
                let first_child = stack.len();
                let neighbors = skeleton.outgoing().neighbors(node).iter();
                stack.extend(neighbors.filter(|&&child| ranks[child as usize] == UNSEEN));
                stack[first_child..].sort_unstable_by_key(|&child| self.colors[child as usize]);
            }
        }
        ranks
    }
}

fn hops_from(skeleton: &Graph, start: u32) -> Vec<u32> {
    let mut hops = vec![UNSEEN; skeleton.node_count()];
    hops[start as usize] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(node) = queue.pop_front() {
        for &neighbor in skeleton.outgoing().neighbors(node) {
            if hops[neighbor as usize] == UNSEEN {
                hops[neighbor as usize] = hops[node as usize] + 1;
                queue.push_back(neighbor);
            }
        }
    }
    hops
}
