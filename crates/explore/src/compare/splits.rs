//! Ways to divide the pooled graphs into two groups of the sizes given.

use std::ops::Range;

use graphent_core::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use nalgebra::DMatrix;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Error;

/// The side of the blocks that are multiplied at once.
const TILE: usize = 512;

/// Sums in another order differ by less than this.
const ROUNDING: f64 = 1e-10;

/// The given split, and then random ones.
pub(super) struct Splits {
    pub sizes: [usize; 2],
    /// Split by split, whether each graph is in the first group.
    members: Vec<bool>,
}

impl Splits {
    pub fn new(sizes: [usize; 2], permutations: usize, seed: u64) -> Result<Self, Error> {
        let graphs = sizes[0] + sizes[1];
        // Each split also takes a few sums of 8 bytes.
        let most = DEFAULT_DENSE_LIMIT.pow(2) / graphs.max(64);
        if !(1..most).contains(&permutations) {
            return Err(Error::Permutations { found: permutations, most: most.saturating_sub(1) });
        }
        let mut members = memory::filled(false, graphs * (permutations + 1))?;
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        for (index, split) in members.chunks_mut(graphs).enumerate() {
            split[..sizes[0]].fill(true);
            if index > 0 {
                split.shuffle(&mut random);
            }
        }
        Ok(Self { sizes, members })
    }

    pub fn graphs(&self) -> usize {
        self.sizes[0] + self.sizes[1]
    }

    pub fn count(&self) -> usize {
        self.members.len() / self.graphs()
    }

    /// For each split, what `reduce(members, sums)` makes of the sum of each row of `values` over
    /// the first group. The columns of `values` stand for the first graphs.
    pub fn map_sums(
        &self,
        values: &DMatrix<f64>,
        reduce: impl Fn(&[bool], &[f64]) -> f64,
    ) -> Vec<f64> {
        let mut results = Vec::with_capacity(self.count());
        for splits in self.members.chunks(TILE * self.graphs()) {
            let splits = splits.chunks(self.graphs());
            let mut sums = DMatrix::zeros(values.nrows(), splits.len());
            for graphs in spans(values.ncols(), TILE) {
                let mut ones = Vec::with_capacity(graphs.len() * splits.len());
                for split in splits.clone() {
                    ones.extend(split[graphs.clone()].iter().map(|&member| f64::from(member)));
                }
                let ones = DMatrix::from_vec(graphs.len(), splits.len(), ones);
                sums.gemm(1.0, &values.columns_range(graphs), &ones, 1.0);
            }
            let sums = sums.as_slice().chunks(values.nrows());
            results.extend(splits.zip(sums).map(|(split, sums)| reduce(split, sums)));
        }
        results
    }
}

/// The share of the splits, the given one included, whose statistic reaches `observed`.
pub(super) fn p_value(statistics: &[f64], observed: f64) -> f64 {
    let reaching = statistics.iter().filter(|&&value| value >= observed - ROUNDING);
    reaching.count() as f64 / statistics.len() as f64
}

pub(super) fn spans(end: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..end).step_by(size).map(move |start| start..end.min(start + size))
}
