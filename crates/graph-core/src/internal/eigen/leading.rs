//! The few largest eigenvalues, and the coordinates that they give.

use nalgebra::{DMatrix, DVector};

use super::{eigenpairs, krylov};
use crate::Error;

/// Classical multidimensional scaling of squared distances: one row per point.
pub fn classical_scaling(
    mut squared: DMatrix<f64>,
    dimensions: usize,
) -> Result<DMatrix<f64>, Error> {
    let count = squared.nrows();
    squared.fill_diagonal(0.0);
    let means = squared.column_mean();
    let grand_mean = means.mean();
    for (j, mut column) in squared.column_iter_mut().enumerate() {
        for (i, entry) in column.iter_mut().enumerate() {
            *entry = 0.5 * (means[i] + means[j] - grand_mean - *entry);
        }
    }
    let mut points = DMatrix::zeros(count, dimensions);
    for (k, (value, vector)) in leading_eigenpairs(squared, dimensions)?.into_iter().enumerate() {
        points.set_column(k, &(oriented(vector) * value.sqrt()));
    }
    Ok(points)
}

/// Up to `count` of the largest eigenvalues that are clearly positive, with their vectors.
pub fn leading_eigenpairs(
    matrix: DMatrix<f64>,
    count: usize,
) -> Result<Vec<(f64, DVector<f64>)>, Error> {
    let (values, vectors) = match krylov::ritz_pairs(&matrix, count) {
        Some(pairs) => pairs,
        None => eigenpairs(matrix)?,
    };
    let noise = 1e-12 * values.iter().fold(0.0, |largest: f64, value| largest.max(value.abs()));
    let leading =
        values.into_iter().enumerate().rev().take(count).filter(|&(_, value)| value > noise);
    Ok(leading.map(|(index, value)| (value, vectors.column(index).into_owned())).collect())
}

/// `axis` or its negative, whichever makes the first of its largest entries positive.
pub fn oriented(axis: DVector<f64>) -> DVector<f64> {
    let nearly_largest = axis.amax() * (1.0 - 1e-9);
    match axis.iter().find(|entry| entry.abs() >= nearly_largest) {
        Some(&entry) if entry < 0.0 => -axis,
        _ => axis,
    }
}
