//! The serialised form of a graph, which is checked like any other input when it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::schema::Cut;
use crate::{Attributes, Direction, Error, Graph, GraphBuilder, Labels};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGraph {
    direction: Direction,
    node_count: usize,
    edges: Vec<(u32, u32)>,
    weights: Option<Vec<f64>>,
    weight_key: Option<String>,
    edge_labels: Option<StoredLabels>,
    labels: Option<StoredLabels>,
    attributes: Option<StoredAttributes>,
    node_names: Option<StoredLabels>,
    #[serde(default)]
    molecule: bool,
    #[serde(default, skip_serializing_if = "Cut::is_none")]
    cut: Cut,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLabels {
    key: Option<String>,
    values: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredAttributes {
    names: Option<Vec<String>>,
    width: usize,
    values: Vec<f64>,
}

impl StoredLabels {
    fn new(labels: &Labels) -> Self {
        Self {
            key: labels.key().map(str::to_owned),
            values: labels.iter().map(str::to_owned).collect(),
        }
    }

    fn restore(self) -> Labels {
        self.key.as_deref().into_iter().fold(Labels::new(self.values), Labels::with_key)
    }
}

impl StoredAttributes {
    fn new(attributes: &Attributes) -> Self {
        Self {
            names: attributes.names().map(<[_]>::to_vec),
            width: attributes.width(),
            values: attributes.iter().flatten().copied().collect(),
        }
    }

    fn restore(self) -> Result<Attributes, Error> {
        let unnamed = Attributes::new(self.width, self.values)?;
        self.names.into_iter().try_fold(unnamed, Attributes::with_names)
    }
}

impl StoredGraph {
    fn new(graph: &Graph) -> Self {
        let weights = || graph.weighted_edges().map(|edge| edge.2).collect();
        Self {
            direction: graph.direction(),
            node_count: graph.node_count(),
            edges: graph.edges().collect(),
            weights: graph.is_weighted().then(weights),
            weight_key: graph.weight_key.clone(),
            edge_labels: graph.edge_labels().map(StoredLabels::new),
            labels: graph.labels().map(StoredLabels::new),
            attributes: graph.attributes().map(StoredAttributes::new),
            node_names: graph.node_names().map(StoredLabels::new),
            molecule: graph.molecule,
            cut: graph.cut,
        }
    }

    fn restore(self) -> Result<Graph, Error> {
        let builder =
            GraphBuilder::from_parts(self.direction, self.node_count, self.edges, self.weights);
        let mut graph = match self.edge_labels {
            Some(labels) => builder.build_labeled(&labels.restore())?,
            None => builder.build()?,
        };
        if let Some(labels) = self.labels {
            graph = graph.with_labels(labels.restore())?;
        }
        if let Some(attributes) = self.attributes {
            graph = graph.with_attributes(attributes.restore()?)?;
        }
        if let Some(names) = self.node_names {
            graph = graph.with_node_names(names.restore())?;
        }
        Ok(Graph { molecule: self.molecule, weight_key: self.weight_key, cut: self.cut, ..graph })
    }
}

impl Serialize for Graph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGraph::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Graph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredGraph::deserialize(deserializer)?;
        if let Some(weights) = stored.weights.as_ref().filter(|w| w.len() != stored.edges.len()) {
            return Err(serde::de::Error::invalid_length(weights.len(), &"one weight per edge"));
        }
        stored.restore().map_err(serde::de::Error::custom)
    }
}
