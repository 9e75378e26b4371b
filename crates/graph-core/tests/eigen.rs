//! The families of matrices on which unguarded solvers fail.

use graphent_core::Error;
use graphent_core::internal::eigen::{eigenpairs, eigenvalues, leading_eigenpairs};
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

/// The sizes lie around the borders of lanes, panels and strips.
#[test]
fn values_alone_equal_those_with_vectors_at_every_size() {
    for size in (1..=34).chain([63, 64, 65, 249, 250, 255, 256, 257, 258, 288, 289, 417]) {
        assert_decomposes(DMatrix::from_fn(size, size, |i, j| noise(size, i.min(j), i.max(j))));
    }
}

#[test]
fn repeated_graded_and_already_reduced_matrices() {
    let families: [fn(usize, usize) -> f64; 7] = [
        |_, _| 1.0,
        |i, j| f64::from(i == j),
        |i, j| f64::from(i.abs_diff(j) == 1),
        |i, j| f64::from((i == 0) != (j == 0)),
        |i, j| f64::from((i ^ j).is_power_of_two()),
        |i, j| 0.1f64.powi((i + j) as i32) * noise(1, i.min(j), i.max(j)),
        // Wilkinson's matrices, joined weakly, have tight clusters of values.
        |i, j| match i.abs_diff(j) {
            0 => (i % 21).abs_diff(10) as f64,
            1 if i.max(j) % 21 == 0 => 1e-12,
            gap => f64::from(gap == 1),
        },
    ];
    for entry in families {
        for size in [2, 3, 21, 64, 256] {
            assert_decomposes(DMatrix::from_fn(size, size, entry));
        }
    }
}

#[test]
fn leading_pairs_of_large_matrices_equal_those_of_a_full_solution() {
    let size = 420;
    let points = DMatrix::from_fn(size, 30, |i, j| noise(1, i, j) / (1 + j) as f64);
    let circle = |i: usize, j: usize| (std::f64::consts::TAU * (i as f64 - j as f64) / 420.0).cos();
    let matrices = [
        &points * points.transpose() - DMatrix::from_element(size, size, 3.0),
        DMatrix::from_fn(size, size, circle),
        DMatrix::from_fn(size, size, |i, j| noise(2, i.min(j), i.max(j))),
    ];
    for (matrix, positive) in matrices.into_iter().zip([3, 2, 3]) {
        let (all, tolerance) = (eigenvalues(matrix.clone()).unwrap(), 1e-11 * matrix.norm());
        let pairs = leading_eigenpairs(matrix.clone(), 3).unwrap();
        assert_eq!(pairs.len(), positive);
        assert!(pairs[0].1.dot(&pairs[1].1).abs() < 1e-12);
        for ((value, vector), expected) in pairs.iter().zip(all.iter().rev()) {
            assert!((value - expected).abs() <= tolerance);
            assert!((&matrix * vector - vector * *value).norm() <= tolerance);
        }
    }
}
