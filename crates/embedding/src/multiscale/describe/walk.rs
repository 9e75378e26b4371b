//! The random walk on a graph whose direction is ignored.

use graphent_core::{Adjacency, Graph};

use super::order::{NodeOrder, Sketch};

/// Vectors are multiplied this many at a time, one per lane.
pub(crate) const LANES: usize = 8;
pub(crate) type Lanes = [f64; LANES];

/// The columns of the count sketch that estimates return probabilities in a large graph.
const SKETCH_COLUMNS: usize = 128;

pub(crate) struct Walk<'a> {
    offsets: &'a [usize],
    targets: &'a [u32],
    /// The entries of the normalised adjacency matrix, w / √(d_u d_v).
    entries: Vec<f64>,
    /// Strengths, in multiples of `unit`.
    pub(crate) relative_strengths: Vec<f64>,
    /// Their square roots.
    roots: Vec<f64>,
    unit: f64,
}

/// The weights over the largest, and the largest, so that sums neither overflow nor vanish.
pub(crate) fn relative_weights(adjacency: &Adjacency, weighted: bool) -> (Vec<f64>, f64) {
    match adjacency.parts() {
        (_, _, Some(weights)) if weighted => {
            let unit = weights.iter().copied().fold(0.0, f64::max);
            (weights.iter().map(|weight| (weight / unit).max(1e-150)).collect(), unit)
        }
        (_, targets, _) => (vec![1.0; targets.len()], 1.0),
    }
}

impl<'a> Walk<'a> {
    pub(crate) fn new(skeleton: &'a Graph, weighted: bool) -> Self {
        let (offsets, targets, _) = skeleton.outgoing().parts();
        let (mut entries, unit) = relative_weights(skeleton.outgoing(), weighted);
        let rows = || offsets.windows(2).map(|ends| ends[0]..ends[1]);
        let strengths: Vec<f64> =
            rows().map(|row| entries[row].iter().fold(0.0, |sum, w| sum + w)).collect();
        for (row, strength) in rows().zip(&strengths) {
            row.for_each(|arc| {
                entries[arc] /= (strength * strengths[targets[arc] as usize]).sqrt()
            });
        }
        let roots = strengths.iter().map(|strength| strength.sqrt()).collect();
        Self { offsets, targets, entries, relative_strengths: strengths, roots, unit }
    }

    /// The work of one product with the matrix.
    pub(crate) fn cost(&self) -> usize {
        self.node_count() + self.targets.len()
    }

    pub(crate) fn node_count(&self) -> usize {
        self.relative_strengths.len()
    }

    #[inline]
    pub(crate) fn row(&self, node: usize) -> impl Iterator<Item = (usize, f64)> + '_ {
        let arcs = self.offsets[node]..self.offsets[node + 1];
        self.targets[arcs.clone()]
            .iter()
            .zip(&self.entries[arcs])
            .map(|(&to, &entry)| (to as usize, entry))
    }

    pub(crate) fn strengths(&self) -> Vec<f64> {
        self.relative_strengths.iter().map(|strength| (strength * self.unit).min(1e300)).collect()
    }

    /// w² / (d_u d_v) for two nodes that are joined.
    pub(crate) fn entropy_term(&self, from: u32, to: u32) -> f64 {
        let (start, end) = (self.offsets[from as usize], self.offsets[from as usize + 1]);
        self.entries[start + self.targets[start..end].partition_point(|&target| target < to)]
            .powi(2)
    }

    /// The expected value after one step from each node; 0 at an isolated node.
    pub(crate) fn average(&self, values: &[f64]) -> Vec<f64> {
        let roots = &self.roots;
        let average = |node: usize| {
            let sum =
                self.row(node).fold(0.0, |sum, (to, entry)| sum + entry * roots[to] * values[to]);
            if sum > 0.0 { sum / roots[node] } else { 0.0 }
        };
        (0..self.node_count()).map(average).collect()
    }

    pub(crate) fn two_step_returns(&self) -> Vec<f64> {
        (0..self.node_count())
            .map(|node| self.row(node).fold(0.0, |sum, (_, entry)| sum + entry * entry))
            .collect()
    }

    /// The chances of being back after each of the ascending, even `steps`, from 4 up. That of 2k
    /// steps is the squared row norm of Sᵏ.
    ///
    /// A large graph's columns are added up with random signs into a few, which keeps the norms on
    /// average and the cost linear.
    pub(crate) fn longer_returns(&self, order: &NodeOrder, steps: [usize; 2]) -> [Vec<f64>; 2] {
        let n = self.node_count();
        let Sketch { columns, places } = if order.is_exact() || order.is_gradual() {
            order.sketch(n, SKETCH_COLUMNS, self.cost() * steps[1] / 2 / LANES, 1)
        } else {
            let place = |bits: u64| {
                ((bits % SKETCH_COLUMNS as u64) as usize, if bits >> 63 == 0 { 1.0 } else { -1.0 })
            };
            Sketch {
                columns: SKETCH_COLUMNS,
                places: (0..n).map(|node| place(order.random(node, 1))).collect(),
            }
        };
        let mut returns = [vec![0.0; n], vec![0.0; n]];
        let (mut current, mut next) = (vec![[0.0; LANES]; n], vec![[0.0; LANES]; n]);
        for band in 0..columns.div_ceil(LANES) {
            // The first step is sparse, since a node is in one band only.
            current.fill([0.0; LANES]);
            for (node, &(column, sign)) in places.iter().enumerate() {
                if column / LANES == band {
                    self.row(node)
                        .for_each(|(to, entry)| current[to][column % LANES] += sign * entry);
                }
            }
            for (norms, further) in returns.iter_mut().zip([steps[0] - 2, steps[1] - steps[0]]) {
                for _ in 0..further / 2 {
                    multiply(self, &current, &mut next);
                    std::mem::swap(&mut current, &mut next);
                }
                norms.iter_mut().zip(&current).for_each(|(norm, lanes)| *norm += dot(lanes, lanes));
            }
        }
        returns
    }
}

#[inline]
pub(crate) fn dot(a: &Lanes, b: &Lanes) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a * b)
}

/// Multiplies by the normalised adjacency matrix.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub(crate) fn multiply(walk: &Walk<'_>, vectors: &[Lanes], product: &mut [Lanes]) {
    for (node, product) in product.iter_mut().enumerate() {
        let mut sum = [0.0; LANES];
        for (to, entry) in walk.row(node) {
            sum.iter_mut().zip(&vectors[to]).for_each(|(sum, value)| *sum += entry * value);
        }
        *product = sum;
    }
}
