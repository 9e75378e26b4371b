//! (ρ + σ)/2 for the combinatorial densities of two graphs, over the union of their nodes.

use std::borrow::Cow;

use graphent_core::Observer;

use super::{Laplacian, clusters, entropy};
use crate::degree_sums::CombinatorialSums;
use crate::estimator::{Couplings, Operator, Problem, narrowed};
use crate::network::Rows;
use crate::shannon::shannon;
use crate::{Density, Error};

pub(crate) struct Mixture<'a> {
    parts: [Part<'a>; 2],
    diagonal: Vec<f64>,
}

/// One of the graphs, on the nodes of the union. Its rows need not be sorted.
struct Part<'a> {
    offsets: Vec<usize>,
    targets: Cow<'a, [u32]>,
    weights: Option<Cow<'a, [f64]>>,
    /// A weight times the square of this is its entry in the mixture.
    root_scale: f64,
}

impl Part<'_> {
    fn rows(&self) -> Rows<'_> {
        Rows { offsets: &self.offsets, targets: &self.targets, weights: self.weights.as_deref() }
    }

    fn entry(&self, weight: f64) -> f64 {
        weight * self.root_scale * self.root_scale
    }

    fn entries(&self, node: usize) -> impl Iterator<Item = (usize, f64)> + '_ {
        self.rows().arcs(node).map(|(other, weight)| (other, self.entry(weight)))
    }
}

impl<'a> Mixture<'a> {
    /// The union has `size` nodes. Those of `first` keep their numbers, and `place` gives the
    /// numbers of those of `second`. Each graph has an edge.
    pub fn new(first: Rows<'a>, second: Rows<'a>, place: &[u32], size: usize) -> Self {
        let mut diagonal = vec![0.0; size];
        let mut root_scale = |rows: Rows, place: &dyn Fn(usize) -> usize| {
            let laplacian = Laplacian::new(rows, Density::Combinatorial);
            let trace: f64 = laplacian.diagonal.iter().sum();
            for (node, degree) in laplacian.diagonal.iter().enumerate() {
                diagonal[place(node)] += degree / trace;
            }
            trace.sqrt().recip() / laplacian.root_unit
        };
        let scales =
            [root_scale(first, &|node| node), root_scale(second, &|node| place[node] as usize)];
        let largest = diagonal.iter().copied().fold(0.0, f64::max);
        diagonal.iter_mut().for_each(|entry| *entry /= largest);

        let mut offsets = first.offsets.to_vec();
        offsets.resize(size + 1, first.targets.len());
        let kept = Part {
            offsets,
            targets: first.targets.into(),
            weights: first.weights.map(Cow::from),
            root_scale: scales[0] / largest.sqrt(),
        };
        let mut spans = vec![0..0; size];
        (0..second.len()).for_each(|node| spans[place[node] as usize] = second.span(node));
        let (mut offsets, mut targets) = (vec![0], Vec::with_capacity(second.targets.len()));
        for span in &spans {
            targets.extend(second.targets[span.clone()].iter().map(|&other| place[other as usize]));
            offsets.push(targets.len());
        }
        let weights =
            second.weights.map(|all| spans.into_iter().flatten().map(|at| all[at]).collect());
        let moved = Part {
            offsets,
            targets: targets.into(),
            weights,
            root_scale: scales[1] / largest.sqrt(),
        };
        Self { parts: [kept, moved], diagonal }
    }

    /// The nodes that have an edge in either graph.
    pub fn nodes(&self) -> impl Iterator<Item = u32> + '_ {
        let has_edge =
            |&node: &u32| self.parts.iter().any(|part| part.rows().degree(node as usize) > 0);
        (0..self.diagonal.len() as u32).filter(has_edge)
    }

    pub fn exact(&self, dense_limit: usize, observer: &Observer) -> Result<f64, Error> {
        let merged = self.merged();
        let laplacian = Laplacian::new(merged.rows(), Density::Combinatorial);
        entropy(&laplacian, |trace| trace, dense_limit, observer)
    }

    /// `purities` are the traces of ρ² and σ².
    pub fn problem(&self, purities: [f64; 2]) -> Problem<'_> {
        let trace: f64 = self.diagonal.iter().sum();
        let purity = (purities[0] + purities[1]) / 4.0 + 2.0 * self.overlap() / (trace * trace);
        let sums = CombinatorialSums { purity, degree_entropy: shannon(&self.diagonal, trace) };
        let couplings = self.parts.iter().map(|part| match part.weights {
            Some(_) => Couplings::from_fn(part.rows(), |_, _, weight| part.entry(weight)),
            None => Couplings { rows: part.rows(), scale: part.entry(1.0) as f32, per_arc: None },
        });
        let operator = Operator {
            nodes: self.nodes().collect(),
            diagonal: self.diagonal.iter().copied().map(narrowed).collect(),
            couplings: couplings.collect(),
            jumps: None,
        };
        let close_pairs = if self.parts.iter().any(|part| clusters::has_wide_weights(part.rows())) {
            clusters::close_pairs(&Laplacian::new(self.merged().rows(), Density::Combinatorial))
        } else {
            Vec::new()
        };
        let trace_of_square = purity * trace * trace;
        Problem {
            operator,
            trace,
            trace_of_square,
            divisor: trace,
            bounds: sums.bounds(),
            close_pairs,
        }
    }

    /// The trace of the product of the two parts' Laplacians.
    fn overlap(&self) -> f64 {
        let [first, second] = &self.parts;
        let mut row = vec![0.0; self.diagonal.len()];
        let of_row = |node: usize| {
            let mut degree = 0.0;
            for (other, entry) in first.entries(node) {
                row[other] = entry;
                degree += entry;
            }
            let shared: f64 = second.entries(node).map(|(other, entry)| row[other] * entry).sum();
            first.rows().neighbors(node).iter().for_each(|&other| row[other as usize] = 0.0);
            shared + degree * (self.diagonal[node] - degree)
        };
        (0..self.diagonal.len()).map(of_row).sum()
    }

    /// Both parts as one weighted graph with sorted rows.
    fn merged(&self) -> Part<'static> {
        let (mut offsets, mut targets, mut weights) = (vec![0], Vec::new(), Vec::new());
        let mut row = Vec::new();
        for node in 0..self.diagonal.len() {
            row.clear();
            row.extend(
                self.parts.iter().flat_map(|part| part.entries(node)).filter(|arc| arc.1 > 0.0),
            );
            row.sort_by_key(|arc| arc.0);
            for same in row.chunk_by(|a, b| a.0 == b.0) {
                targets.push(same[0].0 as u32);
                weights.push(same.iter().map(|arc| arc.1).sum());
            }
            offsets.push(targets.len());
        }
        Part { offsets, targets: targets.into(), weights: Some(weights.into()), root_scale: 1.0 }
    }
}
