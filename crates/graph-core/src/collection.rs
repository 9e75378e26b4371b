use std::collections::HashMap;
use std::ops::Deref;

use crate::internal::natural_order;
use crate::{Cleaning, Direction, Error, Graph};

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

/// A graph with its name, its class and the ids of its nodes.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    name: String,
    class: Option<String>,
    node_ids: NodeIds,
    graph: Graph,
}

impl Record {
    /// A record without a class, whose node ids count from 0.
    pub fn new(name: impl Into<String>, graph: impl Into<Graph>) -> Self {
        Self {
            name: name.into(),
            class: None,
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

    /// Gives up the name, class and ids.
    pub fn into_graph(self) -> Graph {
        self.graph
    }
}

impl AsRef<Graph> for Record {
    fn as_ref(&self) -> &Graph {
        &self.graph
    }
}

/// [`Record`]s that share one direction, in file order. It dereferences to a slice of them.
///
/// ```
/// use graphent_core::{Collection, Record, UndirectedGraph};
///
/// let edge = UndirectedGraph::from_edges(2, [(0, 1)])?;
/// let collection = Collection::new([
///     Record::new("a", edge.clone()).with_class("10"),
///     Record::new("b", edge).with_class("9"),
/// ])?;
/// assert_eq!(collection[1].name(), "b");
/// assert_eq!(collection.class_counts(), [("9", 1), ("10", 1)]);
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Collection {
    records: Vec<Record>,
}

impl Collection {
    /// Collects records.
    ///
    /// # Errors
    /// Some graphs are directed and others are not.
    pub fn new(records: impl IntoIterator<Item = Record>) -> Result<Self, Error> {
        let collection = Self { records: records.into_iter().collect() };
        for (index, graph) in collection.graphs().enumerate() {
            graph.check_direction(collection.direction()).map_err(|error| error.in_graph(index))?;
        }
        Ok(collection)
    }

    /// The direction of every graph; undirected if there are none.
    pub fn direction(&self) -> Direction {
        self.graphs().next().map_or(Direction::Undirected, Graph::direction)
    }

    /// The graphs, without their names and classes.
    pub fn graphs(&self) -> impl ExactSizeIterator<Item = &Graph> + Clone {
        self.records.iter().map(Record::graph)
    }

    /// The class of each graph.
    ///
    /// # Errors
    /// A graph has no class.
    pub fn classes(&self) -> Result<Vec<&str>, Error> {
        let missing = |record: &Record| Error::MissingClass { name: record.name.clone() };
        self.records.iter().map(|record| record.class().ok_or_else(|| missing(record))).collect()
    }

    /// Each class with its number of graphs: numbers first, by value, then names in code-point order.
    pub fn class_counts(&self) -> Vec<(&str, usize)> {
        let mut counts = HashMap::new();
        for class in self.records.iter().filter_map(Record::class) {
            *counts.entry(class).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_unstable_by(|a, b| natural_order(a.0, b.0));
        counts
    }

    /// Keeps the graphs of the given classes.
    ///
    /// # Errors
    /// No graph has one of the classes.
    pub fn select_classes(mut self, classes: &[impl AsRef<str>]) -> Result<Self, Error> {
        let wanted: Vec<&str> = classes.iter().map(AsRef::as_ref).collect();
        let known: Vec<String> =
            self.class_counts().iter().map(|(class, _)| class.to_string()).collect();
        if let Some(class) = wanted.iter().find(|&class| !known.iter().any(|name| name == class)) {
            return Err(Error::UnknownClass { class: class.to_string(), known });
        }
        self.records.retain(|record| record.class().is_some_and(|class| wanted.contains(&class)));
        Ok(self)
    }

    /// What was dropped or merged, summed over the graphs.
    pub fn cleaning(&self) -> Cleaning {
        self.graphs().map(Graph::cleaning).sum()
    }
}

impl Deref for Collection {
    type Target = [Record];

    fn deref(&self) -> &[Record] {
        &self.records
    }
}

impl IntoIterator for Collection {
    type Item = Record;
    type IntoIter = std::vec::IntoIter<Record>;

    fn into_iter(self) -> Self::IntoIter {
        self.records.into_iter()
    }
}

impl<'a> IntoIterator for &'a Collection {
    type Item = &'a Record;
    type IntoIter = std::slice::Iter<'a, Record>;

    fn into_iter(self) -> Self::IntoIter {
        self.records.iter()
    }
}
