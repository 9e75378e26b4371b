//! The one symmetric eigensolver, guarded against silent failures.
//!
//! Eigenvectors come from nalgebra or faer. nalgebra returns NaN or skewed vectors when many rows
//! are zero, and faer loses digits on tiny entries. So zero rows are removed, the rest is scaled,
//! and the result is checked.
//!
//! Eigenvalues alone come from a reduction to tridiagonal form here. For a large matrix it goes
//! through a band, which turns nearly all the work into matrix products that threads can share.

mod band;
mod cholesky;
mod krylov;
mod leading;
mod product;
mod reflector;
mod tridiagonal;
mod vectors;

use nalgebra::{DMatrix, DVector};

pub use self::cholesky::{finish_column, shifted_ln_determinant};
pub use self::leading::{classical_scaling, leading_eigenpairs, oriented};
use self::tridiagonal::Tridiagonal;
use super::memory::check_finite;
use crate::{Error, Observer};

/// From this size it pays to go through a band.
const BAND_FROM: usize = 250;

/// Adding a multiple of the identity moves a cluster of zero eigenvalues away from underflow.
const SHIFTS: [f64; 2] = [0.0, 1.5];

/// The eigenvalues of a symmetric matrix, in ascending order.
pub fn eigenvalues(matrix: DMatrix<f64>) -> Result<Vec<f64>, Error> {
    watched_eigenvalues(matrix, &Observer::default())
}

/// The same, while `observer` can stop the reduction of a large matrix.
pub fn watched_eigenvalues(matrix: DMatrix<f64>, observer: &Observer) -> Result<Vec<f64>, Error> {
    let size = matrix.nrows();
    let Reduced { matrix, kept, check } = Reduced::new(matrix)?;
    let tridiagonal = if kept.len() < BAND_FROM {
        Tridiagonal::from_dense(&matrix)
    } else {
        band::tridiagonalize(matrix, observer)?
    };
    let mut values = (tridiagonal.eigenvalues())
        .and_then(|values| check.unscaled(values))
        .ok_or(Error::NoConvergence { size: kept.len() })?;
    values.resize(size, 0.0);
    values.sort_unstable_by(f64::total_cmp);
    Ok(values)
}

/// The eigenvalues of a symmetric matrix in ascending order, and a unit vector in each column.
pub fn eigenpairs(matrix: DMatrix<f64>) -> Result<(Vec<f64>, DMatrix<f64>), Error> {
    let size = matrix.nrows();
    let reduced = Reduced::new(matrix)?;
    let (mut values, kept_vectors) = (SHIFTS.into_iter())
        .find_map(|shift| reduced.eigenpairs(shift))
        .ok_or(Error::NoConvergence { size: reduced.kept.len() })?;
    values.resize(size, 0.0);
    let dropped: Vec<usize> =
        (0..size).filter(|row| reduced.kept.binary_search(row).is_err()).collect();
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
    let mut vectors = DMatrix::zeros(size, size);
    for (column, &pair) in order.iter().enumerate() {
        match pair.checked_sub(reduced.kept.len()) {
            Some(zero_row) => vectors[(dropped[zero_row], column)] = 1.0,
            None => {
                for (&row, &entry) in reduced.kept.iter().zip(&kept_vectors.column(pair)) {
                    vectors[(row, column)] = entry;
                }
            }
        }
    }
    Ok((order.iter().map(|&pair| values[pair]).collect(), vectors))
}

/// A matrix without its zero rows and columns, whose largest entry is 1.
struct Reduced {
    matrix: DMatrix<f64>,
    kept: Vec<usize>,
    check: Moments,
}

impl Reduced {
    fn new(mut matrix: DMatrix<f64>) -> Result<Self, Error> {
        let (rows, columns) = matrix.shape();
        if rows != columns {
            return Err(Error::NotSquare { rows, columns });
        }
        // As integers, magnitudes keep their order and NaN comes last.
        let largest = matrix.as_slice().iter().map(|entry| entry.abs().to_bits()).max();
        let scale = largest.map_or(0.0, f64::from_bits);
        if !scale.is_finite() {
            check_finite(&matrix)?;
        }
        let is_used = |&i: &usize| {
            matrix[(i, i)] != 0.0 || matrix.column(i).iter().any(|&entry| entry != 0.0)
        };
        let mut kept = Vec::with_capacity(rows);
        kept.extend((0..rows).filter(is_used));
        if kept.len() < rows {
            matrix = DMatrix::from_fn(kept.len(), kept.len(), |i, j| matrix[(kept[i], kept[j])]);
        }
        if scale != 1.0 {
            matrix.as_mut_slice().iter_mut().for_each(|entry| *entry /= scale);
        }
        let check = Moments { trace: matrix.trace(), squared_norm: matrix.norm_squared(), scale };
        Ok(Self { matrix, kept, check })
    }

    fn eigenpairs(&self, shift: f64) -> Option<(Vec<f64>, DMatrix<f64>)> {
        let size = self.kept.len();
        if size == 0 {
            return Some((Vec::new(), DMatrix::zeros(0, 0)));
        }
        let (mut values, vectors) =
            vectors::solve(DMatrix::from_diagonal_element(size, size, shift) + &self.matrix)?;
        values.iter_mut().for_each(|value| *value -= shift);
        if !self.has_vectors(&values, &vectors) {
            return None;
        }
        Some((self.check.unscaled(values)?, vectors))
    }

    /// Tests orthogonality and the residual on one irregular vector, in quadratic time.
    fn has_vectors(&self, values: &[f64], vectors: &DMatrix<f64>) -> bool {
        let probe =
            DVector::from_fn(values.len(), |i, _| ((i + 1) as f64).powi(2).sin()).normalize();
        let coordinates = vectors.tr_mul(&probe);
        let image = vectors * coordinates.component_mul(&DVector::from_column_slice(values));
        (vectors * coordinates - &probe).norm() <= 1e-10
            && (image - &self.matrix * probe).norm() <= 1e-10 * self.check.squared_norm.sqrt()
    }
}

/// What the eigenvalues of a matrix must add up to, after it was divided by `scale`.
struct Moments {
    trace: f64,
    squared_norm: f64,
    scale: f64,
}

impl Moments {
    /// The values of the original matrix, if these have the right sum and sum of squares.
    fn unscaled(&self, mut values: Vec<f64>) -> Option<Vec<f64>> {
        let tolerance = 1e-10 * (self.squared_norm + values.len() as f64);
        let squares: f64 = values.iter().map(|value| value * value).sum();
        let is_sound = (values.iter().sum::<f64>() - self.trace).abs() <= tolerance
            && (squares - self.squared_norm).abs() <= tolerance;
        values.iter_mut().for_each(|value| *value *= self.scale);
        (is_sound && values.iter().all(|value| value.is_finite())).then_some(values)
    }
}
