//! One graph as a parser leaves it.

pub mod edges;
pub mod fields;
pub mod node_index;

use graphent_core::{NodeIds, Record};

use self::edges::{Edges, Stated};
use self::fields::Fields;
use crate::error::Result;
use crate::read::source::Source;

pub struct Draft {
    /// Empty if the file gives none.
    pub name: String,
    pub class: Option<String>,
    pub node_count: usize,
    pub ids: NodeIds,
    pub fields: Fields,
    pub edges: Edges,
    pub stated: Stated,
}

impl Draft {
    pub fn new(node_count: usize, ids: NodeIds, edges: Edges, stated: Stated) -> Self {
        let fields = Fields::default();
        Self { name: String::new(), class: None, node_count, ids, fields, edges, stated }
    }

    pub fn finish(self, source: Source) -> Result<Record> {
        let graph = self.edges.build(self.node_count, self.stated, source)?;
        let mut record = Record::new(self.name, graph).with_node_ids(self.ids)?;
        let labels = self.fields.labels(&record, source)?;
        let attributes = self.fields.attributes(&record, source)?;
        if labels.is_some() || attributes.is_some() {
            let (name, ids) = (record.name().to_owned(), record.node_ids().clone());
            let mut graph = record.into_graph();
            if let Some(labels) = labels {
                graph = graph.with_labels(labels)?;
            }
            if let Some(attributes) = attributes {
                graph = graph.with_attributes(attributes)?;
            }
            record = Record::new(name, graph).with_node_ids(ids)?;
        }
        Ok(match self.class {
            Some(class) => record.with_class(class),
            None => record,
        })
    }
}
