//! Spectra seen through one fixed blur, whether they are known exactly or estimated.
//!
//! A matrix is scaled to have its eigenvalues at cos θ. Its first Chebyshev moments, with Jackson's
//! damping, give a density over θ. The moments of a small graph are exact and those of a large one
//! are estimates of the same numbers, so no column jumps where one method gives way to the other.

use std::f64::consts::PI;
use std::sync::LazyLock;

use graphent_core::internal::eigen;
use nalgebra::DMatrix;

use crate::Error;
use crate::multiscale::describe::order::{NodeOrder, Sketch};
use crate::multiscale::describe::walk::{LANES, Lanes, Walk};

const MOMENTS: usize = 96;
const ANGLES: usize = 2 * MOMENTS;
pub(super) const BINS: usize = 25;
pub(super) const BETAS: [u32; 8] = [2, 4, 8, 16, 32, 64, 128, 256];

fn angle(point: usize) -> f64 {
    PI * (point as f64 + 0.5) / ANGLES as f64
}

/// For each angle, the function `value(k, eigenvalue of the normalised Laplacian)` for each k.
fn tabulate<const N: usize>(value: impl Fn(usize, f64) -> f64) -> Vec<[f64; N]> {
    (0..ANGLES).map(|point| std::array::from_fn(|k| value(k, 1.0 - angle(point).cos()))).collect()
}

/// What each moment adds to the count at each angle.
static BLUR: LazyLock<Vec<[f64; ANGLES]>> = LazyLock::new(|| {
    let (order, step) = ((MOMENTS + 1) as f64, PI / (MOMENTS + 1) as f64);
    let row = |k: f64| {
        let jackson = ((order - k) * (step * k).cos() + (step * k).sin() / step.tan()) / order;
        let size = jackson * if k == 0.0 { 1.0 } else { 2.0 } / ANGLES as f64;
        std::array::from_fn(|point| size * (k * angle(point)).cos())
    };
    (0..MOMENTS).map(|k| row(k as f64)).collect()
});

static HISTOGRAM: LazyLock<Vec<[f64; BINS]>> = LazyLock::new(|| {
    tabulate(|bin, value| {
        let away = (bin as f64 - value / 2.0 * (BINS - 1) as f64) / 2.5;
        (1.0 - away * away).max(0.0).powi(2)
    })
});

/// The Boltzmann factor at each β, then that factor times βλ.
static HEAT: LazyLock<Vec<[f64; 2 * BETAS.len()]>> = LazyLock::new(|| {
    tabulate(|k, value| {
        let energy = f64::from(BETAS[k % BETAS.len()]) * value;
        (-energy).exp() * if k < BETAS.len() { 1.0 } else { energy }
    })
});

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn combine<const N: usize>(weights: &[f64], rows: &[[f64; N]]) -> [f64; N] {
    let mut sums = [0.0; N];
    for (weight, row) in weights.iter().zip(rows) {
        sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += weight * value);
    }
    sums
}

/// How many eigenvalues lie at each angle, from the lowest of the Laplacian to the highest.
pub(super) struct Density([f64; ANGLES]);

impl Density {
    pub(super) fn normalized(walk: &Walk<'_>, order: &NodeOrder) -> Result<Self, Error> {
        Self::of(&Matrix::new(walk, |_| 0.0, |_, _, entry| entry), order)
    }

    /// The density of the combinatorial Laplacian, and the eigenvalue that θ = π stands for.
    pub(super) fn combinatorial(walk: &Walk<'_>, order: &NodeOrder) -> Result<(Self, f64), Error> {
        let strengths = &walk.relative_strengths;
        let ends = (0..strengths.len())
            .flat_map(|from| walk.row(from).map(move |(to, _)| strengths[from] + strengths[to]));
        let bound = ends.fold(1.0, f64::max);
        let matrix = Matrix::new(
            walk,
            |node| 1.0 - 2.0 * strengths[node] / bound,
            |from, to, entry| 2.0 * entry * (strengths[from] * strengths[to]).sqrt() / bound,
        );
        Ok((Self::of(&matrix, order)?, bound))
    }

