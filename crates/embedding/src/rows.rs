use graphent_core::internal::{memory, parallel};
use nalgebra::DMatrix;

use crate::Error;

/// A matrix stored row by row, so that threads can fill one graph's row each.
#[derive(Debug, Clone, PartialEq)]
pub struct Rows {
    width: usize,
    values: Vec<f64>,
}

impl Rows {
    /// Calls `fill(index, row)` on `count` rows of zeros. `width` is at least 1.
    pub(crate) fn fill(
        count: usize,
        width: usize,
        dense_limit: usize,
        fill: impl Fn(usize, &mut [f64]) -> Result<(), Error> + Sync + Send,
    ) -> Result<Self, Error> {
        memory::check_dense(count, width, dense_limit)?;
        let mut values = memory::filled(0.0, count * width)?;
        parallel::map_chunks(&mut values, width, fill).into_iter().collect::<Result<(), _>>()?;
        Ok(Self { width, values })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows in order.
    pub fn iter(&self) -> std::slice::ChunksExact<'_, f64> {
        self.values.chunks_exact(self.width)
    }

    pub(crate) fn for_each_mut(&mut self, change: impl Fn(&mut [f64]) + Sync + Send) {
        parallel::map_chunks(&mut self.values, self.width, |_, row| change(row));
    }

    pub(crate) fn to_matrix(&self) -> DMatrix<f64> {
        // A band of columns per task reads whole cache lines of each row.
        const BAND: usize = 8;
        let count = self.iter().len();
        let mut entries = vec![0.0; self.values.len()];
        parallel::map_chunks(&mut entries, BAND * count, |band, columns| {
            for (index, row) in self.iter().enumerate() {
                for (column, &value) in columns.chunks_exact_mut(count).zip(&row[band * BAND..]) {
                    column[index] = value;
                }
            }
        });
        DMatrix::from_vec(count, self.width, entries)
    }
}
