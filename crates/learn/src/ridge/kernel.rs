//! The kernel: exp(−Σ weight × distance) over the parts of a space, plus a linear trend.

use graphent_core::internal::parallel;
use graphent_embedding::{Index, Point, Space};

use super::algebra::{self, Matrix};
use crate::Error;

/// The queries of one task.
pub(super) const BAND: usize = 32;

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Kernel {
    /// One for each part of the space.
    pub(super) weights: Vec<f32>,
    /// The weight of the inner product of the counts that grow with a graph.
    pub(super) trend: f32,
}

impl Kernel {
    /// Fills each row of zeros with the kernel of its query and the first points of `index`.
    fn fill(
        &self,
        index: &Index,
        queries: &[&Point],
        rows: &mut [&mut [f32]],
    ) -> Result<(), Error> {
        index.add_distances(queries, &self.weights, rows)?;
        rows.iter_mut().for_each(|row| decay(row));
        Ok(index.add_products(queries, self.trend, rows)?)
    }

    /// One column for each query.
    pub(super) fn between(&self, index: &Index, queries: &[&Point]) -> Result<Matrix, Error> {
        let mut matrix = Matrix::zeros(index.len(), queries.len());
        let bands = parallel::map_chunks(&mut algebra::columns(&mut matrix), BAND, |band, rows| {
            self.fill(index, &queries[band * BAND..][..rows.len()], rows)
        });
        bands.into_iter().collect::<Result<(), _>>().map(|()| matrix)
    }

    /// The lower triangle of the kernel matrix.
    pub(super) fn among(&self, space: &Space, points: &[&Point]) -> Result<Matrix, Error> {
        Triangle::new(space, points)?.fill(|index, queries, rows| self.fill(index, queries, rows))
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, parts: usize) -> bool {
        let mut all = self.weights.iter().chain([&self.trend]);
        self.weights.len() == parts && all.all(|weight| (1e-20..1e9).contains(weight))
    }
}

/// Makes the lower triangles of matrices that compare some points with each other.
pub(super) struct Triangle<'a> {
    points: &'a [&'a Point],
    /// In reverse, since an index can stop early but a column must start late.
    index: Index,
}

impl<'a> Triangle<'a> {
    pub(super) fn new(space: &Space, points: &'a [&'a Point]) -> Result<Self, Error> {
        Ok(Self { points, index: Index::new(space, points.iter().rev().copied())? })
    }

    pub(super) fn fill(
        &self,
        add: impl Fn(&Index, &[&Point], &mut [&mut [f32]]) -> Result<(), Error> + Sync,
    ) -> Result<Matrix, Error> {
        let mut matrix = Matrix::zeros(self.points.len(), self.points.len());
        let columns = algebra::columns(&mut matrix).into_iter().enumerate();
        let mut lower: Vec<&mut [f32]> = columns.map(|(at, column)| &mut column[at..]).collect();
        let bands = parallel::map_chunks(&mut lower, BAND, |band, rows| {
            add(&self.index, &self.points[band * BAND..][..rows.len()], rows)
                .map(|()| rows.iter_mut().for_each(|row| row.reverse()))
        });
        bands.into_iter().collect::<Result<(), _>>().map(|()| matrix)
    }
}

/// Replaces each x ≥ 0 by exp(−x). The floor of e⁻²⁰ keeps slow subnormals out of the algebra.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub(super) fn decay(values: &mut [f32]) {
    use std::f32::consts::{LN_2, LOG2_E};
    // Adding this leaves the nearest whole number in the low bits.
    const SHIFT: f32 = 12_582_912.0;
    const TAYLOR: [f32; 7] = [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    for value in values {
        let exponent = if *value < 20.0 { -*value } else { -20.0 };
        let shifted = exponent * LOG2_E + SHIFT;
        let rest = exponent - (shifted - SHIFT) * LN_2;
        let near_one = TAYLOR.iter().fold(0.0, |sum, term| sum * rest + term);
        *value = near_one * f32::from_bits(shifted.to_bits().wrapping_add(127) << 23);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn decay_is_the_exponential() {
        let arguments: Vec<f32> = (0..2000).map(|step| step as f32 / 100.0).collect();
        let mut values = arguments.clone();
        super::decay(&mut values);
        for (value, argument) in values.into_iter().zip(arguments) {
            approx::assert_relative_eq!(value, (-argument).exp(), max_relative = 2e-6);
        }
    }
}
