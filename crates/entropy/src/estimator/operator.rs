//! A Laplacian that multiplies sixteen vectors at once.

use std::array;
use std::ops::Range;

use graphent_core::internal::simd::{one_vector_per_iteration, prefetch};
use multiversion::multiversion;

use super::lanes::{LANES, Lanes, Wide};
use crate::network::Rows;

/// Longer sums lose too much in single precision, so they are split.
const LONGEST_SUM: usize = 128;

/// A neighbour's values are fetched this many arcs before they are needed.
const LOOKAHEAD: usize = 32;

/// Beside entries of size 1 a smaller one changes nothing, but its products are subnormal and slow.
const NEGLIGIBLE: f64 = 1e-15;

/// The symmetric matrix `diagonal` − Σ `couplings` − `jumps`, with eigenvalues in [0, 2].
pub(crate) struct Operator<'a> {
    /// The nodes that have an edge, in ascending order.
    pub nodes: Vec<u32>,
    pub diagonal: Vec<f32>,
    pub couplings: Vec<Couplings<'a>>,
    pub jumps: Option<Jumps>,
}

/// A sparse matrix with entries `scale` × `per_arc`, or just `scale`.
pub(crate) struct Couplings<'a> {
    pub rows: Rows<'a>,
    pub scale: f32,
    pub per_arc: Option<Vec<f32>>,
}

/// The dense matrix (a bᵀ + b aᵀ)/2, for a = `leaving` and b = `arriving`.
pub(crate) struct Jumps {
    pub leaving: Vec<f64>,
    pub arriving: Vec<f64>,
}

/// The update y ← y × `carry` + L `vectors` × `factors`, lane by lane.
pub(super) struct Product<'v> {
    vectors: &'v [Lanes],
    factors: Lanes,
    carry: Lanes,
    /// The dots of the vectors with the two factors of the jumps.
    projections: [Wide; 2],
}

/// An entry of an operator, in single precision.
pub(crate) fn narrowed(entry: f64) -> f32 {
    if entry < NEGLIGIBLE { 0.0 } else { entry as f32 }
}

impl Operator<'_> {
    /// Sets each node with an edge to ±1, by one bit of `signs(node)` for each lane.
    pub(super) fn fill_probes(&self, probes: &mut [Lanes], mut signs: impl FnMut(usize) -> u32) {
        for &node in &self.nodes {
            let signs = signs(node as usize);
            probes[node as usize] =
                Lanes(array::from_fn(|lane| if signs & (1 << lane) == 0 { 1.0 } else { -1.0 }));
        }
    }

    /// A measure of the work in one product.
    pub(super) fn entry_count(&self) -> usize {
        self.diagonal.len() + self.couplings.iter().map(|c| c.rows.targets.len()).sum::<usize>()
    }

    pub(super) fn product<'v>(
        &self,
        vectors: &'v [Lanes],
        factors: Lanes,
        carry: Lanes,
    ) -> Product<'v> {
        let dot = |factor: &[f64]| {
            factor.iter().zip(vectors).fold([0.0; LANES], |sum: Wide, (entry, values)| {
                array::from_fn(|lane| sum[lane] + entry * f64::from(values.0[lane]))
            })
        };
        let project = |jumps: &Jumps| [dot(&jumps.leaving), dot(&jumps.arriving)];
        let projections = self.jumps.as_ref().map(project).unwrap_or_default();
        Product { vectors, factors, carry, projections }
    }

    /// Updates `run`, which holds the rows of y from `first` on.
    pub(super) fn apply(&self, product: &Product, first: usize, run: &mut [Lanes]) {
        add_diagonal(&self.diagonal, product, first, run);
        for couplings in &self.couplings {
            subtract_couplings(couplings, product, first, run);
        }
        if let Some(jumps) = &self.jumps {
            subtract_jumps(jumps, product, first, run);
        }
    }
}

impl<'a> Couplings<'a> {
    /// The matrix whose entries are `entry(row, column, weight)`.
    pub fn from_fn(rows: Rows<'a>, entry: impl Fn(usize, usize, f64) -> f64) -> Self {
        let mut per_arc = Vec::with_capacity(rows.targets.len());
        for node in 0..rows.len() {
            per_arc.extend(
                rows.arcs(node).map(|(other, weight)| narrowed(entry(node, other, weight))),
            );
        }
        Self { rows, scale: 1.0, per_arc: Some(per_arc) }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add_diagonal(diagonal: &[f32], product: &Product, first: usize, run: &mut [Lanes]) {
    let Product { vectors, factors, carry, .. } = *product;
    for ((values, &entry), &vector) in run.iter_mut().zip(&diagonal[first..]).zip(&vectors[first..])
    {
        one_vector_per_iteration();
        *values = values.times(carry).plus(vector.times(factors).times(Lanes([entry; LANES])));
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn subtract_couplings(couplings: &Couplings, product: &Product, first: usize, run: &mut [Lanes]) {
    let factors = product.factors.times(Lanes([-couplings.scale; LANES]));
    for (node, values) in (first..).zip(run) {
        let span = couplings.rows.span(node);
        if span.len() <= LONGEST_SUM {
            *values = values.plus(gather(couplings, span, product.vectors).times(factors));
        } else {
            add_long_row(couplings, span, product.vectors, &factors, values);
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"), attrs(inline(never)))]
fn add_long_row(
    couplings: &Couplings,
    span: Range<usize>,
    vectors: &[Lanes],
    factors: &Lanes,
    values: &mut Lanes,
) {
    let mut total = [0.0; LANES];
    for start in span.clone().step_by(LONGEST_SUM) {
        let part = gather(couplings, start..span.end.min(start + LONGEST_SUM), vectors);
        for (total, part) in total.iter_mut().zip(part.0) {
            *total += f64::from(part);
        }
    }
    *values = values.plus(Lanes::rounded(total).times(*factors));
}

/// The sum of the neighbours' values over a `span` of arcs, which is where the time goes.
#[inline(always)]
fn gather(couplings: &Couplings, span: Range<usize>, vectors: &[Lanes]) -> Lanes {
    let (all, mut sum) = (couplings.rows.targets, Lanes::default());
    let values_at = |arc: usize| {
        prefetch(vectors, all.get(arc + LOOKAHEAD).map_or(0, |&later| later as usize));
        vectors[all[arc] as usize]
    };
    if let Some(entries) = &couplings.per_arc {
        for arc in span {
            sum = sum.plus(values_at(arc).times(Lanes::all(entries[arc])));
        }
    } else {
        for arc in span {
            sum = sum.plus(values_at(arc));
        }
    }
    sum
}

fn subtract_jumps(jumps: &Jumps, product: &Product, first: usize, run: &mut [Lanes]) {
    let [left, arrived] = product.projections;
    for (node, values) in (first..).zip(run) {
        let (leaving, arriving) = (-0.5 * jumps.leaving[node], -0.5 * jumps.arriving[node]);
        let row = array::from_fn(|lane| leaving * arrived[lane] + arriving * left[lane]);
        *values = values.plus(Lanes::rounded(row).times(product.factors));
    }
}
