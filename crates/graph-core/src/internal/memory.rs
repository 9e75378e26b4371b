//! Large allocations that fail with an error instead of aborting the process.

use nalgebra::DMatrix;

use crate::Error;

/// The side of the largest square matrix that is allocated by default: 3.2 GB of `f64`.
pub const DEFAULT_DENSE_LIMIT: usize = 20_000;

/// `len` copies of `value`.
pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut values = Vec::new();
    values
        .try_reserve_exact(len)
        .map_err(|_| Error::OutOfMemory { bytes: len.saturating_mul(size_of::<T>()) })?;
    values.resize(len, value);
    Ok(values)
}

/// `len` zeros, whose pages the system provides only when they are first written, on any thread.
pub fn untouched_zeros(len: usize) -> Result<Vec<f64>, Error> {
    // `vec!` cannot fail gracefully, so the same request is tried first.
    let mut trial = Vec::<f64>::new();
    let bytes = len.saturating_mul(size_of::<f64>());
    trial.try_reserve_exact(len).map_err(|_| Error::OutOfMemory { bytes })?;
    drop(std::hint::black_box(trial));
    Ok(vec![0.0; len])
}

/// Refuses a matrix with more entries than a square one of side `limit`.
pub fn check_dense(rows: usize, columns: usize, limit: usize) -> Result<(), Error> {
    match rows.checked_mul(columns) {
        Some(entries) if entries <= limit.saturating_mul(limit) => Ok(()),
        _ => Err(Error::DenseLimit { rows, columns, limit }),
    }
}

/// A matrix of zeros within the dense `limit`.
pub fn zeros(rows: usize, columns: usize, limit: usize) -> Result<DMatrix<f64>, Error> {
    check_dense(rows, columns, limit)?;
    Ok(DMatrix::from_vec(rows, columns, filled(0.0, rows * columns)?))
}

/// Names the first entry of `matrix` that is infinite or NaN.
pub fn check_finite(matrix: &DMatrix<f64>) -> Result<(), Error> {
    match matrix.as_slice().iter().position(|entry| !entry.is_finite()) {
        Some(at) => {
            Err(Error::NonFiniteEntry { row: at % matrix.nrows(), column: at / matrix.nrows() })
        }
        None => Ok(()),
    }
}
