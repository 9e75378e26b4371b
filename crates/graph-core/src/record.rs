use std::sync::Arc;

use crate::{Error, Graph, Labels};

/// What a file called each node of a graph.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum NodeIds {
    /// Consecutive integers, starting with this one.
    CountingFrom(u64),
    /// Any integers, in node order.
    Integers(Vec<u64>),
    /// Any text, in node order.
    Names(Vec<String>),
}

/// A graph with its name, the ids of its nodes, and any class, value or group.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    name: String,
    class: Option<String>,
    value: Option<f64>,
    group: Option<String>,
    node_ids: NodeIds,
    graph: Graph,
}

impl Record {
    /// A record without a class, whose node ids count from 0.
    pub fn new(name: impl Into<String>, graph: impl Into<Graph>) -> Self {
        Self {
            name: name.into(),
            class: None,
            value: None,
            group: None,
            node_ids: NodeIds::CountingFrom(0),
            graph: graph.into(),
        }
    }

    /// Sets the name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets the class.
    #[must_use]
    pub fn with_class(self, class: impl Into<String>) -> Self {
        Self { class: Some(class.into()), ..self }
    }

    /// Removes the class.
    #[must_use]
    pub fn without_class(self) -> Self {
        Self { class: None, ..self }
    }

    /// Sets the value: a number to predict, such as a solubility.
    ///
    /// # Errors
    /// The value is not finite.
    pub fn with_value(self, value: f64) -> Result<Self, Error> {
        if !value.is_finite() {
            return Err(Error::NonFiniteValue { name: self.name, value });
        }
        Ok(Self { value: Some(value), ..self })
    }

    /// Sets the group, such as a subject. Cross-validation can keep a group in one fold.
    #[must_use]
    pub fn with_group(self, group: impl Into<String>) -> Self {
        Self { group: Some(group.into()), ..self }
    }

    /// Copies the node ids into the graph as its [`node_names`](Graph::node_names).
    ///
    /// Ids that repeat cannot name nodes. They leave the graph without names, which methods that
    /// need them refuse.
    #[must_use]
    pub fn aligned(mut self) -> Self {
        let names: Arc<[String]> = match &self.node_ids {
            NodeIds::Names(ids) => ids[..].into(),
            _ => self.graph.nodes().map(|node| self.node_id(node).unwrap_or_default()).collect(),
        };
        let names = Labels::from_codes(names, self.graph.nodes().collect()).ok();
        let counts = matches!(self.node_ids, NodeIds::CountingFrom(_));
        let distinct = names.filter(|names| counts || names.first_repeat().is_none());
        self.graph.node_names = distinct.map(Box::new);
        self
    }

    /// Sets the node ids.
    ///
    /// # Errors
    /// There is not one id per node.
    pub fn with_node_ids(self, node_ids: NodeIds) -> Result<Self, Error> {
        match &node_ids {
            NodeIds::CountingFrom(_) => {}
            NodeIds::Integers(ids) => self.graph.check_length("node ids", ids.len())?,
            NodeIds::Names(ids) => self.graph.check_length("node ids", ids.len())?,
        }
        Ok(Self { node_ids, ..self })
    }

    /// Replaces the graph by another on the same nodes.
    ///
    /// # Errors
    /// The number of nodes differs.
    pub fn with_graph(self, graph: impl Into<Graph>) -> Result<Self, Error> {
        let graph = graph.into();
        graph.check_length("node ids", self.graph.node_count())?;
        Ok(Self { graph, ..self })
    }

    /// The name of the graph.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The class of the graph, if it has one.
    pub fn class(&self) -> Option<&str> {
        self.class.as_deref()
    }

    /// The value of the graph, if it has one.
    pub fn value(&self) -> Option<f64> {
        self.value
    }

    /// The group of the graph, if it has one.
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    /// The ids of all nodes.
    pub fn node_ids(&self) -> &NodeIds {
        &self.node_ids
    }

    /// The id of `node` as text, if that node exists.
    pub fn node_id(&self, node: u32) -> Option<String> {
        self.graph.nodes().contains(&node).then(|| match &self.node_ids {
            NodeIds::CountingFrom(first) => (u128::from(*first) + u128::from(node)).to_string(),
            NodeIds::Integers(ids) => ids[node as usize].to_string(),
            NodeIds::Names(ids) => ids[node as usize].clone(),
        })
    }

    /// The graph itself.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Gives up all but the graph.
    pub fn into_graph(self) -> Graph {
        self.graph
    }
}

impl AsRef<Graph> for Record {
    fn as_ref(&self) -> &Graph {
        &self.graph
    }
}
