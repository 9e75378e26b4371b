//! One graph as a parser leaves it.

pub mod edge_labels;
pub mod edges;
pub mod facts;
pub mod fields;
pub mod node_index;

use graphent_core::{NodeIds, Record};

use self::edges::{Edges, Stated};
use self::fields::Fields;
use crate::Note;
use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::text::folded;

/// The next few graphs of a file, with `None` for one that was skipped. Empty at the end.
pub type Batch = Vec<Option<Record>>;
pub type Batches = Box<dyn FnMut(Source) -> Result<Batch> + Send>;

pub fn only(record: Record) -> Batches {
    let mut batch = vec![Some(record)];
    Box::new(move |_| Ok(std::mem::take(&mut batch)))
}

/// The graphs of a file that is read whole.
pub fn finish_all(drafts: impl Iterator<Item = Result<Draft>>, source: Source) -> Result<Batch> {
    drafts.map(|draft| source.or_skip(draft.and_then(|draft| draft.finish(source)))).collect()
}

pub struct Draft {
    /// Empty if the file gives none.
    pub name: String,
    pub class: Option<String>,
    /// The fields of the graph itself, which may hold its class, value and group.
    pub about: Vec<(String, String)>,
    pub node_count: usize,
    pub ids: NodeIds,
    pub fields: Fields,
    pub edges: Edges,
    pub stated: Stated,
}

impl Draft {
    pub fn new(node_count: usize, ids: NodeIds, edges: Edges, stated: Stated) -> Self {
        let fields = Fields::default();
        Self {
            name: String::new(),
            class: None,
            about: Vec::new(),
            node_count,
            ids,
            fields,
            edges,
            stated,
        }
    }

    pub fn finish(self, source: Source) -> Result<Record> {
        if let NodeIds::Names(names) = &self.ids {
            note_similar_ids(names.iter().filter(|name| !name.is_ascii()), source);
        }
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
        let record = self.class.into_iter().fold(record, Record::with_class);
        facts::from_fields(record, &self.about, source)
    }
}

/// Notes the first two names that a person would take for one.
pub fn note_similar_ids<'a>(names: impl Iterator<Item = &'a String>, source: Source) {
    // Beyond this many names, a file was not typed by hand.
    const MOST_NAMES: usize = 100_000;
    let mut seen = foldhash::HashMap::default();
    for second in names.take(MOST_NAMES) {
        if let Some(first) = seen.insert(folded(second), second).filter(|&first| first != second) {
            return source.note(Note::SimilarIds { first: first.clone(), second: second.clone() });
        }
    }
}
