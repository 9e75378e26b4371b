//! Picks the cheapest extensions of a beam's partial maps, in order.
//!
//! Which ones are cheap is a guess that the processor would often get wrong, so they are counted,
//! listed and sorted with few branches.

use multiversion::multiversion;

use super::rows::{Block, FOLDED, LANES};

/// Sorting this many children by comparisons is as fast as any other way.
const FEW: usize = 24;

/// A partial map's extension by one node, packed so that the cheapest sorts first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Child(i64);

impl Child {
    #[inline(always)]
    fn new(cost: i32, parent: usize, target: usize) -> Self {
        Self(i64::from(cost) << 32 | (parent << 16 | target) as i64)
    }

    #[inline(always)]
    pub fn cost(self) -> i32 {
        (self.0 >> 32) as i32
    }

    #[inline(always)]
    pub fn parent(self) -> usize {
        usize::from((self.0 >> 16) as u16)
    }

    #[inline(always)]
    pub fn target(self) -> u16 {
        self.0 as u16
    }
}

/// The cost of every extension.
#[derive(Debug, Default)]
pub(super) struct Prices {
    /// A row of targets for each parent.
    pub rows: Vec<Block>,
    /// For each parent, the least cost in each of some disjoint sets of targets that cover them all.
    pub minima: Vec<[i32; FOLDED]>,
}

/// Working memory, reused from one step to the next.
#[derive(Debug, Default)]
pub(super) struct Shortlist {
    cheap_blocks: Vec<CheapBlock>,
    listed: Vec<Child>,
    bucket_starts: Vec<u32>,
    sorted: Vec<Child>,
}

#[derive(Debug, Clone, Copy, Default)]
struct CheapBlock {
    parent: u16,
    block: u16,
    lanes: u32,
}

impl Shortlist {
    /// Up to `width` children that cost less than `margin` more than the cheapest.
    pub fn cheapest(
        &mut self,
        prices: &Prices,
        stride: usize,
        width: usize,
        margin: i32,
    ) -> &[Child] {
        let (least, most) = cost_range(prices.minima.as_flattened(), width, margin);
        list(prices, stride, (most, width), &mut self.cheap_blocks, &mut self.listed);
        self.sort(least, most);
        // A tie with the margin counts only up to the cheapest's block. Saved results depend on it.
        let first = self.sorted[0];
        let last =
            Child::new(least + margin, first.parent(), first.target() as usize | (LANES - 1));
        let kept = &self.sorted[..width.min(self.sorted.len())];
        &kept[..kept.partition_point(|&child| child <= last)]
    }

    /// A bucket sort. Equal costs, which are common, are listed in order already.
    fn sort(&mut self, least: i32, most: i32) {
        let Self { listed, bucket_starts: starts, sorted, .. } = self;
        sorted.clone_from(listed);
        if listed.len() <= FEW {
            return sorted.sort_unstable();
        }
        let span = (most - least) as usize;
        let shift = (span / listed.len()).max(1).ilog2();
        let bucket = |child: Child| (child.cost() - least) as usize >> shift;
        starts.clear();
        starts.resize((span >> shift) + 1, 0);
        listed.iter().for_each(|&child| starts[bucket(child)] += 1);
        starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for &child in listed.iter() {
            let start = &mut starts[bucket(child)];
            sorted[*start as usize] = child;
            *start += 1;
        }
        sort_nearly_sorted(sorted);
    }
}

/// The least cost, and one that `width` children reach if so many are within the `margin`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+avx512dq+bmi1", "x86_64+avx2+bmi1"))]
fn cost_range(minima: &[i32], width: usize, margin: i32) -> (i32, i32) {
    let least = minima.iter().fold(i32::MAX, |least, &cost| least.min(cost));
    let count_up_to = |most: i32| {
        minima.iter().fold(0_u32, |count, &cost| count.wrapping_add((cost <= most).into())) as usize
    };
    let (mut low, mut most) = (least, least + margin);
    let mut count = count_up_to(most);
    // Ties can keep the count high, so the bisection also ends once it is fine.
    while count > width + width / 8 && most - low > margin >> 10 {
        let middle = low + (most - low) / 2;
        let reached = count_up_to(middle);
        (low, most, count) =
            if reached < width { (middle + 1, most, count) } else { (low, middle, reached) };
    }
    if count > 2 * width {
        // `list` skips the surplus of a tie only if that is the last cost.
        most = minima
            .iter()
            .fold(least, |last, &cost| last.max(if cost <= most { cost } else { least }));
    }
    (least, most)
}

