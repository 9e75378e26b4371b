//! The families of matrices on which unguarded solvers fail.

use graphent_core::Error;
use graphent_core::internal::eigen::{eigenpairs, eigenvalues};
use nalgebra::{DMatrix, DVector};

fn noise(seed: usize, i: usize, j: usize) -> f64 {
    ((seed * 7919 + i * 104_729 + j * j * 31 + i * j) as f64).sin()
}

fn assert_decomposes(matrix: DMatrix<f64>) {
    let (values, vectors) = eigenpairs(matrix.clone()).unwrap();
    let tolerance = 1e-10 * matrix.norm();
    assert!(values.is_sorted());
    assert!(
        (vectors.tr_mul(&vectors) - DMatrix::identity(values.len(), values.len())).norm() < 1e-9
    );
    let values = DVector::from_vec(values);
    assert!((&matrix * &vectors - &vectors * DMatrix::from_diagonal(&values)).norm() <= tolerance);
    assert!((DVector::from_vec(eigenvalues(matrix).unwrap()) - values).norm() <= tolerance);
}

#[test]
fn mostly_zero_rows_in_scattered_positions() {
    for (seed, size) in [(1, 60), (2, 100), (3, 200)] {
        let used = |i: usize| noise(seed, i, 0) > 0.5;
        let entry = |i: usize, j: usize| {
            f64::from(used(i) && used(j) && noise(seed, i.min(j), i.max(j)) > 0.7)
        };
        assert_decomposes(DMatrix::from_fn(size, size, entry));
    }
}

#[test]
fn tiny_covariances_of_low_rank() {
    for (seed, rank, size) in [(1, 1, 80), (2, 3, 90), (3, 5, 130)] {
        let rows = DMatrix::from_fn(rank, size, |i, j| 1e-4 * noise(seed, i, j).max(0.0));
        assert_decomposes(rows.tr_mul(&rows));
    }
    assert_decomposes(DMatrix::from_element(70, 70, 1.0));
}

#[test]
fn empty_and_zero_matrices() {
    assert!(eigenvalues(DMatrix::zeros(0, 0)).unwrap().is_empty());
    assert_decomposes(DMatrix::zeros(3, 3));
}

#[test]
fn nan_is_refused() {
    assert!(matches!(
        eigenvalues(DMatrix::from_element(2, 2, f64::NAN)),
        Err(Error::NonFiniteEntry { .. })
    ));
}
