//! Sixteen vectors side by side, so that one pass over a graph serves them all.

use std::array;

use graphent_core::internal::parallel;
use graphent_core::internal::simd::one_vector_per_iteration;
use multiversion::multiversion;

/// Probes per batch. Their values at one node fill one cache line.
pub(super) const LANES: usize = 16;

/// Sums are split into runs of this many nodes, whatever the number of threads.
const NODES_PER_TASK: usize = 2048;

/// One value for each probe, in double precision.
pub(super) type Wide = [f64; LANES];

/// The values of all probes at one node.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f32; LANES]);

/// These take values, not references, so that the compiler keeps each in one register.
impl Lanes {
    #[inline(always)]
    pub fn all(value: f32) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn rounded(wide: Wide) -> Self {
        Self(wide.map(|value| value as f32))
    }

    #[inline(always)]
    pub fn plus(mut self, other: Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] += other.0[lane];
        }
        self
    }

    #[inline(always)]
    pub fn times(mut self, other: Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] *= other.0[lane];
        }
        self
    }
}

/// Runs `work(first, run)` on runs that cover `values`, where `first` is the node that starts each.
pub(super) fn map_runs<T: Send, R: Send>(
    values: &mut [T],
    work: impl Fn(usize, &mut [T]) -> R + Sync + Send,
) -> Vec<R> {
    parallel::map_chunks(values, NODES_PER_TASK, |task, run| work(task * NODES_PER_TASK, run))
}

pub(super) fn sum_over_runs(
    values: &mut [Lanes],
    part: impl Fn(usize, &mut [Lanes]) -> Wide + Sync + Send,
) -> Wide {
    map_runs(values, part)
        .iter()
        .fold([0.0; LANES], |sum, part| array::from_fn(|lane| sum[lane] + part[lane]))
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn add_multiple(run: &mut [Lanes], vectors: &[Lanes], factors: &Lanes) {
    for (values, vector) in run.iter_mut().zip(vectors) {
        one_vector_per_iteration();
        *values = values.plus(vector.times(*factors));
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn dot(left: &[Lanes], right: &[Lanes]) -> Wide {
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        one_vector_per_iteration();
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum += f64::from(left.0[lane]) * f64::from(right.0[lane]);
        }
    }
    sums
}