/// Lists children by parent and then by target: all that cost less than `most`, and those that cost
/// just that until there are `width`.
#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512dq+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt"
))]
fn list(
    prices: &Prices,
    stride: usize,
    (most, width): (i32, usize),
    cheap: &mut Vec<CheapBlock>,
    listed: &mut Vec<Child>,
) {
    cheap.resize(cheap.len().max(prices.minima.len() * stride), CheapBlock::default());
    let (cheap, bits) = (&mut cheap[..], Block::lane_bits());
    let (mut blocks, mut children) = (0, 0);
    let mut rows = prices.rows.chunks_exact(stride).take(prices.minima.len()).enumerate();
    for (limit, enough) in [(most + 1, width), (most, usize::MAX)] {
        while children < enough
            && let Some((parent, row)) = rows.next()
        {
            for (block, costs) in row.iter().enumerate() {
                let lanes = costs.below(limit, &bits);
                cheap[blocks] = CheapBlock { parent: parent as u16, block: block as u16, lanes };
                blocks += usize::from(lanes != 0);
                children += lanes.count_ones() as usize;
            }
        }
    }
    let mut at = 0;
    listed.clear();
    listed.extend((0..children).map(|_| {
        let CheapBlock { parent, block, lanes } = cheap[at];
        let (parent, block) = (usize::from(parent), usize::from(block));
        let (lane, rest) = (lanes.trailing_zeros() as usize % LANES, lanes & lanes.wrapping_sub(1));
        cheap[at].lanes = rest;
        at += usize::from(rest == 0);
        Child::new(prices.rows[parent * stride + block].0[lane], parent, block * LANES + lane)
    }));
}

/// An insertion sort, unless a child turns out to be far from its place.
fn sort_nearly_sorted(children: &mut [Child]) {
    for next in 1..children.len() {
        let (child, mut place) = (children[next], next);
        while place > 0 && children[place - 1] > child {
            children[place] = children[place - 1];
            place -= 1;
        }
        children[place] = child;
        if next - place > 4 * FEW {
            return children.sort_unstable();
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::super::rows::Rows;
    use super::*;

    #[test]
    fn the_shortlist_is_the_start_of_a_full_sort() {
        let (mut random, mut shortlist) = (ChaCha8Rng::seed_from_u64(0), Shortlist::default());
        for case in 0..400 {
            let (parents, targets) = (random.random_range(1..80), random.random_range(1..100));
            let width = random.random_range(1..600);
            // Costs are even and the margin is odd, so none ties with it. Few levels crowd a bucket.
            let (levels, margin) = ([1, 3, 1000][case % 3], [1, 501, 2_000_001][case / 3 % 3]);
            let mut cost =
                || 2 * (random.random_range(0..levels) * 500 - random.random_range(0..9));
            let costs: Vec<i32> = (0..parents * targets).map(|_| cost()).collect();
            let cost = |parent, target| costs[parent * targets + target];
            let Rows { blocks, stride } = Rows::from_fn(parents, targets, 1 << 29, cost);
            let least_of = |row: &[Block]| row.iter().fold(row[0], Block::min).folded_minima();
            let minima = blocks.chunks(stride).map(least_of).collect();

            let child = |(at, &cost): (usize, &i32)| Child::new(cost, at / targets, at % targets);
            let mut all: Vec<Child> = costs.iter().enumerate().map(child).collect();
            all.sort();
            let limit = all[0].cost() + margin;
            all.retain(|child| child.cost() < limit);
            all.truncate(width);
            let prices = Prices { rows: blocks, minima };
            assert_eq!(shortlist.cheapest(&prices, stride, width, margin), all, "case {case}");
        }
    }
}
