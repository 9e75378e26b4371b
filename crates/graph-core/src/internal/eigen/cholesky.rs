//! The Cholesky factorisation of a shifted positive semi-definite matrix, for its determinant.

use std::ops::Range;

use multiversion::multiversion;
use nalgebra::DMatrix;

use super::product::{Block, add_product, whole};
use super::reflector::add_multiple;

/// Columns are updated in wide blocks, and within those in narrow ones.
const WIDE: usize = 96;
const NARROW: usize = 12;

/// Beside entries of size 1 a smaller one changes nothing, but its products can be subnormal and slow.
const NEGLIGIBLE: f64 = 1e-100;

/// ln det(I + M / `shift`), for the M whose lower triangle is in `matrix`, which is overwritten.
pub fn shifted_ln_determinant(matrix: &mut DMatrix<f64>, shift: f64) -> f64 {
    let size = matrix.nrows();
    factor(matrix.as_mut_slice(), size, 0..size, WIDE, shift)
}

/// Turns the `column` below a `diagonal` entry into that of the factor, and gives the pivot's term
/// in the determinant. The shift is added only here, so that a large one costs no digits.
#[inline(always)]
pub fn finish_column(diagonal: f64, column: &mut [f64], shift: f64) -> f64 {
    let diagonal = diagonal.max(0.0);
    let scale = (diagonal + shift).sqrt().recip();
    for entry in column {
        *entry = if entry.abs() < NEGLIGIBLE { 0.0 } else { *entry * scale };
    }
    (diagonal / shift).ln_1p()
}

/// Factors `columns`, from which the columns before them have been subtracted.
fn factor(values: &mut [f64], size: usize, columns: Range<usize>, width: usize, shift: f64) -> f64 {
    let mut sum = 0.0;
    for start in columns.clone().step_by(width) {
        let block = start..columns.end.min(start + width);
        if start > columns.start {
            let (done, rest) = values.split_at_mut(start * size);
            let (done, rows) = (&done[columns.start * size + start..], size - start);
            let count = start - columns.start;
            let right = DMatrix::from_fn(count, block.len(), |k, j| -done[k * size + j]);
            add_product(
                Block { values: &mut rest[start..], rows, columns: block.len(), stride: size },
                Block { values: done, rows, columns: count, stride: size },
                whole(&right),
            );
        }
        sum += match width {
            NARROW => factor_by_column(values, size, block, shift),
            _ => factor(values, size, block, NARROW, shift),
        };
    }
    sum
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn factor_by_column(values: &mut [f64], size: usize, columns: Range<usize>, shift: f64) -> f64 {
    let mut sum = 0.0;
    for index in columns.clone() {
        let (done, rest) = values.split_at_mut(index * size);
        let column = &mut rest[index..size];
        for earlier in done[columns.start * size..].chunks(size) {
            add_multiple(column, -earlier[index], &earlier[index..]);
        }
        sum += finish_column(column[0], &mut column[1..], shift);
    }
    sum
}
