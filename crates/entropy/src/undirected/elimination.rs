//! Determinants of a sparse Laplacian plus a shift.
//!
//! Nodes of least degree are eliminated one by one, which leaves a dense core. The order and the
//! places of the entries are the same for every shift.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use graphent_core::internal::{eigen, memory};

use super::component::Component;
use crate::Error;

/// The core begins where each node is joined to one in this many of those that are left.
const CORE_DENSITY: usize = 4;

/// The cost of updating an entry through an index, and of a pivot, in steps of a dense product.
const SPARSE_COST: f64 = 10.0;
const PIVOT_COST: f64 = 1000.0;

/// Rows and columns are numbered in the order of elimination.
pub(super) struct Elimination<'a> {
    component: &'a Component,
    order: Vec<usize>,
    rank: Vec<u32>,
    /// The columns of the factor before the core, with their rows below the diagonal in order.
    offsets: Vec<usize>,
    rows: Vec<u32>,
    /// For each row, the parts of those columns that begin at it.
    updates: Vec<Vec<Range<usize>>>,
}

impl<'a> Elimination<'a> {
    /// Gives none if a determinant would take more than `budget` multiplications.
    pub fn plan(component: &'a Component, budget: f64) -> Result<Option<Self>, Error> {
        let size = component.size();
        let mut graph = Remaining::new(component)?;
        let (mut order, mut offsets, mut rows) = (Vec::new(), vec![0], Vec::new());
        let mut cost = PIVOT_COST * size as f64;
        while let Some(node) = graph.pop_least((size - order.len()) / CORE_DENSITY) {
            let start = rows.len();
            rows.extend(graph.neighbors(node));
            graph.eliminate(node, &rows[start..]);
            cost += SPARSE_COST * ((rows.len() - start) as f64).powi(2) / 2.0;
            if cost > budget {
                return Ok(None);
            }
            order.push(node);
            offsets.push(rows.len());
        }
        if cost + ((size - order.len()) as f64).powi(3) / 6.0 > budget {
            return Ok(None);
        }
        order.extend((0..size).filter(|&node| graph.degrees[node].is_some()));
        let mut rank = vec![0; size];
        (0..).zip(&order).for_each(|(position, &node)| rank[node] = position);
        rows.iter_mut().for_each(|row| *row = rank[*row as usize]);
        let mut updates = vec![Vec::new(); size];
        for ends in offsets.windows(2) {
            rows[ends[0]..ends[1]].sort_unstable();
            (ends[0]..ends[1]).for_each(|at| updates[rows[at] as usize].push(at..ends[1]));
        }
        Ok(Some(Self { component, order, rank, offsets, rows, updates }))
    }

    /// The numbers that one determinant holds.
    pub fn entry_count(&self) -> usize {
        self.rows.len() + (self.order.len() + 1 - self.offsets.len()).pow(2)
    }

    /// ln det(I + L / `shift`).
    pub fn ln_determinant(&self, shift: f64) -> Result<f64, Error> {
        let (size, sparse) = (self.order.len(), self.offsets.len() - 1);
        let mut factor = memory::filled(0.0, self.rows.len())?;
        let mut core = memory::zeros(size - sparse, size - sparse, size)?;
        let (mut column, mut sum) = (vec![0.0; size], 0.0);
        for (index, &node) in self.order.iter().enumerate() {
            column[index] = self.component.diagonal[node];
            for (other, coupling) in self.component.rows().arcs(node) {
                // Rows above the diagonal are never read again.
                column[self.rank[other] as usize] = -coupling;
            }
            for part in &self.updates[index] {
                let (rows, entries) = (&self.rows[part.clone()], &factor[part.clone()]);
                for (&row, entry) in rows.iter().zip(entries) {
                    column[row as usize] -= entry * entries[0];
                }
            }
            if let Some(at) = index.checked_sub(sparse) {
                let start = at * (size - sparse + 1);
                core.as_mut_slice()[start..][..size - index].swap_with_slice(&mut column[index..]);
            } else {
                let span = self.offsets[index]..self.offsets[index + 1];
                for (entry, &row) in factor[span.clone()].iter_mut().zip(&self.rows[span.clone()]) {
                    *entry = std::mem::take(&mut column[row as usize]);
                }
                sum += eigen::finish_column(column[index], &mut factor[span], shift);
            }
        }
        Ok(sum + eigen::shifted_ln_determinant(&mut core, shift))
    }
}

/// The graph of the entries that are left, with one bit for each pair of nodes.
struct Remaining {
    words: usize,
    bits: Vec<u64>,
    /// None once a node is eliminated.
    degrees: Vec<Option<usize>>,
    /// Each degree that a node has had.
    queue: BinaryHeap<Reverse<(usize, usize)>>,
}

impl Remaining {
    fn new(component: &Component) -> Result<Self, Error> {
        let (rows, words) = (component.rows(), component.size().div_ceil(64));
        let mut bits = memory::filled(0, rows.len() * words)?;
        for (node, row) in bits.chunks_mut(words).enumerate() {
            rows.arcs(node).for_each(|(other, _)| row[other / 64] |= 1 << (other % 64));
        }
        let degrees = (0..rows.len()).map(|node| Some(rows.degree(node))).collect();
        let queue = (0..rows.len()).map(|node| Reverse((rows.degree(node), node))).collect();
        Ok(Self { words, bits, degrees, queue })
    }

    /// The node of least degree, if that is under `limit`.
    fn pop_least(&mut self, limit: usize) -> Option<usize> {
        let mut entries = std::iter::from_fn(|| self.queue.pop()).map(|entry| entry.0);
        let (degree, node) = entries.find(|&(degree, node)| self.degrees[node] == Some(degree))?;
        (degree < limit).then_some(node)
    }

    fn neighbors(&self, node: usize) -> impl Iterator<Item = u32> + '_ {
        let ones = |(&word, index): (&u64, u32)| {
            std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
                .map(move |rest| 64 * index + rest.trailing_zeros())
        };
        self.bits[node * self.words..][..self.words].iter().zip(0..).flat_map(ones)
    }

    /// Takes `node` out, and joins its `neighbors` to each other.
    fn eliminate(&mut self, node: usize, neighbors: &[u32]) {
        self.degrees[node] = None;
        let row = self.bits[node * self.words..][..self.words].iter().copied();
        let filled: Vec<(usize, u64)> = row.enumerate().filter(|entry| entry.1 != 0).collect();
        for other in neighbors.iter().map(|&other| other as usize) {
            let row = &mut self.bits[other * self.words..][..self.words];
            let mut gained = 0;
            for &(index, word) in &filled {
                gained += (word & !row[index]).count_ones() as usize;
                row[index] |= word;
            }
            [node, other].into_iter().for_each(|gone| row[gone / 64] &= !(1 << (gone % 64)));
            self.degrees[other] = self.degrees[other].map(|degree| degree + gained - 2);
            self.queue.extend(self.degrees[other].map(|degree| Reverse((degree, other))));
        }
    }
}
