//! The nodes of aligned graphs, which correspond by name.

use std::collections::{HashMap, HashSet};

use graphent_core::Graph;
use graphent_core::internal::natural_order;

use crate::search::Map;

/// The most names in all. Where nodes come and go, time grows with the square of their number.
pub(crate) const MOST_NAMES: usize = 20_000;

/// The name of each prototype node.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Names {
    pub list: Vec<String>,
    positions: HashMap<String, u32>,
}

fn names_of(graph: &Graph) -> impl Iterator<Item = &str> {
    graph.node_names().into_iter().flat_map(|names| names.iter())
}

impl Names {
    pub fn new(list: Vec<String>) -> Self {
        Self { positions: list.iter().cloned().zip(0..).collect(), list }
    }

    /// Every name in `graphs`: numbers by value, then the others.
    pub fn fit(graphs: &[&Graph]) -> Self {
        let distinct: HashSet<&str> = graphs.iter().flat_map(|graph| names_of(graph)).collect();
        let mut list: Vec<String> = distinct.into_iter().map(str::to_owned).collect();
        list.sort_by(|a, b| natural_order(a, b));
        Self::new(list)
    }

    pub fn map(&self, graph: &Graph) -> Map {
        names_of(graph).map(|name| self.positions.get(name).copied()).collect()
    }
}
