//! Products of blocks of matrices, on one thread.

use nalgebra::DMatrix;

/// A block of a matrix that is stored by columns, `stride` apart. `values` starts at its corner.
#[derive(Clone, Copy)]
pub(super) struct Block<T> {
    pub values: T,
    pub rows: usize,
    pub columns: usize,
    pub stride: usize,
}

pub(super) fn whole(matrix: &DMatrix<f64>) -> Block<&[f64]> {
    let (rows, columns) = matrix.shape();
    Block { values: matrix.as_slice(), rows, columns, stride: rows }
}

pub(super) fn whole_mut(matrix: &mut DMatrix<f64>) -> Block<&mut [f64]> {
    let (rows, columns) = matrix.shape();
    Block { values: matrix.as_mut_slice(), rows, columns, stride: rows }
}

pub(super) fn product(left: &DMatrix<f64>, right: &DMatrix<f64>) -> DMatrix<f64> {
    let mut result = DMatrix::zeros(left.nrows(), right.ncols());
    add_product(whole_mut(&mut result), whole(left), whole(right));
    result
}

/// Adds `left` × `right` to `sum`.
#[cfg(feature = "faer")]
pub(super) fn add_product(sum: Block<&mut [f64]>, left: Block<&[f64]>, right: Block<&[f64]>) {
    fn view(block: Block<&[f64]>) -> faer::MatRef<'_, f64> {
        let Block { values, rows, columns, stride } = block;
        faer::MatRef::from_column_major_slice_with_stride(values, rows, columns, stride)
    }
    let Block { values, rows, columns, stride } = sum;
    let sum = faer::MatMut::from_column_major_slice_with_stride_mut(values, rows, columns, stride);
    let (add, alone) = (faer::Accum::Add, faer::Par::Seq);
    faer::linalg::matmul::matmul(sum, add, view(left), view(right), 1.0, alone);
}

/// Adds `left` × `right` to `sum`.
#[cfg(not(feature = "faer"))]
pub(super) fn add_product(sum: Block<&mut [f64]>, left: Block<&[f64]>, right: Block<&[f64]>) {
    use nalgebra::{DMatrixView, DMatrixViewMut, Dyn};
    fn view(block: Block<&[f64]>) -> DMatrixView<'_, f64, Dyn, Dyn> {
        let Block { values, rows, columns, stride } = block;
        DMatrixView::from_slice_with_strides(values, rows, columns, 1, stride)
    }
    let Block { values, rows, columns, stride } = sum;
    let mut sum = DMatrixViewMut::from_slice_with_strides_mut(values, rows, columns, 1, stride);
    sum.gemm(1.0, &view(left), &view(right), 1.0);
}
