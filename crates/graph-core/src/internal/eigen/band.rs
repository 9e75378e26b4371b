//! Reduces a large symmetric matrix to a band, and the band to a tridiagonal matrix.

use multiversion::multiversion;
use nalgebra::DMatrix;

use super::product::{Block, add_product, product, whole, whole_mut};
use super::reflector::{
    add_multiple, dot, make_reflector, multiply, reflect_symmetric, subtract_two,
};
use super::tridiagonal::Tridiagonal;
use crate::internal::parallel;
use crate::{Error, Observer};

/// The number of diagonals that the band has on each side of the main one.
const WIDTH: usize = 32;

/// The columns of one task. Within a strip the square on the diagonal is kept whole; elsewhere only
/// the lower triangle is.
const STRIP: usize = 4 * WIDTH;

/// The distance between columns of the band. There is room above the diagonal for a whole square,
/// and below it for the bulge.
const STRIDE: usize = 3 * WIDTH;

pub(super) fn tridiagonalize(
    mut matrix: DMatrix<f64>,
    observer: &Observer,
) -> Result<Tridiagonal, Error> {
    let size = matrix.nrows();
    let stage = observer.stage("finding eigenvalues", 2 * size.div_ceil(WIDTH) - 1);
    for corner in (WIDTH..size).step_by(WIDTH) {
        let (done, rest) = matrix.as_mut_slice().split_at_mut(corner * size);
        let mut panel =
            Panel { v: DMatrix::zeros(size - corner, WIDTH), t: DMatrix::zeros(WIDTH, WIDTH) };
        factor(&mut done[(corner - WIDTH) * size + corner..], size, &mut panel);
        Trailing { columns: rest, size, corner }.reflect(&panel);
        stage.advance(1)?;
    }
    // Rows of zeros at the end let every block have the full width.
    let mut band = vec![0.0; (size + 2 * WIDTH) * (STRIDE + 1)];
    for column in 0..size {
        for row in column.saturating_sub(WIDTH)..size.min(column + WIDTH + 1) {
            band[column * STRIDE + row] = matrix[(row.max(column), row.min(column))];
        }
    }
    let mut result = Tridiagonal { diagonal: vec![0.0; size], squares: vec![0.0; size] };
    for first in (0..size).step_by(WIDTH) {
        chase_bulges(&mut band, first, &mut result);
        stage.advance(1)?;
    }
    Ok(result)
}

/// The product I − V T Vᵀ of the reflections that make a panel of columns triangular.
struct Panel {
    v: DMatrix<f64>,
    t: DMatrix<f64>,
}

/// Householder QR of the columns that start at `columns`, `stride` apart. Leaves R in them.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn factor(columns: &mut [f64], stride: usize, panel: &mut Panel) {
    let Panel { v: reflectors, t } = panel;
    let rows = reflectors.nrows();
    for step in 0..WIDTH.min(rows) {
        let (earlier, v) = reflectors.as_mut_slice().split_at_mut(step * rows);
        let v = &mut v[step..rows];
        v.copy_from_slice(&columns[step * stride..][step..rows]);
        let (tau, image) = make_reflector(v, 0);
        columns[step * stride + step] = image;
        for later in step + 1..WIDTH {
            let column = &mut columns[later * stride..][step..rows];
            add_multiple(column, -tau * dot(column, v), v);
        }
        for (other, earlier) in earlier.chunks(rows).enumerate() {
            let overlap = -tau * dot(&earlier[step..], v);
            for row in 0..=other {
                t[(row, step)] += t[(row, other)] * overlap;
            }
        }
        t[(step, step)] = tau;
    }
}

/// The part of the matrix from row and column `corner` on. `columns` holds those columns whole.
struct Trailing<'a> {
    columns: &'a mut [f64],
    size: usize,
    corner: usize,
}

