//! The first graph of a read sets the direction and the attribute columns of the rest.

use std::path::Path;

use foldhash::{HashMap, HashSet};
use graphent_core::{Attributes, Direction, Record};

use crate::Note;
use crate::error::{Error, Result};
use crate::read::source::Source;
use crate::read::source::text::folded;

/// Beyond this many, classes are not compared with each other.
const MOST_CLASSES: usize = 1000;

/// The direction and the columns come with the name of the graph that set them.
#[derive(Default)]
pub struct Pattern {
    direction: Option<(Direction, String)>,
    columns: Option<(Vec<String>, String)>,
    classes: HashSet<String>,
    folded_classes: HashMap<String, String>,
}

impl Pattern {
    /// The record, with its attributes in the order of the first graph's.
    pub fn conform(&mut self, record: Record, source: Source) -> Result<Record> {
        if !source.options.mixed_directions {
            self.check_direction(&record, source.file)?;
        }
        self.note_similar_class(&record, source);
        let record = self.direct(record)?;
        self.order_columns(record, source.file)
    }

    /// A graph without edges shows no direction, so it takes that of the others.
    pub fn direct(&self, record: Record) -> Result<Record> {
        let graph = match (&self.direction, record.graph()) {
            (Some((Direction::Directed, _)), graph) if !graph.is_directed() => {
                graph.to_directed().into()
            }
            (Some((Direction::Undirected, _)), graph) if graph.is_directed() => {
                graph.clone().into_undirected()
            }
            _ => return Ok(record),
        };
        Ok(record.with_graph(graph)?)
    }

    fn check_direction(&mut self, record: &Record, file: &Path) -> Result<()> {
        if record.graph().edge_count() == 0 && self.direction.is_some() {
            return Ok(());
        }
        let (name, found) = (record.name(), record.graph().direction());
        if record.graph().edge_count() == 0 && found == Direction::Undirected {
            return Ok(());
        }
        let (expected, first) = self.direction.get_or_insert_with(|| (found, name.to_owned()));
        if found == *expected {
            return Ok(());
        }
        let problem = format!(
            "graph {name:?} is {found}, but {first:?} is {expected}: choose one direction for all"
        );
        Err(Error::ambiguous(file, None, problem, "direction"))
    }

    fn note_similar_class(&mut self, record: &Record, source: Source) {
        let is_new =
            |class: &&str| self.classes.len() < MOST_CLASSES && !self.classes.contains(*class);
        let Some(class) = record.class().filter(is_new) else { return };
        self.classes.insert(class.to_owned());
        if let Some(first) = self.folded_classes.insert(folded(class), class.to_owned()) {
            source.note(Note::SimilarClasses { first, second: class.to_owned() });
        }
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
