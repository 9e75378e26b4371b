use std::collections::BTreeMap;

use nalgebra::DMatrix;

use crate::encoding::Sample;
use crate::search::{matched, matched_edges};

/// What the graphs that use one prototype node have shown of it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct NodeCounts {
    pub uses: u32,
    /// The sum of each standardised attribute.
    pub sums: Vec<f64>,
    /// The sum of its squares.
    pub squares: Vec<f64>,
    pub labels: BTreeMap<u32, u32>,
}

impl NodeCounts {
    pub fn new(dimensions: usize) -> Self {
        let zeros = vec![0.0; dimensions];
        Self { uses: 0, sums: zeros.clone(), squares: zeros, labels: BTreeMap::new() }
    }

    /// Counts a node of `sample` in (`sign` 1) or out (`sign` -1).
    pub fn update(&mut self, sample: &Sample, node: usize, sign: i32) {
        self.uses = self.uses.wrapping_add_signed(sign);
        for (dimension, value) in sample.values(node).iter().enumerate() {
            self.sums[dimension] += f64::from(sign) * value;
            self.squares[dimension] += f64::from(sign) * value * value;
        }
        if let Some(label) = sample.label(node) {
            let count = self.labels.entry(label).or_insert(0);
            *count = count.wrapping_add_signed(sign);
            if *count == 0 {
                self.labels.remove(&label);
            }
        }
    }
}

/// The sufficient statistics of a set of graphs and their maps.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Counts {
    pub graphs: u32,
    pub nodes: Vec<NodeCounts>,
    /// The graphs that use both of two nodes. Symmetric, with a zero diagonal.
    pub together: DMatrix<u32>,
    /// Those of them with an edge from the row's node to the column's.
    pub edges: DMatrix<u32>,
}

impl Counts {
    pub fn new(size: usize, dimensions: usize) -> Self {
        Self {
            graphs: 0,
            nodes: vec![NodeCounts::new(dimensions); size],
            together: DMatrix::zeros(size, size),
            edges: DMatrix::zeros(size, size),
        }
    }

    pub fn size(&self) -> usize {
        self.nodes.len()
    }

    pub fn add(&mut self, sample: &Sample, map: &[Option<u32>]) {
        self.update(sample, map, 1);
    }

    pub fn remove(&mut self, sample: &Sample, map: &[Option<u32>]) {
        self.update(sample, map, -1);
    }

    fn update(&mut self, sample: &Sample, map: &[Option<u32>], sign: i32) {
        let step = |count: &mut u32| *count = count.wrapping_add_signed(sign);
        step(&mut self.graphs);
        let mut used = vec![0; self.size()];
        matched(map).for_each(|(_, target)| used[target] = sign);
        for (node, target) in matched(map) {
            self.nodes[target].update(sample, node, sign);
            let column = &mut self.together.as_mut_slice()[target * used.len()..];
            column.iter_mut().zip(&used).for_each(|(n, &by)| *n = n.wrapping_add_signed(by));
            column[target] = 0;
        }
        for (from, to) in matched_edges(sample.graph, map) {
            step(&mut self.edges[(from, to)]);
            if !sample.graph.is_directed() {
                step(&mut self.edges[(to, from)]);
            }
        }
    }
}
