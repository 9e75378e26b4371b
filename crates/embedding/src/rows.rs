use graphent_core::internal::{memory, parallel};
use nalgebra::DMatrix;

use crate::{Block, Error};

/// One row of numbers per graph, stored row by row: what embeddings give and learners take.
#[derive(Debug, Clone, PartialEq)]
pub struct Rows {
    width: usize,
    values: Vec<f64>,
    blocks: Vec<(Block, usize)>,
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
        let mut values = memory::untouched_zeros(count * width)?;
        let fill = |index, row: &mut [f64]| {
            // A new page that is read before it is written faults twice.
            row.fill(0.0);
            fill(index, row)
        };
        parallel::map_chunks(&mut values, width, fill).into_iter().collect::<Result<(), _>>()?;
        Ok(Self { width, values, blocks: Vec::new() })
    }

    /// The rows of a matrix, such as features of your own.
    ///
    /// # Errors
    /// There are no columns, or an entry is not finite.
    pub fn from_matrix(matrix: &DMatrix<f64>) -> Result<Self, Error> {
        Error::check_range("the number of columns", matrix.ncols(), 1..=usize::MAX)?;
        memory::check_finite(matrix)?;
        Ok(Self {
            width: matrix.ncols(),
            values: matrix.transpose().data.into(),
            blocks: Vec::new(),
        })
    }

    pub(crate) fn with_blocks(self, blocks: Vec<(Block, usize)>) -> Self {
        Self { blocks, ..self }
    }

    /// As [`Embedding::blocks`](crate::Embedding::blocks).
    pub fn blocks(&self) -> &[(Block, usize)] {
        &self.blocks
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows in order.
    pub fn iter(&self) -> std::slice::ChunksExact<'_, f64> {
        self.values.chunks_exact(self.width)
    }

    /// The entries, one row after another.
    pub fn into_values(self) -> Vec<f64> {
        self.values
    }

    pub(crate) fn for_each_mut(&mut self, change: impl Fn(&mut [f64]) + Sync + Send) {
        parallel::map_chunks(&mut self.values, self.width, |_, row| change(row));
    }

    /// A copy with one matrix row per graph.
    pub fn to_matrix(&self) -> DMatrix<f64> {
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
