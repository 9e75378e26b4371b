//! Turns labels and attributes into numbers on a scale that a set of graphs shares.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use graphent_core::{Attributes, Graph, Labels, Schema};

/// Standardised attributes are clipped to this, so that their squares can be summed.
pub(crate) const FARTHEST: f64 = 1e9;

/// The mean and standard deviation of an attribute. A constant one has deviation 0 and is ignored.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Column {
    pub mean: f64,
    pub deviation: f64,
}

impl Column {
    fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let first = values.clone().next().unwrap_or(0.0);
        if values.clone().all(|value| value == first) {
            return Self { mean: first, deviation: 0.0 };
        }
        // Dividing by the largest value first keeps squares in range.
        let unit = values.clone().fold(0.0, |most, value| value.abs().max(most));
        let count = values.clone().count() as f64;
        let mean = values.clone().map(|value| value / unit).sum::<f64>() / count;
        let variance = values.map(|value| (value / unit - mean).powi(2)).sum::<f64>() / count;
        Self { mean: mean * unit, deviation: variance.sqrt().min(1.0) * unit }
    }

    fn varies(&self) -> bool {
        self.deviation > 0.0
    }

    fn standardize(&self, value: f64) -> f64 {
        ((value / 2.0 - self.mean / 2.0) / self.deviation * 2.0).clamp(-FARTHEST, FARTHEST)
    }
}

/// What the training set as a whole says about node data.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Encoding {
    pub columns: Vec<Column>,
    /// Each label with its count, sorted by name. Empty if labels are not used.
    pub labels: Vec<(String, u32)>,
    label_total: f64,
    schema: Schema,
}

/// A graph with its node data encoded.
#[derive(Debug, Clone)]
pub(crate) struct Sample<'a> {
    pub graph: &'a Graph,
    /// The standardised attributes that vary, node by node.
    values: Vec<f64>,
    dimensions: usize,
    /// Positions in [`Encoding::labels`]; one past the end for a label that is not there.
    labels: Vec<u32>,
    /// The cost of the node data if every node is drawn from the pooled distribution.
    pub pooled_cost: f64,
}

impl Sample<'_> {
    pub fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    pub fn values(&self, node: usize) -> &[f64] {
        &self.values[node * self.dimensions..][..self.dimensions]
    }

    pub fn label(&self, node: usize) -> Option<u32> {
        self.labels.get(node).copied()
    }
}

impl Encoding {
    pub fn new(schema: &Schema, columns: Vec<Column>, labels: Vec<(String, u32)>) -> Self {
        let label_total = labels.iter().map(|label| f64::from(label.1) + 0.5).sum();
        Self { columns, labels, label_total, schema: schema.clone() }
    }

    /// The encoding of `graphs`, which meet `schema`.
    pub fn fit(graphs: &[&Graph], schema: &Schema) -> Self {
        let rows: Vec<&[f64]> =
            graphs.iter().filter_map(|graph| graph.attributes()).flat_map(|a| a.iter()).collect();
        let column = |column: usize| Column::of(rows.iter().map(move |row| row[column]));
        let mut counts = BTreeMap::new();
        for labels in graphs.iter().filter_map(|g| g.labels()).filter(|_| schema.node_labels()) {
            labels.iter().for_each(|label| *counts.entry(label).or_insert(0) += 1);
        }
        let labels = counts.into_iter().map(|(name, count)| (name.to_owned(), count)).collect();
        Self::new(schema, (0..schema.attribute_count()).map(column).collect(), labels)
    }

    /// The number of attributes that vary.
    pub fn dimensions(&self) -> usize {
        self.varying().count()
    }

    fn varying(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|column| column.varies())
    }

    /// The pooled probability of a label. An unknown one is priced as if its count were 0.
    pub fn label_probability(&self, label: u32) -> f64 {
        let count = self.labels.get(label as usize).map_or(0, |label| label.1);
        (f64::from(count) + 0.5) / self.label_total
    }

    pub fn encode<'a>(&self, graph: &'a Graph) -> Sample<'a> {
        let mut values = Vec::new();
        for row in graph.attributes().iter().flat_map(|attributes| attributes.iter()) {
            let varying = self.columns.iter().zip(row).filter(|(column, _)| column.varies());
            values.extend(varying.map(|(column, &value)| column.standardize(value)));
        }
        let code = |name: &str| {
            let found = self.labels.binary_search_by(|label| label.0.as_str().cmp(name));
            found.unwrap_or(self.labels.len()) as u32
        };
        let labels = graph.labels().filter(|_| !self.labels.is_empty());
        let labels: Vec<u32> = labels.iter().flat_map(|labels| labels.iter()).map(code).collect();
        let per_node: f64 = self.varying().map(|c| 0.5 * TAU.ln() + c.deviation.ln()).sum();
        let pooled_cost = graph.node_count() as f64 * per_node
            + values.iter().map(|value| 0.5 * value * value).sum::<f64>()
            - labels.iter().map(|&label| self.label_probability(label).ln()).sum::<f64>();
        Sample { graph, values, dimensions: self.dimensions(), labels, pooled_cost }
    }

    /// One node's attributes in their own units, from the standardised ones that vary.
    pub fn decode(&self, standardized: impl IntoIterator<Item = f64>) -> Vec<f64> {
        let mut standardized = standardized.into_iter();
        let restore = |column: &Column| {
            let value = if column.varies() { standardized.next().unwrap_or(0.0) } else { 0.0 };
            value.mul_add(column.deviation, column.mean).clamp(f64::MIN, f64::MAX)
        };
        self.columns.iter().map(restore).collect()
    }

    /// Attaches a label and a row of finite values to each node, as far as the schema has them.
    pub fn decorate(&self, mut graph: Graph, labels: Vec<&str>, values: Vec<f64>) -> Graph {
        const FITS: &str = "there is one label and one finite row per node";
        if !self.labels.is_empty() {
            let labels =
                self.schema.label_key().into_iter().fold(Labels::new(labels), Labels::with_key);
            graph = graph.with_labels(labels).expect(FITS);
        }
        if !self.columns.is_empty() {
            let mut attributes = Attributes::new(self.columns.len(), values).expect(FITS);
            if let Some(names) = self.schema.attribute_names() {
                attributes = attributes.with_names(names).expect("there is one name per column");
            }
            graph = graph.with_attributes(attributes).expect(FITS);
        }
        graph
    }
}
