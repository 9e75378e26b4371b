//! Beam search: places nodes one at a time, keeping the cheapest partial maps.
//!
//! All partial maps place the same nodes in the same order, so their costs compare fairly.

use graphent_core::internal::simd::one_vector_per_iteration;
use multiversion::multiversion;
use rand::RngExt;

use super::rows::{self, Block, FOLDED, LANES};
use super::shortlist::{Child, Prices, Shortlist};
use super::tables::{FORBIDDEN, Link, Tables};
use crate::random::Random;

/// Bounds a generation's memory at 16 MB of pair sums, and its size by a child's parent field.
const MOST_BLOCKS: usize = 1 << 17;
const MOST_MAPS: usize = 1 << 15;
/// The first few nodes fit almost anywhere. After this many the beam narrows, down to an eighth.
const WIDE_STEPS: usize = 8;

/// Partial maps, each with its cost and its pair sums. Taken targets have a forbidding sum.
#[derive(Debug, Default)]
struct Generation {
    costs: Vec<i32>,
    /// Each map is padded to whole vectors.
    maps: Vec<[u16; LANES]>,
    pair_sums: Vec<Block>,
}

/// The placing of one node.
#[derive(Debug, Default)]
struct Step {
    node: usize,
    /// The cost of each target before edges and pairs.
    own_costs: Vec<Block>,
    placed_links: Vec<Link>,
    /// Nodes whose last neighbour this is. Their true costs are now known, so their hints lapse.
    surrounded: Vec<usize>,
}

/// Working memory, reused from one search to the next.
#[derive(Debug, Default)]
pub(super) struct Beam {
    parents: Generation,
    next: Generation,
    prices: Prices,
    edge_rows: Vec<usize>,
    shortlist: Shortlist,
    step: Step,
}

impl Beam {
    /// Places the nodes that are `open` anew, and leaves the rest of `map` as it is.
    pub fn complete(
        &mut self,
        tables: &Tables,
        map: &mut [u16],
        open: &[bool],
        width: usize,
        random: &mut Random,
    ) {
        self.start(tables, map, open);
        let mut order = Order::new(tables, open, random);
        let widest = (MOST_BLOCKS / tables.node.stride).min(MOST_MAPS);
        let mut placed = open.iter().filter(|&&open| !open).count();
        while order.advance(tables, &mut self.step) {
            let narrowed = width * WIDE_STEPS / placed.clamp(WIDE_STEPS, 8 * WIDE_STEPS);
            let width = narrowed.clamp(1, widest);
            if placed == 0 && map.len() > 1 {
                // Leaving the first node out would only put off the start.
                *rows::entry_mut(&mut self.step.own_costs, tables.unmatched) += tables.margin;
            }
            expand(tables, &self.step, &self.parents, &mut self.edge_rows, &mut self.prices);
            let children =
                self.shortlist.cheapest(&self.prices, tables.node.stride, width, tables.margin);
            descend(tables, self.step.node, &self.parents, children, &mut self.next);
            std::mem::swap(&mut self.parents, &mut self.next);
            placed += 1;
        }
        map.copy_from_slice(&self.parents.maps.as_flattened()[..map.len()]);
    }

    fn start(&mut self, tables: &Tables, map: &mut [u16], open: &[bool]) {
        for (target, _) in map.iter_mut().zip(open).filter(|(_, open)| **open) {
            *target = tables.unmatched as u16;
        }
        let mut pair_sums = tables.pair_sums(map);
        for &target in map.iter().filter(|&&target| usize::from(target) != tables.unmatched) {
            *rows::entry_mut(&mut pair_sums, target.into()) = FORBIDDEN;
        }
        let root = &mut self.parents;
        root.costs.clear();
        root.costs.push(0);
        root.maps.resize(root.maps.len().max(map.len().div_ceil(LANES)), [0; LANES]);
        root.maps.as_flattened_mut()[..map.len()].copy_from_slice(map);
        pair_sums[..].clone_into(&mut root.pair_sums);
    }
}

/// Chooses the next node: the one with the most placed neighbours, as it has the fewest good fits.
struct Order {
    /// Placed neighbours in the high bits and a random tie-break in the low; 0 once placed.
    priority: Vec<u32>,
    open_links: Vec<usize>,
    hinted: Vec<bool>,
}

impl Order {
    const PER_NEIGHBOR: u32 = 1 << 16;

    fn new(tables: &Tables, open: &[bool], random: &mut Random) -> Self {
        let count_open = |links: &Vec<Link>| links.iter().filter(|l| open[l.neighbor]).count();
        let open_links: Vec<usize> = tables.links.iter().map(count_open).collect();
        let priority = |node: usize| {
            let degree = tables.links[node].len();
            let tie_break = random.random_range(1..=256 * (degree as u32 + 1).min(255));
            let placed = (degree - open_links[node]) as u32;
            if open[node] { placed * Self::PER_NEIGHBOR + tie_break } else { 0 }
        };
        let priority = (0..open.len()).map(priority).collect();
        Self { priority, open_links, hinted: vec![false; open.len()] }
    }

