//! Directions that are taken out of the probes, because their part of a trace is known exactly.

use std::array;

use graphent_core::internal::{eigen, memory};
use nalgebra::DMatrix;

use super::lanes::{LANES, Lanes};
use crate::Error;

/// The eigenvectors of eigenvalue 0: one unit vector on each component.
pub(crate) struct Ground {
    /// The nodes of each component, with their entries.
    pub(super) vectors: Vec<Vec<(usize, f64)>>,
}

impl Ground {
    /// `entry` gives the vectors up to a positive factor.
    pub fn new(components: impl Iterator<Item = Vec<usize>>, entry: impl Fn(usize) -> f64) -> Self {
        let unit_vector = |nodes: Vec<usize>| {
            let largest = nodes.iter().map(|&node| entry(node)).fold(0.0, f64::max);
            let squares = nodes.iter().map(|&node| (entry(node) / largest).powi(2));
            let length = squares.sum::<f64>().sqrt();
            nodes.iter().map(|&node| (node, entry(node) / largest / length)).collect()
        };
        Self { vectors: components.map(unit_vector).collect() }
    }

    pub(super) fn remove_from(&self, columns: &mut DMatrix<f64>) {
        let size = columns.nrows();
        for column in columns.as_mut_slice().chunks_mut(size) {
            for vector in &self.vectors {
                let along: f64 = vector.iter().map(|&(node, entry)| entry * column[node]).sum();
                vector.iter().for_each(|&(node, entry)| column[node] -= along * entry);
            }
        }
    }

    /// The same for a batch, in place.
    pub(super) fn remove_from_lanes(&self, values: &mut [Lanes]) {
        for vector in &self.vectors {
            let along = vector.iter().fold([0.0; LANES], |sum, &(node, entry)| {
                array::from_fn(|lane| sum[lane] + entry * f64::from(values[node].0[lane]))
            });
            for &(node, entry) in vector {
                values[node] = values[node].plus(Lanes::rounded(along.map(|along| -along * entry)));
            }
        }
    }
}

/// Orthonormal columns that are orthogonal to the ground too.
pub(super) struct Basis(DMatrix<f64>);

impl Basis {
    /// Spans `batches`, without the directions in which they are lost in rounding.
    pub fn spanning(batches: &[Vec<Lanes>], ground: &Ground) -> Result<Self, Error> {
        let mut columns = memory::zeros(batches[0].len(), batches.len() * LANES, usize::MAX)?;
        for (index, batch) in batches.iter().enumerate() {
            columns.columns_mut(index * LANES, LANES).tr_copy_from(&as_rows(batch));
        }
        // The second pass repairs what the first loses to nearly dependent columns.
        for _ in 0..2 {
            ground.remove_from(&mut columns);
            let (squares, axes) = eigen::eigenpairs(columns.transpose() * &columns)?;
            let floor = (1e-10 * squares.last().unwrap_or(&0.0)).max(1e-20);
            let first = squares.partition_point(|&square| square <= floor);
            let scale = |axis| if axis < first { 0.0 } else { f64::sqrt(squares[axis]).recip() };
            columns = &columns * axes.map_with_location(|_, axis, entry| entry * scale(axis));
        }
        Ok(Self(columns))
    }

    /// The columns, a batch at a time. Some may be 0.
    pub fn batches(&self) -> impl Iterator<Item = Vec<Lanes>> + '_ {
        (0..self.0.ncols()).step_by(LANES).map(|first| {
            let lanes = |node| Lanes::rounded(array::from_fn(|lane| self.0[(node, first + lane)]));
            (0..self.0.nrows()).map(lanes).collect()
        })
    }

    pub fn remove_from_lanes(&self, values: &mut [Lanes]) {
        let along = &self.0 * (as_rows(values) * &self.0).transpose();
        for (node, values) in values.iter_mut().enumerate() {
            *values = values.plus(Lanes::rounded(array::from_fn(|lane| -along[(node, lane)])));
        }
    }
}

fn as_rows(batch: &[Lanes]) -> DMatrix<f64> {
    DMatrix::from_iterator(
        LANES,
        batch.len(),
        batch.iter().flat_map(|lanes| lanes.0.map(f64::from)),
    )
}
