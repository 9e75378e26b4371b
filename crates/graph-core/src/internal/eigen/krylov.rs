//! A few eigenpairs of a large dense matrix, from its products with blocks of vectors.

use nalgebra::{DMatrix, DVector};

use super::eigenpairs;
use super::product::product;

/// A smaller matrix is solved whole in a few milliseconds.
const FROM: usize = 400;

/// Vectors beyond those wanted speed convergence where eigenvalues are close.
const SPARE: usize = 6;

/// The residual that is left, beside the norm of the matrix.
const TOLERANCE: f64 = 1e-13;

/// Ritz values in ascending order with their vectors, of which the last `count` have converged.
/// Gives none where a full solution is the better way.
pub(super) fn ritz_pairs(matrix: &DMatrix<f64>, count: usize) -> Option<(Vec<f64>, DMatrix<f64>)> {
    let (size, width, norm) = (matrix.nrows(), count.saturating_add(SPARE), matrix.norm());
    if size < FROM || !matrix.is_square() || width > size / 32 || !(1e-100..1e100).contains(&norm) {
        return None;
    }
    let (mut basis, mut images) = (DMatrix::zeros(size, 0), DMatrix::zeros(size, 0));
    let mut block = DMatrix::zeros(size, width);
    while basis.ncols() < (size / 3).min(40 * width) {
        let known = basis.ncols();
        block.column_iter().for_each(|vector| extend(&mut basis, vector.into_owned()));
        block = product(matrix, &basis.columns(known, width).into_owned());
        images.resize_horizontally_mut(known + width, 0.0);
        images.columns_mut(known, width).copy_from(&block);
        let projected = product(&basis.transpose(), &images);
        let (values, axes) = eigenpairs((&projected + projected.transpose()) / 2.0).ok()?;
        let has_converged = |k: usize| {
            let residual = &images * axes.column(k) - &basis * axes.column(k) * values[k];
            residual.norm() <= TOLERANCE * norm
        };
        if (values.len() - count..values.len()).all(has_converged) {
            return Some((values, product(&basis, &axes)));
        }
    }
    None
}

/// Adds what is new in `vector` to an orthonormal `basis`, or an irregular vector if nothing is.
fn extend(basis: &mut DMatrix<f64>, mut vector: DVector<f64>) {
    let known = basis.ncols();
    let mut length = vector.norm();
    if length == 0.0 {
        let phase = 1.0 + (known as f64 + 0.5).sqrt();
        vector = DVector::from_fn(basis.nrows(), |i, _| (phase * ((i + 1) as f64).powi(2)).sin());
        length = vector.norm();
    }
    // A pass that takes away most of the vector leaves rounding behind, and is repeated.
    for _ in 0..4 {
        vector /= length;
        vector -= &*basis * basis.tr_mul(&vector);
        length = vector.norm();
        if length > 0.9 || length == 0.0 {
            break;
        }
    }
    if length == 0.0 {
        return extend(basis, vector);
    }
    basis.resize_horizontally_mut(known + 1, 0.0);
    basis.set_column(known, &(vector / length));
}
