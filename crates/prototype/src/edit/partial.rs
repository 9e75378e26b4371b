//! A map that is fixed in part, and what each further pair of nodes could add to its gain.

use super::gains::Gains;
use super::shape::{Link, Shape};

/// Edge labels share this many counters per direction. Sharing only weakens a bound.
const LABEL_LANES: usize = 8;

/// The edges of a node whose other end is not fixed, by direction and by label.
#[derive(Debug, Clone, Copy, Default)]
struct OpenEdges {
    by_label: [u8; 2 * LABEL_LANES],
    by_direction: [u8; 2],
}

impl OpenEdges {
    /// `link` is the other end's view of the edge.
    #[inline(always)]
    fn count(&mut self, link: &Link, change: i8) {
        let side = usize::from(link.inward);
        let lane = &mut self.by_label[side * LABEL_LANES + link.label as usize % LABEL_LANES];
        *lane = lane.wrapping_add_signed(change);
        self.by_direction[side] = self.by_direction[side].wrapping_add_signed(change);
    }
}

/// Rows are the nodes of the smaller graph, and then blanks. Columns are those of the larger.
#[derive(Debug)]
pub(super) struct Partial<'a, const N: usize> {
    pub shapes: [&'a Shape<'a>; 2],
    gains: Gains,
    /// The gain of two nodes and of their edges to the fixed nodes.
    certain: [[i64; N]; N],
    open: [[OpenEdges; N]; 2],
}

impl<'a, const N: usize> Partial<'a, N> {
    pub fn new(shapes @ [small, large]: [&'a Shape<'a>; 2], gains: Gains) -> Self {
        let open = [[OpenEdges::default(); N]; 2];
        let mut partial = Self { shapes, gains, certain: [[0; N]; N], open };
        for (x, row) in partial.certain.iter_mut().enumerate().take(small.node_count()) {
            for (y, gain) in row.iter_mut().enumerate().take(large.node_count()) {
                *gain = gains.of_nodes(&small.sample, x, &large.sample, y);
            }
        }
        for (side, shape) in shapes.into_iter().enumerate() {
            (0..shape.node_count()).for_each(|node| partial.reopen(side, node, 1));
        }
        partial
    }

    #[inline(always)]
    fn reopen(&mut self, side: usize, node: usize, change: i8) {
        for link in self.shapes[side].links(node) {
            self.open[side][usize::from(link.to) % N].count(link, change);
        }
    }

    /// Fixes `x` at `y` (`sign` 1) or undoes that (`sign` -1). Unless they are `kept`, the first is
    /// deleted and the second inserted.
    #[inline(always)]
    pub fn fix(&mut self, x: usize, y: usize, kept: bool, sign: i8) {
        self.reopen(0, x, -sign);
        self.reopen(1, y, -sign);
        for a in self.shapes[0].links(x).iter().filter(|_| kept) {
            for b in self.shapes[1].links(y).iter().filter(|b| b.inward == a.inward) {
                self.certain[usize::from(a.to) % N][usize::from(b.to) % N] +=
                    i64::from(sign) * self.gains.of_edges(a.label == b.label);
            }
        }
    }

    #[inline(always)]
    pub fn certain_gain(&self, x: usize, y: usize) -> i64 {
        self.certain[x][y]
    }

    /// The certain gain, and half of what the open edges of the two nodes could gain at best.
    #[inline(always)]
    pub fn hoped_gain(&self, x: usize, y: usize) -> i64 {
        let (a, b) = (&self.open[0][x], &self.open[1][y]);
        let common = |a: &[u8], b: &[u8]| {
            i64::from(a.iter().zip(b).map(|(&a, &b)| u32::from(a.min(b))).sum::<u32>())
        };
        let edges = self.gains.edge / 2 * common(&a.by_direction, &b.by_direction);
        let labels = match self.gains.edge_label {
            0 => 0,
            gain => gain / 2 * common(&a.by_label, &b.by_label),
        };
        self.certain[x][y] + edges + labels
    }

    #[inline(always)]
    pub fn open_degree(&self, x: usize) -> u32 {
        self.open[0][x].by_direction.into_iter().map(u32::from).sum()
    }

    /// What the edges from `x` to the nodes of `others` gain if all go to their `partners`.
    #[inline(always)]
    pub fn edge_gain(&self, x: usize, others: u64, partners: &[u8; N]) -> i64 {
        let [small, large] = self.shapes;
        let y = usize::from(partners[x]);
        let kept = |a: &Link| {
            let to = partners[usize::from(a.to) % N];
            if others >> a.to & large.neighbors[y] >> to & 1 == 0 {
                return None;
            }
            let b = large.links(y).iter().find(|b| b.to == to && b.inward == a.inward)?;
            Some(self.gains.of_edges(a.label == b.label))
        };
        small.links(x).iter().filter_map(kept).sum()
    }
}
