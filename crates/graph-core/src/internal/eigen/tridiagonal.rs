//! Symmetric tridiagonal matrices whose norm is about 1 or more, and their eigenvalues.

use std::ops::Range;

use multiversion::multiversion;
use nalgebra::DMatrix;

use super::reflector::{LANES, make_reflector, reflect_symmetric};

/// Products outside this range are scaled back, long before they could overflow or vanish.
const SAFE_PRODUCTS: Range<f64> = 1e-100..1e100;

/// Two sweeps for each value are usual.
const SWEEPS_PER_VALUE: usize = 30;

pub(super) struct Tridiagonal {
    pub diagonal: Vec<f64>,
    /// The square of the entry that joins each row to the next. The last is unused.
    pub squares: Vec<f64>,
}

impl Tridiagonal {
    /// Householder's reduction, for a matrix that fits in the cache.
    pub fn from_dense(matrix: &DMatrix<f64>) -> Self {
        let size = matrix.nrows();
        let stride = size.next_multiple_of(LANES);
        let mut storage = vec![0.0; stride * (size + 1) + LANES];
        let aligned = storage.as_ptr().align_offset(LANES * size_of::<f64>()).min(LANES);
        let (scratch, padded) = storage[aligned..].split_at_mut(stride);
        for column in 0..size {
            padded[column * stride..][..size]
                .copy_from_slice(&matrix.as_slice()[column * size..][..size]);
        }
        let mut result = Self { diagonal: vec![0.0; size], squares: vec![0.0; size] };
        reduce(padded, scratch, &mut result);
        result
    }

    /// The values in any order, by the QL algorithm without square roots (Pal, Walker and Kahan).
    pub fn eigenvalues(self) -> Option<Vec<f64>> {
        let Self { mut diagonal, mut squares } = self;
        let size = diagonal.len();
        // A smaller entry moves no value by more than rounding, and a shift could not resolve it.
        let largest = |values: &[f64]| values.iter().fold(0.0, |most, value| value.abs().max(most));
        let norm = largest(&diagonal) + 2.0 * largest(&squares).sqrt();
        let negligible = (f64::EPSILON * norm).powi(2);
        let mut sweeps_left = SWEEPS_PER_VALUE * size;
        for first in 0..size {
            loop {
                let joined = squares[first..size - 1].iter().take_while(|&&s| s > negligible);
                let last = first + joined.count();
                if last == first {
                    break;
                }
                sweeps_left = sweeps_left.checked_sub(1)?;
                sweep(&mut diagonal[first..=last], &mut squares[first..=last]);
            }
        }
        Some(diagonal)
    }
}

/// Works from the last column, so that what remains always starts at an aligned row 0.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn reduce(padded: &mut [f64], scratch: &mut [f64], result: &mut Tridiagonal) {
    let stride = scratch.len();
    for last in (0..result.diagonal.len()).rev() {
        let (block, column) = padded.split_at_mut(last * stride);
        result.diagonal[last] = column[last];
        if last > 0 {
            let rows = last.next_multiple_of(LANES);
            let v = &mut column[..rows];
            v[last..].fill(0.0);
            let (tau, image) = make_reflector(v, last - 1);
            result.squares[last - 1] = image * image;
            if tau != 0.0 {
                reflect_symmetric(block, stride, last, (tau, v), &mut scratch[..rows]);
            }
        }
    }
}

/// One implicit QL step with Wilkinson's shift, on a block that does not split.
///
/// Each pivot is kept as a fraction: the square of a trailing minor, over the product of the
/// rotations' squared lengths. Both follow from multiplications, so no row waits for a division.
fn sweep(diagonal: &mut [f64], squares: &mut [f64]) {
    let last = diagonal.len() - 1;
    let half_gap = 0.5 * (diagonal[1] - diagonal[0]);
    let radius = (half_gap * half_gap + squares[0]).sqrt();
    let shift = diagonal[0] - squares[0] / (half_gap + radius.copysign(half_gap));
    let mut gamma = diagonal[last] - shift;
    let (mut minor, mut previous) = (gamma, 1.0);
    let (mut product, mut inverse, mut sine) = (1.0, 1.0, 0.0);
    let squares = &mut squares[..=last];
    for row in (0..last).rev() {
        let (entry, square) = (diagonal[row], squares[row]);
        let carried = square * product;
        product = minor * minor + carried;
        squares[row + 1] = sine * (product * inverse);
        inverse = 1.0 / product;
        sine = carried * inverse;
        (minor, previous) = ((entry - shift) * minor - square * previous, minor);
        let next_gamma = minor * previous * inverse;
        diagonal[row + 1] = gamma + (entry - next_gamma);
        gamma = next_gamma;
        if !SAFE_PRODUCTS.contains(&product) {
            // Keeps this a branch: computed for every row, the root would be the new wait.
            std::hint::black_box(());
            let scale = inverse.sqrt();
            (minor, previous, product, inverse) = (minor * scale, previous * scale, 1.0, 1.0);
        }
    }
    squares[0] = sine * (minor * minor * inverse);
    diagonal[0] = shift + gamma;
}
