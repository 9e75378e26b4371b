use graphent_core::internal::eigen::classical_scaling;
use graphent_core::internal::memory;
use nalgebra::DMatrix;

use crate::Error;

/// Classical multidimensional scaling: one row of coordinates per point, whose Euclidean distances
/// best match `distances`. It takes time cubic in the number of points.
///
/// The diagonal is ignored. Signs follow the rule of [`Pca::fit`](crate::Pca::fit), and dimensions
/// that the distances do not fill are 0. For graphs, see [`Comparison::mds`](crate::Comparison::mds).
///
/// ```
/// let line = [0.0_f64, 1.0, 5.0];
/// let distances = nalgebra::DMatrix::from_fn(3, 3, |i, j| (line[i] - line[j]).abs());
/// let points = graphent_embedding::mds(&distances, 1)?;
/// assert!((points[2] - points[0] - 5.0).abs() < 1e-12);
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
///
/// # Errors
/// The matrix is not square, finite, symmetric and non-negative, or `dimensions` is 0 or more than
/// the number of points.
pub fn mds(distances: &DMatrix<f64>, dimensions: usize) -> Result<DMatrix<f64>, Error> {
    let (rows, columns) = distances.shape();
    if rows != columns {
        return Err(graphent_core::Error::NotSquare { rows, columns }.into());
    }
    memory::check_finite(distances)?;
    for (row, column) in (0..rows).flat_map(|row| (0..row).map(move |column| (row, column))) {
        let (there, back) = (distances[(row, column)], distances[(column, row)]);
        if there < 0.0 || (there - back).abs() > 1e-9 * there {
            return Err(Error::NotADistance { row, column });
        }
    }
    from_squared(distances.map(|distance| distance * distance), dimensions)
}

pub(crate) fn check_dimensions(dimensions: usize, points: usize) -> Result<(), Error> {
    Error::check_range("the number of MDS dimensions", dimensions, 1..=points)
}

pub(crate) fn from_squared(
    squared: DMatrix<f64>,
    dimensions: usize,
) -> Result<DMatrix<f64>, Error> {
    check_dimensions(dimensions, squared.nrows())?;
    Ok(classical_scaling(squared, dimensions)?)
}
