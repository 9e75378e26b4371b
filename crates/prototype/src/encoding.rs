//! Turns labels and attributes into numbers on a scale that a set of graphs shares.

use std::f64::consts::TAU;

use graphent_core::{Attributes, Graph, Labels, Schema};

use crate::names::Names;
use crate::search::Map;
use crate::vocabulary::Vocabulary;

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

/// What the training set as a whole says about labels and attributes.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Encoding {
    pub columns: Vec<Column>,
    pub labels: Vocabulary,
    pub edge_labels: Vocabulary,
    /// The prototype's nodes, if graphs are aligned.
    pub names: Option<Names>,
    schema: Schema,
}

/// A graph with its labels and attributes encoded.
#[derive(Debug, Clone)]
pub(crate) struct Sample<'a> {
    pub graph: &'a Graph,
    /// The standardised attributes that vary, node by node.
    values: Vec<f64>,
    dimensions: usize,
    /// By node and by edge. Empty if they are not used.
    pub labels: Vec<u32>,
    pub edge_labels: Vec<u32>,
    /// The map that the names give, if graphs are aligned.
    pub named_map: Option<Map>,
    /// The cost of the labels and attributes if all are drawn from the pooled distributions.
    pub pooled_cost: f64,
}

impl<'a> Sample<'a> {
    /// A graph of which only the structure is used.
    pub fn plain(graph: &'a Graph) -> Self {
        let (values, labels, edge_labels) = Default::default();
        Self {
            graph,
            values,
            dimensions: 0,
            labels,
            edge_labels,
            named_map: None,
            pooled_cost: 0.0,
        }
    }

    pub fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    pub fn values(&self, node: usize) -> &[f64] {
        &self.values[node * self.dimensions..][..self.dimensions]
    }

    pub fn label(&self, node: usize) -> Option<u32> {
        self.labels.get(node).copied()
    }

    /// The edges in ascending order. Where labels are not used, all have label 0.
    pub fn labeled_edges(&self) -> impl Iterator<Item = ((u32, u32), u32)> {
        self.graph.edges().zip(self.edge_labels.iter().copied().chain(std::iter::repeat(0)))
    }

    /// The edges that have both ends matched, as pairs of targets, with their labels.
    pub fn matched_edges(
        &self,
        map: &[Option<u32>],
    ) -> impl Iterator<Item = ((usize, usize), u32)> {
        let target = |node: u32| map[node as usize].map(|target| target as usize);
        (self.labeled_edges())
            .filter_map(move |((from, to), label)| Some((target(from).zip(target(to))?, label)))
    }

    pub fn attribute_distance(&self, node: usize, other: &Sample, partner: usize) -> f64 {
        let gaps = self.values(node).iter().zip(other.values(partner)).map(|(p, q)| p - q);
        gaps.map(|gap| gap * gap).sum::<f64>().sqrt()
    }
}

impl Encoding {
    pub fn new(schema: &Schema, columns: Vec<Column>, labels: [Vocabulary; 2]) -> Self {
        let [labels, edge_labels] = labels;
        Self { columns, labels, edge_labels, names: None, schema: schema.clone() }
    }

    /// The encoding of `graphs`, which meet `schema`.
    pub fn fit(graphs: &[&Graph], schema: &Schema) -> Self {
        let rows: Vec<&[f64]> =
            graphs.iter().filter_map(|graph| graph.attributes()).flat_map(|a| a.iter()).collect();
        let column = |column: usize| Column::of(rows.iter().map(move |row| row[column]));
        let labels = graphs.iter().filter_map(|g| g.labels()).filter(|_| schema.node_labels());
        let edges = graphs.iter().filter_map(|g| g.edge_labels()).filter(|_| schema.edge_labels());
        let labels = [Vocabulary::fit(labels), Vocabulary::fit(edges)];
        Self::new(schema, (0..schema.attribute_count()).map(column).collect(), labels)
    }

    /// The number of attributes that vary.
    pub fn dimensions(&self) -> usize {
        self.varying().count()
    }

    fn varying(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|column| column.varies())
    }

    pub fn encode<'a>(&self, graph: &'a Graph) -> Sample<'a> {
        let mut values = Vec::new();
        for row in graph.attributes().iter().flat_map(|attributes| attributes.iter()) {
            let varying = self.columns.iter().zip(row).filter(|(column, _)| column.varies());
            values.extend(varying.map(|(column, &value)| column.standardize(value)));
        }
        let labels = self.labels.encode(graph.labels());
        let edge_labels = self.edge_labels.encode(graph.edge_labels());
        let per_node: f64 = self.varying().map(|c| 0.5 * TAU.ln() + c.deviation.ln()).sum();
        let pooled_cost = graph.node_count() as f64 * per_node
            + values.iter().map(|value| 0.5 * value * value).sum::<f64>()
            + self.labels.pooled_cost(&labels)
            + self.edge_labels.pooled_cost(&edge_labels);
        let named_map = self.names.as_ref().map(|names| names.map(graph));
        let dimensions = self.dimensions();
        Sample { graph, values, dimensions, labels, edge_labels, named_map, pooled_cost }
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

    /// Gives each edge the `label` of its ends, if the schema has edge labels.
    pub fn label_edges<'a>(
        &self,
        graph: Graph,
        mut label: impl FnMut(usize, usize) -> &'a str,
    ) -> Graph {
        if !self.schema.edge_labels() {
            return graph;
        }
        // Training graphs without edges have shown no label to give.
        let labels = Labels::new(graph.edges().map(|(from, to)| {
            if self.edge_labels.is_empty() { "" } else { label(from as usize, to as usize) }
        }));
        let labels = self.schema.edge_label_key().into_iter().fold(labels, Labels::with_key);
        graph.with_edge_labels(labels).expect("there is one label per edge")
    }

    /// Names the nodes after these prototype `nodes`, if graphs are aligned.
    pub fn name_nodes(&self, graph: Graph, nodes: impl Iterator<Item = usize>) -> Graph {
        let Some(names) = &self.names else { return graph };
        let names = Labels::new(nodes.map(|node| &names.list[node]));
        graph.with_node_names(names).expect("each node has a name of its own")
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
