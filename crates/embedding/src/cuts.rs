/// The inner boundaries of quantile bins. A value falls in the first bin whose cut is not below it.
///
/// Cut `j` of `m` is the least value whose cumulative share reaches `j / m`. Tied cuts leave empty
/// bins, which stay, so that the columns never depend on the data.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Cuts(Vec<f64>);

impl Cuts {
    /// From ascending values with their multiplicities.
    pub(crate) fn from_counts(counts: impl Iterator<Item = (usize, u64)>, bins: usize) -> Self {
        let mut total = 0;
        let cumulative: Vec<(usize, u128)> = counts
            .map(|(value, count)| {
                total += u128::from(count);
                (value, total)
            })
            .collect();
        let cut = |j: usize| {
            let reached =
                cumulative.partition_point(|entry| entry.1 * (bins as u128) < j as u128 * total);
            cumulative.get(reached).map_or(0.0, |entry| entry.0 as f64)
        };
        Self((1..bins).map(cut).collect())
    }

    pub(crate) fn from_values(values: Vec<f64>, bins: usize) -> Self {
        // Integers in the order of `total_cmp` compare faster. The mapping is its own inverse.
        let flip = |bits: i64| bits ^ (bits >> 63 & i64::MAX);
        let mut keys: Vec<i64> = values.into_iter().map(|x| flip(x.to_bits() as i64)).collect();
        if keys.is_empty() {
            keys.push(0);
        }
        let ranks: Vec<usize> = (1..bins).map(|j| (j * keys.len()).div_ceil(bins) - 1).collect();
        select_ranks(&mut keys, 0, &ranks);
        Self(ranks.iter().map(|&rank| f64::from_bits(flip(keys[rank]) as u64)).collect())
    }

    pub(crate) fn bin_count(&self) -> usize {
        self.0.len() + 1
    }

    #[inline]
    pub(crate) fn bin(&self, value: f64) -> usize {
        self.0.partition_point(|&cut| cut < value)
    }

    /// The bin of each value, where there are at most 256 bins.
    pub(crate) fn bin_all(&self, values: &[f64], bins: &mut [u8]) {
        count_below(&self.0, values, bins);
    }

    #[cfg(feature = "serde")]
    pub(crate) fn is_valid(&self, bins: usize) -> bool {
        self.bin_count() == bins && self.0.is_sorted() && self.0.iter().all(|cut| cut.is_finite())
    }
}

/// With few cuts, comparing them all at once is faster than a search.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn count_below(cuts: &[f64], values: &[f64], counts: &mut [u8]) {
    for (values, counts) in values.chunks(8).zip(counts.chunks_mut(8)) {
        let lanes: [f64; 8] = std::array::from_fn(|lane| values.get(lane).copied().unwrap_or(0.0));
        let mut below = [0_u64; 8];
        for cut in cuts {
            below = std::array::from_fn(|lane| below[lane] + u64::from(*cut < lanes[lane]));
            graphent_core::internal::simd::one_vector_per_iteration();
        }
        counts.iter_mut().zip(below).for_each(|(count, below)| *count = below as u8);
    }
}

/// Puts the value of each of the ascending `ranks` in its place, without a full sort.
fn select_ranks(values: &mut [i64], first_rank: usize, ranks: &[usize]) {
    let Some(&middle) = ranks.get(ranks.len() / 2) else { return };
    let (below, _, above) = values.select_nth_unstable(middle - first_rank);
    select_ranks(below, first_rank, &ranks[..ranks.partition_point(|&rank| rank < middle)]);
    select_ranks(above, middle + 1, &ranks[ranks.partition_point(|&rank| rank <= middle)..]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_and_counts_give_the_least_value_that_reaches_each_share() {
        let counts = [(1, 4), (2, 1), (5, 3), (9, 2)];
        let values = vec![9.0, 1.0, 5.0, 1.0, 2.0, 5.0, 1.0, 9.0, 5.0, 1.0];
        assert_eq!(Cuts::from_counts(counts.into_iter(), 5), Cuts(vec![1.0, 1.0, 5.0, 5.0]));
        for bins in 1..30 {
            assert_eq!(
                Cuts::from_values(values.clone(), bins),
                Cuts::from_counts(counts.into_iter(), bins)
            );
        }
        assert_eq!(Cuts::from_values(vec![3.0, -1.0, -7.0], 3), Cuts(vec![-7.0, -1.0]));
        let cuts = Cuts::from_values(values, 5);
        assert_eq!([0.0, 1.0, 2.0, 5.0, 99.0].map(|value| cuts.bin(value)), [0, 0, 2, 2, 4]);
    }
}
