use super::Costs;
use super::rows::{self, Block, Rows};

/// Bounds every sum of costs for one node, and the beam's margin.
const RANGE: f64 = (1 << 25) as f64;
/// The cost of a target that is taken or does not exist: far above [`RANGE`], far below overflow.
pub(super) const FORBIDDEN: i32 = 1 << 29;
/// A node cost that rules a match out. Clipping to it keeps precision for the costs that matter.
const HOPELESS: f64 = 1e5;
/// The variance of a node's degree, per unit of its target's expected degree plus one.
const DEGREE_VARIANCE: f64 = 0.3;
/// The most nats by which an unlikely degree can hold a match back.
const LARGEST_HINT: f64 = 8.0;
/// Nats per edge that an unmatched node is expected to forgo.
const UNMATCHED_WEIGHT: f64 = 0.5;
/// A partial map this many nats behind the best is dropped, so easy problems get a narrow beam.
const MARGIN: f64 = 16.0;
/// Bounds the rows for edge labels at 64 MB. The search is blind to rarer labels than fit in that.
const MOST_LABEL_BLOCKS: usize = 1 << 19;

/// A neighbour of some node.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub neighbor: usize,
    /// Add the neighbour's target to get the row of [`Tables::edge`] that prices this edge.
    pub first_row: usize,
}

/// [`Costs`] in fixed point, which makes sums exact and the same on every processor.
///
/// "Unmatched" is one more target, [`Tables::unmatched`], that costs nothing and is never taken.
#[derive(Debug)]
pub(super) struct Tables {
    pub unmatched: usize,
    pub node: Rows,
    /// What a match is likely to cost once the node's neighbours are placed.
    pub hint: Rows,
    pub pair: Rows,
    /// Edges from each target; then, if directed, edges to each target. Then the same per label.
    pub edge: Rows,
    pub links: Vec<Vec<Link>>,
    pub margin: i32,
}

impl Tables {
    pub fn new(costs: &Costs) -> Self {
        let graph = costs.graph;
        let (nodes, targets) = (graph.node_count(), costs.target_count());
        let columns = targets + 1;
        let mut links: Vec<Vec<Link>> = graph
            .nodes()
            .map(|node| {
                let link = |first_row| move |&to: &u32| Link { neighbor: to as usize, first_row };
                let mut links: Vec<_> =
                    graph.incoming().neighbors(node).iter().map(link(0)).collect();
                if graph.is_directed() {
                    links.extend(graph.outgoing().neighbors(node).iter().map(link(columns)));
                }
                links
            })
            .collect();

        let most_links = links.iter().map(Vec::len).max().unwrap_or(0) as f64;
        let largest_extra = costs.labels.extras.values().fold(0.0, |most, c| c.abs().max(most));
        let largest = costs.node.iter().fold(0.0, |most, cost| cost.min(HOPELESS).abs().max(most))
            + nodes as f64 * costs.pair.amax()
            + most_links * (costs.edge.amax() + largest_extra)
            + (most_links + 1.0) * 2.0 * LARGEST_HINT
            + MARGIN;
        let scale = RANGE / largest;
        let fixed = |cost: f64| (cost * scale) as i32;
        let real = |row: usize, column: usize| row < targets && column < targets;

        let node = Rows::from_fn(nodes, columns, FORBIDDEN, |node, target| {
            if target < targets { fixed(costs.node[(target, node)].min(HOPELESS)) } else { 0 }
        });
        let sides = if graph.is_directed() { 2 } else { 1 };
        let hints = degree_hints(costs, sides);
        let hint = Rows::from_fn(nodes, columns, 0, |node, target| {
            let forgone = UNMATCHED_WEIGHT * links[node].len() as f64;
            fixed(if target < targets { hints(node, target) } else { forgone.min(LARGEST_HINT) })
        });
        let pair = Rows::from_fn(columns, columns, 0, |row, column| {
            if real(row, column) { fixed(costs.pair[(column, row)]) } else { 0 }
        });
        let mut edge = Rows::from_fn(sides * columns, columns, 0, |row, column| {
            let ends = if row < columns { (row, column) } else { (column, row - columns) };
            if real(ends.0, ends.1) { fixed(costs.edge[ends]) } else { 0 }
        });
        add_label_rows(costs, &mut edge, &mut links, fixed);
        Self { unmatched: targets, node, hint, pair, edge, links, margin: fixed(MARGIN).max(1) }
    }

