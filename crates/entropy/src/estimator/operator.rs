//! A Laplacian that multiplies sixteen vectors at once.

use std::array;

use crate::network::{Network, Rows};

/// Probes per batch. Their values at one node fill one cache line.
pub(super) const LANES: usize = 16;

/// Longer sums lose too much in single precision, so they are split.
const LONGEST_SUM: usize = 128;

/// One value for each probe, in double precision.
pub(super) type Wide = [f64; LANES];

/// The values of all probes at one node.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f32; LANES]);

/// The symmetric matrix `diagonal` − Σ `couplings` − `jumps`, with eigenvalues in [0, 2].
pub(crate) struct Operator<'a> {
    pub network: Network<'a>,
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

impl Operator<'_> {
    /// A measure of the work in one product.
    pub(super) fn entry_count(&self) -> usize {
        self.diagonal.len() + self.couplings.iter().map(|c| c.rows.targets.len()).sum::<usize>()
    }

    /// The products of `vectors` with the two factors of the jumps.
    pub(super) fn project(&self, vectors: &[Lanes]) -> [Wide; 2] {
        let dot = |factor: &[f64]| {
            factor.iter().zip(vectors).fold([0.0; LANES], |sum: Wide, (entry, values)| {
                array::from_fn(|lane| sum[lane] + entry * f64::from(values.0[lane]))
            })
        };
        self.jumps.as_ref().map_or([[0.0; LANES]; 2], |j| [dot(&j.leaving), dot(&j.arriving)])
    }

    /// One row of the product with `vectors`, whose [projections](Self::project) are given.
    #[inline(always)]
    pub(super) fn row(&self, node: usize, vectors: &[Lanes], projections: &[Wide; 2]) -> Lanes {
        let mut row = Lanes::default();
        row.add(self.diagonal[node], &vectors[node]);
        for couplings in &self.couplings {
            row.add(-couplings.scale, &couplings.gather(node, vectors));
        }
        if let Some(Jumps { leaving, arriving }) = &self.jumps {
            let (leaving, arriving) = (0.5 * leaving[node], 0.5 * arriving[node]);
            for (lane, value) in row.0.iter_mut().enumerate() {
                *value -= (leaving * projections[1][lane] + arriving * projections[0][lane]) as f32;
            }
        }
        row
    }
}

impl<'a> Couplings<'a> {
    /// The matrix whose entries are `entry(row, column, weight)`.
    pub fn from_fn(rows: Rows<'a>, entry: impl Fn(usize, usize, f64) -> f64) -> Self {
        let mut per_arc = Vec::with_capacity(rows.targets.len());
        for node in 0..rows.len() {
            per_arc
                .extend(rows.arcs(node).map(|(other, weight)| entry(node, other, weight) as f32));
        }
        Self { rows, scale: 1.0, per_arc: Some(per_arc) }
    }

    #[inline(always)]
    fn gather(&self, node: usize, vectors: &[Lanes]) -> Lanes {
        let span = self.rows.span(node);
        if span.len() <= LONGEST_SUM {
            return self.gather_run(span.start, span.end, vectors);
        }
        let mut total = [0.0; LANES];
        for start in span.clone().step_by(LONGEST_SUM) {
            let part = self.gather_run(start, span.end.min(start + LONGEST_SUM), vectors);
            total.iter_mut().zip(part.0).for_each(|(total, part)| *total += f64::from(part));
        }
        Lanes(total.map(|total| total as f32))
    }

    #[inline(always)]
    fn gather_run(&self, start: usize, end: usize, vectors: &[Lanes]) -> Lanes {
        let targets = &self.rows.targets[start..end];
        let mut sum = Lanes::default();
        match &self.per_arc {
            Some(entries) => {
                for (&other, &entry) in targets.iter().zip(&entries[start..end]) {
                    sum.add(entry, &vectors[other as usize]);
                }
            }
            None => targets.iter().for_each(|&other| sum.add(1.0, &vectors[other as usize])),
        }
        sum
    }
}

impl Lanes {
    #[inline(always)]
    fn add(&mut self, factor: f32, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] += factor * other.0[lane];
        }
    }
}
