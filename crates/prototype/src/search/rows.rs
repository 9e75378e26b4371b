//! Integer tables whose rows are whole vector registers.

use std::array;

pub(super) const LANES: usize = 32;
/// The lanes of the narrowest vector in use.
pub(super) const FOLDED: usize = 8;

#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Block(pub [i32; LANES]);

impl Block {
    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        // Costs are scaled so that sums fit. Wrapping keeps debug builds vectorised.
        Self(array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    pub fn minus(self, other: &Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    #[inline(always)]
    pub fn min(self, other: &Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane].min(other.0[lane])))
    }

    /// The least of every [`FOLDED`]th lane, from each of the first.
    #[inline(always)]
    pub fn folded_minima(&self) -> [i32; FOLDED] {
        let at = |lane: usize, part: usize| self.0[part * FOLDED + lane];
        array::from_fn(|lane| at(lane, 0).min(at(lane, 2)).min(at(lane, 1).min(at(lane, 3))))
    }

    /// Each lane's own bit. Seen as constants, these would be folded into slower scalar code.
    #[inline(always)]
    pub fn lane_bits() -> Self {
        std::hint::black_box(Self(array::from_fn(|lane| 1 << lane)))
    }

    /// The `lane_bits` of the lanes that are under `limit`.
    #[inline(always)]
    pub fn below(&self, limit: i32, lane_bits: &Self) -> u32 {
        let mut bits = 0;
        for lane in 0..LANES {
            bits |= (self.0[lane].wrapping_sub(limit) >> 31) & lane_bits.0[lane];
        }
        bits as u32
    }
}

/// The positions of the set bits.
#[inline(always)]
pub(super) fn lanes(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % LANES);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

#[inline(always)]
pub(super) fn entry(row: &[Block], column: usize) -> i32 {
    row[column / LANES].0[column % LANES]
}

#[inline(always)]
pub(super) fn entry_mut(row: &mut [Block], column: usize) -> &mut i32 {
    &mut row[column / LANES].0[column % LANES]
}

#[inline(always)]
pub(super) fn add(row: &mut [Block], other: &[Block]) {
    row.iter_mut().zip(other).for_each(|(block, other)| *block = block.plus(other));
}

#[inline(always)]
pub(super) fn subtract(row: &mut [Block], other: &[Block]) {
    row.iter_mut().zip(other).for_each(|(block, other)| *block = block.minus(other));
}

#[derive(Debug, Clone)]
pub(super) struct Rows {
    pub blocks: Vec<Block>,
    /// Blocks per row.
    pub stride: usize,
}

impl Rows {
    /// A table of `value(row, column)`, with `padding` after the last column.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        padding: i32,
        value: impl Fn(usize, usize) -> i32,
    ) -> Self {
        let stride = columns.div_ceil(LANES);
        let mut blocks = vec![Block([padding; LANES]); rows * stride];
        for (row, blocks) in blocks.chunks_exact_mut(stride).enumerate() {
            for (first, block) in (0..).step_by(LANES).zip(blocks) {
                for (lane, entry) in block.0[..LANES.min(columns - first)].iter_mut().enumerate() {
                    *entry = value(row, first + lane);
                }
            }
        }
        Self { blocks, stride }
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Block] {
        &self.blocks[row * self.stride..][..self.stride]
    }

    #[inline(always)]
    pub fn get(&self, row: usize, column: usize) -> i32 {
        self.blocks[row * self.stride + column / LANES].0[column % LANES]
    }

    pub fn get_mut(&mut self, row: usize, column: usize) -> &mut i32 {
        entry_mut(&mut self.blocks[row * self.stride..], column)
    }
}