    fn of(matrix: &Matrix, order: &NodeOrder) -> Result<Self, Error> {
        let nodes = matrix.offsets.len() - 1;
        let per_column = (matrix.entries.len() + 2 * nodes) * MOMENTS / 2 / LANES;
        let sketch = order.sketch(nodes, LANES, per_column, 2);
        let dense_cost = (nodes as f64).powi(2) * (40.0 + nodes as f64 / 30.0);
        let moments = match dense_cost < (per_column * sketch.columns) as f64 {
            true => moments_of_values(&eigen::eigenvalues(matrix.dense())?),
            false => moments_by_products(matrix, &sketch),
        };
        Ok(Self(combine(&moments, &BLUR).map(|count| count.max(0.0))))
    }

    pub(super) fn histogram(&self) -> [f64; BINS] {
        combine(&self.0, &HISTOGRAM)
    }

    /// The entropy of exp(−βL) / Z at each of `BETAS`.
    pub(super) fn thermal_entropies(&self) -> impl Iterator<Item = f64> {
        let sums = combine(&self.0, &HEAT);
        (0..BETAS.len()).map(move |k| match (sums[k], sums[BETAS.len() + k]) {
            (partition, energy) if partition > 1e-6 => partition.ln() + energy / partition,
            _ => 0.0,
        })
    }

    /// sin(θ / 2) where the count passes ½, 1½ and so on: the root of each eigenvalue's share of
    /// the highest possible. A graph with too few is padded with 1.
    pub(super) fn lowest_roots(&self, count: usize) -> Vec<f64> {
        let (mut roots, mut passed) = (Vec::with_capacity(count), 0.0);
        for (point, &here) in self.0.iter().enumerate() {
            while roots.len() < count && passed + here > roots.len() as f64 + 0.5 {
                let within = (roots.len() as f64 + 0.5 - passed) / here;
                roots.push((PI * (point as f64 + within) / (2 * ANGLES) as f64).sin());
            }
            passed += here;
        }
        roots.resize(count, 1.0);
        roots
    }
}

/// A sparse symmetric matrix with the pattern of a graph.
struct Matrix {
    offsets: Vec<usize>,
    entries: Vec<(usize, f64)>,
}

impl Matrix {
    fn new(
        walk: &Walk<'_>,
        diagonal: impl Fn(usize) -> f64,
        entry: impl Fn(usize, usize, f64) -> f64,
    ) -> Self {
        let (mut offsets, mut entries) = (vec![0], Vec::with_capacity(walk.cost()));
        for from in 0..walk.node_count() {
            entries.extend(Some((from, diagonal(from))).filter(|entry| entry.1 != 0.0));
            entries.extend(walk.row(from).map(|(to, value)| (to, entry(from, to, value))));
            offsets.push(entries.len());
        }
        Self { offsets, entries }
    }

    #[inline]
    fn rows(&self) -> impl Iterator<Item = &[(usize, f64)]> {
        self.offsets.windows(2).map(|ends| &self.entries[ends[0]..ends[1]])
    }

    fn dense(&self) -> DMatrix<f64> {
        let mut dense = DMatrix::zeros(self.offsets.len() - 1, self.offsets.len() - 1);
        for (from, row) in self.rows().enumerate() {
            row.iter().for_each(|&(to, entry)| dense[(to, from)] = entry);
        }
        dense
    }
}

fn moments_of_values(values: &[f64]) -> Vec<f64> {
    let (mut previous, mut current) = (values.to_vec(), vec![1.0; values.len()]);
    let moment = |_| {
        let sum = current.iter().sum();
        for ((next, current), value) in previous.iter_mut().zip(&current).zip(values) {
            *next = 2.0 * value * current - *next;
        }
        std::mem::swap(&mut previous, &mut current);
        sum
    };
    (0..MOMENTS).map(moment).collect()
}

