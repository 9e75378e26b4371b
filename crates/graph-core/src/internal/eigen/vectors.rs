//! The unguarded solvers for eigenvectors.

use nalgebra::DMatrix;

/// Below this size nalgebra is the faster one.
#[cfg(feature = "faer")]
const FAER_FROM: usize = 100;

/// Values in any order, and their vectors.
pub(super) fn solve(matrix: DMatrix<f64>) -> Option<(Vec<f64>, DMatrix<f64>)> {
    let size = matrix.nrows();
    #[cfg(feature = "faer")]
    if size >= FAER_FROM {
        let view = faer::MatRef::from_column_major_slice(matrix.as_slice(), size, size);
        let pairs = view.self_adjoint_eigen(faer::Side::Lower).ok()?;
        let values = pairs.S().column_vector().iter().copied().collect();
        return Some((values, DMatrix::from_fn(size, size, |i, j| pairs.U()[(i, j)])));
    }
    let pairs = matrix.try_symmetric_eigen(f64::EPSILON, 100 * size)?;
    Some((pairs.eigenvalues.data.into(), pairs.eigenvectors))
}
