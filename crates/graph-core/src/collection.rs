use std::collections::HashMap;
use std::ops::Deref;

use crate::internal::natural_order;
use crate::{Cleaning, Direction, Error, Graph, Record};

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
        self.each(Record::class, |name| Error::MissingClass { name })
    }

    /// The value of each graph.
    ///
    /// # Errors
    /// A graph has no value.
    pub fn values(&self) -> Result<Vec<f64>, Error> {
        self.each(Record::value, |name| Error::MissingValue { name })
    }

    /// The group of each graph.
    ///
    /// # Errors
    /// A graph has no group.
    pub fn groups(&self) -> Result<Vec<&str>, Error> {
        self.each(Record::group, |name| Error::MissingGroup { name })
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

    fn each<'a, T>(
        &'a self,
        field: impl Fn(&'a Record) -> Option<T>,
        missing: impl Fn(String) -> Error,
    ) -> Result<Vec<T>, Error> {
        let required = |record| field(record).ok_or_else(|| missing(record.name().to_owned()));
        self.records.iter().map(required).collect()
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
