//! Numbers that describe a whole graph, under names that a person can read.

use std::cmp::Reverse;

use foldhash::HashMap;
use graphent_core::{Graph, Labels, Schema};
use graphent_embedding::Description;
use graphent_entropy::Entropy;

use crate::Error;

/// Of the labels and the named nodes and edges, only the most common are tested: as many as have
/// this many values in all.
const MOST_VALUES: usize = 20_000_000;

/// One value for each graph.
pub(super) struct Column {
    pub name: String,
    pub values: Vec<f64>,
}

/// What every graph has a value of, in the same order for all.
pub(super) fn summary<'a>(
    description: &'a Description<'_>,
    schema: &Schema,
) -> Result<Vec<(&'a str, f64)>, Error> {
    let graph = description.graph();
    let weighted = schema.weighted() && graph.is_weighted();
    let entropy = Entropy::new().weighted(weighted).measure(graph)?;
    let mut summary = vec![
        ("nodes", graph.node_count() as f64),
        ("edges", graph.edge_count() as f64),
        ("entropy", entropy.value()),
    ];
    if schema.weighted() {
        let weights = graph.weighted_edges().map(|edge| edge.2 / graph.edge_count() as f64);
        summary.push(("mean_weight", weights.sum()));
    }
    for name in description.descriptors() {
        let values = description.values(name).unwrap_or_default();
        summary.push((name, values.iter().map(|value| value / values.len() as f64).sum()));
    }
    Ok(summary)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Key<'a> {
    Attribute(usize),
    Label(&'a str),
    EdgeLabel(&'a str),
    Node(&'a str),
    Edge([&'a str; 2]),
}

impl Key<'_> {
    fn name(self, schema: &Schema) -> String {
        match self {
            Self::Attribute(at) => match schema.attribute_names() {
                Some(names) => format!("attribute.{}", names[at]),
                None => format!("attribute.{}", at + 1),
            },
            Self::Label(label) => format!("label.{label}"),
            Self::EdgeLabel(label) => format!("edge_label.{label}"),
            Self::Node(name) => format!("node.{name}"),
            Self::Edge([from, to]) => format!("edge.{from}.{to}"),
        }
    }
}

/// The columns that come from the attributes, labels and names that `schema` uses.
pub(super) fn data_columns(graphs: &[&Graph], schema: &Schema) -> Vec<Column> {
    let mut counts = HashMap::<Key, usize>::default();
    for graph in graphs {
        for_each_amount(graph, schema, |key, _| *counts.entry(key).or_default() += 1);
    }
    let mut keys: Vec<(Key, usize)> = counts.into_iter().collect();
    keys.sort_unstable_by_key(|&(key, count)| (Reverse(count), key));
    keys.truncate(MOST_VALUES / graphs.len().max(100));
    let places: HashMap<Key, usize> = keys.iter().map(|entry| entry.0).zip(0..).collect();
    let column =
        |(key, _): (Key, usize)| Column { name: key.name(schema), values: vec![0.0; graphs.len()] };
    let mut columns: Vec<Column> = keys.into_iter().map(column).collect();
    for (index, graph) in graphs.iter().enumerate() {
        for_each_amount(graph, schema, |key, amount| {
            places.get(&key).into_iter().for_each(|&at| columns[at].values[index] += amount);
        });
    }
    columns
}

/// The amounts of a key add up to its value in `graph`.
fn for_each_amount<'a>(graph: &'a Graph, schema: &Schema, mut add: impl FnMut(Key<'a>, f64)) {
    let (nodes, edges) = (graph.node_count() as f64, graph.edge_count() as f64);
    if let Some(attributes) = graph.attributes().filter(|_| schema.attribute_count() > 0) {
        let values = attributes.iter().flat_map(|row| row.iter().enumerate());
        values.for_each(|(at, value)| add(Key::Attribute(at), value / nodes));
    }
    for label in graph.labels().filter(|_| schema.node_labels()).into_iter().flat_map(Labels::iter)
    {
        add(Key::Label(label), 1.0 / nodes);
    }
    let edge_labels = graph.edge_labels().filter(|_| schema.edge_labels());
    for label in edge_labels.into_iter().flat_map(Labels::iter) {
        add(Key::EdgeLabel(label), 1.0 / edges);
    }
    if let Some(names) = graph.node_names().filter(|_| schema.aligned()) {
        let names: Vec<&str> = names.iter().collect();
        for (from, to, weight) in graph.weighted_edges() {
            let weight = if schema.weighted() { weight } else { 1.0 };
            let mut ends = [names[from as usize], names[to as usize]];
            if !graph.is_directed() {
                ends.sort_unstable();
            }
            add(Key::Edge(ends), weight);
            ends.into_iter().for_each(|name| add(Key::Node(name), weight));
        }
    }
}
