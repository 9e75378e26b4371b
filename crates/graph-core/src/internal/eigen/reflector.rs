//! Householder reflections I − τ v vᵀ, and the vector loops under them.
//!
//! Everything is inlined, so that it takes on the instruction set of its caller.

use crate::internal::simd::one_vector_per_iteration;

/// Columns are padded to a multiple of this, so that loops over them have no remainder.
pub(super) const LANES: usize = 8;

/// Beside entries of size 1, a vector with this squared length is nothing. Reflecting it would
/// only risk underflow.
const NEGLIGIBLE: f64 = 1e-60;

/// Turns `vector` into the v that reflects it onto the axis `pivot`, where v is 1. Gives τ, and the
/// one entry of the reflected vector.
#[inline(always)]
pub(super) fn make_reflector(vector: &mut [f64], pivot: usize) -> (f64, f64) {
    let head = std::mem::replace(&mut vector[pivot], 0.0);
    let rest = dot(vector, vector);
    if rest < NEGLIGIBLE {
        vector.fill(0.0);
        return (0.0, head);
    }
    let image = -(head * head + rest).sqrt().copysign(head);
    let scale = 1.0 / (head - image);
    vector.iter_mut().for_each(|entry| *entry *= scale);
    vector[pivot] = 1.0;
    ((image - head) / image, image)
}

/// Reflects a symmetric block from both sides. It has `columns` columns, `stride` apart, and as
/// many rows as `v` and `scratch`, which is a multiple of [`LANES`].
#[inline(always)]
pub(super) fn reflect_symmetric(
    block: &mut [f64],
    stride: usize,
    columns: usize,
    (tau, v): (f64, &[f64]),
    scratch: &mut [f64],
) {
    let w = scratch;
    multiply(block, stride, (tau, &v[..columns]), w);
    let along = -0.5 * tau * dot(w, v);
    add_multiple(w, along, v);
    for column in 0..columns {
        subtract_two(&mut block[column * stride..][..v.len()], (w[column], v), (v[column], w));
    }
}

/// Sets `image`, whose length is a multiple of [`LANES`], to τ × `block` × v.
#[inline(always)]
pub(super) fn multiply(block: &[f64], stride: usize, (tau, v): (f64, &[f64]), image: &mut [f64]) {
    for (index, image) in image.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let mut sums = [0.0; LANES];
        for (column, &factor) in v.iter().enumerate() {
            one_vector_per_iteration();
            let entries = &block[column * stride + index * LANES..][..LANES];
            for lane in 0..LANES {
                sums[lane] += factor * entries[lane];
            }
        }
        *image = sums.map(|sum| tau * sum);
    }
}

/// Takes two multiples from `column`, whose length is a multiple of [`LANES`].
#[inline(always)]
pub(super) fn subtract_two(column: &mut [f64], (a, x): (f64, &[f64]), (b, y): (f64, &[f64])) {
    let (x, y) = (x.as_chunks::<LANES>().0, y.as_chunks::<LANES>().0);
    for ((entries, &x), &y) in column.as_chunks_mut::<LANES>().0.iter_mut().zip(x).zip(y) {
        one_vector_per_iteration();
        let mut result = *entries;
        for lane in 0..LANES {
            result[lane] -= a * x[lane] + b * y[lane];
        }
        *entries = result;
    }
}

#[inline(always)]
pub(super) fn add_multiple(sum: &mut [f64], factor: f64, vector: &[f64]) {
    sum.iter_mut().zip(vector).for_each(|(sum, entry)| *sum += factor * entry);
}

#[inline(always)]
pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    let ((left, left_rest), (right, right_rest)) = (left.as_chunks(), right.as_chunks());
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        one_vector_per_iteration();
        let (left, right): (&[f64; LANES], &[f64; LANES]) = (left, right);
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    let whole = ((a + e) + (c + g)) + ((b + f) + (d + h));
    left_rest.iter().zip(right_rest).fold(whole, |sum, (left, right)| sum + left * right)
}
