//! How many nodes lie within each number of hops, by a breadth-first search from all nodes at once.
//!
//! Each node keeps its ball as a set of bits. In a large graph nodes share bits, and the size is
//! estimated from the share of bits set (linear counting), which saturates near 3,500 nodes.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use graphent_core::Adjacency;

use super::order::{EXACT_NODES, NodeOrder, Sketch};

/// Nodes further apart than this count as unconnected.
pub(crate) const MAX_HOPS: usize = 32;

static ESTIMATED_SIZES: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let bits = EXACT_NODES as f64;
    (0..=EXACT_NODES)
        .map(|set| (bits * (bits / (bits - set as f64).max(0.5)).ln()).round())
        .collect()
});

/// Calls `visit(radius, ball sizes)` from radius 1, and stops within `last` once no ball grows.
pub(super) fn for_each_radius(
    adjacency: &Adjacency,
    order: &NodeOrder,
    last: RangeInclusive<usize>,
    mut visit: impl FnMut(usize, &[f64]),
) {
    match adjacency.parts().0.len() - 1 {
        0..=64 => search::<1>(adjacency, order, last, &mut visit),
        65..=128 => search::<2>(adjacency, order, last, &mut visit),
        _ if order.is_gradual() && !order.is_exact() => {
            search_in_bands(adjacency, order, last, &mut visit)
        }
        _ => search::<{ EXACT_NODES / 64 }>(adjacency, order, last, &mut visit),
    }
}

fn search<const WORDS: usize>(
    adjacency: &Adjacency,
    order: &NodeOrder,
    last: RangeInclusive<usize>,
    visit: &mut dyn FnMut(usize, &[f64]),
) {
    let node_count = adjacency.parts().0.len() - 1;
    let mut balls = vec![[0_u64; WORDS]; node_count];
    for (node, ball) in balls.iter_mut().enumerate() {
        let bit = if order.is_exact() {
            node
        } else {
            (order.random(node, 0) % EXACT_NODES as u64) as usize
        };
        ball[bit / 64] = 1 << (bit % 64);
    }
    let mut grown = balls.clone();
    let mut sizes = vec![0.0; node_count];
    for radius in 1..=*last.end() {
        grow(adjacency, &balls, &mut grown, &mut sizes);
        if radius > *last.start() && grown == balls {
            return;
        }
        std::mem::swap(&mut balls, &mut grown);
        if !order.is_exact() {
            sizes
                .iter_mut()
                .for_each(|size| *size = ESTIMATED_SIZES[*size as usize].min(node_count as f64));
        }
        visit(radius, &sizes);
    }
}

/// Gives the nodes as many bits as are affordable, and searches with one band of them at a time.
fn search_in_bands(
    adjacency: &Adjacency,
    order: &NodeOrder,
    last: RangeInclusive<usize>,
    visit: &mut dyn FnMut(usize, &[f64]),
) {
    let (nodes, arcs) = (adjacency.parts().0.len() - 1, adjacency.parts().1.len());
    let cost = (nodes + arcs) * last.end() / EXACT_NODES;
    let Sketch { columns, places } = order.sketch(nodes, EXACT_NODES, cost, 0);
    let mut bits_set = vec![vec![0_u32; nodes]; *last.end()];
    let mut sizes = vec![0.0; nodes];
    for band in 0..columns.div_ceil(EXACT_NODES) {
        let mut balls = vec![[0_u64; EXACT_NODES / 64]; nodes];
        for (ball, (bit, _)) in
            balls.iter_mut().zip(&places).filter(|(_, at)| at.0 / EXACT_NODES == band)
        {
            ball[bit % EXACT_NODES / 64] = 1 << (bit % 64);
        }
        let (mut grown, mut is_growing) = (balls.clone(), true);
        for totals in &mut bits_set {
            if is_growing {
                grow(adjacency, &balls, &mut grown, &mut sizes);
                is_growing = grown != balls;
                std::mem::swap(&mut balls, &mut grown);
            }
            totals.iter_mut().zip(&sizes).for_each(|(total, &size)| *total += size as u32);
        }
    }
    // A bit is clear if none of its nodes / columns owners is in the ball.
    let (all, bits) = (nodes as f64, columns as f64);
    let size_of: Vec<f64> = (0..=columns)
        .map(|set| (all * (1.0 - (1.0 - set as f64 / bits).powf(bits / all))).round())
        .collect();
    for (radius, totals) in (1..).zip(bits_set) {
        sizes.iter_mut().zip(totals).for_each(|(size, set)| *size = size_of[set as usize]);
        visit(radius, &sizes);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+popcnt"))]
fn grow<const WORDS: usize>(
    adjacency: &Adjacency,
    balls: &[[u64; WORDS]],
    grown: &mut [[u64; WORDS]],
    bits_set: &mut [f64],
) {
    for (node, (grown, bits_set)) in grown.iter_mut().zip(bits_set).enumerate() {
        let mut ball = balls[node];
        for &neighbor in adjacency.neighbors(node as u32) {
            ball.iter_mut().zip(&balls[neighbor as usize]).for_each(|(word, other)| *word |= other);
        }
        *bits_set = f64::from(ball.iter().map(|word| word.count_ones()).sum::<u32>());
        *grown = ball;
    }
}