impl Trailing<'_> {
    /// A ← Qᵀ A Q = A + V Wᵀ + W Vᵀ, where W = V (Uᵀ A U)/2 − A U and U = V T.
    fn reflect(self, Panel { v, t }: &Panel) {
        let rows = v.nrows();
        let u = product(v, t);
        let u_transposed = u.transpose();
        let parts = parallel::map(self.strips().count(), |index| {
            let (start, width) = self.strips().nth(index).unwrap_or_default();
            self.multiply(start, width, &u, &u_transposed)
        });
        let mut w = DMatrix::zeros(rows, WIDTH);
        for ((start, width), part) in self.strips().zip(parts) {
            w.rows_mut(start, width).copy_from(&-part);
        }
        let middle = product(&u_transposed, &w) * -0.5;
        add_product(whole_mut(&mut w), whole(v), whole(&middle));
        let left = DMatrix::from_vec(rows, 2 * WIDTH, [v.as_slice(), w.as_slice()].concat());

        let mut tasks = Vec::new();
        let strips: Vec<_> = self.strips().collect();
        let Self { mut columns, size, corner } = self;
        for (start, width) in strips {
            let (strip, rest) = columns.split_at_mut(width * size);
            tasks.push((start, width, &mut strip[corner + start..]));
            columns = rest;
        }
        parallel::map_owned(tasks, |_, (start, width, values)| {
            let swapped = |k: usize, column| left[(start + column, (k + WIDTH) % (2 * WIDTH))];
            let right = DMatrix::from_fn(2 * WIDTH, width, swapped);
            let strip = Block { values, rows: rows - start, columns: width, stride: size };
            let below =
                Block { values: &left.as_slice()[start..], rows: rows - start, ..whole(&left) };
            add_product(strip, below, whole(&right));
        });
    }

    /// The first column and the width of each strip. Their borders stay put as the corner moves.
    fn strips(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Self { size, corner, .. } = *self;
        (corner / STRIP..size.div_ceil(STRIP)).map(move |index| {
            let start = corner.max(index * STRIP);
            (start - corner, size.min((index + 1) * STRIP) - start)
        })
    }

    /// The rows of A U that belong to one strip: from the left of the strip, then from within it.
    fn multiply(
        &self,
        start: usize,
        width: usize,
        u: &DMatrix<f64>,
        u_transposed: &DMatrix<f64>,
    ) -> DMatrix<f64> {
        let (stride, rest) = (self.size, u.nrows() - start);
        let top = &self.columns[self.corner + start..];
        let mut within = DMatrix::zeros(WIDTH, width);
        add_product(
            whole_mut(&mut within),
            Block {
                values: &u_transposed.as_slice()[start * WIDTH..],
                columns: rest,
                ..whole(u_transposed)
            },
            Block { values: &top[start * stride..], rows: rest, columns: width, stride },
        );
        let mut rows = within.transpose();
        if start > 0 {
            let beside = Block { values: top, rows: width, columns: start, stride };
            add_product(whole_mut(&mut rows), beside, Block { rows: start, ..whole(u) });
        }
        rows
    }
}

/// Clears [`WIDTH`] columns from `first`. The reflection of each pushes a bulge out of the band, and
/// further ones chase the bulge's first column off the end; the next sweep takes the next along.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn chase_bulges(band: &mut [f64], first: usize, result: &mut Tridiagonal) {
    let size = result.diagonal.len();
    let mut scratch = [0.0; WIDTH];
    for column in first..size.min(first + WIDTH) {
        result.diagonal[column] = band[column * (STRIDE + 1)];
        let mut v = [0.0; WIDTH];
        v.copy_from_slice(&band[column * (STRIDE + 1) + 1..][..WIDTH]);
        let (mut tau, image) = make_reflector(&mut v, 0);
        result.squares[column] = image * image;
        for corner in (column + 1..size).step_by(WIDTH) {
            let square = &mut band[corner * (STRIDE + 1)..][..WIDTH * STRIDE];
            // The square has moved by one since the last sweep, so its last column is stale.
            for index in 0..WIDTH - 1 {
                square[(WIDTH - 1) * STRIDE + index] = square[index * STRIDE + WIDTH - 1];
            }
            reflect_symmetric(square, STRIDE, WIDTH, (tau, &v), &mut scratch);
            (tau, v) = push_bulge(&mut square[WIDTH..], tau, &v);
        }
    }
}

/// Reflects the block below a square from the right, then from the left so that its first column is
/// back in the band. Gives that second reflection.
#[inline(always)]
fn push_bulge(block: &mut [f64], tau: f64, v: &[f64; WIDTH]) -> (f64, [f64; WIDTH]) {
    let mut moved = [0.0; WIDTH];
    multiply(block, STRIDE, (tau, v), &mut moved);
    let mut next = [0.0; WIDTH];
    next.copy_from_slice(&block[..WIDTH]);
    add_multiple(&mut next, -v[0], &moved);
    let (next_tau, image) = make_reflector(&mut next, 0);
    block[..WIDTH].fill(0.0);
    block[0] = image;
    let overlap = dot(&next, &moved);
    for index in 1..WIDTH {
        let column = &mut block[index * STRIDE..][..WIDTH];
        let along = next_tau * (dot(&next, column) - v[index] * overlap);
        subtract_two(column, (v[index], &moved), (along, &next));
    }
    (next_tau, next)
}