    /// Describes the next step, if a node is left.
    fn advance(&mut self, tables: &Tables, step: &mut Step) -> bool {
        let highest = self.priority.iter().copied().max().filter(|&highest| highest > 0);
        let Some(node) = self.priority.iter().position(|&p| Some(p) == highest) else {
            return false;
        };
        self.priority[node] = 0;
        step.node = node;
        step.placed_links.clear();
        step.surrounded.clear();
        for &link in &tables.links[node] {
            self.open_links[link.neighbor] -= 1;
            if self.priority[link.neighbor] > 0 {
                self.priority[link.neighbor] += Self::PER_NEIGHBOR;
            } else {
                step.placed_links.push(link);
                if self.hinted[link.neighbor] && self.open_links[link.neighbor] == 0 {
                    step.surrounded.push(link.neighbor);
                }
            }
        }
        tables.node.row(node).clone_into(&mut step.own_costs);
        self.hinted[node] = self.open_links[node] > 0;
        if self.hinted[node] {
            rows::add(&mut step.own_costs, tables.hint.row(node));
        }
        true
    }
}

/// Prices every extension of `parents`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq+bmi1", "x86_64+avx2+bmi1"))]
fn expand(
    tables: &Tables,
    step: &Step,
    parents: &Generation,
    edge_rows: &mut Vec<usize>,
    prices: &mut Prices,
) {
    let (parts, stride) = (tables.node_count().div_ceil(LANES), tables.node.stride);
    edge_rows.resize(step.placed_links.len(), 0);
    prices.rows.resize(prices.rows.len().max(parents.costs.len() * stride), Block::default());
    prices.minima.resize(parents.costs.len(), [0; FOLDED]);
    let (edge_rows, edges) = (&mut edge_rows[..], &tables.edge.blocks[..]);
    let states = parents.maps.chunks_exact(parts).zip(parents.pair_sums.chunks_exact(stride));
    let outputs = prices.rows.chunks_exact_mut(stride).zip(&mut prices.minima);
    for ((&cost, (map, pair_sums)), (row, minima)) in parents.costs.iter().zip(states).zip(outputs)
    {
        let (mut cost, map) = (cost, map.as_flattened());
        for &node in &step.surrounded {
            cost -= tables.hint.get(node, map[node].into());
        }
        for (row, link) in edge_rows.iter_mut().zip(&step.placed_links) {
            *row = (link.first_row + usize::from(map[link.neighbor])) * stride;
        }
        let mut least = Block([i32::MAX; LANES]);
        for (block, ((own, pairs), out)) in
            step.own_costs.iter().zip(pair_sums).zip(row).enumerate()
        {
            let mut sum = Block([cost; LANES]).plus(own).plus(pairs);
            for &row in &*edge_rows {
                sum = sum.plus(&edges[row + block]);
            }
            (least, *out) = (least.min(&sum), sum);
        }
        *minima = least.folded_minima();
    }
}

/// Turns `children` into the next generation. Costs are kept relative to the cheapest.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq+bmi1", "x86_64+avx2+bmi1"))]
fn descend(
    tables: &Tables,
    node: usize,
    parents: &Generation,
    children: &[Child],
    next: &mut Generation,
) {
    let (parts, stride) = (tables.node_count().div_ceil(LANES), tables.node.stride);
    next.costs.clear();
    next.costs.extend(children.iter().map(|child| child.cost() - children[0].cost()));
    next.maps.resize(next.maps.len().max(children.len() * parts), [0; LANES]);
    next.pair_sums.resize(next.pair_sums.len().max(children.len() * stride), Block::default());
    let states = next.maps.chunks_exact_mut(parts).zip(next.pair_sums.chunks_exact_mut(stride));
    for (child, (map, pair_sums)) in children.iter().zip(states) {
        let target = usize::from(child.target());
        for (part, inherited) in map.iter_mut().zip(&parents.maps[child.parent() * parts..]) {
            one_vector_per_iteration();
            *part = *inherited;
        }
        map.as_flattened_mut()[node] = child.target();
        let inherited = &parents.pair_sums[child.parent() * stride..][..stride];
        for ((sum, inherited), added) in
            pair_sums.iter_mut().zip(inherited).zip(tables.pair.row(target))
        {
            *sum = inherited.plus(added);
        }
        if target != tables.unmatched {
            *rows::entry_mut(pair_sums, target) = FORBIDDEN;
        }
    }
}