/// Sums zᵀ T_k z over the columns z of the sketch. Each product gives two moments.
fn moments_by_products(matrix: &Matrix, sketch: &Sketch) -> Vec<f64> {
    let nodes = sketch.places.len();
    let mut sums = vec![0.0; MOMENTS + 1];
    let (mut previous, mut current) = (vec![[0.0; LANES]; nodes], vec![[0.0; LANES]; nodes]);
    for band in 0..sketch.columns.div_ceil(LANES) {
        previous.fill([0.0; LANES]);
        for (lanes, &(column, sign)) in current.iter_mut().zip(&sketch.places) {
            *lanes =
                std::array::from_fn(|lane| if column == band * LANES + lane { sign } else { 0.0 });
        }
        for k in 0..MOMENTS / 2 {
            let [across, square] =
                step(matrix, if k == 0 { 1.0 } else { 2.0 }, &current, &mut previous);
            sums[2 * k + 1] += across;
            sums[2 * k + 2] += square;
            std::mem::swap(&mut previous, &mut current);
        }
    }
    let first = [nodes as f64, sums[1]];
    (0..MOMENTS).map(|k| if k < 2 { first[k] } else { 2.0 * sums[k] - first[k % 2] }).collect()
}

/// Turns `previous` into the next vectors, and gives their products with `current` and themselves.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn step(matrix: &Matrix, factor: f64, current: &[Lanes], previous: &mut [Lanes]) -> [f64; 2] {
    let (mut across, mut square) = ([0.0; LANES], [0.0; LANES]);
    for ((row, next), here) in matrix.rows().zip(previous).zip(current) {
        let mut sum = [0.0; LANES];
        for &(to, entry) in row {
            sum.iter_mut().zip(&current[to]).for_each(|(sum, value)| *sum += entry * value);
            graphent_core::internal::simd::one_vector_per_iteration();
        }
        let values: Lanes = std::array::from_fn(|lane| factor * sum[lane] - next[lane]);
        across = std::array::from_fn(|lane| across[lane] + values[lane] * here[lane]);
        square = std::array::from_fn(|lane| square[lane] + values[lane] * values[lane]);
        *next = values;
    }
    [across.iter().sum(), square.iter().sum()]
}

#[cfg(test)]
mod tests {
    use graphent_core::{Direction, Graph};

    use super::*;

    #[test]
    fn both_ways_to_the_moments_give_the_spectrum_of_a_ring() {
        let ring = Graph::from_edges(Direction::Undirected, 20, (0..20).map(|u| (u, (u + 1) % 20)))
            .unwrap();
        let (walk, order) = (Walk::new(&ring, false), NodeOrder::new(&ring, &ring, false));
        let matrix = Matrix::new(&walk, |_| 0.0, |_, _, entry| entry);
        let cosines: Vec<f64> = (0..20).map(|k| (PI * f64::from(k) / 10.0).cos()).collect();
        let by_products = moments_by_products(&matrix, &order.sketch(20, LANES, 1, 0));
        approx::assert_abs_diff_eq!(
            &by_products[..],
            &moments_of_values(&cosines)[..],
            epsilon = 1e-9
        );

        let (density, bound) = Density::combinatorial(&walk, &order).unwrap();
        let roots = density.lowest_roots(3);
        let pair = bound * ((roots[1] + roots[2]) / 2.0).powi(2);
        approx::assert_relative_eq!(pair, 2.0 - 2.0 * cosines[1], max_relative = 0.01);

        let factors: Vec<f64> =
            cosines.iter().map(|cosine| (-2.0 * (1.0 - cosine)).exp()).collect();
        let shares = factors.iter().map(|factor| factor / factors.iter().sum::<f64>());
        let entropy =
            Density::normalized(&walk, &order).unwrap().thermal_entropies().next().unwrap();
        approx::assert_relative_eq!(
            entropy,
            shares.map(|p| -p * p.ln()).sum(),
            max_relative = 0.001
        );
    }
}
