use crate::{Direction, Error, Graph};

/// The optional data that a method has been told to use.
///
/// Fields may be added, so end a literal with `..DataUse::default()`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct DataUse {
    /// Edge weights.
    pub weights: bool,
    /// Node labels.
    pub labels: bool,
    /// Node attributes.
    pub attributes: bool,
    /// Edge labels.
    pub edge_labels: bool,
    /// [Node names](Graph::node_names), which mean the same node in every graph.
    pub aligned: bool,
}

/// What a fitted model needs from a graph: its direction, and the data that the model uses.
///
/// A reader takes a schema to load new graphs the way the training graphs were loaded.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Schema {
    direction: Direction,
    weighted: bool,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    weight_key: Option<String>,
    node_labels: bool,
    label_key: Option<String>,
    attribute_count: usize,
    attribute_names: Option<Vec<String>>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    edge_labels: bool,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    edge_label_key: Option<String>,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    aligned: bool,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Cut::is_none"))]
    cut: Cut,
}

/// How a reader chose edges by their weights.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Cut {
    pub threshold: Option<f64>,
    pub absolute: bool,
}

/// A threshold is finite.
impl Eq for Cut {}

#[cfg(feature = "serde")]
impl Cut {
    pub(crate) fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

impl Schema {
    /// The direction that graphs must have.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    /// Whether the model uses edge weights.
    pub fn weighted(&self) -> bool {
        self.weighted
    }

    /// The edge field that the training weights came from, if one was named.
    pub fn weight_key(&self) -> Option<&str> {
        self.weight_key.as_deref()
    }

    /// The weight that the edges of the training graphs had to exceed, if their reader had one.
    pub fn threshold(&self) -> Option<f64> {
        self.cut.threshold
    }

    /// Whether the training graphs were read with the magnitudes of their weights.
    pub fn absolute(&self) -> bool {
        self.cut.absolute
    }

    /// Whether the model uses node labels.
    pub fn node_labels(&self) -> bool {
        self.node_labels
    }

    /// The node field that the training labels came from, if it had a name.
    pub fn label_key(&self) -> Option<&str> {
        self.label_key.as_deref()
    }

    /// The number of attributes per node that the model uses; 0 if it uses none.
    pub fn attribute_count(&self) -> usize {
        self.attribute_count
    }

    /// The names of those attributes, if they had any.
    pub fn attribute_names(&self) -> Option<&[String]> {
        self.attribute_names.as_deref()
    }

    /// Whether the model uses edge labels.
    pub fn edge_labels(&self) -> bool {
        self.edge_labels
    }

    /// The edge field that the training labels came from, if it had a name.
    pub fn edge_label_key(&self) -> Option<&str> {
        self.edge_label_key.as_deref()
    }

    /// Whether the model knows nodes by their [names](Graph::node_names).
    pub fn aligned(&self) -> bool {
        self.aligned
    }

    /// The schema of a model that uses nothing but structure.
    pub fn structure(direction: Direction) -> Self {
        Self {
            direction,
            weighted: false,
            weight_key: None,
            node_labels: false,
            label_key: None,
            attribute_count: 0,
            attribute_names: None,
            edge_labels: false,
            edge_label_key: None,
            aligned: false,
            cut: Cut::default(),
        }
    }

    /// The schema that all of `graphs` meet.
    ///
    /// # Errors
    /// There are no graphs, or one fails [`check`](Self::check).
    pub fn of(graphs: &[&Graph], uses: DataUse) -> Result<Self, Error> {
        let first = graphs.first().ok_or(Error::NoGraphs)?;
        let labels = graphs.iter().find_map(|graph| graph.labels()).filter(|_| uses.labels);
        let edge_labels =
            graphs.iter().find_map(|graph| graph.edge_labels()).filter(|_| uses.edge_labels);
        let attributes =
            graphs.iter().find_map(|graph| graph.attributes()).filter(|_| uses.attributes);
        if uses.attributes && attributes.is_none() {
            return Err(Error::MissingData { what: "node attributes" }.in_graph(0));
        }
        let schema = Self {
            direction: first.direction(),
            weighted: uses.weights,
            weight_key: first.weight_key.clone().filter(|_| uses.weights),
            node_labels: uses.labels,
            label_key: labels.and_then(|labels| labels.key()).map(str::to_owned),
            attribute_count: attributes.map_or(0, |attributes| attributes.width()),
            attribute_names: attributes
                .and_then(|attributes| attributes.names())
                .map(<[_]>::to_vec),
            edge_labels: uses.edge_labels,
            edge_label_key: edge_labels.and_then(|labels| labels.key()).map(str::to_owned),
            aligned: uses.aligned,
            cut: first.cut,
        };
        schema.check_all(graphs)?;
        Ok(schema)
    }

    /// Checks that `graph` has what the model needs. Data beyond that is ignored.
    ///
    /// A graph without edges needs no edge data, and one without nodes needs no node data.
    ///
    /// # Errors
    /// The direction differs, data is missing, or the attributes are other ones.
    pub fn check(&self, graph: &Graph) -> Result<(), Error> {
        graph.check_direction(self.direction)?;
        if self.weighted && !graph.is_weighted() && graph.edge_count() > 0 {
            return Err(Error::MissingData { what: "edge weights" });
        }
        if self.edge_labels && graph.edge_labels().is_none() && graph.edge_count() > 0 {
            return Err(Error::MissingData { what: "edge labels" });
        }
        if graph.node_count() == 0 {
            return Ok(());
        }
        if self.aligned && graph.node_names().is_none() {
            return Err(Error::MissingData { what: "distinct node names" });
        }
        if self.node_labels && graph.labels().is_none() {
            return Err(Error::MissingData { what: "node labels" });
        }
        if self.attribute_count == 0 {
            return Ok(());
        }
        let attributes =
            graph.attributes().ok_or(Error::MissingData { what: "node attributes" })?;
        match (self.attribute_names(), attributes.names()) {
            (Some(expected), Some(found)) if expected != found => {
                Err(Error::WrongAttributes { expected: expected.to_vec(), found: found.to_vec() })
            }
            _ if attributes.width() != self.attribute_count => Err(Error::AttributeWidth {
                expected: self.attribute_count,
                found: attributes.width(),
            }),
            _ => Ok(()),
        }
    }

    /// Checks every graph.
    ///
    /// # Errors
    /// The first graph that fails [`check`](Self::check), with its index.
    pub fn check_all(&self, graphs: &[&Graph]) -> Result<(), Error> {
        graphs
            .iter()
            .enumerate()
            .try_for_each(|(index, graph)| self.check(graph).map_err(|e| e.in_graph(index)))
    }
}
