//! The Laplacian of one connected component, and how twins shrink it.
//!
//! Two nodes are twins if swapping them leaves the matrix unchanged. Their difference is then an
//! eigenvector, so a class of k twins gives k − 1 known eigenvalues and leaves one row.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use graphent_core::internal::memory;
use nalgebra::DMatrix;

use super::Laplacian;
use crate::Error;
use crate::network::Rows;

/// A smaller matrix is solved in less time than it takes to look for twins.
const FOLD_FROM: usize = 40;

/// A symmetric matrix: `diagonal`, less the `couplings` of the `targets` of each row.
pub(super) struct Component {
    pub diagonal: Vec<f64>,
    offsets: Vec<usize>,
    /// Ascending within each row.
    targets: Vec<u32>,
    couplings: Vec<f64>,
    /// The eigenvalues that folding has taken out of the matrix.
    pub known: Vec<f64>,
}

/// The first node of a node's class of twins, and the coupling within that class.
#[derive(Clone, Copy)]
struct Twin {
    first: usize,
    coupling: f64,
}

impl Component {
    /// `nodes` is ascending, and `place` gives the position of each node in it.
    pub fn new(laplacian: &Laplacian, nodes: &[usize], place: &[u32]) -> Self {
        let arcs = nodes.iter().map(|&node| laplacian.rows.degree(node)).sum();
        let mut component = Self::with_capacity(nodes.len(), arcs);
        for &node in nodes {
            let row = laplacian.couplings(node).map(|(other, coupling)| (place[other], coupling));
            component.push_row(laplacian.diagonal[node], row);
        }
        component
    }

    pub fn size(&self) -> usize {
        self.diagonal.len()
    }

    pub fn to_dense(&self) -> Result<DMatrix<f64>, Error> {
        let size = self.size();
        let mut matrix = memory::zeros(size, size, size)?;
        for (node, column) in matrix.as_mut_slice().chunks_mut(size).enumerate() {
            column[node] = self.diagonal[node];
            self.rows().arcs(node).for_each(|(other, coupling)| column[other] = -coupling);
        }
        Ok(matrix)
    }

    /// Folding can make new twins, such as equal cliques that hang from one node, so it is
    /// repeated while it removes a hundredth of the rows.
    pub fn folded(mut self) -> Self {
        while self.size() >= FOLD_FROM {
            let before = self.size();
            let twins = self.twins();
            if twins.iter().enumerate().any(|(node, twin)| twin.first != node) {
                self = self.quotient(&twins);
            }
            if before - self.size() <= before / 100 {
                break;
            }
        }
        self
    }

    fn with_capacity(size: usize, arcs: usize) -> Self {
        let mut offsets = Vec::with_capacity(size + 1);
        offsets.push(0);
        Self {
            diagonal: Vec::with_capacity(size),
            offsets,
            targets: Vec::with_capacity(arcs),
            couplings: Vec::with_capacity(arcs),
            known: Vec::new(),
        }
    }

    fn push_row(&mut self, diagonal: f64, row: impl Iterator<Item = (u32, f64)>) {
        for (target, coupling) in row {
            self.targets.push(target);
            self.couplings.push(coupling);
        }
        self.diagonal.push(diagonal);
        self.offsets.push(self.targets.len());
    }

    pub fn rows(&self) -> Rows<'_> {
        Rows { offsets: &self.offsets, targets: &self.targets, weights: Some(&self.couplings) }
    }

    /// Hashes of the rows propose twins, and a comparison of the entries confirms them.
    fn twins(&self) -> Vec<Twin> {
        let rows = self.rows();
        let hash =
            |(node, entry): (usize, f64)| FixedState::default().hash_one((node, entry.to_bits()));
        let row_hash =
            |node| rows.arcs(node).map(hash).fold(self.diagonal[node].to_bits(), u64::wrapping_add);
        let hashes: Vec<u64> = (0..self.size()).map(row_hash).collect();
        let mut twins: Vec<Twin> =
            (0..self.size()).map(|first| Twin { first, coupling: 0.0 }).collect();

        let mut by_hash: Vec<usize> = (0..self.size()).collect();
        by_hash.sort_by_key(|&node| hashes[node]);
        for run in by_hash.chunk_by(|&a, &b| hashes[a] == hashes[b]) {
            for &node in run[1..].iter().filter(|&&node| self.are_twins(run[0], node)) {
                twins[node].first = run[0];
            }
        }
        for first in 0..self.size() {
            for (node, coupling) in rows.arcs(first).filter(|arc| arc.0 > first) {
                let without = |row: usize, other| hashes[row].wrapping_sub(hash((other, coupling)));
                if twins[first].first == first
                    && without(first, node) == without(node, first)
                    && self.are_twins(first, node)
                {
                    twins[node] = Twin { first, coupling };
                }
            }
        }
        twins
    }

    fn are_twins(&self, a: usize, b: usize) -> bool {
        let others = |node| self.rows().arcs(node).filter(move |arc| arc.0 != a && arc.0 != b);
        self.diagonal[a] == self.diagonal[b] && others(a).eq(others(b))
    }

    /// The matrix on vectors that are constant within each class, in an orthonormal basis.
    fn quotient(mut self, twins: &[Twin]) -> Self {
        let mut counts = vec![0.0_f64; self.size()];
        let mut diagonal = self.diagonal.clone();
        for (node, &Twin { first, coupling }) in twins.iter().enumerate() {
            counts[first] += 1.0;
            if node != first {
                self.known.push(self.diagonal[node] + coupling);
                diagonal[first] -= coupling;
            }
        }
        let kept: Vec<usize> = (0..self.size()).filter(|&node| counts[node] > 0.0).collect();
        let mut place = vec![0; self.size()];
        (0..).zip(&kept).for_each(|(index, &node)| place[node] = index);
        let mut quotient = Self::with_capacity(kept.len(), self.targets.len());
        for &node in &kept {
            let row = self.rows().arcs(node).filter(|arc| counts[arc.0] > 0.0).map(
                |(other, coupling)| {
                    (place[other], coupling * (counts[node] * counts[other]).sqrt())
                },
            );
            quotient.push_row(diagonal[node], row);
        }
        Self { known: self.known, ..quotient }
    }
}
