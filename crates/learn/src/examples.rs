//! Training graphs, with the work that every fold can share.

use std::collections::HashMap;

use graphent_core::internal::parallel;
use graphent_core::{Graph, Observer, Schema};
use graphent_embedding::{Description, Embedder, Points, Space, identity};

use crate::Error;
use crate::folds::pick;

#[derive(Clone)]
pub(crate) struct Examples<'a> {
    pub(crate) graphs: Vec<&'a Graph>,
    /// Empty where the method needs none, or they would not fit in memory.
    pub(crate) described: Vec<&'a Description<'a>>,
    pub(crate) identities: Vec<u64>,
}

pub(crate) fn identities(graphs: &[&Graph], schema: &Schema) -> Vec<u64> {
    parallel::map(graphs.len(), |graph| identity(graphs[graph], schema))
}

impl<'a> Examples<'a> {
    pub(crate) fn new(
        graphs: &[&'a Graph],
        described: &'a [Description<'a>],
        schema: &Schema,
    ) -> Self {
        Self {
            graphs: graphs.to_vec(),
            described: described.iter().collect(),
            identities: identities(graphs, schema),
        }
    }

    pub(crate) fn select(&self, graphs: &[usize]) -> Self {
        Self {
            graphs: pick(&self.graphs, graphs),
            described: if self.described.is_empty() {
                Vec::new()
            } else {
                pick(&self.described, graphs)
            },
            identities: pick(&self.identities, graphs),
        }
    }

    /// How many graphs have a copy, and how many of those have it outside their own group.
    pub(crate) fn copies(&self, groups: Option<&[usize]>) -> [usize; 2] {
        let mut members = HashMap::<u64, Vec<usize>>::new();
        for (graph, &identity) in self.identities.iter().enumerate() {
            members.entry(identity).or_default().push(groups.map_or(graph, |groups| groups[graph]));
        }
        let count = |applies: fn(&[usize]) -> bool| {
            members.values().filter(|all| applies(all)).map(Vec::len).sum()
        };
        [count(|all| all.len() > 1), count(|all| all.iter().any(|group| *group != all[0]))]
    }

    pub(crate) fn space(&self, embedder: &Embedder) -> Result<Space, Error> {
        let space = match self.described.is_empty() {
            true => Space::fit(embedder, self.graphs.iter().copied()),
            false => Space::fit_described(embedder, &self.described),
        };
        // A batch is too short to be a stage of its own.
        Ok(space?.observer(Observer::default()))
    }

    pub(crate) fn points(&self, space: &Space) -> Result<Points, Error> {
        Ok(match self.described.is_empty() {
            true => space.points(self.graphs.iter().copied()),
            false => space.points_described(&self.described),
        }?)
    }
}
