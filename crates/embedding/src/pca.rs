use graphent_core::internal::eigen::{leading_eigenpairs, oriented};
use graphent_core::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use nalgebra::{DMatrix, DVector};

use crate::Error;
use crate::rows::Rows;

/// Principal component analysis of a matrix with one row per graph.
///
/// ```
/// use graphent_embedding::Pca;
/// use nalgebra::DMatrix;
///
/// let rows = DMatrix::from_row_slice(3, 2, &[0.0, 0.0, 3.0, 4.0, 6.0, 8.0]);
/// let projection = Pca::new(2).fit(&rows)?;
/// assert!((projection.transform(&rows)?[(2, 0)] - 5.0).abs() < 1e-12);
/// assert_eq!(projection.variances()[1], 0.0);
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pca {
    components: usize,
    dense_limit: usize,
}

/// A fitted [`Pca`].
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Axes", into = "Axes"))]
pub struct Projection(Axes);

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Axes {
    mean: Vec<f64>,
    axes: Vec<Vec<f64>>,
    variances: Vec<f64>,
    total_variance: f64,
}

impl Pca {
    /// Keeps the first `components` axes.
    pub fn new(components: usize) -> Self {
        Self { components, dense_limit: DEFAULT_DENSE_LIMIT }
    }

    /// Refuses a matrix with more than `side`² entries. The default is 20,000.
    #[must_use]
    pub fn dense_limit(self, side: usize) -> Self {
        Self { dense_limit: side, ..self }
    }

    /// Finds the axes of most variance, in time cubic in the smaller side of `rows`.
    ///
    /// Columns are centred and not scaled. Each axis points the way that makes its largest entry
    /// positive (the first, on a tie). Components beyond the rank have variance 0 and give 0.
    ///
    /// # Errors
    /// There are no rows, an entry is not finite, or `components` is 0 or more than the columns.
    pub fn fit(&self, rows: &DMatrix<f64>) -> Result<Projection, Error> {
        let (count, width) = rows.shape();
        if count == 0 {
            return Err(graphent_core::Error::NoGraphs.into());
        }
        Error::check_range("the number of principal components", self.components, 1..=width)?;
        memory::check_finite(rows)?;
        memory::check_dense(count.max(self.components), width, self.dense_limit)?;
        // The mean of equal values can differ from them by rounding, which would look like variance.
        let varies =
            |column: usize| rows.column(column).iter().any(|&value| value != rows[(0, column)]);
        let varying: Vec<usize> = (0..width).filter(|&column| varies(column)).collect();
        let mut mean: Vec<f64> = rows.row(0).iter().copied().collect();
        varying.iter().for_each(|&column| mean[column] = rows.column(column).mean());
        let centred =
            DMatrix::from_fn(count, varying.len(), |i, j| rows[(i, varying[j])] - mean[varying[j]]);

        let freedom = (count - 1).max(1) as f64;
        let mut axes = vec![vec![0.0; width]; self.components];
        let mut variances = vec![0.0; self.components];
        for (k, (scatter, axis)) in
            principal_axes(&centred, self.components)?.into_iter().enumerate()
        {
            variances[k] = scatter / freedom;
            varying
                .iter()
                .zip(&oriented(axis))
                .for_each(|(&column, &entry)| axes[k][column] = entry);
        }
        Ok(Projection(Axes {
            mean,
            axes,
            variances,
            total_variance: centred.norm_squared() / freedom,
        }))
    }
}

/// Solves whichever of XᵀX and XXᵀ is smaller.
fn principal_axes(centred: &DMatrix<f64>, count: usize) -> Result<Vec<(f64, DVector<f64>)>, Error> {
    let transposed = centred.transpose();
    if centred.nrows() >= centred.ncols() {
        return Ok(leading_eigenpairs(&transposed * centred, count)?);
    }
    let pairs = leading_eigenpairs(centred * &transposed, count)?;
    Ok(pairs
        .into_iter()
        .map(|(value, scores)| (value, (&transposed * scores).normalize()))
        .collect())
}

impl Projection {
    /// The sample variance along each axis, largest first.
    pub fn variances(&self) -> &[f64] {
        &self.0.variances
    }

    /// The sample variance summed over all original columns.
    pub fn total_variance(&self) -> f64 {
        self.0.total_variance
    }

    /// The coordinates of each row along the axes.
    ///
    /// # Errors
    /// `rows` has another width than the fitted matrix, or an entry is not finite.
    pub fn transform(&self, rows: &DMatrix<f64>) -> Result<DMatrix<f64>, Error> {
        self.check_width(rows.ncols())?;
        memory::check_finite(rows)?;
        let projected =
            Rows::fill(rows.nrows(), self.0.axes.len(), usize::MAX, |index, coordinates| {
                self.project(&rows.row(index).iter().copied().collect::<Vec<_>>(), coordinates);
                Ok(())
            });
        let projected = projected?.to_matrix();
        memory::check_finite(&projected)?;
        Ok(projected)
    }

    pub(crate) fn project(&self, row: &[f64], coordinates: &mut [f64]) {
        for (coordinate, axis) in coordinates.iter_mut().zip(&self.0.axes) {
            let terms = row.iter().zip(&self.0.mean).zip(axis);
            *coordinate =
                terms.fold(0.0, |sum, ((value, mean), entry)| sum + (value - mean) * entry);
        }
    }

    pub(crate) fn check_width(&self, found: usize) -> Result<(), Error> {
        let expected = self.0.mean.len();
        if found == expected { Ok(()) } else { Err(Error::WrongWidth { expected, found }) }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Axes> for Projection {
    type Error = Error;

    fn try_from(saved: Axes) -> Result<Self, Error> {
        let is_axis = |axis: &Vec<f64>| {
            axis.len() == saved.mean.len() && axis.iter().all(|x| x.abs() <= 1.001)
        };
        let valid = !saved.axes.is_empty()
            && saved.axes.len() == saved.variances.len()
            && saved.axes.iter().all(is_axis)
            && saved.mean.iter().all(|mean| mean.abs() < 1e300)
            && saved
                .variances
                .iter()
                .chain([&saved.total_variance])
                .all(|v| (0.0..f64::MAX).contains(v));
        Error::check_saved("principal axes", valid).map(|()| Self(saved))
    }
}

#[cfg(feature = "serde")]
impl From<Projection> for Axes {
    fn from(projection: Projection) -> Self {
        projection.0
    }
}
