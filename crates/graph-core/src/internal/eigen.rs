//! The one symmetric eigensolver, guarded against the silent failures of its back ends.
//!
//! nalgebra returns NaN or skewed vectors when many rows are zero, and faer loses digits on tiny
//! entries. So zero rows are removed, the rest is scaled, and the result is checked.

use nalgebra::{DMatrix, DVector};

use super::memory::check_finite;
use crate::Error;

/// Below this size nalgebra is the faster back end.
#[cfg(feature = "faer")]
const FAER_FROM: usize = 100;

/// Adding a multiple of the identity moves a cluster of zero eigenvalues away from underflow.
const SHIFTS: [f64; 2] = [0.0, 1.5];

/// The eigenvalues of a symmetric matrix, in ascending order.
pub fn eigenvalues(matrix: DMatrix<f64>) -> Result<Vec<f64>, Error> {
    let size = matrix.nrows();
    let reduced = Reduced::new(matrix)?;
    let (mut values, _) = reduced.solve(Wanted::Values)?;
    values.resize(size, 0.0);
    values.sort_unstable_by(f64::total_cmp);
    Ok(values)
}

/// The eigenvalues of a symmetric matrix in ascending order, and a unit vector in each column.
pub fn eigenpairs(matrix: DMatrix<f64>) -> Result<(Vec<f64>, DMatrix<f64>), Error> {
    let size = matrix.nrows();
    let reduced = Reduced::new(matrix)?;
    let (mut values, kept_vectors) = reduced.solve(Wanted::Vectors)?;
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

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Values,
    Vectors,
}

/// Values, and vectors in the same order (or an empty matrix).
type Solution = (Vec<f64>, DMatrix<f64>);

/// A matrix without its zero rows and columns, whose largest entry is 1.
struct Reduced {
    matrix: DMatrix<f64>,
    kept: Vec<usize>,
    scale: f64,
}

impl Reduced {
    fn new(mut matrix: DMatrix<f64>) -> Result<Self, Error> {
        let (rows, columns) = matrix.shape();
        if rows != columns {
            return Err(Error::NotSquare { rows, columns });
        }
        check_finite(&matrix)?;
        let kept: Vec<usize> =
            (0..rows).filter(|&i| matrix.column(i).iter().any(|&entry| entry != 0.0)).collect();
        if kept.len() < rows {
            matrix = DMatrix::from_fn(kept.len(), kept.len(), |i, j| matrix[(kept[i], kept[j])]);
        }
        let scale =
            matrix.as_slice().iter().fold(0.0, |largest: f64, entry| largest.max(entry.abs()));
        if scale != 1.0 {
            matrix.unscale_mut(scale);
        }
        Ok(Self { matrix, kept, scale })
    }

    fn solve(&self, wanted: Wanted) -> Result<Solution, Error> {
        let size = self.kept.len();
        if size == 0 {
            return Ok((Vec::new(), DMatrix::zeros(0, 0)));
        }
        let attempt = |shift: f64| {
            let (mut values, vectors) = if shift == 0.0 {
                back_end(&self.matrix, wanted)?
            } else {
                back_end(
                    &(&self.matrix + DMatrix::from_diagonal_element(size, size, shift)),
                    wanted,
                )?
            };
            values.iter_mut().for_each(|value| *value -= shift);
            let sound = self.has_moments(&values)
                && (wanted == Wanted::Values || self.has_vectors(&values, &vectors));
            values.iter_mut().for_each(|value| *value *= self.scale);
            (sound && values.iter().all(|value| value.is_finite())).then_some((values, vectors))
        };
        SHIFTS.into_iter().find_map(attempt).ok_or(Error::NoConvergence { size })
    }

    /// Whether the values sum to the trace and their squares to the squared norm. NaN fails.
    fn has_moments(&self, values: &[f64]) -> bool {
        let squared_norm = self.matrix.norm_squared();
        let tolerance = 1e-10 * (squared_norm + values.len() as f64);
        (values.iter().sum::<f64>() - self.matrix.trace()).abs() <= tolerance
            && (values.iter().map(|value| value * value).sum::<f64>() - squared_norm).abs()
                <= tolerance
    }

    /// Tests orthogonality and the residual on one irregular vector, in quadratic time.
    fn has_vectors(&self, values: &[f64], vectors: &DMatrix<f64>) -> bool {
        let probe =
            DVector::from_fn(values.len(), |i, _| ((i + 1) as f64).powi(2).sin()).normalize();
        let coordinates = vectors.tr_mul(&probe);
        let image = vectors * coordinates.component_mul(&DVector::from_column_slice(values));
        (vectors * coordinates - &probe).norm() <= 1e-10
            && (image - &self.matrix * probe).norm() <= 1e-10 * self.matrix.norm()
    }
}

fn back_end(matrix: &DMatrix<f64>, wanted: Wanted) -> Option<Solution> {
    #[cfg(feature = "faer")]
    if matrix.nrows() >= FAER_FROM {
        return solve_with_faer(matrix, wanted);
    }
    match wanted {
        Wanted::Values => Some((matrix.symmetric_eigenvalues().data.into(), DMatrix::zeros(0, 0))),
        Wanted::Vectors => {
            let pairs = matrix.clone().try_symmetric_eigen(f64::EPSILON, 100 * matrix.nrows())?;
            Some((pairs.eigenvalues.data.into(), pairs.eigenvectors))
        }
    }
}

#[cfg(feature = "faer")]
fn solve_with_faer(matrix: &DMatrix<f64>, wanted: Wanted) -> Option<Solution> {
    let size = matrix.nrows();
    let view = faer::MatRef::from_column_major_slice(matrix.as_slice(), size, size);
    match wanted {
        Wanted::Values => {
            Some((view.self_adjoint_eigenvalues(faer::Side::Lower).ok()?, DMatrix::zeros(0, 0)))
        }
        Wanted::Vectors => {
            let pairs = view.self_adjoint_eigen(faer::Side::Lower).ok()?;
            let values = pairs.S().column_vector().iter().copied().collect();
            Some((values, DMatrix::from_fn(size, size, |i, j| pairs.U()[(i, j)])))
        }
    }
}