    pub fn node_count(&self) -> usize {
        self.links.len()
    }

    /// For each target, its pair costs with all the targets that `map` uses.
    #[inline(always)]
    pub fn pair_sums(&self, map: &[u16]) -> Vec<Block> {
        let mut sums = vec![Block::default(); self.pair.stride];
        map.iter().for_each(|&target| rows::add(&mut sums, self.pair.row(target.into())));
        sums
    }

    /// The cost of the edges of `node` if it went to `target`.
    #[inline(always)]
    pub fn edge_sum(&self, map: &[u16], node: usize, target: usize) -> i32 {
        let row = |link: &Link| link.first_row + usize::from(map[link.neighbor]);
        self.links[node].iter().map(|link| self.edge.get(row(link), target)).sum()
    }

    /// Twice the cost of `map`, given its [`pair_sums`](Self::pair_sums).
    pub fn doubled_total(&self, map: &[u16], pair_sums: &[Block]) -> i64 {
        let share = |(node, &target): (usize, &u16)| {
            let target = usize::from(target);
            let joint = rows::entry(pair_sums, target) + self.edge_sum(map, node, target);
            i64::from(2 * self.node.get(node, target) + joint)
        };
        map.iter().enumerate().map(share).sum()
    }
}

/// Gives each edge label a copy of the `edge` table with its own costs, and points `links` there.
fn add_label_rows(
    costs: &Costs,
    edge: &mut Rows,
    links: &mut [Vec<Link>],
    fixed: impl Fn(f64) -> i32,
) {
    let (graph, columns, blocks) = (costs.graph, costs.target_count() + 1, edge.blocks.len());
    let mut edges: Vec<(u32, (u32, u32))> =
        costs.labels.of_edges.iter().copied().zip(graph.edges()).collect();
    edges.sort_unstable();
    let mut groups: Vec<_> = edges.chunk_by(|a, b| a.0 == b.0).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    for group in groups.into_iter().take((MOST_LABEL_BLOCKS / blocks).max(1)) {
        let (label, first_row) = (group[0].0, edge.blocks.len() / edge.stride);
        edge.blocks.extend_from_within(..blocks);
        let extras = costs.labels.extras.range((label, 0, 0)..=(label, u32::MAX, u32::MAX));
        for (&(_, from, to), &extra) in extras {
            *edge.get_mut(first_row + from as usize, to as usize) += fixed(extra);
            if graph.is_directed() {
                *edge.get_mut(first_row + columns + to as usize, from as usize) += fixed(extra);
            }
        }
        for &(_, (from, to)) in group {
            let outward = if graph.is_directed() { columns } else { 0 };
            for (node, other, side) in [(to, from, 0), (from, to, outward)] {
                let is_this = |l: &&mut Link| l.neighbor == other as usize && l.first_row == side;
                links[node as usize]
                    .iter_mut()
                    .filter(is_this)
                    .for_each(|l| l.first_row += first_row);
            }
        }
    }
}

/// How unlikely a node's degrees are at a target, if they are normal about the expected ones.
fn degree_hints(costs: &Costs, sides: usize) -> impl Fn(usize, usize) -> f64 {
    let graph = costs.graph;
    let degrees = |node| [graph.outgoing(), graph.incoming()].map(|side| side.degree(node) as f64);
    let own: Vec<[f64; 2]> = graph.nodes().map(degrees).collect();
    let normal = |mean: f64| {
        let variance = DEGREE_VARIANCE * (mean + 1.0);
        (mean, 0.5 / variance, 0.5 * variance.ln())
    };
    let expected: Vec<_> = costs.degrees.iter().map(|degrees| degrees.map(normal)).collect();
    move |node, target| {
        let surprise = |(degree, (mean, precision, spread)): (f64, (f64, f64, f64))| {
            ((degree - mean) * (degree - mean) * precision + spread).min(LARGEST_HINT)
        };
        own[node].into_iter().zip(expected[target]).take(sides).map(surprise).sum()
    }
}
