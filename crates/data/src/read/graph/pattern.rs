//! The first graph of a read sets the direction and the attribute columns of the rest.

use std::path::Path;

use graphent_core::{Attributes, Direction, Record};

use crate::error::{Error, Result};

/// Each part comes with the name of the graph that set it.
#[derive(Default)]
pub struct Pattern {
    direction: Option<(Direction, String)>,
    columns: Option<(Vec<String>, String)>,
}

impl Pattern {
    /// The `records` of `file`, with their attributes in the order of the first graph's.
    pub fn conform(&mut self, records: Vec<Record>, file: &Path) -> Result<Vec<Record>> {
        let conform = |record: Record| {
            self.check_direction(&record, file)?;
            self.order_columns(record, file)
        };
        records.into_iter().map(conform).collect()
    }

    fn check_direction(&mut self, record: &Record, file: &Path) -> Result<()> {
        let (name, found) = (record.name(), record.graph().direction());
        let (expected, first) = self.direction.get_or_insert_with(|| (found, name.to_owned()));
        if found == *expected {
            return Ok(());
        }
        let problem = format!(
            "graph {name:?} is {found}, but {first:?} is {expected}: choose one direction for all"
        );
        Err(Error::ambiguous(file, None, problem, "direction"))
    }

    fn order_columns(&mut self, record: Record, file: &Path) -> Result<Record> {
        let Some(attributes) = record.graph().attributes() else { return Ok(record) };
        let (name, Some(found)) = (record.name(), attributes.names()) else { return Ok(record) };
        let (expected, first) =
            self.columns.get_or_insert_with(|| (found.to_vec(), name.to_owned()));
        if found == expected {
            return Ok(record);
        }
        let position = |wanted: &String| found.iter().position(|column| column == wanted);
        let order: Option<Vec<usize>> = expected.iter().map(position).collect();
        let Some(order) = order.filter(|order| order.len() == found.len()) else {
            let problem = format!(
                "graph {name:?} has the attributes {found:?}, but {first:?} has {expected:?}: \
                 choose the attributes to read"
            );
            return Err(Error::ambiguous(file, None, problem, "attribute_keys"));
        };
        let values = attributes.iter().flat_map(|row| order.iter().map(|&at| row[at])).collect();
        let ordered = Attributes::new(order.len(), values)?.with_names(&*expected)?;
        let graph = record.graph().clone().with_attributes(ordered)?;
        Ok(record.with_graph(graph)?)
    }
}
