//! Local search: moves one node, or swaps two, while the cost falls.

use multiversion::multiversion;

use super::rows::{self, Block, LANES};
use super::tables::Tables;

/// A map that is still moving after this many passes is far from any good one.
const MOST_PASSES: usize = 4;

/// Takes `map` towards a local minimum, and returns twice its cost.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq+bmi1", "x86_64+avx2+bmi1"))]
pub(super) fn polish(tables: &Tables, map: &mut [u16]) -> i64 {
    let mut pair_sums = tables.pair_sums(map);
    let mut holders = vec![None; tables.unmatched + 1];
    for (node, &target) in map.iter().enumerate() {
        holders[usize::from(target)] = Some(node);
    }
    holders[tables.unmatched] = None;
    let mut row = vec![Block::default(); tables.node.stride];
    let bits = Block::lane_bits();
    let mut settled = 0;
    for node in (0..map.len()).cycle().take(MOST_PASSES * map.len()) {
        if settled == map.len() {
            break;
        }
        settled += 1;
        let from = usize::from(map[node]);
        // The cost of this node at each target, with every other node where it is.
        row.copy_from_slice(tables.node.row(node));
        rows::add(&mut row, &pair_sums);
        for link in &tables.links[node] {
            rows::add(&mut row, tables.edge.row(link.first_row + usize::from(map[link.neighbor])));
        }
        let current = rows::entry(&row, from);
        let mut best = (0, from);
        for (block, (costs, pairs)) in row.iter().zip(tables.pair.row(from)).enumerate() {
            // A swap that helps does so for one of its two nodes, and is found from that one.
            let promising = costs.minus(pairs).below(current, &bits) | costs.below(current, &bits);
            for to in rows::lanes(promising).map(|lane| block * LANES + lane) {
                best = best.min((change(tables, map, &pair_sums, &row, node, to, holders[to]), to));
            }
        }
        for link in &tables.links[node] {
            let to = usize::from(map[link.neighbor]);
            best = best.min((change(tables, map, &pair_sums, &row, node, to, holders[to]), to));
        }
        let (gain, to) = best;
        if gain < 0 {
            match holders[to] {
                Some(other) => map[other] = from as u16,
                None => {
                    rows::subtract(&mut pair_sums, tables.pair.row(from));
                    rows::add(&mut pair_sums, tables.pair.row(to));
                }
            }
            map[node] = to as u16;
            holders[from] = holders[to].replace(node);
            holders[tables.unmatched] = None;
            settled = 0;
        }
    }
    tables.doubled_total(map, &pair_sums)
}

/// The change in cost if `node` went `to` a target, whose `holder` would take its place.
#[inline(always)]
fn change(
    tables: &Tables,
    map: &[u16],
    pair_sums: &[Block],
    row: &[Block],
    node: usize,
    to: usize,
    holder: Option<usize>,
) -> i32 {
    let from = usize::from(map[node]);
    let own = rows::entry(row, to) - rows::entry(row, from);
    // A move frees `from`, which the pair sums still count. A swap leaves the same targets in use.
    let Some(other) = holder else { return own - tables.pair.get(from, to) };
    let cost_at = |target| {
        tables.node.get(other, target)
            + rows::entry(pair_sums, target)
            + tables.edge_sum(map, other, target)
    };
    let between = tables.links[node].iter().filter(|link| link.neighbor == other);
    let both_ways = |row| tables.edge.get(row + from, to) + tables.edge.get(row + to, from);
    own + cost_at(from) - cost_at(to) + between.map(|link| both_ways(link.first_row)).sum::<i32>()
}
