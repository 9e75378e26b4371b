//! Dense algebra in single precision. Threads get fixed tiles, so their number changes no result.

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::cholesky::llt::factor::{cholesky_in_place, cholesky_in_place_scratch};
use faer::linalg::matmul::matmul;
use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::linalg::triangular_inverse::invert_lower_triangular;
use faer::linalg::triangular_solve as solve;
use faer::{Accum, MatMut, MatRef, Par};
use graphent_core::internal::parallel;

use crate::Error;

pub(super) type Matrix = faer::Mat<f32>;
pub(super) type View<'a> = MatRef<'a, f32>;

const TILE: usize = 512;
const ATTEMPTS: i32 = 16;

/// The L of a positive definite L Lᵀ. What lies above its diagonal has no meaning.
pub(super) struct Factor(Matrix);

impl Factor {
    /// Factors the lower triangle of `matrix` with `ridge(i)` added to each diagonal entry, and
    /// with more if rounding has left that indefinite.
    pub(super) fn new(matrix: View<'_>, ridge: impl Fn(usize) -> f32) -> Result<Self, Error> {
        let side = matrix.nrows();
        let scratch = cholesky_in_place_scratch::<f32>(side, Par::Seq, Default::default());
        let mut scratch = MemBuffer::new(scratch);
        for attempt in 0..ATTEMPTS {
            let mut factor = matrix.to_owned();
            (0..side).for_each(|i| factor[(i, i)] += ridge(i) * 4_f32.powi(attempt));
            let (stack, plain) = (MemStack::new(&mut scratch), Default::default());
            if cholesky_in_place(factor.as_mut(), plain, Par::Seq, stack, Default::default())
                .is_ok()
            {
                return Ok(Self(factor));
            }
        }
        Err(Error::Singular)
    }

    /// Multiplies `columns` by L⁻¹.
    pub(super) fn whiten(&self, columns: &mut Matrix) {
        parallel::map_owned(tiles(columns), |_, tile| {
            solve::solve_lower_triangular_in_place(self.0.as_ref(), tile, Par::Seq);
        });
    }

    /// Multiplies `columns` by L⁻ᵀ.
    pub(super) fn unwhiten(&self, columns: &mut Matrix) {
        solve::solve_upper_triangular_in_place(self.0.transpose(), columns.as_mut(), Par::Seq);
    }

    /// (L Lᵀ)⁻¹ times `columns`.
    pub(super) fn solve(&self, columns: View<'_>) -> Matrix {
        let mut solution = columns.to_owned();
        solve::solve_lower_triangular_in_place(self.0.as_ref(), solution.as_mut(), Par::Seq);
        self.unwhiten(&mut solution);
        solution
    }

    /// L⁻¹.
    pub(super) fn inverse(&self) -> Matrix {
        let mut inverse = Matrix::zeros(self.0.nrows(), self.0.nrows());
        invert_lower_triangular(inverse.as_mut(), self.0.as_ref(), Par::Seq);
        inverse
    }
}

fn tiles(matrix: &mut Matrix) -> Vec<MatMut<'_, f32>> {
    let (mut tiles, mut rest) = (Vec::new(), matrix.as_mut());
    while rest.ncols() > 0 {
        let width = rest.ncols().min(TILE);
        let (tile, others) = rest.split_at_col_mut(width);
        tiles.push(tile);
        rest = others;
    }
    tiles
}

pub(super) fn columns(matrix: &mut Matrix) -> Vec<&mut [f32]> {
    let contiguous = matrix.col_iter_mut().filter_map(|column| column.try_as_col_major_mut());
    contiguous.map(|column| column.as_slice_mut()).collect()
}

pub(super) fn add_product(sum: MatMut<'_, f32>, factor: f32, a: View<'_>, b: View<'_>) {
    matmul(sum, Accum::Add, a, b, factor, Par::Seq);
}

pub(super) fn product(a: View<'_>, b: View<'_>) -> Matrix {
    let mut product = Matrix::zeros(a.nrows(), b.ncols());
    add_product(product.as_mut(), 1.0, a, b);
    product
}

/// Adds `factor` times A B to the lower triangle of `sum`.
pub(super) fn add_lower_product(sum: &mut Matrix, factor: f32, a: View<'_>, b: View<'_>) {
    use BlockStructure::{Rectangular as Any, TriangularLower as Lower};
    parallel::map_owned(tiles(sum), |index, tile| {
        let (first, width) = (index * TILE, tile.ncols());
        let (corner, below) = tile.get_mut(first.., ..).split_at_row_mut(width);
        let ((beside, rest), b) = (a.get(first.., ..).split_at_row(width), b.subcols(first, width));
        triangular::matmul(corner, Lower, Accum::Add, beside, Any, b, Any, factor, Par::Seq);
        add_product(below, factor, rest, b);
    });
}

/// Mᵀ M, for a lower triangular M.
pub(super) fn square_of_lower(m: &Matrix) -> Matrix {
    use BlockStructure::{TriangularLower as Lower, TriangularUpper as Upper};
    let mut square = Matrix::zeros(m.nrows(), m.nrows());
    triangular::matmul(
        &mut square,
        Lower,
        Accum::Replace,
        m.transpose(),
        Upper,
        m,
        Lower,
        1.0,
        Par::Seq,
    );
    mirror(&mut square);
    square
}

/// Copies the lower triangle to the upper one.
pub(super) fn mirror(matrix: &mut Matrix) {
    const STRIP: usize = 16;
    let mut columns = columns(matrix);
    for start in (0..columns.len()).step_by(STRIP) {
        for column in start + 1..columns.len() {
            let (before, rest) = columns.split_at_mut(column);
            let rows = start..column.min(start + STRIP);
            let sources = before[rows.clone()].iter().map(|source| source[column]);
            rest[0][rows].iter_mut().zip(sources).for_each(|(entry, value)| *entry = value);
        }
    }
}

/// Sums in sixteen fixed lanes, so the result is the same on any processor.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub(super) fn dot(a: &[f32], b: &[f32]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = [0.0; 16];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|lane| sums[lane] + f64::from(a[lane]) * f64::from(b[lane]));
    }
    let rest = a_rest.iter().zip(b_rest).map(|(&a, &b)| f64::from(a) * f64::from(b));
    sums.into_iter().chain(rest).sum()
}
