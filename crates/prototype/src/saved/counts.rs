//! Checks that the saved counts of a component could have come from its graphs.

use nalgebra::{DMatrix, Scalar};

use super::load::{Invalid, ensure};
use super::{SavedBernoulli, SavedNode};
use crate::bernoulli::{Counts, Frame, NodeCounts, Pairs};
use crate::encoding::{Encoding, FARTHEST};
use crate::math::{pair_count, pairs};
use crate::search::{MOST_TARGETS, inverted, matched};

const TOO_OFTEN: &str = "a pair is counted more often than its nodes";

impl SavedBernoulli {
    pub(super) fn counts(self, frame: &Frame, maps: &[&[Option<u32>]]) -> Result<Counts, Invalid> {
        let size = self.nodes.len();
        let uses = uses(size, maps)?;
        let mut counts = if frame.is_aligned() {
            self.aligned_pairs(frame, maps)?
        } else {
            self.dense_pairs(frame, &uses)?
        };
        counts.graphs = maps.len() as u32;
        self.add_edge_labels(frame, &mut counts)?;
        let nodes = self.nodes.into_iter().zip(uses);
        let nodes = nodes.map(|(node, uses)| node.load(uses, &frame.encoding));
        counts.nodes = nodes.collect::<Result<_, _>>()?;
        Ok(counts)
    }

    fn dense_pairs(&self, frame: &Frame, uses: &[u32]) -> Result<Counts, Invalid> {
        ensure(self.joined.is_empty(), "only an aligned model lists its edges")?;
        let together = matrix(uses.len(), &self.together, false, 0)?;
        let edges = matrix(uses.len(), &self.edges, frame.directed, 0)?;
        let possible = pairs(uses.len(), true).all(|(a, b)| {
            edges[(a, b)] <= together[(a, b)] && together[(a, b)] <= uses[a].min(uses[b])
        });
        ensure(possible, TOO_OFTEN)?;
        let mut counts = Counts::new(0, frame);
        counts.pairs = Pairs::Dense { together, edges };
        Ok(counts)
    }

    fn aligned_pairs(&self, frame: &Frame, maps: &[&[Option<u32>]]) -> Result<Counts, Invalid> {
        let size = self.nodes.len();
        ensure(size == frame.name_count(), "there is not one name per node")?;
        let ends = self.joined.iter().map(|&(from, to, _)| (from, to));
        let is_listed = ends.clone().is_sorted_by(|a, b| a < b)
            && ends.into_iter().all(|ends| self.is_place(ends, frame))
            && self.together.is_empty()
            && self.edges.is_empty();
        ensure(is_listed, "the edges are not listed in order")?;
        let mut counts = Counts::new(size, frame);
        if let Pairs::Aligned(roster) = &mut counts.pairs {
            for map in maps {
                let used: Vec<bool> = inverted(map, size).iter().map(Option::is_some).collect();
                roster.update_nodes(&used, 1);
            }
            for &(from, to, edges) in &self.joined {
                ensure(edges <= roster.together(from as usize, to as usize), TOO_OFTEN)?;
                roster.update_edge((from, to), edges.cast_signed());
            }
        }
        Ok(counts)
    }

    fn is_place(&self, (from, to): (u32, u32), frame: &Frame) -> bool {
        (from.max(to) as usize) < self.nodes.len()
            && if frame.directed { from != to } else { from < to }
    }

    fn add_edge_labels(&self, frame: &Frame, counts: &mut Counts) -> Result<(), Invalid> {
        let (listed, known) = (&self.edge_labels, frame.encoding.edge_labels.len());
        let adds_up = |place: &[(u32, u32, u32, u32)]| {
            let (from, to, ..) = place[0];
            let total: u64 = place.iter().map(|label| u64::from(label.3)).sum();
            self.is_place((from, to), frame)
                && total == u64::from(counts.pair((from as usize, to as usize)).0)
        };
        let counted = listed.is_sorted_by(|a, b| (a.0, a.1, a.2) < (b.0, b.1, b.2))
            && listed.iter().all(|label| (label.2 as usize) < known)
            && listed.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)).all(adds_up);
        ensure(counted, "an edge's label counts do not add up")?;
        counts.edge_labels = listed.iter().map(|&(a, b, label, n)| (((a, b), label), n)).collect();
        Ok(())
    }
}

impl SavedNode {
    fn load(self, uses: u32, encoding: &Encoding) -> Result<NodeCounts, Invalid> {
        let Self { sums, squares, labels } = self;
        let width = encoding.dimensions();
        let within = |values: &[f64], each: f64| {
            values.len() == width && values.iter().all(|sum| sum.abs() <= each * f64::from(uses))
        };
        let in_range = within(&sums, FARTHEST) && within(&squares, FARTHEST * FARTHEST);
        ensure(in_range, "a node's attribute sums are out of range")?;
        let total: u64 = labels.iter().map(|label| u64::from(label.1)).sum();
        let counted = labels.is_sorted_by(|a, b| a.0 < b.0)
            && labels.iter().all(|label| (label.0 as usize) < encoding.labels.len())
            && (encoding.labels.is_empty() || total == u64::from(uses));
        ensure(counted, "a node's label counts do not add up")?;
        Ok(NodeCounts { uses, sums, squares, labels: labels.into_iter().collect() })
    }
}

pub(super) fn matrix<T: Scalar + Copy>(
    size: usize,
    listed: &[T],
    directed: bool,
    zero: T,
) -> Result<DMatrix<T>, Invalid> {
    let complete = size <= MOST_TARGETS && listed.len() == pair_count(size, directed);
    ensure(complete, "there is not one value per pair of nodes")?;
    let mut matrix = DMatrix::from_element(size, size, zero);
    for ((from, to), &value) in pairs(size, directed).zip(listed) {
        matrix[(from, to)] = value;
        if !directed {
            matrix[(to, from)] = value;
        }
    }
    Ok(matrix)
}

/// The number of maps that use each node.
pub(super) fn uses(size: usize, maps: &[&[Option<u32>]]) -> Result<Vec<u32>, Invalid> {
    let (mut uses, mut last_user) = (vec![0; size], vec![None; size]);
    for (user, map) in maps.iter().enumerate() {
        for (_, target) in matched(map) {
            ensure(target < size, "a map names a node that does not exist")?;
            ensure(last_user[target].replace(user) != Some(user), "a map uses a node twice")?;
            uses[target] += 1;
        }
    }
    Ok(uses)
}
