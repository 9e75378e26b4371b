//! Graphs to and from nalgebra adjacency matrices.

use nalgebra::DMatrix;

use crate::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use crate::{DirectedGraph, Error, Graph, UndirectedGraph};

impl Graph {
    /// The dense adjacency matrix: entry `(u, v)` is the weight from `u` to `v`, or 0.
    ///
    /// # Errors
    /// The graph has more than 20,000 nodes.
    pub fn adjacency_matrix(&self) -> Result<DMatrix<f64>, Error> {
        let mut matrix = memory::zeros(self.node_count(), self.node_count(), DEFAULT_DENSE_LIMIT)?;
        for from in self.nodes() {
            for (to, weight) in self.outgoing().weighted_neighbors(from) {
                matrix[(from as usize, to as usize)] = weight;
            }
        }
        Ok(matrix)
    }
}

impl UndirectedGraph {
    /// The unweighted graph with an edge wherever `matrix` is not 0.
    ///
    /// # Errors
    /// The matrix is not square, not finite, or its pattern of zeros is not symmetric.
    pub fn from_adjacency(matrix: &DMatrix<f64>) -> Result<Self, Error> {
        let edges = upper_entries(matrix, |mirrored, _| mirrored != 0.0)?;
        Self::from_edges(matrix.nrows(), edges.into_iter().map(|(from, to, _)| (from, to)))
    }

    /// The graph whose weights are the entries of `matrix` that are not 0.
    ///
    /// # Errors
    /// The matrix is not square, not finite, not symmetric, or has a negative entry.
    pub fn from_weighted_adjacency(matrix: &DMatrix<f64>) -> Result<Self, Error> {
        Self::from_weighted_edges(
            matrix.nrows(),
            upper_entries(matrix, |mirrored, entry| mirrored == entry)?,
        )
    }
}

impl DirectedGraph {
    /// The unweighted graph with an arc from `u` to `v` wherever entry `(u, v)` is not 0.
    ///
    /// # Errors
    /// The matrix is not square or not finite.
    pub fn from_adjacency(matrix: &DMatrix<f64>) -> Result<Self, Error> {
        Self::from_edges(
            matrix.nrows(),
            entries(matrix)?.into_iter().map(|(from, to, _)| (from, to)),
        )
    }

    /// The graph whose weights are the entries of `matrix` that are not 0.
    ///
    /// # Errors
    /// The matrix is not square, not finite, or has a negative entry.
    pub fn from_weighted_adjacency(matrix: &DMatrix<f64>) -> Result<Self, Error> {
        Self::from_weighted_edges(matrix.nrows(), entries(matrix)?)
    }
}

fn entries(matrix: &DMatrix<f64>) -> Result<Vec<(u32, u32, f64)>, Error> {
    let (rows, columns) = matrix.shape();
    if rows != columns {
        return Err(Error::NotSquare { rows, columns });
    }
    memory::check_finite(matrix)?;
    let nonzero = matrix.iter().enumerate().filter(|(_, entry)| **entry != 0.0);
    Ok(nonzero.map(|(at, &entry)| ((at % rows) as u32, (at / rows) as u32, entry)).collect())
}

fn upper_entries(
    matrix: &DMatrix<f64>,
    mirrors: fn(f64, f64) -> bool,
) -> Result<Vec<(u32, u32, f64)>, Error> {
    let mut entries = entries(matrix)?;
    for &(row, column, entry) in &entries {
        let (row, column) = (row as usize, column as usize);
        if !mirrors(matrix[(column, row)], entry) {
            return Err(Error::NotSymmetric { row, column });
        }
    }
    entries.retain(|(row, column, _)| row <= column);
    Ok(entries)
}
